//! How the simulator sets up and deals each game, in place of that game's screens.

use tell_time::engine::{Lineup, Seat, SeriesGame};
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::{ClockId, Dial, TakeTime};
use tell_time::games::time_bluff::{Options, TimeBluff};
use tell_time::play::TableGame;
use tell_time::save::series::{ChallengeTimeLimit, Series, SeriesChange, Standings};
use tell_time::save::take_time::{TakeTimeChange, TakeTimeSave};
use tell_time::save::{CampaignId, Change, Overview};

use crate::play::coins::Coins;
use crate::support::{bonus, handicaps};

/// What a test needs in order to play one game: how to make its save, deal, and count its results.
pub struct Scenario<G: TableGame> {
    /// Makes a save in which nothing has been dealt.
    pub new_save: fn(Lineup) -> G::Save,
    /// Makes the change that deals a match. The number picks among the game's options.
    pub deal: fn(u64, Lineup) -> Change<G>,
    /// How many results the series or the campaign has counted, or `None` if the match is one that
    /// counts for nothing. For a series, this is the most wins that any player has.
    pub results: fn(&Overview<G>) -> Option<u16>,
}

impl<G: TableGame> Clone for Scenario<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TableGame> Copy for Scenario<G> {}

/// How long a challenge window stays open.
pub const WINDOW_SECONDS: u8 = 15;

fn new_series<G: SeriesGame>(lineup: Lineup) -> Series<G> {
    Series::new(Standings::new(lineup, None, ChallengeTimeLimit::Usual))
}

/// Starts a series. The second seat plays first, in games that allow the choice.
fn start<O>(lineup: Lineup, options: O) -> SeriesChange<O> {
    SeriesChange::Start(
        Standings::new(lineup, Some(Seat::SECOND), ChallengeTimeLimit::Seconds(WINDOW_SECONDS)),
        options,
    )
}

/// The scenario of a game that is played in series. `$options` turns a number into its options.
macro_rules! series {
    ($options:expr) => {
        Scenario {
            new_save: new_series,
            deal: |number, lineup| start(lineup, $options(number)),
            results: |overview| overview.standings.wins.values().iter().copied().max(),
        }
    };
}

pub const COINS: Scenario<Coins> = series!(|_| ());
pub const OFFICE: Scenario<Shedding<Office>> = series!(|_| ());
pub const BLUFF: Scenario<Shedding<Bluff>> =
    series!(|number| [Variant::Chinese, Variant::American][number as usize % 2]);
pub const TIME_BLUFF: Scenario<TimeBluff> =
    series!(|_| Options { target: 0, ..Default::default() });

/// A campaign that has failed each clock once, so that all of them and Rebirth are open.
fn unlocked_campaign(lineup: Lineup) -> TakeTimeSave {
    let mut save = TakeTimeSave::campaign(CampaignId::of(b"rig"), "Rig".to_owned(), lineup);
    let progress = &mut save.campaign_mut().unwrap().progress;
    for clock in ClockId::all() {
        progress.record(clock, false);
        progress.set_aside(clock);
    }
    save
}

/// The deal's number picks the clock, and every third number plays it in Rebirth, with handicaps.
pub const TAKE_TIME: Scenario<TakeTime> = Scenario {
    new_save: unlocked_campaign,
    deal: |number, _| {
        let clock = ClockId::all().nth(number as usize % ClockId::COUNT).unwrap();
        match number % 3 {
            2 => TakeTimeChange::Rebirth(
                Dial::with_handicaps(clock, handicaps(number as usize / 3, clock)),
                bonus(1),
            ),
            _ => TakeTimeChange::Attempt(clock.into(), false),
        }
    },
    results: |overview| {
        let progress = overview.at_stake()?;
        Some(ClockId::all().map(|clock| progress.attempts(clock) - 1).sum())
    },
};
