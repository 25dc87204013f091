//! What a coach wants to know, all of it asked of the expert.

pub(crate) mod insight;
pub(crate) mod puzzle;
pub(crate) mod review;
