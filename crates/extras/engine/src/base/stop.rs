//! Cutting a search short from another thread.

use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that ends every search whose [`Limits`](crate::Limits) names it.
///
/// A raised stop acts as time running out, so the search still returns the
/// best that it has found.
///
/// ```
/// use std::time::Duration;
///
/// use board::{Board, Rules};
/// use engine::{Limits, Dice, Stop};
/// use rand::SeedableRng;
///
/// static STOP: Stop = Stop::new();
///
/// let mut board = Board::new(Rules::usual("15x15".parse()?));
/// board.play("h8".parse()?)?;
/// let limits = Limits::time(Duration::from_secs(3600)).until(&STOP);
///
/// std::thread::spawn(|| STOP.raise());
/// assert!(engine::advise(&board, limits, &mut Dice::seed_from_u64(1)).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Stop(AtomicBool);

impl Stop {
    /// A stop that is not raised.
    pub const fn new() -> Stop {
        Stop(AtomicBool::new(false))
    }

    /// Ends the searches that watch it, and any that start before it is lowered.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Lets searches run again.
    pub fn lower(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// Whether it is raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A stop is equal only to itself, raised or not, so two budgets are equal
/// when the same flag ends both.
impl PartialEq for Stop {
    fn eq(&self, other: &Stop) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Stop {}
