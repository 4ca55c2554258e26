//! The deals of the daily challenge. They depend only on the date and have to be the same in every
//! release, so the lists of clocks (puzzles), their order and the shuffle must never change.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Duration, Month};

use super::{Card, Clock};
use crate::engine::ValidationError;

/// Four lists of clocks, with one clock on each line and a blank line between lists: one for each
/// difficulty, and then the gentle list that is used from [`DailyDeal::PLAIN_GENTLE_FROM`].
/// Each day takes the next clock of each list. The lengths of the lists share no
/// factor, so the same three clocks seldom come together again.
const CLOCKS: &str = include_str!("daily-clocks.txt");

/// A calendar date without a time zone. As text, `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    /// The first day that has a daily challenge.
    pub const FIRST: Self = Self::new(2026, 1, 1).expect("it is a date");

    /// The number of this day's challenge. The first is 1.
    pub fn challenge_number(self) -> i32 {
        self.since(Self::FIRST) + 1
    }

    /// Returns `None` unless the arguments are a valid date in the years 1 to 9999.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        if year == 0 || month == 0 || month > 12 {
            return None;
        }
        match Date::from_calendar_date(year as i32, Month::December.nth_next(month), day) {
            Ok(date) => Some(Self(date)),
            Err(_) => None,
        }
    }

    /// The year, the month and the day of the month.
    pub fn parts(self) -> (u16, u8, u8) {
        (self.0.year() as u16, self.0.month().into(), self.0.day())
    }

    /// The date `days` later, or earlier if negative. Returns this date unchanged if the result
    /// would be outside the years 1 to 9999.
    pub fn after(self, days: i32) -> Self {
        let date = self.0.checked_add(Duration::days(days.into()));
        date.filter(|date| date.year() > 0).map_or(self, Self)
    }

    /// The number of days from `other` to this date.
    pub fn since(self, other: Self) -> i32 {
        self.0.to_julian_day() - other.0.to_julian_day()
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// Every day of this date's month.
    pub fn month(self) -> Vec<Self> {
        (1..=31).filter_map(|day| self.0.replace_day(day).ok().map(Self)).collect()
    }
}

impl FromStr for Day {
    type Err = ValidationError;

    fn from_str(text: &str) -> Result<Self, ValidationError> {
        let read = || match text.split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if text.len() == 10 => {
                Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        };
        read().ok_or(ValidationError("date"))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(formatter, "{year:04}-{month:02}-{day:02}")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = ValidationError;

    fn try_from(text: String) -> Result<Self, ValidationError> {
        text.parse()
    }
}

/// How hard a clock is to pass, from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Gentle,
    Tricky,
    Fiendish,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Tricky, Self::Fiendish];
}

/// Identifies one of a day's three deals in the daily challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyDeal {
    pub day: Day,
    pub difficulty: Difficulty,
}

impl DailyDeal {
    pub const PLAYERS: u8 = 3;
    /// From this day, a gentle clock has only the symbols of the campaign's first three chapters.
    pub const PLAIN_GENTLE_FROM: Day = Day::new(2027, 1, 15).expect("it is a date");

    /// The three deals of `day`, easiest first.
    pub fn of(day: Day) -> [Self; 3] {
        Difficulty::ALL.map(|difficulty| Self { day, difficulty })
    }

    /// Finds the daily deal that has this deck, searching the 7,000 days up to and including
    /// `last`.
    pub fn with_deck(deck: &[Card], last: Day) -> Option<Self> {
        let days = (0..7000).map(|back| last.after(-back)).take_while(|&day| day >= Day::FIRST);
        days.flat_map(Self::of).find(|deal| deal.deck() == deck)
    }

    /// This deal's line of `lists`, which has the same layout as `daily-clocks.txt`.
    pub fn line_of(self, lists: &str) -> &str {
        let is_plain = self.difficulty == Difficulty::Gentle && self.day >= Self::PLAIN_GENTLE_FROM;
        let index = if is_plain { Difficulty::ALL.len() } else { self.difficulty as usize };
        let list = lists.split("\n\n").nth(index).unwrap_or_default();
        let place = self.day.since(Day::FIRST).rem_euclid(list.lines().count().max(1) as i32);
        list.lines().nth(place as usize).unwrap_or_default()
    }

    pub fn clock(self) -> Clock {
        self.line_of(CLOCKS).parse().expect("the daily clocks are well formed")
    }

    /// The date and the difficulty as one number, which seeds the shuffle. The fiendish deal of
    /// 2027-01-31 is 202701312.
    pub fn number(self) -> u64 {
        let (year, month, day) = self.day.parts();
        ((u64::from(year) * 100 + u64::from(month)) * 100 + u64::from(day)) * 10
            + self.difficulty as u64
    }

    /// The shuffled deck. This is a Fisher–Yates shuffle on SplitMix64, written out here because a
    /// library's shuffle may change between versions.
    pub fn deck(self) -> Vec<Card> {
        let (mut state, mut deck) = (self.number(), Card::deck());
        for last in (1..deck.len()).rev() {
            state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            deck.swap(last, ((mixed ^ mixed >> 31) % (last as u64 + 1)) as usize);
        }
        deck
    }
}
