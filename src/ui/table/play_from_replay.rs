//! "Try again from here": a match that starts from a position in a replay, and is never saved.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use super::mode::StandaloneMatchPage;
use crate::engine::Seat;
use crate::platform::{page, random};
use crate::play::{TableGame, TableServer};
use crate::save::replay::Replay;
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::widgets::{Button, Link, paragraph};

/// The position in a replay that a new match starts from.
struct StartPosition<G: TableGame> {
    replay: Replay<G>,
    frame: usize,
    /// The seat whose view of the replay was on screen. `None` if all cards were shown.
    seat: Option<Seat>,
}

thread_local! {
    /// The `StartPosition` that was chosen last. It is kept here because a replay is too large to
    /// pass in a URL.
    static CHOSEN_POSITION: RefCell<Option<Rc<dyn Any>>> = const { RefCell::new(None) };
    /// The URL fragment of the page that showed the replay, for the link back to it.
    static REPLAY_HASH: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Goes to the page that plays on from `frame` of `replay`.
pub(super) fn open<G: TableGame>(app: App, replay: Replay<G>, frame: usize, seat: Option<Seat>) {
    let href = format!("#/{}/again", G::SLUG);
    CHOSEN_POSITION.set(Some(Rc::new(StartPosition { replay, frame, seat })));
    if page::hash() != href {
        REPLAY_HASH.set(page::hash());
    }
    app.navigate(&href);
}

/// A server that starts from the chosen position. After a reload there is no such position, so this
/// redirects to the list of recent games and returns `None`.
pub(super) fn server<G: TableGame>() -> Option<TableServer<G>> {
    let chosen = CHOSEN_POSITION
        .with_borrow(Clone::clone)
        .and_then(|chosen| chosen.downcast::<StartPosition<G>>().ok());
    if chosen.is_none() {
        page::replace_hash(route::HISTORY);
    }
    chosen.map(|start| {
        TableServer::unsaved(start.replay.resume_at(start.frame, start.seat, random::seed()))
    })
}

/// The title of a match that starts from a replay, and the buttons at its end.
pub(super) fn standalone_game(app: App) -> StandaloneMatchPage {
    let back_href = StoredValue::new(REPLAY_HASH.with_borrow(Clone::clone));
    let steps = move |()| {
        view! {
            <div class="actions steps">
                <Link href=back_href.get_value() label=t!("again.leave") />
                <Button label=t!("again.once_more") class="primary" on_click=move || app.rebuild() />
            </div>
        }
        .into_any()
    };
    StandaloneMatchPage {
        title: StoredValue::new(t!("again.title")),
        back_href,
        notes: Callback::new(|()| paragraph(t!("again.not_counted"))),
        next_steps: Callback::new(steps),
    }
}
