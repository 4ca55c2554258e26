//! A guest's end: it keeps its key and its seat, and passes the host's word to the table.

use leptos::prelude::*;

use super::uplink::{News, Reach, Uplink};
use super::{Party, Role, door, game_page, lobby, refresh};
use crate::engine::{Lineup, Seat};
use crate::online::{Guest, Invite, Refusal, ToHost};
use crate::platform::network::now;
use crate::platform::{page, random};
use crate::save::online::{Key, Room, Visit, Visits};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::table::{Heard, Order};
use crate::ui::widgets::{missing_page, on_change, watch};

/// How long a host may take to answer before the page says that it has not, in milliseconds.
const PATIENCE: u64 = 5000;

#[derive(Clone, Copy)]
pub struct Visiting {
    pub party: Party,
    guest: StoredValue<Guest, LocalStorage>,
    uplink: Uplink,
    visit: StoredValue<Visit>,
    pub refusal: RwSignal<Option<Refusal>>,
    /// The relay has been reached for a while, and the host has not.
    pub is_unanswered: RwSignal<bool>,
    answered_at: StoredValue<u64>,
    /// What tells one table page from the next.
    game: RwSignal<Option<(u32, Seat, Lineup)>>,
}

pub fn page(app: App, path: &[&str]) -> AnyView {
    let invited = match *path {
        [relay, code] => Invite::parse(code).map(|invite| (relay, invite)),
        _ => None,
    };
    let Some((relay, invite)) = invited else {
        app.go_offline();
        return missing_page(t!("online.cut_link"));
    };
    if app.load::<Room>(Room::KEY).is_some_and(|room| Invite::of(room.key) == invite) {
        page::replace_hash(route::ONLINE);
        return ().into_any();
    }
    let address = path.join("/");
    let start =
        || Some(Visiting::start(app, &address, relay, invite)).map(|it| (it.party.wire, it));
    let Some(visiting) = app.stay_online(&address, start) else { return ().into_any() };
    let lobby = visiting.party.wire.lobby.get_untracked();
    let game = lobby.filter(|_| visiting.game.read_untracked().is_some()).map(|lobby| lobby.game);
    game.and_then(|game| game_page(app, &game, &["play"])).unwrap_or_else(|| door::page(visiting))
}

impl Visiting {
    fn start(app: App, address: &str, relay: &str, invite: Invite) -> Self {
        let known = app.load::<Visits>(Visits::KEY).unwrap_or_default().tables;
        let key: Key =
            known.iter().find(|it| it.address == address).map_or_else(random::seed, |it| it.key);
        let guest = Guest::new(invite, key, random::seed());

        let this = StoredValue::new(None::<Self>);
        let me = move || this.get_value().expect("nothing is heard before the guest has started");
        let obey = move |order: Order| {
            if let Order::Tell(message) = order {
                me().send(&message);
            }
        };
        let party = Party::new(
            app,
            Role {
                entry: None,
                scene: Callback::new(move |()| me().guest.read_value().scene.clone()),
                order: Callback::new(obey),
                say: Callback::new(move |text: String| me().send(&ToHost::Say(text))),
                lobby: Callback::new(move |()| lobby::for_guest(me())),
            },
        );
        let hear = Callback::new(move |news: News| me().hear(news));
        let visit =
            Visit { address: address.to_owned(), key, host: String::new(), joined_at: page::now() };
        let visiting = Self {
            party,
            uplink: Uplink::open(guest.topics(), Some(relay.to_owned()), party.reach, hear),
            guest: StoredValue::new_local(guest),
            visit: StoredValue::new(visit),
            refusal: RwSignal::new(None),
            is_unanswered: RwSignal::new(false),
            answered_at: StoredValue::new(now()),
            game: RwSignal::new(None),
        };
        this.set_value(Some(visiting));
        watch(move || visiting.send(&ToHost::Watching(!app.is_hidden.get())));
        on_change(move || visiting.game.get(), move || app.rebuild());
        on_change(move || visiting.refusal.get(), move || app.close_sheet());
        watch(move || visiting.remember());
        visiting
    }

    /// Keeps the key from the moment that the host is heard, and drops it when the table is gone.
    fn remember(self) {
        let (app, visit) = (self.party.app, self.visit.get_value());
        let seated =
            self.party.wire.lobby.with(|it| Some(it.as_ref()?.players[Seat::FIRST].name.clone()));
        let host = match self.refusal.get() {
            Some(Refusal::Closed | Refusal::Full) => return self.forget(),
            Some(Refusal::NeedsName(_, host)) => Some(host),
            Some(_) => None,
            None => seated,
        };
        if let Some(host) = host.filter(|host| *host != visit.host) {
            self.visit.write_value().host = host;
            untrack(|| app.amend(Visits::KEY, |it: &mut Visits| it.note(self.visit.get_value())));
        }
    }

    fn forget(self) {
        let address = self.visit.get_value().address;
        untrack(|| {
            self.party.app.amend(Visits::KEY, |visits: &mut Visits| visits.forget(&address))
        });
    }

    pub fn join(self, name: String) {
        self.party.app.amend(Visits::KEY, |visits: &mut Visits| visits.name.clone_from(&name));
        self.send(&ToHost::Join(Some(name)));
    }

    pub fn leave(self) {
        self.send(&ToHost::Leave);
        // The key stays, since a host that is away hears nothing and goes on holding the seat.
        let left = Visit { joined_at: 0, ..self.visit.get_value() };
        self.party.app.amend(Visits::KEY, |visits: &mut Visits| visits.note(left));
        self.party.app.go(route::HOME);
    }

    fn send(self, message: &ToHost) {
        self.guest.write_value().send(message);
        self.settle();
    }

    fn hear(self, news: News) {
        let mut notices = Vec::new();
        match news {
            News::Tick => {}
            News::Reached => self.guest.write_value().wake(),
            News::Packet(packet) => notices = self.guest.write_value().receive(&packet, now()),
        }
        self.settle();
        notices.into_iter().for_each(|notice| self.party.pass_on(Heard::FromHost(notice)));
    }

    /// Sends and shows whatever has changed.
    fn settle(self) {
        let (Party { wire, reach, .. }, mut guest) = (self.party, self.guest.write_value());
        let is_reached = matches!(*reach.read_untracked(), Reach::Reached(_));
        if is_reached {
            self.uplink.publish(guest.posts(now()));
        }
        if guest.is_turned_away() {
            self.uplink.close();
        }
        if guest.hears_host(now()) || !is_reached {
            self.answered_at.set_value(now());
        }
        let is_in_session = guest.lobby.as_ref().is_some_and(|lobby| lobby.is_in_session);
        refresh(wire.is_stalled, &!(is_reached && guest.hears_host(now()) && is_in_session));
        self.party.note_lobby(&guest.lobby);
        refresh(wire.aside, &guest.aside);
        refresh(wire.ending, &guest.ending);
        refresh(self.refusal, &guest.refusal);
        refresh(self.is_unanswered, &(now() > self.answered_at.get_value() + PATIENCE));
        let scene = guest.scene.as_ref().filter(|_| guest.refusal.is_none());
        refresh(self.game, &scene.map(|it| (it.deal, it.seat, it.lineup.clone())));
        self.party.note_chat(&guest.chat);
    }
}
