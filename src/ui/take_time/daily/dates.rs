//! Today's date, and dates formatted in the player's language.

use crate::games::take_time::Day;
use crate::platform::page;
use crate::ui::text::time;

/// The date in the device's time zone.
pub fn today() -> Day {
    let (year, month, day) = page::local_date();
    Day::new(year, month, day).unwrap_or(Day::FIRST)
}

/// Formats `day`. `fields` are options for `Intl.DateTimeFormat`, as JSON without the outer braces.
fn in_words(day: Day, fields: &str) -> String {
    let days = Day::new(1970, 1, 1).map_or(0, |epoch| day.since(epoch));
    time(f64::from(days) * 86_400_000.0, &format!(r#"{{"timeZone":"UTC",{fields}}}"#))
}

/// The weekday, day, month and year.
pub fn in_full(day: Day) -> String {
    in_words(day, r#""dateStyle":"full""#)
}

/// The month and year.
pub fn month(day: Day) -> String {
    in_words(day, r#""month":"long","year":"numeric""#)
}

pub fn weekday_initial(day: Day) -> String {
    in_words(day, r#""weekday":"narrow""#)
}
