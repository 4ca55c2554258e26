//! The table of the shedding games, Bluff and Escape Tom's Office, in which players race to empty
//! their hands. Each game supplies its own words, drawings and sounds as a [`Skin`].

mod board;
mod play;
mod presented;
mod skin;
mod turn;
mod words;

use leptos::prelude::*;

use super::app::App;
use super::entry::{EntryWords, GameEntry, Resume};
use super::games::GameScreens;
use super::rulebook::rules_page;
use super::table::{
    Dock, Reveal, SeriesHandle, SessionHandle, Showing, TableFrame, TableTools, dock, graduation,
    replay_page, resume, sent, winners_stage,
};
use super::widgets::{Page, When};
use crate::games::shedding::{Event, Shedding, Showdown};
use crate::save::SaveEntry;
use play::Play;
pub use skin::{Skin, Skinned};
use turn::Choosing;

impl<K: Skinned> GameScreens for Shedding<K> {
    const ENTRY: &GameEntry = K::ENTRY;

    fn unfinished(app: App) -> Vec<Resume> {
        resume::<Self>(app, (K::ENTRY.blurb)().name)
    }

    fn entry_words(entry: &SaveEntry) -> Option<EntryWords> {
        K::entry_words(entry)
    }
}

/// The game's page at `path`. The set-up page is not among these, since each game has its own.
pub fn page<K: Skinned>(app: App, path: &[&str]) -> Option<AnyView> {
    match path {
        ["play", rest @ ..] if rest.len() < 2 => {
            Some(SeriesHandle::open(app, rest).map_or_else(|page| page, table_page::<K>))
        }
        ["learn"] => Some(SeriesHandle::tutorial(app).map_or_else(|page| page, table_page::<K>)),
        ["again"] => Some(SeriesHandle::again(app).map_or_else(|page| page, table_page::<K>)),
        ["sent"] => Some(SeriesHandle::sent(app).map_or_else(|page| page, table_page::<K>)),
        ["deal", link @ ..] => Some(sent::deal_page::<Shedding<K>>(app, link)),
        ["rules"] => Some(rules_page(K::SLUG, (K::SKIN.rules)())),
        ["replay", id] => replay_page::<Shedding<K>>(app, id),
        _ => None,
    }
}

fn table_page<K: Skinned>(
    (series, session): (SeriesHandle, SessionHandle<Shedding<K>>),
) -> AnyView {
    let choosing = Choosing::new(Play::of(session));
    session.take_drops(choosing.dropping());
    table_view(choosing, series, session.animated)
}

/// Describes a play that is being turned face up, for the shared animation.
fn showing(play: Play, showdown: Showdown) -> Showing {
    let (lineup, count) = (play.seating.lineup.read_value(), showdown.cards.len());
    Showing {
        opening: words::opening(&showdown, &lineup),
        call: showdown.challenge_result(),
        claim: t!("shed.claim.count", count = count, claim = play.skin.claim_name(showdown.claim)),
        verdict: words::verdict(&showdown, &lineup),
        taker: showdown.loser(),
        under: showdown.pile.saturating_sub(count as u8),
        cards: (move || board::shown_cards(play.skin, &showdown)).into(),
    }
}

/// The whole table. This has no type parameter, so that both games share one copy of its code.
fn table_view(choosing: Choosing, series: SeriesHandle, animated: RwSignal<Vec<Event>>) -> AnyView {
    let play @ Play { skin, seating, .. } = choosing.play;
    let shown = Signal::derive(move || match animated.get().pop() {
        Some(Event::Shown(showdown)) => Some(showing(play, showdown)),
        _ => None,
    });
    let reveal = Reveal::follow(seating, shown, skin.call_sound, skin.forfeit);

    let parts = move || Dock {
        seating,
        reveal,
        kinds: choosing.kinds(),
        prompt: Signal::derive(move || play.is_own_turn().then(|| choosing.prompt())),
        note: Signal::derive(move || choosing.note()),
        controls: (move || choosing.controls()).into(),
    };
    let menu = move || view! { {(skin.extra_menu)()} {series.abandon_button(seating)} };
    let tools = view! { {(skin.extra_tool)()} <TableTools seating rules=skin.rules menu /> };
    let (title, subtitle) = (skin.titles)(&play.view());
    let is_over = move || play.view().winner().is_some();
    let stage = move || winners_stage(seating, play.view().winner().into_iter().collect(), None);
    let board = view! {
        {board::board(play, reveal, Signal::derive(move || choosing.on_pile()))}
        <When test=move || is_over() && !seating.is_tutorial()>{stage()}</When>
    };
    view! {
        <Page title subtitle back=series.lobby_href() is_table=true tools=tools.into_any()>
            <TableFrame seating class="bluffing" board=board.into_any() on_take_back=move || choosing.clear()>
                <When test=move || !is_over()>{choosing.rank_picker()} {dock(parts())}</When>
                <When test=is_over>{result(play, series)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}

/// The panel that replaces the controls once someone has won.
fn result(play: Play, series: SeriesHandle) -> AnyView {
    let Some(winner) = play.view().winner() else { return ().into_any() };
    let (text, again) = (play.skin.ending)(&play.seating.name(winner));
    graduation(play.seating, (play.skin.parting)())
        .unwrap_or_else(|| series.result(play.seating, text, again))
}
