//! The results of the daily challenge, by date. They are filed under the deal's date and not the
//! device's, so a wrong system time or a change of time zone cannot corrupt them. An attempt's
//! *accuracy* is the score that the *review*, a bot's rating of the moves, gives it.

use serde::{Deserialize, Serialize};

use super::deal_result::{DealResult, DealReview};
use crate::engine::{ValidationError, require};
use crate::games::take_time::{DailyDeal, Day, Difficulty};
use crate::save::link::CODE_LIMIT;

/// The results of every daily deal that has been played on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResults {
    /// The days with at least one result, in order of date.
    days: Vec<DayResults>,
    /// The deal that was last started, and whether it was started too late to count for a streak.
    latest: Option<(DailyDeal, bool)>,
    /// The finished deals whose moves a bot has yet to rate. The text holds the deal's cards and
    /// moves, in the compact code that shared links use.
    unreviewed: Vec<(DailyDeal, String)>,
    /// The results that friends have sent, with the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    friends: Vec<DayResults>,
}

/// The results of one day's three deals. All days are written with every move, so each is stored as
/// short text: `2027-01-31 P94bbfb F88bmbb -`, followed by `late` if it was played late. Each deal
/// is a [`DealResult`], or `-` if it is unplayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DayResults {
    pub day: Day,
    /// The result for each difficulty, or `None` if that deal has not been played.
    #[serde(rename = "marks")]
    pub results: [Option<DealResult>; 3],
    /// Whether the day was played afterwards, from the calendar, and so is not part of a streak.
    pub is_late: bool,
}

impl DailyResults {
    pub const KEY: &str = "daily";
    /// About 19 years, which fits the size limit of a stored value. After that the earliest days
    /// are dropped.
    pub const MAX_DAYS: usize = 7000;
    const MAX_UNREVIEWED: usize = 12;
    const MAX_FRIENDS: usize = 20;
    /// How many days late a deal still counts as on time, since a flight can skip a date.
    const GRACE_DAYS: i32 = 1;

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn days(&self) -> &[DayResults] {
        &self.days
    }

    /// The results of `day`, which are empty if it has not been played.
    pub fn on(&self, day: Day) -> DayResults {
        self.index_of(day)
            .map_or(DayResults { day, results: [None; 3], is_late: true }, |index| self.days[index])
    }

    /// The result of `deal`, if it has been played.
    pub fn result(&self, deal: DailyDeal) -> Option<DealResult> {
        self.on(deal.day).results[deal.difficulty as usize]
    }

    /// The number of deals that have been played.
    pub fn played(&self) -> u32 {
        self.days.iter().map(|day| day.results.iter().flatten().count() as u32).sum()
    }

    /// The deal that was last started.
    pub fn latest(&self) -> Option<DailyDeal> {
        self.latest.map(|(deal, _)| deal)
    }

    /// The first of a day's deals that is still to be played.
    pub fn next(&self, day: Day) -> Option<DailyDeal> {
        DailyDeal::of(day).into_iter().find(|&deal| self.result(deal).is_none())
    }

    /// The friends' results for `day`. A player's own link, opened again, is left out.
    pub fn friends_on(&self, day: Day) -> Vec<DayResults> {
        let is_friends =
            |theirs: &&DayResults| theirs.day == day && theirs.results != self.on(day).results;
        self.friends.iter().filter(is_friends).copied().collect()
    }

    pub(super) fn add_friend(&mut self, theirs: DayResults) {
        if !self.friends.contains(&theirs) {
            self.friends.push(theirs);
            self.friends.drain(..self.friends.len().saturating_sub(Self::MAX_FRIENDS));
        }
    }

    pub fn unreviewed(&self) -> &[(DailyDeal, String)] {
        &self.unreviewed
    }

    /// The current streak: the number of consecutive days that were played on time, if they reach
    /// to within a day of `today`.
    pub fn streak(&self, today: Day) -> usize {
        let is_alive =
            |run: &&[DayResults]| run.iter().any(|results| today.since(results.day).abs() <= 1);
        self.runs().filter(is_alive).map(<[_]>::len).max().unwrap_or_default()
    }

    /// The length that the streak had at the end of `day`.
    pub fn streak_on(&self, day: Day) -> usize {
        let index = |run: &[DayResults]| run.iter().position(|results| results.day == day);
        self.runs().find_map(index).map_or(0, |index| index + 1)
    }

    /// Whether an attempt of that day still awaits its accuracy.
    pub fn is_under_review(&self, day: Day) -> bool {
        self.unreviewed.iter().any(|(deal, _)| deal.day == day)
    }

    pub fn best_streak(&self) -> usize {
        self.runs().map(<[_]>::len).max().unwrap_or_default()
    }

    /// Each run of consecutive days that were played on time.
    fn runs(&self) -> impl Iterator<Item = &[DayResults]> {
        let goes_on = |one: &DayResults, next: &DayResults| {
            next.day.since(one.day) == 1 && one.is_late == next.is_late
        };
        self.days.chunk_by(goes_on).filter(|run| !run[0].is_late)
    }

    pub(super) fn begin(&mut self, deal: DailyDeal, today: Day) {
        self.latest = Some((deal, today.since(deal.day) > Self::GRACE_DAYS));
    }

