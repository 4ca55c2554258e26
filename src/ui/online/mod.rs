//! Online tables: the host's and a guest's connection, and the screens that no game has itself.

mod banner;
mod chat;
mod door;
mod hosting;
mod invitation;
mod lobby;
mod uplink;
mod visiting;

use leptos::prelude::*;

use super::app::App;
use super::games::{GameEntry, Resume};
use super::part::{Part, page_of};
use super::route;
use super::table::{Fitting, Heard, Order, Wire};
use super::text::list;
use super::widgets::missing_page;
use crate::online::limits::Meter;
use crate::online::{Lobby, Scene};
use crate::platform::page;
use crate::save::online::{Remark, Room, Visits};
use uplink::Reach;

pub const PAGES: Part = part!(online, page);

/// How long the home screen offers a table that this device has joined, in milliseconds.
const VISIT_LIFE: u64 = 12 * 60 * 60 * 1000;

/// What a host's and a guest's screens have in common.
#[derive(Clone, Copy)]
struct Party {
    app: App,
    wire: Wire,
    reach: RwSignal<Reach>,
    chat: RwSignal<Vec<Remark>>,
    /// How many lines have come since the chat was last open.
    unread: RwSignal<usize>,
    /// What has been typed and not sent. It outlasts the page, which each deal builds again.
    draft: RwSignal<String>,
    meter: StoredValue<Meter>,
    say: Callback<String>,
}

/// What makes a [`Party`] a host's or a guest's.
struct Role {
    entry: Option<String>,
    scene: Callback<(), Option<Scene>>,
    order: Callback<Order>,
    say: Callback<String>,
    lobby: Callback<(), AnyView>,
}

impl Party {
    fn new(app: App, Role { entry, scene, order, say, lobby }: Role) -> Self {
        let this = StoredValue::new(None::<Self>);
        let draw = move |fitting: Fitting| {
            let draw = |party: Self| match fitting {
                Fitting::Lobby => lobby.run(()),
                Fitting::ChatButton => chat::button(party),
                Fitting::Banner(seating) => banner::banner(party, *seating),
            };
            this.get_value().map(draw).into_any()
        };
        let wire = Wire {
            entry: StoredValue::new(entry),
            lobby: RwSignal::new(None),
            is_stalled: RwSignal::new(true),
            is_silenced: RwSignal::new(false),
            aside: RwSignal::default(),
            ending: RwSignal::new(None),
            scene,
            listener: StoredValue::new(None),
            order,
            draw: Callback::new(draw),
        };
        let (chat, unread, draft, meter) = Default::default();
        let party = Self {
            app,
            wire,
            reach: RwSignal::new(Reach::Connecting),
            chat,
            unread,
            draft,
            meter,
            say,
        };
        this.set_value(Some(party));
        party
    }

    fn pass_on(self, heard: Heard) {
        if let Some(listener) = self.wire.listener.get_value() {
            listener.run(heard);
        }
    }

    fn note_lobby(self, lobby: &Option<Lobby>) {
        refresh(self.wire.lobby, lobby);
        if lobby.as_ref().is_some_and(|lobby| lobby.deal.is_none()) {
            refresh(self.wire.is_silenced, &false);
        }
    }

    fn note_chat(self, chat: &[Remark]) {
        if *self.chat.read_untracked() != chat {
            *self.unread.write() +=
                usize::from(!self.chat.read_untracked().is_empty() || chat.len() == 1);
            self.chat.set(chat.to_vec());
        }
    }
}

/// Sets a signal only if that changes it.
fn refresh<T: PartialEq + Clone + Send + Sync + 'static>(signal: RwSignal<T>, value: &T) {
    if *signal.read_untracked() != *value {
        signal.set(value.clone());
    }
}

/// A game's own page. It finds the wire, and so knows that it is online.
fn game_page(app: App, slug: &str, path: &[&str]) -> Option<AnyView> {
    let game = GameEntry::named(slug)?;
    page::set_root_attribute("data-world", game.slug);
    page_of(app, game.pages, path)
}

fn page(app: App, path: &[&str]) -> Option<AnyView> {
    match path {
        ["online"] | ["online", "play"] => Some(
            hosting::page(app, &path[1..]).unwrap_or_else(|| missing_page(t!("online.no_table"))),
        ),
        ["join", rest @ ..] => Some(visiting::page(app, rest)),
        _ => None,
    }
}

/// The table that this device hosts, and the one that it last joined.
pub fn unfinished(app: App) -> Vec<Resume> {
    let hosted = app.load::<Room>(Room::KEY).map(|room| Resume {
        title: t!("online.yours"),
        detail: list(&room.members.into_iter().map(|it| it.name).collect::<Vec<_>>()),
        href: route::ONLINE.to_owned(),
        played_at: u64::MAX,
    });
    let visit = app.load::<Visits>(Visits::KEY).and_then(|it| it.tables.into_iter().next());
    let joined = visit.filter(|it| page::now() < it.joined_at.saturating_add(VISIT_LIFE));
    let joined = joined.map(|visit| Resume {
        title: t!("online.theirs", name = visit.host),
        detail: t!("online.table"),
        href: route::join(&visit.address),
        played_at: visit.joined_at,
    });
    hosted.into_iter().chain(joined).collect()
}
