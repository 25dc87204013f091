//! Every step plays a whole game, and every page tells the truth.

mod page;
mod pages;
mod run;
mod steps;
