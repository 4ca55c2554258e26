//! The host's end: it runs the room, stores it, and passes guests' moves to the table.

use leptos::prelude::*;

use super::uplink::{News, Reach, Uplink};
use super::{Party, Role, door, game_page, lobby, refresh};
use crate::online::{Host, Request};
use crate::platform::network::{self, now};
use crate::platform::random;
use crate::save::online::{Room, Who};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::table::{Heard, Order};
use crate::ui::widgets::watch;

#[derive(Clone, Copy)]
pub struct Hosting {
    pub party: Party,
    host: StoredValue<Host, LocalStorage>,
    uplink: Uplink,
    /// The room as it is stored.
    pub room: RwSignal<Room>,
    /// Another tab has taken the table up, or this one has closed it.
    has_let_go: StoredValue<bool>,
}

/// The lobby or the table. `None` if this device hosts none.
pub fn page(app: App, path: &[&str]) -> Option<AnyView> {
    let hosting = app.stay_online("", || Hosting::start(app).map(|it| (it.party.wire, it)))?;
    if hosting.has_let_go.get_value() {
        return Some(door::elsewhere(app));
    }
    let game = hosting.room.read_untracked().game.clone();
    game_page(app, &game, path)
}

impl Hosting {
    fn start(app: App) -> Option<Self> {
        let mut room: Room = app.load(Room::KEY)?;
        room.openings = room.openings.wrapping_add(1);
        let _ = app.store.write().save(Room::KEY, &room);

        let this = StoredValue::new(None::<Self>);
        let me = move || this.get_value().expect("nothing is heard before the host has started");
        let party = Party::new(
            app,
            Role {
                entry: Some(room.entry.clone()),
                scene: Callback::new(|()| None),
                order: Callback::new(move |order: Order| me().obey(order)),
                say: Callback::new(move |text: String| {
                    me().change(|host| host.say(Who::Host, &text))
                }),
                lobby: Callback::new(move |()| lobby::for_host(me())),
            },
        );
        let host = Host::new(room.clone(), random::seed(), now());
        let hear = Callback::new(move |news: News| me().hear(news));
        let hosting = Self {
            party,
            uplink: Uplink::open(
                vec![host.invite().host_topic()],
                room.relay.clone(),
                party.reach,
                hear,
            ),
            host: StoredValue::new_local(host),
            room: RwSignal::new(room),
            has_let_go: StoredValue::new(false),
        };
        this.set_value(Some(hosting));
        hosting.change(|_| {});
        party.unread.set(0);
        watch(move || network::keep_awake(!app.is_hidden.get()));
        on_cleanup(|| network::keep_awake(false));
        Some(hosting)
    }

    /// The end of the table's link, once a relay has answered. Reactive.
    pub fn address(self) -> Option<String> {
        Some(format!(
            "{}/{}",
            self.room.read().relay.as_ref()?,
            self.host.read_value().invite().code()
        ))
    }

    /// Makes `change`, and then stores, sends and shows whatever has come of it.
    pub fn change<T>(self, change: impl FnOnce(&mut Host) -> T) -> T {
        let outcome = change(&mut self.host.write_value());
        if !self.has_let_go.get_value() {
            self.settle();
        }
        outcome
    }

    fn settle(self) {
        let Party { app, wire, reach, .. } = self.party;
        let mut host = self.host.write_value();
        if *self.room.read_untracked() != host.room {
            let _ = app.store.write().save(Room::KEY, &host.room);
            self.room.set(host.room.clone());
        }
        self.uplink.publish(host.posts(now()));
        let is_reached = matches!(*reach.read_untracked(), Reach::Reached(_));
        let is_watched = !app.is_hidden.get_untracked() || host.is_any_guest_watching();
        refresh(wire.is_stalled, &!(is_reached && is_watched));
        self.party.note_lobby(host.told());
        self.party.note_chat(&host.room.chat);
    }

    fn hear(self, news: News) {
        let app = self.party.app;
        match news {
            _ if self.has_let_go.get_value() => {}
            News::Tick if app.store.read_untracked().is_stale(Room::KEY) => {
                self.let_go();
                app.rebuild();
            }
            News::Tick => self.change(|_| {}),
            News::Reached => self.change(|host| {
                if let Reach::Reached(relay) = self.party.reach.get_untracked() {
                    host.room.relay = Some(relay);
                }
                host.wake(now());
            }),
            News::Packet(packet) => {
                let requests = self.change(|host| host.receive(&packet, now()));
                requests.into_iter().for_each(|it| self.party.pass_on(Heard::FromGuest(it)));
            }
        }
    }

    fn obey(self, order: Order) {
        match order {
            Order::SitDown(deal, lineup) => {
                for seat in self.change(|host| host.sit_down(deal, &lineup)).iter() {
                    self.party.pass_on(Heard::FromGuest(Request::Scene(seat)));
                }
            }
            // Guests learn of this at the next tick, by when a new deal has usually undone it.
            Order::StandUp => self.host.write_value().stand_up(),
            Order::Silence(seats) => self.host.write_value().silenced = seats,
            Order::ClearTable => self.change(Host::clear_table),
            Order::Show(scene) => self.change(|host| host.show(scene)),
            Order::Steps(steps) => {
                self.change(|host| {
                    steps.into_iter().for_each(|(seat, step)| host.step(seat, step))
                });
            }
            Order::End(seats, ending) => {
                self.change(|host| seats.iter().for_each(|seat| host.end(seat, ending.clone())));
            }
            Order::Aside(aside) => self.change(|host| host.set_aside(aside)),
            Order::Tell(_) => {}
        }
    }

    fn let_go(self) {
        self.has_let_go.set_value(true);
        self.uplink.close();
    }

    pub fn close(self) {
        let app = self.party.app;
        self.change(Host::close);
        self.let_go();
        for key in [Room::KEY, Room::SERIES] {
            app.store.write().remove(key);
        }
        app.go(route::HOME);
    }
}
