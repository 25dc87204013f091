use board::{Board, Rules};
use engine::Dice;
use rand::{Rng, SeedableRng};
use square::Mark;

use crate::{Length, Round, Score, Seat, Step, StepError, Table};

/// Two perfect computers would draw for ever, so a race between them stops here.
const MOST_COMPUTER_ROUNDS: u32 = 100;

/// Rounds between the same players, with a score. It prints and asks nothing.
///
/// It derives `Clone` although its table holds boxed players: that is what
/// `dyn-clone` is for.
///
/// ```
/// use board::Rules;
/// use game::{Match, Seat, Step, Table};
/// use player::Human;
/// use square::Mark;
///
/// let x = Seat::new(Box::new(Human), "X".parse()?);
/// let o = Seat::new(Box::new(Human), "O".parse()?);
/// let mut played = Match::new(Rules::default(), Table::new(vec![x, o])?);
/// let fresh = played.clone();
/// for name in ["a1", "a2", "b1", "b2", "c1"] {
///     played.take(Step::Move(name.parse()?))?;
/// }
/// assert_eq!(format!("{:?}", played.board()), "\
///     1 1 1\n\
///     2 2 .\n\
///     . . .\n");
/// assert_eq!(played.score().won_by(Some(Mark::FIRST)), 1);
/// assert_eq!(fresh.score().won_by(Some(Mark::FIRST)), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Match {
    pub(crate) table: Table,
    pub(crate) round: Round,
    /// The rounds before this one. This round's result is added when the score
    /// is asked for, so taking a winning move back has nothing to mend.
    pub earlier: Score,
    /// When it ends.
    pub length: Length,
    /// The source of every random choice.
    pub seed: u64,
}

impl Match {
    /// An open-ended match with seed 0, which the first seat starts. The number
    /// of seats comes from `table`.
    pub fn new(rules: Rules, table: Table) -> Match {
        let seats = table.seats().len();
        let rules = rules.with_seats(seats).expect("a table has 2 to 6 seats");
        Match {
            table,
            round: Round::new(Board::new(rules)),
            earlier: Score::default(),
            length: Length::default(),
            seed: 0,
        }
    }

    /// Clears the board, and lets `starter` begin.
    pub fn started_by(self, starter: Mark) -> Match {
        let round = Round::new(Board::started_by(self.board().rules(), starter));
        Match { round, ..self }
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

    /// The number of this round, counted from 1.
    pub fn round_number(&self) -> u32 {
        self.earlier.rounds().saturating_add(1)
    }

    /// The score of every round that has ended.
    pub fn score(&self) -> Score {
        let mut score = self.earlier.clone();
        if self.round.is_over() {
            score.add(self.round.winner(), 1);
        }
        score
    }

    /// Whether no more play is due. An open-ended match is finished whenever
    /// its round is, until somebody starts another.
    pub fn is_finished(&self) -> bool {
        let is_last = self.length.is_open() || self.length.is_reached_by(&self.score());
        self.round.is_over() && (is_last || self.is_cut_short())
    }

    /// Takes a step for the seat whose turn it is. An error changes nothing.
    pub fn take(&mut self, step: Step) -> Result<(), StepError> {
        self.round.take(step)
    }

    /// After a round, counts it and passes the start on. During one, begins it again.
    pub(crate) fn clear_board(&mut self) {
        let rules = self.board().rules();
        let starter = rules.mark_after(self.board().starter(), self.round.is_over().into());
        self.earlier = self.score();
        self.round = Round::new(Board::started_by(rules, starter));
    }

    pub(crate) fn is_cut_short(&self) -> bool {
        let is_race = self.length.first_to.is_some() && self.length.rounds.is_none();
        let is_long = self.round_number() >= MOST_COMPUTER_ROUNDS;
        is_race && is_long && !self.table.has_human() && !self.length.is_reached_by(&self.score())
    }

    pub(crate) fn seat_to_move(&self) -> &Seat {
        &self.table[self.board().turn()]
    }

    pub(crate) fn awaits_human(&self) -> bool {
        !self.round.is_over() && self.seat_to_move().is_human()
    }

    pub(crate) fn has_human_moved(&self) -> bool {
        self.round.actors().any(|mark| self.table[mark].is_human())
    }

    /// Fresh dice for this turn. One long-lived generator would be thrown out
    /// of step by every hint and undo, and would have to be saved.
    pub(crate) fn dice(&self) -> Dice {
        let turn = u64::from(self.round_number()) << 32 | self.board().moves().len() as u64;
        Dice::seed_from_u64(Dice::seed_from_u64(self.seed).next_u64() ^ turn)
    }
}
