//! What a skin's fields, such as `{name1}`, are filled with.

use std::collections::BTreeMap;

use display::Scene;
use unicode_width::UnicodeWidthStr;

use crate::drawing::Field;

/// Stands for `{turn}` once a round is over.
const NOBODY: &str = "Nobody";

pub(crate) type Fields = BTreeMap<String, Field>;

/// What a board does not tell of its match. By default the seats go by their markers, in round 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The name of each seat, and how many rounds it has won.
    pub seats: Vec<(String, u32)>,
    /// How many rounds came before this one.
    pub earlier_rounds: u32,
    /// After how many moves the round ended, if it has. A board does not show a resignation.
    pub ended_after: Option<usize>,
}

impl Status {
    pub(crate) fn fields(&self, scene: &Scene) -> Fields {
        let (board, mut fields) = (scene.board, Fields::new());
        let mut fill = |key: &str, text: String, widest: usize| {
            let widest = widest.max(text.width());
            fields.insert(format!("{{{key}}}"), Field { text, widest });
        };
        let is_on = board.outcome().is_none() && self.ended_after != Some(board.moves().len());
        let (mut turn, mut longest) = (NOBODY.to_owned(), NOBODY.len());
        for (mark, number) in board.rules().marks().zip(1..) {
            let marker = scene.marker(mark).to_owned();
            let seat = self.seats.get(mark.seat()).cloned();
            let (name, score) = seat.unwrap_or((marker.clone(), 0));
            longest = longest.max(name.width());
            if is_on && board.turn() == mark {
                turn.clone_from(&name);
            }
            fill(&format!("name{number}"), name, 0);
            fill(&format!("marker{number}"), marker, 0);
            fill(&format!("score{number}"), score.to_string(), 2);
        }
        // It is the move that is to be made, or else the last.
        let number = board.moves().len() + usize::from(is_on);
        let most = board.moves().len() + board.moves_left();
        fill("move", number.to_string(), most.to_string().len());
        fill("round", (self.earlier_rounds + 1).to_string(), 2);
        fill("turn", turn, longest);
        fields
    }
}
