//! A board as the host sends it, for the guest to draw in a skin of their own.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use board::Board;
use display::{Labels, Scene, Skin};
use square::Place;
use variants::RowsFrom;

use crate::guest::ToGuest;

/// The longest note on a square, such as the number of a move in a hint's line.
const MAX_NOTE: usize = 6;

/// Some moment of the round in play, or of a line that the coach follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    moves: Vec<Place>,
    notes: BTreeMap<Place, String>,
}

/// Draws nothing, but writes the message that has the guest draw the scene.
#[derive(Clone)]
pub struct SketchSkin {
    /// How the guest counts, which the host's sentences must follow.
    pub rows_from: RowsFrom,
}

impl Skin for SketchSkin {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let notes = match &scene.labels {
            Labels::Notes(notes) => notes.clone(),
            _ => BTreeMap::new(),
        };
        let moves = scene.board.moves().to_vec();
        writeln!(out, "{}", ToGuest::Draw(Sketch { moves, notes }))
    }
}

impl Sketch {
    /// Its board, from that of the round. `None` if one of its moves is not legal.
    pub fn board(&self, of_round: &Board) -> Option<Board> {
        let mut board = of_round.clone();
        let pairs = self.moves.iter().zip(of_round.moves());
        let shared = pairs.take_while(|(one, other)| one == other).count();
        while board.moves().len() > shared {
            board.take_back()?;
        }
        for place in &self.moves[shared..] {
            board.play(*place).ok()?;
        }
        Some(board)
    }

    /// Its notes, if it has any.
    pub fn labels(&self) -> Option<Labels> {
        (!self.notes.is_empty()).then(|| Labels::Notes(self.notes.clone()))
    }

    pub(crate) fn read(text: &str) -> Option<Sketch> {
        let (moves, notes) = text.split_once(';')?;
        let note = |item: &str| {
            let (place, note) = item.split_once('=')?;
            let is_plain = note.len() <= MAX_NOTE && note.bytes().all(|it| it.is_ascii_graphic());
            Some((place.parse().ok()?, note.to_owned())).filter(|_| is_plain)
        };
        Some(Sketch {
            moves: moves
                .split_whitespace()
                .map(|it| it.parse().ok())
                .collect::<Option<_>>()?,
            notes: notes.split_whitespace().map(note).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in &self.moves {
            write!(f, "{place} ")?;
        }
        f.write_char(';')?;
        let mut notes = self.notes.iter();
        notes.try_for_each(|(place, note)| write!(f, "{place}={note} "))
    }
}
