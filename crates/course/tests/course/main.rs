//! Every step plays a whole game, and every page tells the truth.

mod run;
mod steps;
