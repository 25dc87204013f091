//! The shape of a saved game, as `serde` reads it.
//!
//! Every key is optional here and every value may be of the wrong type, since
//! `serde`'s own errors speak of Rust's types. `load.rs` says what is wrong.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::saved::field::{Field, List, Scalar};

/// The keys of a group that no field has taken.
pub(crate) type UnknownKeys = BTreeMap<String, IgnoredAny>;

#[derive(Deserialize)]
pub(crate) struct File {
    pub format: Option<Field<Scalar>>,
    pub size: Option<Field<Scalar>>,
    pub win: Option<Field<Scalar>>,
    pub variant: Option<Field<Scalar>>,
    pub seats: Option<List<SeatGroup>>,
    pub first_to: Option<Field<Scalar>>,
    pub rounds: Option<Field<Scalar>>,
    pub seed: Option<Field<Scalar>>,
    pub score: Option<Field<ScoreGroup>>,
    pub starter: Option<Field<Scalar>>,
    pub position: Option<List<Scalar>>,
    pub ended: Option<Field<Scalar>>,
    pub moves: Option<List<Scalar>>,
}

#[derive(Deserialize)]
pub(crate) struct SeatGroup {
    pub kind: Option<Field<Scalar>>,
    pub level: Option<Field<Scalar>>,
    pub name: Option<Field<Scalar>>,
    pub marker: Option<Field<Scalar>>,
    #[serde(flatten)]
    pub unknown_keys: UnknownKeys,
}

#[derive(Deserialize)]
pub(crate) struct ScoreGroup {
    pub wins: Option<List<Scalar>>,
    pub draws: Option<Field<Scalar>>,
    #[serde(flatten)]
    pub unknown_keys: UnknownKeys,
}
