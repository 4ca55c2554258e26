//! What the screens can ask of a Take Time save between moves.
//!
//! An *attempt* is one match at a *clock*, which is one of the game's puzzles. A *campaign* is a
//! team's progress through the clocks. A *Bonus token* is gained by failing, and lets the team play
//! one more card face up.

use super::daily::DailyStart;
use super::daily_results::DayResults;
use super::deal_result::DealReview;
use super::workshop::NamedClock;
use crate::engine::Lineup;
use crate::games::take_time::{Bonus, Clock, ClockId, DailyDeal, Day, Dial};

/// A request to change a Take Time save. One that does not suit the save's kind does nothing.
pub enum TakeTimeChange {
    /// Deals the campaign's attempt at a clock. The flag is whether the team accepts the Bonus
    /// token that is on offer.
    Attempt(Clock, bool),
    /// Deals an attempt that counts for no campaign.
    Practise(Clock, Bonus, Lineup),
    /// Deals a practice attempt at a clock from the workshop (the editor for custom clocks).
    PlayWorkshopClock(NamedClock, Bonus, Lineup),
    /// Deals one of the daily challenge's deals. [`Self::daily`] builds this.
    Daily(Box<DailyStart>),
    /// Stores what the review (a bot's rating of the moves) has made of the attempt at a daily deal.
    Reviewed(DailyDeal, DealReview),
    /// Keeps a friend's daily results, to show beside the player's own.
    AddFriend(DayResults),
    /// Records an attempt with real cards: its clock, its Bonus tokens and whether it passed.
    ReportRealAttempt(ClockId, Bonus, bool),
    /// Undoes the latest result with real cards at a clock.
    UndoRealAttempt(ClockId),
    /// Sets whether the team had passed a clock before the campaign was entered in the app.
    SetEarlierResult(ClockId, bool),
    /// Deals a Rebirth attempt (one with optional handicaps), which a team may play once it has
    /// attempted every clock.
    Rebirth(Dial, Bonus),
    /// Changes who plays.
    Reseat(Lineup),
    /// Renames the campaign.
    Rename(String),
    /// Skips a failed clock, by putting it in the Sleeve of Regrets (the clocks left for later).
    SetAside(ClockId),
    /// Removes the current match, which gives up any attempt in play.
    Abandon,
}

impl TakeTimeChange {
    /// The request to start `deal`, with the player called `person` in the first seat.
    pub fn daily(deal: DailyDeal, today: Day, person: String) -> Self {
        Self::Daily(Box::new(DailyStart::new(deal, today, person)))
    }
}
