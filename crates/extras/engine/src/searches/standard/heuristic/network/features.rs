//! The first layer: the features of each empty square, and their totals.
//!
//! A square's features are the sum of a row of weights for each of its views, each seat's
//! role and each mark a knight's move away, cut off at both ends. A move changes few
//! squares, so only those are summed again, and only when an opinion is asked for.
//! The old sums are kept, so taking a move back is forgetting the new ones.

use super::role::Role;
use super::view::{LINE, View, Views};
use super::weights::{MAX_FEATURE, Network, WIDTH};
use crate::base::{Cell, Meter, Seat, Spent};
use crate::shapes::{AxisId, Change, Duel, Neighbour};

/// Room to list the squares in line with a move.
const ROOM: usize = 4 * (2 * LINE + 1);

/// One number for each seat and feature.
pub(super) type BySeat<T> = [[T; WIDTH]; 2];

/// One square, at one moment.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Version {
    /// Its features, before they are cut off.
    sums: BySeat<i16>,
    /// By axis and seat.
    views: [[View; 2]; 4],
    cell: Cell,
    /// Where the version that this one replaced is.
    earlier: u32,
}

/// A position whose features are known.
#[derive(Clone, Copy)]
struct Moment {
    ply: usize,
    versions: usize,
    /// The features of all the empty squares, less those of the empty board.
    totals: BySeat<i32>,
}

/// The features of the positions on the search's path.
pub(super) struct Features<'a> {
    network: &'a Network,
    views: Views,
    versions: Vec<Version>,
    /// Where each square's latest version is.
    latest: Vec<u32>,
    now: Moment,
    before: Vec<Moment>,
}

impl<'a> Features<'a> {
    pub(super) fn of(network: &'a Network, duel: &Duel, meter: &mut Meter) -> Result<Self, Spent> {
        let (views, roles) = (Views::new(duel), Role::by_seat(duel));
        let (mut versions, mut latest) = (Vec::<Version>::new(), Vec::new());
        let (mut totals, mut marks) = ([[0; WIDTH]; 2], Vec::new());
        for cell in Cell::all(duel.board().area()) {
            meter.spend(u64::from(cell.index() % 16 == 0))?;
            let seen = [0, 1, 2, 3].map(|axis| views.of(duel.patterns(cell, axis)));
            let bare = [0, 1, 2, 3].map(|axis| views.of([duel.edge_pattern(cell, axis); 2]));
            // Most squares of a big board are just like the one before, and share its version.
            if versions.last().is_none_or(|last| last.views != seen) {
                versions.push(Version::new(network, roles, cell, seen));
            }
            latest.push(versions.len() as u32 - 1);
            marks.extend(duel.board().owner(cell).map(|seat| (cell, seat)));
            if seen != bare || !duel.board().is_free(cell) {
                count(
                    &mut totals,
                    &Version::new(network, roles, cell, bare).sums,
                    -1,
                );
                let times = i32::from(duel.board().is_free(cell));
                count(&mut totals, &versions[versions.len() - 1].sums, times);
            }
        }
        let now = Moment {
            ply: duel.ply(),
            versions: versions.len(),
            totals,
        };
        let mut features = Features {
            network,
            views,
            versions,
            latest,
            now,
            before: Vec::new(),
        };
        for (marked, seat) in marks {
            features.take_in_knights(duel, marked, seat, [[0; WIDTH]; 2]);
        }
        features.now.versions = features.versions.len();
        Ok(features)
    }

    /// As of the last [`Features::catch_up`].
    pub(super) fn totals(&self) -> &BySeat<i32> {
        &self.now.totals
    }

    /// The features of `cell`, each times its weight, summed.
    #[inline(always)]
    pub(super) fn dot(&self, cell: Cell, weights: &BySeat<i16>) -> i32 {
        let sums = &self.version_of(cell).sums;
        let pairs = sums.as_flattened().iter().zip(weights.as_flattened());
        pairs
            .map(|(&sum, &weight)| i32::from(cut_off(sum)) * i32::from(weight))
            .sum()
    }

