use std::any::Any;
use std::rc::Rc;

use board::{Board, Rules};
use player::{Dice, Player};
use rand::{Rng, SeedableRng};
use square::Mark;

use crate::{Length, Round, Score, Step, StepError, Table, TableError};

/// Two perfect computers would draw for ever, so a race between them stops here.
const MAX_COMPUTER_ROUNDS: u32 = 100;

/// Rounds between the same players, with a score. It prints and asks nothing.
// (`match` is a keyword, so this file cannot be `match.rs`.) The public fields are
// settings, which may take any value of their types.
#[derive(Clone)]
pub struct Match {
    table: Table,
    round: Round,
    round_serial: u64,
    /// The rounds before this one. This round's result is added when the score
    /// is asked for, so taking a winning move back has nothing to mend.
    pub earlier: Score,
    /// When it ends.
    pub length: Length,
    /// The source of every random choice.
    pub seed: u64,
    /// Anything that an extension needs to have cloned and kept along with the match.
    pub attachment: Option<Rc<dyn Any>>,
}

impl Match {
    /// An open-ended match with seed 0, for as many seats as `table` has. It panics if the
    /// variant does not allow so many, which [`Rules::with_seats`] can tell beforehand.
    pub fn new(rules: Rules, table: Table) -> Match {
        let rules = rules.with_seats(table.seats().len());
        let board = Board::new(rules.expect("the variant allows this many seats"));
        Match::from_position(board, table).expect("the board was made for this table")
    }

    /// An open-ended match whose first round goes on from `board`.
    pub fn from_position(board: Board, table: Table) -> Result<Match, TableError> {
        table.check_fits(board.rules())?;
        Ok(Match {
            table,
            round: Round::new(board),
            round_serial: 0,
            earlier: Score::default(),
            length: Length::default(),
            seed: 0,
            attachment: None,
        })
    }

    /// The same with an empty board, on which `starter` begins.
    pub fn started_by(mut self, starter: Mark) -> Match {
        self.round = Round::new(Board::started_by(self.rules(), starter));
        self
    }

    /// Who is playing.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The round being played, or just ended.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// That round's board.
    pub fn board(&self) -> &Board {
        self.round.board()
    }

    /// What it is played under.
    pub fn rules(&self) -> Rules {
        self.board().rules()
    }

    /// The number of this round, counted from 1.
    pub fn round_number(&self) -> u32 {
        self.earlier.rounds().saturating_add(1)
    }

    /// Tells this round from the others, for a listener. It goes up whenever the board is cleared.
    pub fn round_serial(&self) -> u64 {
        self.round_serial
    }

    /// The score of every round that has ended.
    pub fn score(&self) -> Score {
        let mut score = self.earlier.clone();
        if self.round.is_over() {
            score.add(self.round.winner(), 1);
        }
        score
    }

    /// The seats at which a person chooses.
    pub fn people(&self) -> Vec<Mark> {
        let is_person = |mark: &Mark| self.table[*mark].player.is_interactive();
        self.rules().marks().filter(is_person).collect()
    }

    /// Whether there are any.
    pub fn has_person(&self) -> bool {
        !self.people().is_empty()
    }

    /// Whether it is the turn of one.
    pub fn awaits_person(&self) -> bool {
        !self.round.is_over() && self.people().contains(&self.board().turn())
    }

    /// Whether it has a set length, and has reached its end.
    pub fn is_decided(&self) -> bool {
        self.round.is_over() && (self.length.is_reached_by(&self.score()) || self.is_cut_short())
    }

    /// Whether no more play is due. An open-ended match is finished whenever its round is.
    pub fn is_finished(&self) -> bool {
        self.is_decided() || (self.round.is_over() && self.length.is_open())
    }

    /// A fresh random number generator for this turn. One that lasted all match would be
    /// thrown out of step by every hint and undo, and would have to be saved.
    pub fn dice(&self) -> Dice {
        // Each turn has a number of its own: the round is the upper 32 bits.
        let turn = (u64::from(self.round_number()) << 32) + self.board().moves().len() as u64;
        // Unless it were scrambled, seed 0 at move 1 would be the same as seed 1 at move 0.
        let scrambled = Dice::seed_from_u64(self.seed).next_u64();
        Dice::seed_from_u64(scrambled ^ turn)
    }

    /// Takes a step for the seat whose turn it is. An error changes nothing.
    pub fn apply(&mut self, step: Step) -> Result<(), StepError> {
        self.round.apply(step)
    }

    /// Takes the last step of this round back, and returns it.
    pub fn take_back(&mut self) -> Option<Step> {
        self.round.take_back()
    }

    /// Clears the board. A round that has ended is counted, and the start passes to the
    /// next seat. One that has not is simply begun again.
    pub fn begin_next_round(&mut self) {
        let mut starter = self.board().starter();
        if self.round.is_over() {
            self.earlier = self.score();
            starter = self.rules().mark_after(starter, 1);
        }
        self.round = Round::new(Board::started_by(self.rules(), starter));
        self.round_serial += 1;
    }

    /// Puts other players at the board. An error changes nothing.
    pub fn reseat(&mut self, table: Table) -> Result<(), TableError> {
        table.check_fits(self.rules())?;
        self.table = table;
        Ok(())
    }

    pub(crate) fn replace_with(&mut self, mut next: Match) {
        next.round_serial = self.round_serial + 1;
        *self = next;
    }

    /// The player may change while the board is read. Rust allows both at once
    /// because they are in different fields.
    pub(crate) fn player_to_move(&mut self) -> (&mut dyn Player, &Board) {
        let board = self.round.board();
        (self.table.player_mut(board.turn()), board)
    }

    pub(crate) fn is_cut_short(&self) -> bool {
        let is_race = self.length.first_to.is_some() && self.length.rounds.is_none();
        is_race
            && !self.has_person()
            && self.round_number() >= MAX_COMPUTER_ROUNDS
            && !self.length.is_reached_by(&self.score())
    }
}
