//! Remembers what each part of a position adds to the hidden layer.
//!
//! There are too many parts to work them all out beforehand, but one search meets the
//! same few thousand over and over.

use std::ops::Index;

use super::features::{Feature, Held, Part};
use super::weights::{Network, Row, WIDTH};
use crate::base::ultimate::{SETS, SPOTS};
use crate::base::vectors::Vector;

/// How many ways there are to fill a small board.
const FILLINGS: usize = 3_usize.pow(SPOTS as u32);

// Where each kind of part begins in the list of all.
const SENT_TO: usize = SPOTS * FILLINGS;
const BIG: usize = 2 * SENT_TO;
const FREE_CHOICE: usize = BIG + 2 * SETS * SETS;
const OUTPUTS: usize = FREE_CHOICE + 1;

/// Rating the moves of one position needs fewer new rows than this.
const SPARE: usize = 512;

/// Each set of spots, with its bits read as the digits of a number in base 3.
const TERNARY: [u16; SETS] = {
    let (mut numbers, mut set) = ([0; SETS], 1);
    while set < SETS {
        numbers[set] = 3 * numbers[set / 2] + set as u16 % 2;
        set += 1;
    }
    numbers
};

/// Which of the [`Rows`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RowId(u16);

impl RowId {
    /// A row of zeros.
    pub(super) const NOTHING: RowId = RowId(0);
}

/// The rows that have been worked out. It is not the common table, because a part has
/// a small number of its own, so a look-up needs no hash and no key.
pub(super) struct Rows<'network> {
    network: &'network Network,
    /// For each part its row, or 0. Plain zeros cost no memory until used.
    ids: Vec<u16>,
    rows: Vec<Row>,
    max_rows: usize,
}

impl<'network> Rows<'network> {
    /// It takes up to `bytes`, but at least 3 MiB and at most 34.
    pub(super) fn new(network: &'network Network, bytes: usize) -> Rows<'network> {
        let max_rows = (bytes / size_of::<Row>()).clamp(4 * SPARE, usize::from(u16::MAX));
        let mut rows = Vec::with_capacity(max_rows);
        rows.push(Vector([0; WIDTH]));
        Rows {
            network,
            ids: vec![0; OUTPUTS + Feature::COUNT],
            rows,
            max_rows,
        }
    }

    pub(super) fn is_nearly_full(&self) -> bool {
        self.rows.len() + SPARE > self.max_rows
    }

    /// After this, only [`RowId::NOTHING`] means what it did.
    pub(super) fn forget(&mut self) {
        self.ids.fill(0);
        self.rows.truncate(1);
    }

    #[inline(always)]
    pub(super) fn of_part(&mut self, part: Part) -> RowId {
        let filling =
            |[own, rivals]: Held| usize::from(TERNARY[own.index()] + 2 * TERNARY[rivals.index()]);
        let number = match part {
            Part::Small(board, held) => board.index() * FILLINGS + filling(held),
            Part::SentTo(board, held) => SENT_TO + board.index() * FILLINGS + filling(held),
            Part::Big {
                held,
                majority_wins,
            } => {
                let own = usize::from(majority_wins) * SETS + held[0].index();
                BIG + own * SETS + held[1].index()
            }
            Part::FreeChoice => FREE_CHOICE,
            Part::Output(feature) => OUTPUTS + feature.index(),
        };
        match self.ids[number] {
            0 => self.add(number, part),
            id => RowId(id),
        }
    }

    #[cold]
    fn add(&mut self, number: usize, part: Part) -> RowId {
        let mut row = Vector([0; WIDTH]);
        part.features(&mut |feature| self.network.add_to(&mut row, feature));
        self.ids[number] = self.rows.len() as u16;
        self.rows.push(row);
        RowId(self.ids[number])
    }
}

impl Index<RowId> for Rows<'_> {
    type Output = Row;

    fn index(&self, id: RowId) -> &Row {
        &self.rows[usize::from(id.0)]
    }
}
