//! The table of the shedding games, Bluff and Escape Tom's Office, in which players race to empty
//! their hands. Each game supplies its own words, drawings and sounds as a [`Skin`].

mod board;
mod draft;
mod handle;
mod presented;
mod skin;
mod words;

use leptos::prelude::*;

use super::app::App;
use super::entry::LaterScreens;
use super::entry::{GameDescriptor, ResumeLink, SaveDescription};
use super::games::GameScreens;
use super::rulebook::rules_page;
use super::table::{
    ControlPanelContent, MatchHandle, SeriesHandle, ShowdownAnimation, ShowdownContent, TableFrame,
    TableTools, control_panel, later_setup_page, replay_of_table, replay_page, resumable_series,
    sent, setup_page, tutorial_end_panel, winners_panel,
};
use super::widgets::{Page, When};
use crate::engine::SeatSet;
use crate::games::shedding::{Event, Shedding, Showdown};
use crate::save::SaveEntry;
use draft::MoveDraft;
use handle::TableContext;
pub use skin::{HasSkin, Skin};

impl<K: HasSkin> GameScreens for Shedding<K> {
    const ENTRY: &GameDescriptor = K::ENTRY;

    fn unfinished(app: App) -> Vec<ResumeLink> {
        resumable_series::<Self>(app, (K::ENTRY.summary)().name)
    }

    fn entry_words(entry: &SaveEntry) -> Option<SaveDescription> {
        K::entry_words(entry)
    }
}

/// The game's page at `path`. The set-up page is not among these, since each game has its own.
pub fn page<K: HasSkin>(app: App, path: &[&str]) -> Option<AnyView> {
    match path {
        ["play", rest @ ..] if rest.len() < 2 => {
            Some(SeriesHandle::open(app, rest).map_or_else(|page| page, table_page::<K>))
        }
        ["learn"] => Some(SeriesHandle::tutorial(app).map_or_else(|page| page, table_page::<K>)),
        ["rules"] => Some(rules_page(K::SLUG, (K::SKIN.rules)())),
        _ => setup_page::<Shedding<K>>(app, K::SETUP, path),
    }
}

pub fn later_screens<K: HasSkin>() -> LaterScreens {
    LaterScreens { pages: later_page::<K>, replay: replay_of_table::<Shedding<K>> }
}

fn later_page<K: HasSkin>(app: App, path: &[&str]) -> Option<AnyView> {
    match path {
        ["again"] => Some(SeriesHandle::from_replay(app).map_or_else(|page| page, table_page::<K>)),
        ["sent"] => {
            Some(SeriesHandle::from_sent_deal(app).map_or_else(|page| page, table_page::<K>))
        }
        ["deal", link @ ..] => Some(sent::deal_page::<Shedding<K>>(app, link)),
        ["replay", id] => replay_page::<Shedding<K>>(app, id),
        _ => later_setup_page::<Shedding<K>>(app, K::SETUP, path),
    }
}

fn table_page<K: HasSkin>(
    (series, match_handle): (SeriesHandle, MatchHandle<Shedding<K>>),
) -> AnyView {
    let draft = MoveDraft::new(TableContext::of(match_handle));
    match_handle.enable_card_drops(draft.drop_handlers());
    table_view(draft, series, match_handle.animated_events)
}

/// Describes a play that is being turned face up, for the animation that all the bluffing games
/// share.
fn showing(table: TableContext, showdown: Showdown) -> ShowdownContent {
    let (lineup, count) = (table.signals.lineup.read_value(), showdown.cards.len());
    ShowdownContent {
        prompt: words::opening(&showdown, &lineup),
        challenge: showdown.challenge_result(),
        claim: (table.skin.counted)(showdown.claim, count),
        verdict: words::verdict(&showdown, &lineup),
        taker: showdown.loser(),
        cards_under: showdown.pile.saturating_sub(count as u8),
        cards: (move || board::shown_cards(table.skin, &showdown)).into(),
    }
}

/// The whole table. This has no type parameter, so that both games share one copy of its code.
fn table_view(draft: MoveDraft, series: SeriesHandle, animated: RwSignal<Vec<Event>>) -> AnyView {
    let table @ TableContext { skin, signals, .. } = draft.table;
    let shown = Signal::derive(move || match animated.get().pop() {
        Some(Event::Shown(showdown)) => Some(showing(table, showdown)),
        _ => None,
    });
    let showdown_animation =
        ShowdownAnimation::new(signals, shown, skin.challenge_sound, skin.forfeit);

    let parts = move || ControlPanelContent {
        signals,
        showdown: showdown_animation,
        hand: draft.kinds(),
        prompt: Signal::derive(move || table.is_own_turn().then(|| draft.prompt())),
        note: Signal::derive(move || draft.note()),
        controls: (move || draft.controls()).into(),
    };
    let menu = move || view! { {(skin.extra_menu)()} {series.abandon_button(signals)} };
    let tools = view! { {(skin.extra_tool)()} <TableTools signals rules=skin.rules menu /> };
    let (title, subtitle) = (skin.titles)(&table.view());
    let is_over = move || table.view().winner().is_some();
    let stage =
        move || winners_panel(signals, series, table.view().winner().into_iter().collect(), None);
    let board = view! {
        <When test=move || is_over() && !signals.is_tutorial()>{stage()}</When>
        {board::board(table, showdown_animation, Signal::derive(move || draft.on_pile()))}
    };
    view! {
        <Page title subtitle back=series.lobby_href() is_table=true tools=tools.into_any()>
            <TableFrame signals class="bluffing" board=board.into_any()>
                <When test=move || !is_over()>{draft.rank_picker()} {control_panel(parts())}</When>
                <When test=is_over>{result(table, series)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}

/// The panel that replaces the controls once someone has won.
fn result(table: TableContext, series: SeriesHandle) -> AnyView {
    let Some(winner) = table.view().winner() else { return ().into_any() };
    let (text, again) = (table.skin.ending)(&table.signals.name(winner));
    tutorial_end_panel(table.signals, (table.skin.tutorial_closing)(), t!("lesson.onward"))
        .unwrap_or_else(|| series.result(table.signals, SeatSet::only(winner), text, again))
}
