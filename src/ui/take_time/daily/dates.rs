use crate::games::take_time::Day;
use crate::platform::page;
use crate::ui::text::time;

pub fn today() -> Day {
    let (year, month, day) = page::local_date();
    Day::new(year, month, day).unwrap_or(Day::FIRST)
}

/// `fields` are options of `Intl.DateTimeFormat`.
fn in_words(day: Day, fields: &str) -> String {
    let days = Day::new(1970, 1, 1).map_or(0, |epoch| day.since(epoch));
    time(f64::from(days) * 86_400_000.0, &format!(r#"{{"timeZone":"UTC",{fields}}}"#))
}

pub fn in_full(day: Day) -> String {
    in_words(day, r#""dateStyle":"full""#)
}

pub fn month(day: Day) -> String {
    in_words(day, r#""month":"long","year":"numeric""#)
}

pub fn weekday_initial(day: Day) -> String {
    in_words(day, r#""weekday":"narrow""#)
}
