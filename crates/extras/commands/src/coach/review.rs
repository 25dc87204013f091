//! Going over a game.

use board::Board;
use engine::{Criticism, Review, Standing, Value};
use game::{Ending, Round};
use player::Notation;
use square::Mark;

use crate::coach::graph::graph;
use crate::coach::{Coach, Passage, a_count, a_result, a_standing, signed};

/// Marks the better move in a diagram.
const BETTER: char = '*';

impl Coach {
    /// A sentence on the forfeit that ended `round`, if one did.
    pub fn forfeit(&self, round: &Round) -> Option<String> {
        let Ending::Forfeited(loser, cause) = round.ending()? else {
            return None;
        };
        Some(format!("{} lost by a forfeit: {cause}.", self.name(loser)))
    }

    /// What to show while move `number` of `board` is worked on.
    pub fn reviewing(&self, number: usize, board: &Board) -> String {
        format!("Reviewing move {number} of {}", board.moves().len())
    }

    /// The moves, a diagram of each mistake, a graph, and where the game was lost.
    pub fn full_review(&self, board: &Board, review: &Review) -> Vec<Passage> {
        let mut passages = vec![Passage::Text(self.list_moves(board))];
        for criticism in &review.criticisms {
            passages.extend(self.illustrate(criticism));
        }
        if !review.criticisms.is_empty() {
            passages.push(Passage::Text(String::new()));
        }
        passages.extend(self.summing_up(board, review));
        passages
    }

    /// The graph, and where the game was lost.
    pub(crate) fn summing_up(&self, board: &Board, review: &Review) -> Vec<Passage> {
        let mut lines = Vec::new();
        if self.has_pictures && board.rules().seats() == 2 && !board.moves().is_empty() {
            let (first, second) = (self.name(Mark::FIRST), self.name(Mark::SECOND));
            let graph = graph(&review.standings);
            lines.push(format!(
                "How it swung: {graph} (█ is won for {first}, ▁ for {second})"
            ));
        }
        lines.extend(self.conclusion(board, review));
        lines.into_iter().map(Passage::Text).collect()
    }

    pub(crate) fn list_moves(&self, board: &Board) -> String {
        match board.moves() {
            [] => "There are no moves to review yet.".to_owned(),
            moves => format!("Moves: {}.", self.numbered(board, board.starter(), moves)),
        }
    }

    /// The board just after the move, with the better one and the punishment on it.
    pub(crate) fn illustrate(&self, criticism: &Criticism) -> Vec<Passage> {
        let mut after = criticism.position.clone();
        if after.play(criticism.played).is_err() {
            return vec![Passage::Text(self.point_out(criticism))];
        }
        let mut diagram = self.diagram(&after, &criticism.punishment);
        let mut key = String::new();
        if self.has_pictures {
            diagram.notes.insert(criticism.better, BETTER.to_string());
            key = format!("{BETTER} marks the better move.");
        }

        let (rival, moves) = (self.name(after.turn()), &criticism.punishment);
        let line = self.numbered(&after, after.turn(), moves);
        let within = criticism.within.map(|count| a_count(count, moves));
        let punishment = match (
            criticism.after.value,
            within,
            moves.first().map(|it| self.label(*it, &after)),
        ) {
            (_, _, None) => String::new(),
            (_, Some(moves), _) => format!("{rival} then has a proved win in {moves}: {line}. "),
            (Some(Value::Loss), None, _) => format!("{rival} then has a proved win: {line}. "),
            (Some(_), _, Some(reply)) => format!("{rival} then holds with {reply}. "),
            (None, _, Some(reply)) => format!("{rival}'s best answer seems to be {reply}. "),
        };
        let foul = self
            .forced_foul(&after, moves)
            .map_or(String::new(), |it| it + " ");
        vec![
            Passage::Text(String::new()),
            Passage::Text(self.point_out(criticism)),
            Passage::Diagram(diagram),
            Passage::Text((punishment + &foul + &key).trim_end().to_owned()),
        ]
    }

    pub(super) fn point_out(&self, criticism: &Criticism) -> String {
        let square = |place| self.typing.name(place, &criticism.position);
        let (number, mover) = (criticism.number, self.name(criticism.position.turn()));
        let (played, better) = (square(criticism.played), square(criticism.better));
        if let (Some(before), Some(after)) = (criticism.before.value, criticism.after.value) {
            let (before, after) = (a_result(before), a_result(after));
            return format!(
                "Move {number}: {mover} turned {before} into {after} with {played}; {better} would have kept it."
            );
        }
        let (before, after) = (in_words(criticism.before), in_words(criticism.after));
        let advice = match criticism.before.value {
            Some(_) => "would have kept it",
            None => "looks better",
        };
        format!(
            "Move {number}, as an opinion: {mover} went from {before} to {after} with {played}; {better} {advice}."
        )
    }

    fn conclusion(&self, board: &Board, review: &Review) -> Vec<String> {
        let mut lines = Vec::new();
        if board.moves().is_empty() {
            return lines;
        }
        if board.rules().seats() > 2 {
            lines.push("With more than two players, no result can be proved.".to_owned());
            return lines;
        }
        if !review.unproved.is_empty() {
            let moves = ranges(&review.unproved);
            lines.push(format!(
                "Could not prove in time what these moves changed: {moves}."
            ));
        }
        let loser = match review
            .standings
            .last()
            .copied()
            .flatten()
            .and_then(|it| it.value)
        {
            Some(Value::Win) => self.name(Mark::SECOND),
            _ => self.name(Mark::FIRST),
        };
        match (review.lost_from, review.criticisms.iter().rfind(|it| it.is_proved())) {
            (Some(0), _) => lines.push(format!(
                "The game was lost from the start: it is proved that no move could have saved {loser} against best play."
            )),
            (Some(number), _) => lines.push(format!("From move {number} on, {loser} was proved lost.")),
            (None, Some(last)) => lines.push(format!("The turning point came just before move {}.", last.number)),
            (None, None) if review.unproved.is_empty() => {
                lines.push("No move changed the result: every one is proved sound.".to_owned());
            }
            (None, None) if review.criticisms.is_empty() && review.standings.iter().all(Option::is_some) => {
                lines.push("As an opinion, no move cost much.".to_owned());
            }
            (None, None) => {}
        }
        lines
    }
}

/// `a proved loss`, or `worse (-0.40)`.
fn in_words(standing: Standing) -> String {
    match standing.value {
        Some(value) => a_result(value).replacen(' ', " proved ", 1),
        None => format!(
            "{} ({})",
            a_standing(standing.estimate),
            signed(standing.estimate)
        ),
    }
}

/// `1 to 4, 7`.
fn ranges(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|left, right| left + 1 == *right);
    let name = |run: &[usize]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    runs.map(name).collect::<Vec<_>>().join(", ")
}
