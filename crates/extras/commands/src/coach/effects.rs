//! What a move does, as a player would say it.

use board::{Board, Direction, Line};
use engine::{Advice, Insight, Reason, Threat, Value};
use player::{Notation, join_or};
use square::Place;

use crate::coach::Coach;

impl Coach {
    /// What the advised move does, to follow its name: "completes the top row".
    pub fn explain(&self, advice: &Advice, board: &Board) -> String {
        if let Some(words) = self.sending(advice.best, board) {
            return words;
        }
        let words = match (advice.reason, advice.value) {
            (Reason::Completes(line), _) => {
                return format!("completes {}", self.describe(line, board));
            }
            (Reason::Concedes(line), _) => {
                return format!(
                    "completes {}, for no square is safe",
                    self.describe(line, board)
                );
            }
            (Reason::Blocks(mark), _) => return format!("blocks {}", self.name(mark)),
            (Reason::Forks, _) => "makes two threats at once",
            (Reason::Threatens, Some(Value::Draw)) => "makes a threat and holds the draw",
            (Reason::Threatens, _) => "threatens to complete a line",
            (_, Some(Value::Win)) => "leads to a forced win",
            (_, Some(Value::Draw)) => "holds the draw",
            (_, Some(Value::Loss)) => "fights on",
            (_, None) => "looks the most promising",
        };
        words.to_owned()
    }

    /// Like [`Coach::explain`], with what it blocks and what it threatens.
    pub(crate) fn explain_in_full(&self, insight: &Insight, board: &Board) -> String {
        if let Some(words) = self.sending(insight.advice.best, board) {
            return words;
        }
        let effects = &insight.effects;
        let mut deeds = Vec::new();
        if let Some(danger) = danger(insight) {
            deeds.extend(self.answer(danger, insight, board));
        }
        if let Some(threat) = &effects.threat {
            deeds.extend(attack(
                threat,
                &self.either(&threat.starts, board),
                &self.span(threat, board),
                insight,
            ));
        }
        if let Some((own, rival)) = effects.safe_squares
            && own.min(rival) + 1 < board.free_count()
        {
            let mover = board.turn();
            let (mover, next) = (
                self.name(mover),
                self.name(board.rules().mark_after(mover, 1)),
            );
            let squares = if own == 1 { "square" } else { "squares" };
            deeds.push(format!(
                "leaves {mover} {own} safe {squares} and {next} {rival}"
            ));
        }
        if deeds.is_empty() {
            return self.explain(&insight.advice, board);
        }
        deeds.join(" and ")
    }

    /// A sentence on what happens if the danger is ignored.
    pub(crate) fn warning(&self, insight: &Insight, board: &Board) -> Option<String> {
        let danger = danger(insight)?;
        let (rival, start) = (self.name(danger.mark), self.either(&danger.starts, board));
        Some(match danger.moves {
            1 => format!("Left alone, {rival} would win at {start}."),
            moves => format!("Left alone, {rival} would win in {moves}, starting at {start}."),
        })
    }

    /// `a1`, `a1 or b2`, `a1, b2 or c3`; and no more than four.
    fn either(&self, places: &[Place], board: &Board) -> String {
        let name = |&place| self.typing.name(place, board);
        join_or(&Vec::from_iter(places.iter().take(4).map(name)), " or ")
    }

    fn answer(&self, danger: &Threat, insight: &Insight, board: &Board) -> Option<String> {
        let rival = self.name(danger.mark);
        let counters = matches!(insight.advice.reason, Reason::Threatens | Reason::Forks);
        match (insight.effects.blocks, shape(danger)) {
            (true, Some(shape)) => Some(format!(
                "blocks {rival}'s {shape} {}",
                self.span(danger, board)
            )),
            (true, None) if danger.moves == 1 => Some(format!("blocks {rival}")),
            // A threat of one's own may only put the danger off.
            (false, _) if counters => None,
            _ if insight.advice.value == Some(Value::Loss) => None,
            _ if danger.moves == 2 => Some(format!("defends against {rival}'s fork")),
            _ => Some(format!("defends against {rival}'s attack")),
        }
    }

    /// `(g8 to i8)`.
    fn span(&self, threat: &Threat, board: &Board) -> String {
        let labels = Vec::from_iter(threat.marks.iter().map(|it| self.label(*it, board)));
        match &labels[..] {
            [first, last] => format!("({first} and {last})"),
            [first, .., last] => format!("({first} to {last})"),
            _ => String::new(),
        }
    }

    fn describe(&self, line: Line, board: &Board) -> String {
        let start = line.places().next().unwrap_or(Place::new(0, 0));
        let corner = board.size().far_corner();
        let (strip, full_length) = match line.direction() {
            Direction::Across if start.y == 0 => ("the top row".to_owned(), corner.x + 1),
            Direction::Across if start.y == corner.y => ("the bottom row".to_owned(), corner.x + 1),
            Direction::Across => (
                format!("row {}", self.typing.row_name(start.y, board)),
                corner.x + 1,
            ),
            Direction::Down if start.x == 0 => ("the left column".to_owned(), corner.y + 1),
            Direction::Down if start.x == corner.x => ("the right column".to_owned(), corner.y + 1),
            Direction::Down => (format!("column {}", start.column_name()), corner.y + 1),
            Direction::DownLeft | Direction::DownRight => {
                return format!("the diagonal from {}", self.label(start, board));
            }
        };
        if line.length() == full_length {
            strip
        } else {
            format!("a line in {strip}")
        }
    }
}

/// The danger, unless the side to move wins first and need not care.
fn danger(insight: &Insight) -> Option<&Threat> {
    let danger = insight.effects.danger.as_ref()?;
    let is_outrun = insight.advice.value == Some(Value::Win) && danger.moves > 2;
    (!is_outrun).then_some(danger)
}

/// `start` names the squares where `threat` begins, and `span` those of its marks.
fn attack(threat: &Threat, start: &str, span: &str, insight: &Insight) -> Option<String> {
    let value = insight.advice.value;
    // A threat is no comfort when the rival wins first.
    if value == Some(Value::Loss) && (threat.moves > 2 || insight.within == Some(1)) {
        return None;
    }
    Some(match (threat.moves, threat.starts.len(), shape(threat)) {
        (1, 1, Some(shape)) => format!(
            "makes {}, threatening to win at {start}",
            with_article(&shape)
        ),
        (1, 1, None) => format!("threatens to win at {start}"),
        (1, 2, _) => format!("makes two threats at once, to win at {start}"),
        (1, count, _) => format!("makes {count} threats at once, to win at {start}"),
        (2, _, Some(shape)) => format!("makes {} {span}", with_article(&shape)),
        (2, _, None) => format!("threatens a fork at {start}"),
        _ if value == Some(Value::Win) => return None,
        (moves, _, _) => format!("threatens to win in {moves}, starting at {start}"),
    })
}

/// `four` or `open three`, if the threat has such a name.
fn shape(threat: &Threat) -> Option<String> {
    const COUNTS: [&str; 6] = ["two", "three", "four", "five", "six", "seven"];
    let marks = threat.marks.len();
    let count = match COUNTS.get(marks.checked_sub(2)?) {
        Some(word) => word.to_string(),
        None => format!("line of {marks}"),
    };
    if threat.is_open {
        Some(format!("open {count}"))
    } else {
        // Nobody calls two marks on the small board "a two".
        (threat.moves == 1 && marks > 2).then_some(count)
    }
}

fn with_article(shape: &str) -> String {
    let article = if shape.starts_with("open") { "an" } else { "a" };
    format!("{article} {shape}")
}
