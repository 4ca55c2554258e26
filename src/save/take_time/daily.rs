//! Setting up a deal of the daily challenge, and keeping a finished attempt at one for its review.
//! The *review* is a bot's rating of the moves, made after the match. A link's *code* is the text
//! in it that encodes its contents.

use super::cases::cases;
use crate::bots::BOT_NAMES;
use crate::bots::take_time::planner::daily_setup;
use crate::bots::take_time::review::MoveToReview;
use crate::engine::{Chance, Level, Lineup, Player, PlayerKind, Seat, Table};
use crate::games::take_time::{DailyDeal, Day, TakeTime};
use crate::save::link::{LinkError, SentDeal};
use crate::save::replay::Replay;
use crate::save::{Match, Origin, Seeds};

/// A daily deal that is ready to be put on the table. Its cards are private, so that a screen
/// cannot read them.
pub struct DailyStart {
    pub(super) deal: DailyDeal,
    pub(super) today: Day,
    game: TakeTime,
    lineup: Lineup,
}

impl DailyStart {
    pub(super) fn new(deal: DailyDeal, today: Day, person: String) -> Self {
        let game =
            TakeTime::from_deck(daily_setup(deal), &deal.deck()).expect("a daily deal is sound");
        Self { deal, today, game, lineup: daily_lineup(person) }
    }

    pub(super) fn into_match(self, seeds: Seeds) -> Match<TakeTime> {
        // The bots' seed follows from the deal, so on any device they respond to the same moves in
        // the same way.
        let seeds = Seeds { bots: self.deal.number().into(), ..seeds };
        let table = Table::with_game(self.game, Chance::new(seeds.deal));
        Match::from_table(table, self.lineup, Origin::Daily, seeds)
    }
}

/// The seats of every daily deal: the player called `person`, and two expert bots.
pub fn daily_lineup(person: String) -> Lineup {
    let expert =
        |name: &str| Player { name: name.to_owned(), kind: PlayerKind::Bot(Level::Expert) };
    [Player { name: person, kind: PlayerKind::Person }, expert(BOT_NAMES[0]), expert(BOT_NAMES[1])]
        .into_iter()
        .collect()
}

/// A finished attempt as a link's code, which is the compact form in which it awaits its review.
/// `None` if the attempt was given up before its end.
pub(super) fn replay_code(attempt: &Match<TakeTime>) -> Option<String> {
    let replay = Replay::of(attempt.move_log.as_ref()?, attempt.lineup.clone())?;
    Some(SentDeal::of(&replay, Seat::FIRST)?.code())
}

/// The person's moves in the attempt that is stored as `code`, for the review to judge.
pub fn daily_cases(code: &str) -> Result<Vec<MoveToReview>, LinkError> {
    let replay = SentDeal::open::<TakeTime>(code)?.replay(&|number| number.to_string())?;
    Ok(cases(&replay).into_iter().filter(|case| case.knowledge.seat == Seat::FIRST).collect())
}
