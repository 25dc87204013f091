//! The loops that need vector instructions.
//!
//! The program is built for any processor of its kind, which on x86-64 means vectors
//! of only 128 bits. `multiversion` compiles each function here a second time with
//! AVX2, and picks one as the program runs. The two do the same sums in the same order,
//! and none is fused, so they agree to the last bit.

use multiversion::multiversion;

/// Which instructions some work may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Vectors {
    /// The widest that this processor has.
    Widest,
    /// Those that every processor of its kind has, to compare with.
    #[cfg(any(test, feature = "tuning"))]
    Plain,
}

impl Vectors {
    /// Only what is inlined into `work`, and `work` itself, get the wider instructions.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Vectors::Widest => widest(work),
            #[cfg(any(test, feature = "tuning"))]
            Vectors::Plain => work(),
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn widest<T, Work: FnOnce() -> T>(work: Work) -> T {
    work()
}

/// The top of the range that `clipped_square_dot` clips to.
pub const CLIP: i16 = 255;
/// The weight that stands for 1 there.
pub const WEIGHT_UNIT: i16 = 4096;
/// What that weight makes of one lane at the top of the range.
pub(crate) const DOT_UNIT: i32 = (CLIP as i32 * CLIP as i32 / 2 * WEIGHT_UNIT as i32) >> 16;

/// How many numbers the widest vector holds.
const LANES: usize = 16;

/// `N` numbers that begin at the start of a cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Vector<const N: usize>(pub(crate) [i16; N]);

/// Takes `old` out of `sum`, and puts `new` in.
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn replace<const N: usize>(sum: &mut Vector<N>, old: &Vector<N>, new: &Vector<N>) {
    for lane in 0..N {
        let change = new.0[lane].wrapping_sub(old.0[lane]);
        sum.0[lane] = sum.0[lane].wrapping_add(change);
    }
}

/// Adds up the `terms`, clips each lane to `0..=CLIP`, squares it, and takes the dot
/// product with `weights`. None of those may be beyond [`WEIGHT_UNIT`], and `N` must be
/// a multiple of 16 up to 256. Each product is rounded down to a part in [`DOT_UNIT`].
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn clipped_square_dot<const N: usize>(
    terms: [&Vector<N>; 3],
    weights: &Vector<N>,
) -> i32 {
    let [first, second, third] = terms;
    // Sums of 32 bits would be exact, but the compiler then uses vectors half as wide.
    let mut totals = [0_i16; LANES];
    for start in (0..N / LANES).map(|vector| vector * LANES) {
        for (lane, total) in (start..).zip(&mut totals) {
            let sum = first.0[lane].wrapping_add(second.0[lane]);
            let clipped = sum.wrapping_add(third.0[lane]).clamp(0, CLIP) as u16;
            let half_square = (clipped.wrapping_mul(clipped) / 2) as i16;
            let product = i32::from(half_square).wrapping_mul(weights.0[lane].into());
            *total = total.wrapping_add((product >> 16) as i16);
        }
    }
    totals.into_iter().map(i32::from).sum()
}
