//! The addresses of Take Time's pages.

use crate::games::take_time::{ClockId, Day};
use crate::ui::route::DAILY;

pub const LOBBY: &str = "#/take-time";
pub const PRACTICE: &str = "#/take-time/practice";
pub const WORKSHOP: &str = "#/take-time/workshop";
pub const REAL_BOX: &str = "#/take-time/box";
pub const VERDICT: &str = "#/take-time/verdict";
pub const DAILY_TABLE: &str = "#/daily/play";

/// The map (progress page) of the campaign that is saved under `number`.
pub fn map(number: u32) -> String {
    format!("#/take-time/{number}")
}

/// The playing screen of the campaign or practice game that is saved under `number`.
pub fn table(number: u32) -> String {
    map(number) + "/play"
}

/// The address that takes that campaign's team to where it carries on, and deals if it has to.
pub fn next(number: u32) -> String {
    map(number) + "/next"
}

/// The page that judges an attempt at `clock` that was played with physical cards, and can record
/// the result in saved campaign number `campaign`.
pub fn verdict(clock: ClockId, campaign: u32) -> String {
    format!("{VERDICT}/{clock}/{campaign}")
}

/// The page of a shared, player-designed clock, which is encoded in `code`.
pub fn clock(code: &str) -> String {
    format!("#/take-time/clock/{code}")
}

/// The daily challenge of `day`.
pub fn day(day: Day) -> String {
    format!("{DAILY}/{day}")
}
