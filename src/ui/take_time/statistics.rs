//! The table of results by clock on the statistics page.

use crate::games::take_time::ClockId;
use crate::save::Origin;
use crate::save::statistics::PuzzleCount;
use crate::ui::entry::{PuzzleRow, PuzzleStatistics};
use crate::ui::text::join_facts;

/// Each of the game's 40 clocks has a row for campaigns, one for Rebirth (the mode that follows the
/// campaign) and one for all other play. The plain clock, which has no special rules, and the
/// clocks that players design come last.
pub fn puzzle_table() -> PuzzleStatistics {
    let origins = [
        (Origin::Campaign, String::new()),
        (Origin::Rebirth, t!("tt.rebirth.title")),
        (Origin::Practice, t!("stats.outside")),
    ];
    let key = |clock: &str, origin: Origin| PuzzleCount::name_for(clock, Some(origin));
    let printed = origins.iter().flat_map(|(origin, words)| {
        ClockId::all().map(|clock| clock.to_string()).map(move |clock| PuzzleRow {
            counted_as: vec![key(&clock, *origin)],
            label: join_facts(&[clock, words.clone()]),
        })
    });
    let (plain, unnamed) = (&ClockId::PLAIN.to_string(), ClockId::UNNAMED);
    let others = [
        PuzzleRow {
            label: t!("tt.rebirth.title"),
            counted_as: vec![key(plain, Origin::Campaign), key(plain, Origin::Rebirth)],
        },
        PuzzleRow {
            label: t!("stats.new_clocks"),
            counted_as: vec![
                key(unnamed, Origin::Campaign),
                key(unnamed, Origin::Practice),
                key(plain, Origin::Practice),
            ],
        },
    ];
    let chapter = |number: u8| {
        let clocks = ClockId::all().filter(|clock| clock.chapter() == number);
        let cell = |clock: String| PuzzleRow {
            counted_as: vec![key(&clock, Origin::Campaign)],
            label: clock,
        };
        (t_nth!("tt.chapters", number), clocks.map(|clock| cell(clock.to_string())).collect())
    };
    PuzzleStatistics {
        map_title: t!("stats.campaign_map"),
        map: (1..=ClockId::LAST.chapter()).map(chapter).collect(),
        caption: t!("stats.by_clock"),
        columns: t_all!("stats.clock_columns"),
        rows: printed.chain(others).collect(),
    }
}
