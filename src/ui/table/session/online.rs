//! A session's two ends of the wire: a host's, and a guest's.

use leptos::prelude::*;

use super::stage::Source;
use super::{Presented, Session};
use crate::engine::{Seat, SeatSet, Viewer};
use crate::online::{Ending, Mirror, Notice, Request, Scene, Step, ToHost};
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
        let Some(wire) = self.seating.wire else { return };
        self.listen(wire);
        self.with_sitting(|sitting| {
            wire.order.run(Self::silence(sitting));
            wire.order.run(Order::SitDown(sitting.id(), sitting.lineup.clone()));
        });
        on_cleanup(move || wire.order.try_run(Order::StandUp).unwrap_or_default());
    }

    fn silence(sitting: &Sitting<G>) -> Order {
        Order::Silence(G::silenced(&sitting.table.view(Viewer::Public)))
    }

    fn grant(self, wire: Wire, request: Request) {
        let stand_ins = self.seating.status.get_untracked().stand_ins;
        match request {
            Request::Act(seat, made) => {
                let input = self.with_sitting(|sitting| made.input(sitting, seat)).flatten();
                input.into_iter().for_each(|input| self.submit(input));
            }
            Request::Scene(seat) => {
                self.with_sitting(|sitting| {
                    wire.order.run(Order::Show(Scene::of(sitting, seat)));
                    Ending::of(sitting)
                        .map(|it| wire.order.run(Order::End(SeatSet::only(seat), it)))
                });
            }
            Request::Back(seat) if stand_ins.contains(seat) => {
                self.set_stand_ins(stand_ins.without(seat))
            }
            Request::Hinted(deal) if deal == self.deal() => self.note_hint(),
            Request::Back(_) | Request::Hinted(_) => {}
        }
    }

    pub(super) fn pass_to_guests(self, sitting: &Sitting<G>, step: &dyn Fn(Seat) -> Step) {
        let Some(wire) = self.seating.wire else { return };
        let guests = sitting.lineup.people().minus(self.seating.people());
        wire.order.run(Self::silence(sitting));
        wire.order.run(Order::Steps(guests.iter().map(|seat| (seat, step(seat))).collect()));
        Ending::of(sitting).into_iter().for_each(|it| wire.order.run(Order::End(guests, it)));
    }

    /// A guest's session. `None` if what the host has sent is no game of this kind.
    pub fn mirror(app: App, wire: Wire) -> Option<Self> {
        let mirror = Mirror::<G>::new(&wire.scene.run(())?)?;
        let here = SeatSet::only(mirror.seat);
        let session = Self::new(
            app,
            Some(wire),
            Source::Afar(Box::new(mirror)),
            here,
            Callback::new(|_| false),
        );
        session.listen(wire);
        watch(move || {
            if session.is_held.get() {
                timer::after(PATIENCE, Box::new(move || session.is_held.set(false)));
            }
        });
        let has_ended = Memo::new(move |_| session.has_replay());
        watch(move || {
            if has_ended.get() {
                untrack(|| session.conclude());
            }
        });
        Some(session)
    }

    fn latest(self) -> Option<Box<Mirror<G>>> {
        match self.stage.read_untracked().live() {
            Source::Afar(mirror) => Some(mirror.clone()),
            Source::Here(_) | Source::Past(..) => None,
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
            self.is_held.set(false);
            self.show(Source::Afar(mirror), events);
        }
    }

    pub(super) fn send(self, action: &G::Action) {
        let Some(mirror) = self.latest() else { return };
        // Where several are awaited, the prompt may stay open for more from this seat.
        self.is_held.set(mirror.awaited.len() == 1);
        self.tell_host(ToHost::Act(mirror.order(action)));
    }

    pub(super) fn tell_host(self, message: ToHost) {
        if let Some(wire) = self.seating.wire {
            wire.order.run(Order::Tell(message));
        }
    }
}