    /// Records the result of the latest deal, unless it has one. `replay` is the attempt encoded as
    /// for a link, to be reviewed.
    pub(super) fn finish(&mut self, passed: bool, replay: Option<String>) {
        let Some((deal, is_late)) = self.latest.filter(|&(deal, _)| self.result(deal).is_none())
        else {
            return;
        };
        let results = Difficulty::ALL.map(|difficulty| {
            (difficulty == deal.difficulty)
                .then_some(DealResult { passed, review: DealReview::default() })
        });
        self.insert(DayResults { day: deal.day, results, is_late });
        self.await_review(replay.map(|code| (deal, code)));
    }

    pub(super) fn record_review(&mut self, deal: DailyDeal, review: DealReview) {
        let was_awaited =
            self.unreviewed.extract_if(.., |(awaiting, _)| *awaiting == deal).count() > 0;
        if let Some(index) = self.index_of(deal.day).ok().filter(|_| was_awaited)
            && let Some(result) = &mut self.days[index].results[deal.difficulty as usize]
        {
            result.review = review;
        }
    }

    /// Merges in another device's results. If both have a result for a deal, this device's is kept.
    pub(super) fn add(&mut self, other: &Self) {
        let new_attempts: Vec<_> = other
            .unreviewed
            .iter()
            .filter(|(deal, _)| self.result(*deal).is_none())
            .cloned()
            .collect();
        for &day in &other.days {
            self.insert(day);
        }
        self.await_review(new_attempts);
        for &theirs in &other.friends {
            self.add_friend(theirs);
        }
    }

    pub(super) fn take_latest_from(&mut self, other: &Self) {
        self.latest = other.latest;
    }

    fn index_of(&self, day: Day) -> Result<usize, usize> {
        self.days.binary_search_by_key(&day, |results| results.day)
    }

    fn insert(&mut self, new: DayResults) {
        let old = self.on(new.day);
        let results = [0, 1, 2].map(|index| old.results[index].or(new.results[index]));
        let both = DayResults { day: new.day, results, is_late: old.is_late && new.is_late };
        match self.index_of(new.day) {
            Ok(index) => self.days[index] = both,
            Err(index) => self.days.insert(index, both),
        }
        self.days.drain(..self.days.len().saturating_sub(Self::MAX_DAYS));
    }

    fn await_review(&mut self, attempts: impl IntoIterator<Item = (DailyDeal, String)>) {
        self.unreviewed.extend(attempts);
        self.unreviewed.drain(..self.unreviewed.len().saturating_sub(Self::MAX_UNREVIEWED));
    }

    pub(super) fn validate(&self) -> Result<(), ValidationError> {
        let is_in_order = self.days.is_sorted_by(|one, next| one.day < next.day);
        require(is_in_order && self.days.len() <= Self::MAX_DAYS, "days")?;
        require(self.friends.len() <= Self::MAX_FRIENDS, "friends")?;
        let are_short = self.unreviewed.iter().all(|(_, code)| code.len() <= CODE_LIMIT);
        require(are_short && self.unreviewed.len() <= Self::MAX_UNREVIEWED, "reviews")
    }
}

impl DayResults {
    pub fn passes(&self) -> usize {
        self.results.iter().flatten().filter(|result| result.passed).count()
    }

    pub fn played(&self) -> usize {
        self.results.iter().flatten().count()
    }

    /// The mean accuracy of the day's reviewed deals, in percent.
    pub fn accuracy(&self) -> Option<u8> {
        let all: Vec<usize> = self
            .results
            .iter()
            .flatten()
            .filter_map(|result| result.review.accuracy.map(usize::from))
            .collect();
        (all.iter().sum::<usize>() + all.len() / 2).checked_div(all.len()).map(|mean| mean as u8)
    }

    /// The results as the last part of a link, such as `P94bbfb-F88bmbb-X`.
    pub fn code(&self) -> String {
        self.words("X").join("-")
    }

    /// Reads the results of `day` from the start of `text`. Anything after them is ignored, since a
    /// messenger may append to a link.
    pub fn from_code(day: Day, text: &str) -> Option<Self> {
        let code =
            text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()?;
        let result =
            |word: &str| if word == "X" { Some(None) } else { DealResult::read(word).map(Some) };
        let results: Vec<Option<DealResult>> =
            code.split('-').take(3).map(result).collect::<Option<_>>()?;
        Some(Self { day, results: results.try_into().ok()?, is_late: false })
    }

    fn words(&self, unplayed: &str) -> [String; 3] {
        self.results
            .map(|result| result.map_or_else(|| unplayed.to_owned(), |result| result.to_string()))
    }

    fn read(text: &str) -> Option<Self> {
        let mark =
            |word: &str| if word == "-" { Some(None) } else { DealResult::read(word).map(Some) };
        let on_time = text.strip_suffix(" late");
        let [day, one, two, three] = on_time.unwrap_or(text).split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            day: day.parse().ok()?,
            results: [mark(one)?, mark(two)?, mark(three)?],
            is_late: on_time.is_some(),
        })
    }
}

impl From<DayResults> for String {
    fn from(results: DayResults) -> Self {
        let late = if results.is_late { " late" } else { "" };
        format!("{} {}{late}", results.day, results.words("-").join(" "))
    }
}

impl TryFrom<String> for DayResults {
    type Error = ValidationError;

    fn try_from(text: String) -> Result<Self, ValidationError> {
        Self::read(&text).ok_or(ValidationError("day"))
    }
}
