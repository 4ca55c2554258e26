//! Take Time's screens.

mod campaigns;
mod card;
mod chapters;
mod daily;
mod dial;
mod dial_scene;
mod disputed_clocks;
mod entry_words;
mod goal_lesson;
mod listing;
mod map;
mod medals;
mod next_steps;
mod plan_words;
mod practice;
mod real_box;
mod real_cards;
mod reasons;
mod rebirth;
mod routes;
mod rule_description;
mod rules;
mod save_handle;
mod sent_daily;
mod start;
mod statistics;
mod table;
mod verdict_page;
mod words;
mod workshop;

use leptos::prelude::*;

use super::app::App;
use super::entry::{GameDescriptor, GameSummary, PuzzleStatistics, ResumeLink, SaveDescription};
use super::games::GameScreens;
use super::part::{Part, lazy_page};
use super::rulebook::rules_page;
use super::table::{SaveHandle, open_tutorial, replay_page, sent};
use super::widgets::renewed;
use crate::engine::Playable;
use crate::games::take_time::TakeTime;
use crate::play::{Hosted, StartTable};
use crate::save::take_time::TakeTimeSave;
use crate::save::{SaveEntry, read};
use save_handle::TakeTimeSaveHandle;

static ENTRY: GameDescriptor = GameDescriptor {
    slug: TakeTime::SLUG,
    summary,
    pages: part!(take_time, page),
    start_hosted_table: part!(take_time / take_time_hosted: StartTable, Hosted::<TakeTime>::start),
    // The path names a campaign by its number, and no campaign has the number 0.
    setup_path: &["0"],
};

impl GameScreens for TakeTime {
    const ENTRY: &GameDescriptor = &ENTRY;
    const DAILY_PAGES: Option<Part> = Some(DAILY);

    fn unfinished(app: App) -> Vec<ResumeLink> {
        listing::unfinished(app)
    }

    fn puzzle_title(details: &str) -> Option<String> {
        read(details).ok().map(words::dial_name)
    }

    fn puzzle_table() -> Option<PuzzleStatistics> {
        Some(statistics::puzzle_table())
    }

    fn entry_words(entry: &SaveEntry) -> Option<SaveDescription> {
        entry_words::entry_words(entry)
    }
}

const DAILY: Part = part!(daily, daily::page);
const WORKSHOP: Part = part!(workshop, workshop::page);
const VERDICT: Part = part!(verdict, verdict_page::page);

fn summary() -> GameSummary {
    GameSummary {
        name: t!("tt.name"),
        pitch: t!("tt.pitch"),
        facts: t!("tt.facts"),
        credit: t!("tt.credit"),
    }
}

fn page(app: App, path: &[&str]) -> Option<AnyView> {
    let open = |number: &str, show: fn(SaveHandle<TakeTime>, TakeTimeSaveHandle) -> AnyView| {
        let number = number.parse().ok()?;
        app.active_save_key.set_value(TakeTimeSave::key(number));
        let save = SaveHandle::open(app, &TakeTimeSave::key(number), |key| app.load(key));
        Some(save.map_or_else(
            |page| page,
            |handle| show(handle, TakeTimeSaveHandle::new(handle, Some(number))),
        ))
    };
    match path {
        [] => Some(start::start_page(app, &ENTRY)),
        ["together"] => Some(start::shared_page(app, &ENTRY)),
        ["next"] => start::next(app),
        ["host"] => Some(start::host(app)),
        ["box"] => Some(real_box::page(app)),
        ["practice"] => Some(practice::Practice().into_any()),
        ["learn"] => Some(tutorial_page(app)),
        ["again"] => Some(table::standalone_page(SaveHandle::from_replay(app))),
        ["sent"] => Some(table::standalone_page(sent::table(app))),
        ["deal", link @ ..] => {
            sent_daily::page(app, link).or_else(|| Some(sent::deal_page::<TakeTime>(app, link)))
        }
        ["watch", link @ ..] => {
            sent_daily::page(app, link).or_else(|| Some(sent::watch_page::<TakeTime>(app, link)))
        }
        ["workshop"] | ["clock", ..] => lazy_page(app, WORKSHOP, path),
        ["verdict", rest @ ..] => lazy_page(app, VERDICT, rest),
        ["rules"] => Some(rules_page(ENTRY.slug, rules::rules(None))),
        ["replay", id] => replay_page::<TakeTime>(app, id),
        [number] => open(number, |_, save| map::map_page(save)),
        [number, "next"] => open(number, |_, save| save.resume()),
        [number, "play"] => open(number, table::table_page),
        _ => None,
    }
}

/// The tutorial: first the goal alone, and then a whole attempt at the table.
fn tutorial_page(app: App) -> AnyView {
    let knows_goal = RwSignal::new(false);
    renewed(move || match knows_goal.get() {
        true => untrack(|| table::standalone_page(open_tutorial(app))),
        false => untrack(|| goal_lesson::page(app, Callback::new(move |()| knows_goal.set(true)))),
    })
}
