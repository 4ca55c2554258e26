//! Tom's Time Bluff's screens.

mod board;
mod card;
mod controls;
mod draft;
mod handle;
mod presented;
mod reasons;
mod rules;
mod score_sheet;
mod table;
mod words;

use leptos::prelude::*;

use super::app::App;
use super::entry::LaterScreens;
use super::entry::{GameDescriptor, GameSummary, ResumeLink};
use super::games::GameScreens;
use super::rulebook::rules_page;
use super::table::{
    SeriesHandle, SetupContent, SetupDraft, later_setup_page, replay_of_table, replay_page,
    resumable_series, sent, setup_page,
};
use super::widgets::{Choice, Switch};
use crate::engine::Playable;
use crate::games::time_bluff::{Options, TimeBluff};
use crate::play::OnlineGame;
use rules::rules;

static ENTRY: GameDescriptor = GameDescriptor {
    slug: SLUG,
    summary,
    pages: part!(time_bluff, page),
    later: part!(time_bluff_later: LaterScreens, LaterScreens { pages: later_page, replay: replay_of_table::<TimeBluff> }),
    online: part!(time_bluff_online: OnlineGame, OnlineGame::of::<TimeBluff>()),
    setup_path: &[],
};

impl GameScreens for TimeBluff {
    const ENTRY: &GameDescriptor = &ENTRY;

    fn unfinished(app: App) -> Vec<ResumeLink> {
        resumable_series::<Self>(app, t!("tb.name"))
    }
}

const SLUG: &str = TimeBluff::SLUG;
/// The lengths of match on offer, as the total of points that ends it. 0 means a single round.
const TARGETS: [u8; 4] = [0, 25, 50, 100];

fn summary() -> GameSummary {
    GameSummary {
        name: t!("tb.name"),
        pitch: t!("tb.pitch"),
        facts: t!("tb.facts"),
        credit: t!("tb.credit"),
    }
}

const SETUP: SetupContent<Options> =
    SetupContent { game: &ENTRY, default_players: 3, rules, options_form, describe_options };

fn page(app: App, path: &[&str]) -> Option<AnyView> {
    match path {
        ["play", rest @ ..] if rest.len() < 2 => {
            Some(SeriesHandle::open(app, rest).map_or_else(|page| page, table::table_page))
        }
        ["learn"] => Some(SeriesHandle::tutorial(app).map_or_else(|page| page, table::table_page)),
        ["rules"] => Some(rules_page(SLUG, rules())),
        _ => setup_page::<TimeBluff>(app, SETUP, path),
    }
}

fn later_page(app: App, path: &[&str]) -> Option<AnyView> {
    match path {
        ["again"] => {
            Some(SeriesHandle::from_replay(app).map_or_else(|page| page, table::table_page))
        }
        ["sent"] => {
            Some(SeriesHandle::from_sent_deal(app).map_or_else(|page| page, table::table_page))
        }
        ["deal", link @ ..] => Some(sent::deal_page::<TimeBluff>(app, link)),
        ["replay", id] => replay_page::<TimeBluff>(app, id),
        _ => later_setup_page::<TimeBluff>(app, SETUP, path),
    }
}

fn describe_options(options: Options) -> Vec<String> {
    let partners = options.partners.then(|| t!("tb.setup.partners"));
    [words::length(options.target)].into_iter().chain(partners).collect()
}

/// The game's own choices on the set-up page.
fn options_form(_: SetupDraft, options: RwSignal<Options>) -> AnyView {
    view! {
        <Choice
            label=t!("tb.setup.deck")
            options=vec![t!("tb.setup.partners"), t!("tb.setup.easier")]
            chosen=move || usize::from(!options.get().partners)
            on_choose=move |index: usize| options.set(Options { partners: index == 0, ..options.get() })
        />
        <Choice
            label=t!("tb.setup.length")
            options=TARGETS.map(words::length).into()
            chosen=move || TARGETS.iter().position(|&target| target == options.get().target).unwrap_or(0)
            on_choose=move |index: usize| options.set(Options { target: TARGETS[index], ..options.get() })
        />
        <Switch
            label=t!("tb.setup.by_hand")
            is_on=move || options.get().draw_by_hand
            on_switch=move |draw_by_hand: bool| options.set(Options { draw_by_hand, ..options.get() })
        />
    }
    .into_any()
}
