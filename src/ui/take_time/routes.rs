use crate::games::take_time::{ClockId, Day};
use crate::ui::route::DAILY;

pub const LOBBY: &str = "#/take-time";
pub const PRACTICE: &str = "#/take-time/practice";
pub const WORKSHOP: &str = "#/take-time/workshop";
pub const VERDICT: &str = "#/take-time/verdict";
pub const DAILY_TABLE: &str = "#/daily/play";

pub fn map(number: u32) -> String {
    format!("#/take-time/{number}")
}

pub fn table(number: u32) -> String {
    map(number) + "/play"
}

/// The verdict on a real layout, which can then be recorded in that campaign.
pub fn verdict(clock: ClockId, campaign: u32) -> String {
    format!("{VERDICT}/{clock}/{campaign}")
}

pub fn clock(code: &str) -> String {
    format!("#/take-time/clock/{code}")
}

pub fn day(day: Day) -> String {
    format!("{DAILY}/{day}")
}
