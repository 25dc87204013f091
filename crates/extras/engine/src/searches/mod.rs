//! The searches. Each names the rules that it is sound for, and none knows of
//! another: the expert puts them to work.

pub(crate) mod general;
pub(crate) mod gravity;
pub(crate) mod standard;
pub(crate) mod ultimate;
pub(crate) mod vanishing;
