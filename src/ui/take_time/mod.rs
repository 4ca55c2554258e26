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
use super::entry::LaterScreens;
use super::entry::{GameDescriptor, GameSummary, PuzzleStatistics, ResumeLink, SaveDescription};
use super::games::GameScreens;
use super::part::{Part, lazy_page};
use super::rulebook::rules_page;
use super::table::{SaveHandle, open_tutorial, replay_of_table, replay_page, sent};
use super::widgets::renewed;
use crate::engine::Playable;
use crate::games::take_time::TakeTime;
use crate::play::OnlineGame;
use crate::save::take_time::TakeTimeSave;
use crate::save::{SaveEntry, read};
use save_handle::TakeTimeSaveHandle;

static ENTRY: GameDescriptor = GameDescriptor {
    slug: TakeTime::SLUG,
    summary,
    pages: part!(take_time, page),
    later: part!(take_time_later: LaterScreens, LaterScreens { pages: later_page, replay: replay_of_table::<TakeTime> }),
    online: part!(take_time_online: OnlineGame, OnlineGame::of::<TakeTime>()),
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
    match path {
        [] => Some(start::start_page(app, &ENTRY)),
        ["next"] => start::next(app),

        ["learn"] => Some(tutorial_page(app)),
        ["workshop"] | ["clock", ..] => lazy_page(app, WORKSHOP, path),
        ["verdict", rest @ ..] => lazy_page(app, VERDICT, rest),
        ["rules"] => Some(rules_page(ENTRY.slug, rules::rules(None))),
        [number, "next"] => saved_page(app, number, |_, save| save.resume()),
        [number, "play"] => saved_page(app, number, table::table_page),
        _ => ENTRY.later_page(app, path),
    }
}

fn later_page(app: App, path: &[&str]) -> Option<AnyView> {
    match path {
        ["together"] => Some(start::shared_page(app, &ENTRY)),
        ["host"] => Some(start::host(app)),
        ["box"] => Some(real_box::page(app)),
        ["practice"] => Some(practice::Practice().into_any()),
        ["again"] => Some(table::standalone_page(SaveHandle::from_replay(app))),
        ["sent"] => Some(table::standalone_page(sent::table(app))),
        ["deal", link @ ..] => {
            sent_daily::page(app, link).or_else(|| Some(sent::deal_page::<TakeTime>(app, link)))
        }
        ["watch", link @ ..] => {
            sent_daily::page(app, link).or_else(|| Some(sent::watch_page::<TakeTime>(app, link)))
        }
        ["replay", id] => replay_page::<TakeTime>(app, id),
        [number] => saved_page(app, number, |_, save| map::map_page(save)),
        _ => None,
    }
}

/// A page of the campaign or practice table that is saved under `number`.
fn saved_page(
    app: App,
    number: &str,
    show: fn(SaveHandle<TakeTime>, TakeTimeSaveHandle) -> AnyView,
) -> Option<AnyView> {
    let number = number.parse().ok()?;
    app.active_save_key.set_value(TakeTimeSave::key(number));
    let save = SaveHandle::open(app, &TakeTimeSave::key(number), |key| app.load(key));
    Some(save.map_or_else(
        |page| page,
        |handle| show(handle, TakeTimeSaveHandle::new(handle, Some(number))),
    ))
}

/// The tutorial: first the goal alone, and then a whole attempt at the table.
fn tutorial_page(app: App) -> AnyView {
    let knows_goal = RwSignal::new(false);
    renewed(move || match knows_goal.get() {
        true => untrack(|| table::standalone_page(open_tutorial(app))),
        false => untrack(|| goal_lesson::page(app, Callback::new(move |()| knows_goal.set(true)))),
    })
}
