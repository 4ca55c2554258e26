//! Tests the rules of Take Time, one test for each rule, and its bots.

mod bots;
mod campaign;
mod clocks;
mod daily;
mod hints;
mod meter;
mod plans;
mod play;
mod real_box;
mod rebirth;
mod reveal;
mod review;
mod verdict;
mod workshop;
