//! A pattern of dominoes that stops nine in a row on an endless board.
//!
//! Hales and Jewett saw that one exists. Take an 8x8 board whose edges wrap
//! round. It has 8 rows, 8 columns and 16 diagonals, and its 64 squares make 32
//! dominoes: just enough for one to lie along each of those lines. Repeat it in
//! every direction, and any nine squares in a row hold a whole domino.
//!
//! The pattern is found here by backtracking, as an exact cover.

use std::sync::LazyLock;

/// The side of the pattern.
pub(super) const PERIOD: usize = 8;

/// From a square to the other half of its domino, across and down.
pub(super) type Offset = (isize, isize);

const DIRECTIONS: [Offset; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const SQUARES: usize = PERIOD * PERIOD;
/// Each square must be covered once, and so must each line.
const NEEDS: usize = SQUARES + DIRECTIONS.len() * PERIOD;

/// A place where a domino could lie.
#[derive(Clone, Copy)]
struct Domino {
    halves: [usize; 2],
    direction: Offset,
    /// A bit for each of its squares, and one for its line.
    covers: u128,
}

/// The way from the square in column `x` and row `y` to its partner.
pub(super) fn partner_offset(x: usize, y: usize) -> Offset {
    static PATTERN: LazyLock<[Offset; SQUARES]> = LazyLock::new(|| {
        let mut pattern = [(0, 0); SQUARES];
        for domino in exact_cover(&dominoes(), 0).unwrap_or_default() {
            let (across, down) = domino.direction;
            pattern[domino.halves[0]] = (across, down);
            pattern[domino.halves[1]] = (-across, -down);
        }
        pattern
    });
    PATTERN[y % PERIOD * PERIOD + x % PERIOD]
}

fn dominoes() -> Vec<Domino> {
    let wrapped = |number: isize| number.rem_euclid(PERIOD as isize) as usize;
    let mut dominoes = Vec::new();
    for square in 0..SQUARES {
        let (x, y) = ((square % PERIOD) as isize, (square / PERIOD) as isize);
        for (index, (across, down)) in DIRECTIONS.into_iter().enumerate() {
            let other = wrapped(y + down) * PERIOD + wrapped(x + across);
            // This is the same for every square of one line.
            let line = index * PERIOD + wrapped(x * down - y * across);
            dominoes.push(Domino {
                halves: [square, other],
                direction: (across, down),
                covers: 1 << square | 1 << other | 1 << (SQUARES + line),
            });
        }
    }
    dominoes
}

/// Some of `fitting` that meet, once each, the needs that are not yet `covered`.
/// It starts with the need that the fewest dominoes can meet.
fn exact_cover(fitting: &[Domino], covered: u128) -> Option<Vec<Domino>> {
    let meeting = |need: usize| fitting.iter().filter(move |it| it.covers >> need & 1 == 1);
    let needs = (0..NEEDS).filter(|need| covered >> need & 1 == 0);
    let Some(tightest) = needs.min_by_key(|&need| meeting(need).count()) else {
        return Some(Vec::new());
    };
    meeting(tightest).find_map(|&domino| {
        let mut rest = fitting.to_vec();
        rest.retain(|other| other.covers & domino.covers == 0);
        let mut cover = exact_cover(&rest, covered | domino.covers)?;
        cover.push(domino);
        Some(cover)
    })
}