    /// Takes in the moves that have been made since it last looked.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, duel: &Duel) {
        if self.now.ply != duel.ply() {
            self.before.push(self.now);
            for ply in self.now.ply..duel.ply() {
                if let [marked, others @ ..] = duel.changes_at(ply) {
                    self.take_in(duel, marked.cell, others);
                }
            }
            (self.now.ply, self.now.versions) = (duel.ply(), self.versions.len());
        }
    }

    #[inline(always)]
    fn take_in(&mut self, duel: &Duel, marked: Cell, others: &[Change<2>]) {
        let mut changes = self.loss_of(marked);
        for &Change { cell, axis, .. } in others {
            let seen = self.views.of(duel.patterns(cell, axis.index()));
            let (earlier, new) = (self.latest[cell.index()], self.versions.len());
            let old = &self.versions[earlier as usize];
            self.versions.push(Version {
                sums: old.sums_with(self.network, axis, seen, &mut changes),
                views: old.views,
                cell,
                earlier,
            });
            self.versions[new].views[axis.index()] = seen;
            self.latest[cell.index()] = new as u32;
        }
        let seat = duel.board().owner(marked).unwrap_or_default();
        self.take_in_knights(duel, marked, seat, changes);
    }

    /// Ends the work on a mark of `seat`, which has made `changes` so far.
    #[inline(always)]
    fn take_in_knights(&mut self, duel: &Duel, marked: Cell, seat: Seat, mut changes: BySeat<i16>) {
        let row = self.network.knight.of_seat(seat);
        for &cell in duel
            .board()
            .knights_moves(marked, None, &mut Default::default())
        {
            let earlier = self.latest[cell.index()];
            let old = &self.versions[earlier as usize];
            self.latest[cell.index()] = self.versions.len() as u32;
            self.versions.push(Version {
                sums: old.sums_plus(&row, &mut changes),
                views: old.views,
                cell,
                earlier,
            });
        }
        self.now.totals = changed(self.now.totals, &changes);
    }

    /// What the totals would be after a move on `marked`. That costs far less
    /// than making the move, as nothing is written down.
    #[inline(always)]
    pub(super) fn totals_after(&self, duel: &Duel, marked: Cell) -> BySeat<i32> {
        let mut changes = self.loss_of(marked);
        let room = &mut [Neighbour::default(); ROOM];
        let mover = duel.turn();
        for &Neighbour { cell, axis, digit } in duel.neighbours_of(marked, room) {
            let patterns = duel.patterns(cell, axis.index());
            let after = |seat: usize| patterns[seat] + digit.for_seat(seat == mover);
            let seen = self.views.of([0, 1].map(after));
            self.version_of(cell)
                .sums_with(self.network, axis, seen, &mut changes);
        }
        let row = self.network.knight.of_seat(mover);
        for &cell in duel
            .board()
            .knights_moves(marked, None, &mut Default::default())
        {
            self.version_of(cell).sums_plus(&row, &mut changes);
        }
        changed(self.now.totals, &changes)
    }

    /// What the totals change by when `cell` is no longer empty.
    #[inline(always)]
    fn loss_of(&self, cell: Cell) -> BySeat<i16> {
        let mut changes = self.version_of(cell).sums;
        for sum in changes.as_flattened_mut() {
            *sum = -cut_off(*sum);
        }
        changes
    }

    #[inline(always)]
    fn version_of(&self, cell: Cell) -> &Version {
        &self.versions[self.latest[cell.index()] as usize]
    }

    /// Forgets the moves after the first `ply`.
    pub(super) fn go_back_to(&mut self, ply: usize) {
        while self.now.ply > ply
            && let Some(earlier) = self.before.pop()
        {
            self.now = earlier;
        }
        for version in self.versions[self.now.versions..].iter().rev() {
            self.latest[version.cell.index()] = version.earlier;
        }
        self.versions.truncate(self.now.versions);
    }
}

impl Version {
    fn new(network: &Network, roles: [Role; 2], cell: Cell, views: [[View; 2]; 4]) -> Version {
        let mut sums = [[0; WIDTH]; 2];
        let of_views = views.map(|by_seat| by_seat.map(|view| &network.views[view.index()]));
        let of_roles = roles.map(|role| &network.roles[role as usize]);
        for by_seat in of_views.into_iter().chain([of_roles]) {
            for (seat, row) in by_seat.into_iter().enumerate() {
                zip(&mut sums, &row.of_seat(seat)).for_each(|(sum, weight)| *sum += weight);
            }
        }
        Version {
            sums,
            views,
            cell,
            earlier: 0,
        }
    }

    /// Its sums, if `seen` were its views along `axis`. What that would do to
    /// its features is added to `changes`.
    #[inline(always)]
    fn sums_with(
        &self,
        network: &Network,
        axis: AxisId,
        seen: [View; 2],
        changes: &mut BySeat<i16>,
    ) -> BySeat<i16> {
        let row = |view: View| &network.views[view.index()].0;
        let (gone, come) = (self.views[axis.index()].map(row), seen.map(row));
        let mut more = [[0; WIDTH]; 2];
        for (seat, rival) in [(0, 1), (1, 0)] {
            for feature in 0..WIDTH {
                more[seat][feature] = come[seat][0][feature] - gone[seat][0][feature]
                    + (come[rival][1][feature] - gone[rival][1][feature]);
            }
        }
        self.sums_plus(&more, changes)
    }

    /// The same, if `more` were added to them.
    #[inline(always)]
    fn sums_plus(&self, more: &BySeat<i16>, changes: &mut BySeat<i16>) -> BySeat<i16> {
        let mut sums = self.sums;
        for ((sum, more), change) in zip(&mut sums, more).zip(changes.as_flattened_mut()) {
            *change += cut_off(*sum + more) - cut_off(*sum);
            *sum += more;
        }
        sums
    }
}

#[inline(always)]
fn changed(mut totals: BySeat<i32>, changes: &BySeat<i16>) -> BySeat<i32> {
    zip(&mut totals, changes).for_each(|(total, &change)| *total += i32::from(change));
    totals
}

#[inline(always)]
fn cut_off(sum: i16) -> i16 {
    sum.clamp(0, MAX_FEATURE)
}

fn count(totals: &mut BySeat<i32>, sums: &BySeat<i16>, times: i32) {
    for (total, &sum) in zip(totals, sums) {
        *total += times * i32::from(cut_off(sum));
    }
}

#[inline(always)]
fn zip<'a, A, B>(
    left: &'a mut BySeat<A>,
    right: &'a BySeat<B>,
) -> impl Iterator<Item = (&'a mut A, &'a B)> {
    left.as_flattened_mut().iter_mut().zip(right.as_flattened())
}
