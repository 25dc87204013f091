//! The numbers behind df-pn's guesses. They change the time that a proof
//! takes, never its answer. `tuner dfpn` improves them.

/// Points of outlook, unless a field says otherwise. More favour the attacker.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// For any position, with the attacker to move.
    pub attackers_turn: f32,
    /// The same, with the defender to move.
    pub defenders_turn: f32,
    /// Where the defender is to move and faces a fork.
    pub fork: f32,
    /// For each square in play.
    pub square: f32,
    /// For a whole unit of the attacker's potential.
    pub potential: f32,
    /// Besides that, for each of its lines with two gaps.
    pub attackers_pair: f32,
    /// For each of the defender's lines with two gaps.
    pub defenders_pair: f32,
    /// For each with three.
    pub defenders_triple: f32,

    /// For a unit of potential that the attacker's move adds.
    pub gain: f32,
    /// If it makes a threat.
    pub threat: f32,
    /// If it makes none, but prepares a fork.
    pub menace: f32,

    /// Times the points of the defender's lines that its move extends.
    pub counterplay: f32,
    /// If the defender's move makes a threat, which mostly just delays.
    pub counter_threat: f32,
    /// The least effort that refuting a defence takes.
    pub least_refutation: f32,

    /// How often a point of outlook doubles the effort of proving a defence.
    pub holding_per_point: f32,
    /// How often that doubles besides, for a defender's move.
    pub holding: f32,
    /// The same, for a unit of potential that the move removes.
    pub holding_per_loss: f32,

    /// The share of their efforts that the attacker's other moves add to the
    /// hardest to refute. Refutations have much in common, so it is below 1.
    pub attacks_share: f32,
    /// The same for the defender's.
    pub defences_share: f32,
}

impl Weights {
    /// What the engine plays with.
    pub const TUNED: Weights = Weights {
        attackers_turn: -10.43,
        defenders_turn: -10.17,
        fork: 1.79,
        square: -0.16,
        potential: 5.27,
        attackers_pair: 0.89,
        defenders_pair: -0.93,
        defenders_triple: -0.34,
        gain: 5.66,
        threat: 2.78,
        menace: 0.32,
        counterplay: 2.45,
        counter_threat: 1.8,
        least_refutation: 0.54,
        holding_per_point: 0.49,
        holding: -1.27,
        holding_per_loss: -5.88,
        attacks_share: 0.32,
        defences_share: 0.46,
    };
}
