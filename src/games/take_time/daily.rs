//! The daily challenge's deals. They follow from the date alone, and are the same in every release,
//! so nothing here may change: not the lists, their order or the shuffle.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Duration, Month};

use super::{Card, Clock};
use crate::engine::ValidationError;

/// A clock to a line, with a blank line between the lists for the three deals. Each list is gone
/// through in order. Their lengths share no factor, so a day's three clocks seldom meet again.
const CLOCKS: &str = include_str!("daily-clocks.txt");

/// A date, wherever the player is. Written `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    /// The calendar goes back to here.
    pub const FIRST: Self = Self::new(2026, 1, 1).expect("it is a date");

    /// `None` unless that is a date of the years 1 to 9999.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        if year == 0 || month == 0 || month > 12 {
            return None;
        }
        match Date::from_calendar_date(year as i32, Month::December.nth_next(month), day) {
            Ok(date) => Some(Self(date)),
            Err(_) => None,
        }
    }

    pub fn parts(self) -> (u16, u8, u8) {
        (self.0.year() as u16, self.0.month().into(), self.0.day())
    }

    /// It stays where it is if that would leave the years that there are.
    pub fn after(self, days: i32) -> Self {
        let date = self.0.checked_add(Duration::days(days.into()));
        date.filter(|it| it.year() > 0).map_or(self, Self)
    }

    pub fn since(self, other: Self) -> i32 {
        self.0.to_julian_day() - other.0.to_julian_day()
    }

    /// 0 for a Monday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// Every day of its month.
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

/// How hard a clock is.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyDeal {
    pub day: Day,
    pub difficulty: Difficulty,
}

impl DailyDeal {
    pub const PLAYERS: u8 = 3;

    pub fn of(day: Day) -> [Self; 3] {
        Difficulty::ALL.map(|difficulty| Self { day, difficulty })
    }

    /// The deal that has this deck, among the 7,000 days up to `last`.
    pub fn with_deck(deck: &[Card], last: Day) -> Option<Self> {
        let days = (0..7000).map(|back| last.after(-back)).take_while(|&day| day >= Day::FIRST);
        days.flat_map(Self::of).find(|deal| deal.deck() == deck)
    }

    /// Its line of `lists`, which is laid out as the clocks are.
    pub fn line_of(self, lists: &str) -> &str {
        let list = lists.split("\n\n").nth(self.difficulty as usize).unwrap_or_default();
        let place = self.day.since(Day::FIRST).rem_euclid(list.lines().count().max(1) as i32);
        list.lines().nth(place as usize).unwrap_or_default()
    }

    pub fn clock(self) -> Clock {
        self.line_of(CLOCKS).parse().expect("the daily clocks are well formed")
    }

    /// The date and the deal as one number, such as 202701312.
    pub fn number(self) -> u64 {
        let (year, month, day) = self.day.parts();
        ((u64::from(year) * 100 + u64::from(month)) * 100 + u64::from(day)) * 10
            + self.difficulty as u64
    }

    /// Shuffled by SplitMix64, since a library's shuffle may change.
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
