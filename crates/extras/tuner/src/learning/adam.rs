//! Adam: gradient descent in which each weight's step is scaled by the size of
//! its recent slopes, so that rare views learn as fast as common ones.

/// How much of the running mean of the slopes is kept at each step, and of their squares.
const MEMORY: (f32, f32) = (0.9, 0.998);
const MIN_SPREAD: f32 = 1e-6;

/// What Adam remembers of one run of weights.
#[derive(Clone, Default)]
pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    /// Moves each weight about `rate` against its slope, and `rate * decay` of
    /// the way to zero. The slopes are left at zero.
    pub fn step(&mut self, weights: &mut [f32], slopes: &mut [f32], rate: f32, decay: f32) {
        self.means.resize(weights.len(), 0.0);
        self.squares.resize(weights.len(), 0.0);
        self.steps += 1;
        // The running means start from zero, and so are too small at first.
        let rate_now =
            rate * (1.0 - MEMORY.1.powi(self.steps)).sqrt() / (1.0 - MEMORY.0.powi(self.steps));
        let memories = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(memories) {
            // The tiny term keeps an unused weight's numbers from becoming
            // subnormal, which would slow the processor a hundredfold.
            let slope = std::mem::take(slope) + 1e-15;
            *mean = MEMORY.0 * *mean + (1.0 - MEMORY.0) * slope;
            *square = MEMORY.1 * *square + (1.0 - MEMORY.1) * slope * slope;
            *weight -= rate_now * *mean / (square.sqrt() + MIN_SPREAD) + rate * decay * *weight;
        }
    }
}
