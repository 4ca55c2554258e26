//! A session's two ends of the wire: a host's, and a guest's.

use leptos::prelude::*;

use super::stage::Source;
use super::{Presented, Session};
use crate::engine::{Seat, SeatSet, Viewer};
use crate::online::{Mirror, Notice, Request, Scene, Step, ToHost};
use crate::platform::timer;
use crate::save::Sitting;
use crate::ui::app::App;
use crate::ui::table::alert::announce_turns;
use crate::ui::table::{Heard, Order, Wire};
use crate::ui::widgets::watch;

/// How long a guest's controls stay away for a move that the host does not answer, in milliseconds.
const PATIENCE: u32 = 4000;

impl<G: Presented> Session<G> {
    fn listen(self, wire: Wire) {
        let hear = move |heard: Heard| match heard {
            Heard::FromGuest(request) => self.grant(wire, request),
            Heard::FromHost(notice) => self.follow(wire, &notice),
        };
        wire.listener.set_value(Some(Callback::new(hear)));
        on_cleanup(move || _ = wire.listener.try_set_value(None));
        watch(move || {
            let silenced = G::silenced(&self.view.read());
            wire.is_silenced.set(self.seating.people().is_within(silenced));
        });
        announce_turns(self.app, self.seating);
    }

    pub(super) fn serve_guests(self) {
        let (Some(wire), Some(sitting)) = (self.seating.wire, self.sitting()) else { return };
        self.listen(wire);
        wire.order.run(Order::Silence(G::silenced(&sitting.table.view(Viewer::Public))));
        wire.order.run(Order::SitDown(sitting.id(), sitting.lineup));
        on_cleanup(move || wire.order.try_run(Order::StandUp).unwrap_or_default());
    }

    fn grant(self, wire: Wire, request: Request) {
        let Some(sitting) = self.sitting() else { return };
        match request {
            Request::Act(seat, made) => {
                made.input(&sitting, seat).into_iter().for_each(|it| self.submit(it))
            }
            Request::Scene(seat) => wire.order.run(Order::Show(Scene::of(&sitting, seat))),
            Request::Back(seat) if sitting.stand_ins.contains(seat) => {
                self.set_stand_ins(sitting.stand_ins.without(seat));
            }
            Request::Back(_) => {}
        }
    }

    pub(super) fn pass_to_guests(self, sitting: &Sitting<G>, step: &dyn Fn(Seat) -> Step) {
        let Some(wire) = self.seating.wire else { return };
        let guests = sitting.lineup.people().minus(self.seating.people());
        wire.order.run(Order::Silence(G::silenced(&sitting.table.view(Viewer::Public))));
        wire.order.run(Order::Steps(guests.iter().map(|seat| (seat, step(seat))).collect()));
    }

    /// A guest's session. `None` if what the host has sent is no game of this kind.
    pub fn mirror(app: App, wire: Wire) -> Option<Self> {
        let mirror = Mirror::<G>::new(&wire.scene.run(())?)?;
        let here = SeatSet::only(mirror.seat);
        let session =
            Self::new(app, Source::Afar(Box::new(mirror)), here, Callback::new(|_| false));
        session.listen(wire);
        watch(move || {
            if session.is_sending.get() {
                timer::after(PATIENCE, Box::new(move || session.is_sending.set(false)));
            }
        });
        Some(session)
    }

    fn latest(self) -> Option<Box<Mirror<G>>> {
        match self.stage.read_untracked().live() {
            Source::Afar(mirror) => Some(mirror.clone()),
            Source::Here(_) => None,
        }
    }

    fn follow(self, wire: Wire, notice: &Notice) {
        let Some(mut mirror) = self.latest() else { return };
        let events = match notice {
            Notice::Step(step) => mirror.advance(step),
            Notice::Scene(it)
                if (it.deal, it.seat, &it.lineup) == (mirror.deal, mirror.seat, &mirror.lineup) =>
            {
                Mirror::new(it).map(|fresh| *mirror = fresh).map(|()| Vec::new())
            }
            // The page is about to be built again, for another game.
            Notice::Scene(_) => return wire.listener.set_value(None),
        };
        if let Some(events) = events {
            self.is_sending.set(false);
            self.show(Source::Afar(mirror), events);
        }
    }

    pub(super) fn send(self, action: &G::Action) {
        let (Some(wire), Some(mirror)) = (self.seating.wire, self.latest()) else { return };
        // Where several are awaited, the prompt may stay open for more from this seat.
        self.is_sending.set(mirror.awaited.len() == 1);
        wire.order.run(Order::Tell(ToHost::Act(mirror.order(action))));
    }

    pub(super) fn take_seat_back(self) {
        self.seating.wire.into_iter().for_each(|wire| wire.order.run(Order::Tell(ToHost::Back)));
    }
}
