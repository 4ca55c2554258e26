//! The daily challenge's table. It is a journey with a diary, so that one write commits a last move
//! and its result.

use super::cases::cases;
use super::save::{TakeTimeChange, TakeTimeSave};
use crate::bots::NAMES;
use crate::bots::take_time::planner::daily_setup;
use crate::bots::take_time::review::Case;
use crate::engine::{Chance, Level, Lineup, Player, PlayerKind, Seat, Table};
use crate::games::take_time::{DailyDeal, Day, TakeTime};
use crate::save::link::SentDeal;
use crate::save::replay::Replay;
use crate::save::{Match, Origin, Seeds};

/// A daily deal that is ready to be put on the table. A screen cannot look into it.
pub struct DailyStart {
    deal: DailyDeal,
    today: Day,
    game: TakeTime,
    lineup: Lineup,
}

impl TakeTimeChange {
    /// `person` is the name in the first seat.
    pub fn daily(deal: DailyDeal, today: Day, person: String) -> Self {
        let game =
            TakeTime::from_deck(daily_setup(deal), &deal.deck()).expect("a daily deal is sound");
        Self::Daily(Box::new(DailyStart { deal, today, game, lineup: daily_lineup(person) }))
    }
}

pub fn daily_lineup(person: String) -> Lineup {
    let expert =
        |name: &str| Player { name: name.to_owned(), kind: PlayerKind::Bot(Level::Expert) };
    [Player { name: person, kind: PlayerKind::Person }, expert(NAMES[0]), expert(NAMES[1])]
        .into_iter()
        .collect()
}

/// The person's moves in an attempt that awaits its review.
pub fn daily_cases(code: &str) -> Vec<Case> {
    let record =
        SentDeal::open::<TakeTime>(code).ok().and_then(|it| it.record(&|nth| nth.to_string()).ok());
    record.iter().flat_map(cases).filter(|case| case.knows.seat == Seat::FIRST).collect()
}

impl TakeTimeSave {
    /// Does nothing if that deal has been played, or the person has looked at another.
    pub(super) fn deal_daily(&mut self, start: DailyStart, seeds: Seeds) {
        let DailyStart { deal, today, game, lineup } = start;
        if self.campaign.is_some() || self.is_committed() || self.diary.mark(deal).is_some() {
            return;
        }
        // The same moves then meet the same replies, for everyone.
        let seeds = Seeds { bots: deal.number().into(), ..seeds };
        let table = Table::with_game(game, Chance::new(seeds.deal));
        let diary = std::mem::take(&mut self.diary);
        *self = Self::practice(lineup.clone());
        (self.diary, self.current_match) =
            (diary, Some(Match::at(table, lineup, Origin::Daily, seeds)));
        self.diary.begin(deal, today);
    }

    pub(super) fn note_daily(&mut self, passed: bool) {
        let Some(current_match) =
            self.current_match.as_ref().filter(|it| it.origin == Origin::Daily)
        else {
            return;
        };
        let record = current_match
            .move_log
            .as_ref()
            .and_then(|move_log| Replay::of(move_log, current_match.lineup.clone()));
        let replay = record.and_then(|record| SentDeal::of(&record, Seat::FIRST));
        self.diary.finish(passed, replay.map(|it| it.code()));
    }

    /// Takes in another device's results, and the attempt that it has begun if this one has not.
    /// Gives the number of deals that are new here.
    pub(in crate::save) fn add_diary(&mut self, other: Self) -> u32 {
        let before = self.diary.played();
        self.diary.add(&other.diary);
        let is_open = other.diary.latest().is_some_and(|deal| self.diary.mark(deal).is_none());
        let takes_over = is_open && other.is_committed() && !self.is_committed();
        if takes_over {
            self.diary.take_latest_from(&other.diary);
            (self.current_match, self.awaits_reveal) = (other.current_match, false);
        }
        self.diary.played().saturating_sub(before) + u32::from(takes_over)
    }
}
