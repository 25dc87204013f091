use board::MoveError;
use player::Notation;
use square::{Mark, Place};

use crate::{Ending, Match, Name, Table};

/// What the game says about a match, in the names that one screen uses.
///
/// Scripts watch for "plays", "wins", "It's a draw", "takes the match" and
/// "The match is tied". Each is said for its own event and never in passing.
pub struct Announcer<'a> {
    /// The match.
    pub current: &'a Match,
    /// Its players, under those names.
    pub table: Table,
    /// How its moves are typed and written.
    pub notation: Box<dyn Notation>,
}

impl Announcer<'_> {
    /// What the seat that plays `mark` is called.
    pub fn name(&self, mark: Mark) -> &Name {
        &self.table[mark].name
    }

    /// The rules, and for a person an example move.
    pub fn how_to_play(&self) -> String {
        let board = self.current.board();
        let mut text = board.variant().describe(board.rules());
        if self.current.has_person() {
            text += &format!(" Type {}, or help.", self.notation.example(board));
            for detail in board.variant().details() {
                text += &format!("\n{detail}");
            }
        }
        text
    }

    /// `Round 2: Ada starts.`
    pub fn where_play_stands(&self) -> String {
        let (round, board) = (self.current.round_number(), self.current.board());
        if self.current.round().is_over() {
            format!("Round {round} is over.")
        } else if board.moves().is_empty() {
            format!("Round {round}: {} starts.", self.name(board.turn()))
        } else {
            format!("Now at move {} of round {round}.", board.moves().len() + 1)
        }
    }

    /// `Score: Ada 2, Computer 1, drawn 0.`
    pub fn score(&self) -> String {
        let score = self.current.score();
        let mut wins = String::new();
        for mark in self.current.rules().marks() {
            wins += &format!("{} {}, ", self.name(mark), score.won_by(Some(mark)));
        }
        format!("Score: {wins}drawn {}.", score.won_by(None))
    }

    /// How to play, and then: `Ada (X) vs Computer (O) [expert]. First to 3.`
    pub(crate) fn introduction(&self) -> String {
        let mut players = Vec::new();
        for seat in self.table.seats() {
            match seat.player.description() {
                Some(description) => players.push(format!("{seat} [{description}]")),
                None => players.push(seat.to_string()),
            }
        }
        let mut text = format!("{}\n{}.", self.how_to_play(), players.join(" vs "));
        if let Some(wins) = self.current.length.first_to {
            text += &format!(" First to {wins}.");
        }
        if let Some(last) = self.current.length.rounds {
            text += &format!(" Round {last} is the last.");
        }
        if self.current.round_number() > 1 {
            text += &format!(" {}", self.score());
        }
        text
    }

    /// `Ada plays b2 (5)`
    pub(crate) fn a_move(&self, mover: Mark, place: Place) -> String {
        let square = self.notation.name(place, self.current.board());
        format!("{} plays {square}", self.name(mover))
    }

    /// The board knows only whose mark is in the way. The table knows the name too.
    pub(crate) fn why_refused(&self, error: &MoveError) -> String {
        if let MoveError::Taken(place, mark) = error {
            let square = self.notation.label(*place, self.current.board());
            return format!("{square} is taken by {}", self.table[*mark]);
        }
        error.to_string()
    }

    /// How the round ended, the score, and any end of the match.
    pub(crate) fn result(&self) -> String {
        let mut text = format!("{}\n{}", self.ending(), self.score());
        if self.current.is_cut_short() {
            let rounds = self.current.round_number();
            text += &format!("\nStopped after {rounds} rounds, short of the target.");
        }
        if self.current.is_decided() {
            match self.current.score().leader() {
                Some(mark) => text += &format!("\n{} takes the match!", self.name(mark)),
                None => text += "\nThe match is tied.",
            }
        }
        text
    }

    fn ending(&self) -> String {
        let (round, board) = (self.current.round(), self.current.board());
        let (names, mut line) = (self.table.names(), String::new());
        if let Some(Ending::Won(win)) = round.ending() {
            let label = |place: &Place| self.notation.label(*place, board);
            line = Vec::from_iter(win.places().iter().map(label)).join(" ");
        }
        if board.outcome().is_some()
            && let Some(words) = board.variant().describe_outcome(board, &names, &line)
        {
            return words;
        }
        let name = |mark: Mark| &names[mark.seat()];
        let loss = match round.ending() {
            Some(Ending::Won(it)) if line.is_empty() => {
                return format!("{} wins!", name(it.mark()));
            }
            Some(Ending::Won(it)) => return format!("{} wins with {line}!", name(it.mark())),
            Some(Ending::Resigned(loser)) => format!("{} resigns", name(loser)),
            Some(Ending::Forfeited(loser, cause)) => format!("{} forfeits: {cause}", name(loser)),
            Some(Ending::Drawn) | None => return "It's a draw.".to_owned(),
        };
        match round.winner() {
            Some(winner) => format!("{loss}. {} wins!", name(winner)),
            None => format!("{loss}: no winner."),
        }
    }
}
