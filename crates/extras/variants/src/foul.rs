//! The moves that renju forbids to Black. `docs/variants.md` has the rules in words.

use board::Board;
use square::{Mark, Place};

pub(crate) const FIVE: usize = 5;

/// One square along each of the four directions.
const STEPS: [Step; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

type Step = (isize, isize);

/// A rule that a move of Black's breaks. Each shape is given by its stones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foul {
    /// Six or more in a row.
    Overline(Vec<Place>),
    /// Two or more fours, which may share a line.
    DoubleFour(Vec<Vec<Place>>),
    /// Two or more open threes.
    DoubleThree(Vec<Vec<Place>>),
}

/// Black's stones on a board, and some more that are only supposed.
#[derive(Clone)]
pub(crate) struct Stones<'a> {
    board: &'a Board,
    black: Mark,
    supposed: Vec<Place>,
}

impl<'a> Stones<'a> {
    pub(crate) fn of(board: &'a Board, black: Mark) -> Stones<'a> {
        Stones {
            board,
            black,
            supposed: Vec::new(),
        }
    }

    /// Each free square at which a black stone would break a rule, in reading order.
    pub(crate) fn forbidden(&self) -> Vec<Place> {
        let size = self.board.size();
        let set_up = self.board.set_up_marks().iter().map(|(place, _)| place);
        let stones = self.board.moves().iter().chain(set_up);
        // Every foul takes four other stones, each in line and at most four squares away.
        let (mut counts, mut suspects) = (vec![0_u8; size.area()], Vec::new());
        for &stone in stones.filter(|stone| self.is_black(**stone)) {
            for step in STEPS.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]) {
                for place in self.squares_from(stone, step).take(FIVE - 1) {
                    let count = &mut counts[size.number_of(place) - 1];
                    *count += 1;
                    if *count == 4 && self.board.mark_at(place).is_none() {
                        suspects.push(place);
                    }
                }
            }
        }
        suspects.retain(|place| self.foul_at(*place).is_some());
        suspects.sort();
        suspects
    }

    /// The rule that a black stone at `place` breaks, whether or not it is there yet.
    pub(crate) fn foul_at(&self, place: Place) -> Option<Foul> {
        let after = self.with(place);
        if after.has_five_at(place) {
            return None;
        }
        let mut runs = STEPS.into_iter().map(|step| after.run(place, step));
        if let Some(run) = runs.find(|run| run.len() > FIVE) {
            return Some(Foul::Overline(run));
        }
        let fours = Vec::from_iter(STEPS.into_iter().flat_map(|step| after.fours(place, step)));
        if fours.len() >= 2 {
            return Some(Foul::DoubleFour(fours));
        }

        // Whether a three is a true one takes a search, which one three alone is not worth.
        let seeming = STEPS.map(|step| (step, after.gaps_for_straight_four(place, step)));
        if seeming.iter().filter(|(_, gaps)| !gaps.is_empty()).count() < 2 {
            return None;
        }
        let may_follow =
            |gap: &Place| !after.with(*gap).has_five_at(*gap) && after.foul_at(*gap).is_none();
        let threes = Vec::from_iter(seeming.into_iter().filter_map(|(step, gaps)| {
            let gap = gaps.into_iter().find(may_follow)?;
            Some(after.shape(gap, step))
        }));
        (threes.len() >= 2).then_some(Foul::DoubleThree(threes))
    }

    fn with(&self, place: Place) -> Stones<'a> {
        let mut stones = self.clone();
        stones.supposed.push(place);
        stones
    }

    fn has_five_at(&self, place: Place) -> bool {
        STEPS
            .into_iter()
            .any(|step| self.run(place, step).len() == FIVE)
    }

    /// The fours that hold `place`. A straight four has two ways to five, and counts once.
    fn fours(&self, place: Place, step: Step) -> Vec<Vec<Place>> {
        let gaps = self.gaps_for_five(place, step).into_iter();
        let mut fours = Vec::from_iter(gaps.map(|gap| self.shape(gap, step)));
        fours.dedup();
        fours
    }

    fn gaps_for_five(&self, place: Place, step: Step) -> Vec<Place> {
        let gaps = self.free_ends(place, step);
        gaps.filter(|gap| self.run(*gap, step).len() == FIVE)
            .collect()
    }

    fn gaps_for_straight_four(&self, place: Place, step: Step) -> Vec<Place> {
        let is_straight = |gap: &Place| {
            self.run(*gap, step).len() == FIVE - 1
                && self.with(*gap).gaps_for_five(*gap, step).len() == 2
        };
        self.free_ends(place, step).filter(is_straight).collect()
    }

    /// The stones that a stone at `gap` would join.
    fn shape(&self, gap: Place, step: Step) -> Vec<Place> {
        let mut stones = self.run(gap, step);
        stones.retain(|stone| *stone != gap);
        stones
    }

    /// `place`, with the black stones that adjoin it in a row, in order.
    fn run(&self, place: Place, (x, y): Step) -> Vec<Place> {
        let stones = |step| {
            self.squares_from(place, step)
                .take_while(|it| self.is_black(*it))
        };
        let mut run = Vec::from_iter(stones((-x, -y)));
        run.reverse();
        run.push(place);
        run.extend(stones((x, y)));
        run
    }

    /// The squares just past each end of that run, if they are free.
    fn free_ends(&self, place: Place, (x, y): Step) -> impl Iterator<Item = Place> {
        let end = move |step| {
            self.squares_from(place, step)
                .find(|it| !self.is_black(*it))
        };
        let ends = [(-x, -y), (x, y)].into_iter().filter_map(end);
        ends.filter(|end| self.board.mark_at(*end).is_none())
    }

    /// Those after `place`, as far as the edge.
    fn squares_from(&self, place: Place, (x, y): Step) -> impl Iterator<Item = Place> {
        let next = move |from: &Place| {
            let to = Place::new(from.x.checked_add_signed(x)?, from.y.checked_add_signed(y)?);
            self.board.size().contains(to).then_some(to)
        };
        std::iter::successors(next(&place), next)
    }

    fn is_black(&self, place: Place) -> bool {
        self.supposed.contains(&place) || self.board.mark_at(place) == Some(self.black)
    }
}

impl Foul {
    /// `two open threes`
    pub fn kind(&self) -> &'static str {
        match self {
            Foul::Overline(_) => "more than five in a row",
            Foul::DoubleFour(_) => "two fours",
            Foul::DoubleThree(_) => "two open threes",
        }
    }

    /// `two open threes, f8 g8 h8 and h6 h7 h8`, where `name` names a square.
    pub fn describe(&self, name: impl Fn(Place) -> String) -> String {
        let shapes = match self {
            Foul::Overline(run) => std::slice::from_ref(run),
            Foul::DoubleFour(shapes) | Foul::DoubleThree(shapes) => &shapes[..2],
        };
        let names = |shape: &Vec<Place>| Vec::from_iter(shape.iter().map(|it| name(*it))).join(" ");
        let shapes = Vec::from_iter(shapes.iter().map(names));
        format!("{}, {}", self.kind(), shapes.join(" and "))
    }
}
