//! Turns and reflections, so that positions alike but for those are solved once.
//!
//! A symmetry is used only if it maps each side's lines in the arena onto
//! themselves. It then merely renames squares, and a proof carries over once
//! its squares are renamed too.

use board::Size;
use square::Place;

use super::arena::Arena;
use super::position::Side;
use super::proof::Proof;
use super::squares::{Spot, Squares};
use crate::base::sort;

/// A renaming of the arena's squares that leaves the game as it is.
#[derive(Debug)]
pub(super) struct Symmetry {
    /// The image of each value of each byte of a set.
    by_byte: Vec<[Squares; 256]>,
    /// By spot, the spot whose image it is.
    origins: Vec<Spot>,
}

impl Symmetry {
    /// Every symmetry of `arena` on a board of `size`, but for the identity.
    pub(super) fn all(arena: &Arena, size: Size) -> Vec<Symmetry> {
        // The bits of `way` say: mirror the columns, mirror the rows, swap the two.
        let moved = |way: u8, place: Place| {
            let x = if way & 1 == 0 {
                place.x
            } else {
                size.width() - 1 - place.x
            };
            let y = if way & 2 == 0 {
                place.y
            } else {
                size.height() - 1 - place.y
            };
            if way & 4 == 0 {
                Place::new(x, y)
            } else {
                Place::new(y, x)
            }
        };
        let renamings = (1..8).filter_map(|way| {
            let places = arena.places().iter();
            places
                .map(|&place| arena.spot_at(moved(way, place)))
                .collect::<Option<Vec<Spot>>>()
        });
        let keeps_lines = |images: &Vec<Spot>| {
            [Side::Us, Side::Them].into_iter().all(|side| {
                let lines = arena.lines(side);
                lines
                    .iter()
                    .all(|&line| lines.contains(&renamed(line, images)))
            })
        };
        renamings
            .filter(keeps_lines)
            .map(|images| Symmetry::new(&images))
            .collect()
    }

    fn new(images: &[Spot]) -> Symmetry {
        let table =
            |images| std::array::from_fn(|byte| renamed(Squares::from_bits(byte as u64), images));
        let mut origins: Vec<Spot> = Squares::ALL.spots().take(images.len()).collect();
        sort::by_key(&mut origins, |spot| images[spot.index()].index() as i32);
        Symmetry {
            by_byte: images.chunks(8).map(table).collect(),
            origins,
        }
    }

    pub(super) fn image(&self, squares: Squares) -> Squares {
        let bytes = self.by_byte.iter().zip(squares.bits().to_le_bytes());
        bytes
            .map(|(table, byte)| table[usize::from(byte)])
            .collect()
    }

    /// `proof`, for the image of its position.
    pub(super) fn apply(&self, proof: Proof) -> Proof {
        Proof {
            zone: self.image(proof.zone),
            best: proof.best.and_then(|spot| self.image(spot.into()).first()),
            ..proof
        }
    }

    /// The reverse of [`apply`](Self::apply).
    pub(super) fn undo(&self, proof: Proof) -> Proof {
        Proof {
            zone: renamed(proof.zone, &self.origins),
            best: proof.best.map(|spot| self.origins[spot.index()]),
            ..proof
        }
    }
}

fn renamed(squares: Squares, names: &[Spot]) -> Squares {
    squares
        .spots()
        .filter_map(|spot| names.get(spot.index()).copied())
        .collect()
}
