//! The numbers that say how deeply each move is searched.

/// Depths are in plies, and leads in units of [`UNIT`](super::network::UNIT).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knobs {
    /// The depth that a move loses by the square root of its place in the order.
    pub late: f32,
    /// And so much more for each ply that is left.
    pub late_by_depth: f32,
    /// The depth that a move loses for each unit by which it looks worse than alpha.
    pub below_alpha: f32,
    /// For each unit by which it looks better than beta.
    pub above_beta: f32,
    /// For each unit by which it looks worse than the best-looking move.
    pub below_best: f32,
    /// The share by which `below_alpha` and `below_best` grow for each ply that is left.
    pub doubt_by_depth: f32,
    /// The share of its reduction that a move has at the root.
    pub root: f32,
    /// The depth that a move costs less in a position with one move. With more moves it
    /// is shared between them.
    pub narrow: f32,
    /// The depth that the first move costs where the window is open. Any other costs 1.
    pub principal: f32,
    /// How many units a move's history can add to its rating, for the order.
    pub history: f32,
    /// How much each round of the search is deeper than the last.
    pub step: f32,
    /// Half the width of the window that a round starts with.
    pub window: f32,
}

impl Knobs {
    /// Those that the expert plays by. `tuner knobs` looks for better ones.
    pub const TUNED: Knobs = Knobs {
        late: 0.4,
        late_by_depth: 0.05,
        below_alpha: 2.5,
        above_beta: 2.5,
        below_best: 1.5,
        doubt_by_depth: 0.04,
        root: 0.5,
        narrow: 0.3,
        principal: 0.8,
        history: 0.2,
        step: 1.0,
        window: 0.15,
    };

    /// Each knob with its name.
    #[cfg(feature = "tuning")]
    pub fn named(&mut self) -> [(&'static str, &mut f32); 12] {
        [
            ("late", &mut self.late),
            ("late_by_depth", &mut self.late_by_depth),
            ("below_alpha", &mut self.below_alpha),
            ("above_beta", &mut self.above_beta),
            ("below_best", &mut self.below_best),
            ("principal", &mut self.principal),
            ("doubt_by_depth", &mut self.doubt_by_depth),
            ("root", &mut self.root),
            ("narrow", &mut self.narrow),
            ("history", &mut self.history),
            ("step", &mut self.step),
            ("window", &mut self.window),
        ]
    }
}
