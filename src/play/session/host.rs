//! What a session does for clients at other devices. None of it has any effect unless it is a host's.

use super::{Role, Session};
use crate::engine::{Events, Seat, SeatSet, Viewer};
use crate::online::{Ending, Request, Snapshot, Step};
use crate::play::client;
use crate::play::line::ToLine;
use crate::play::machine::{Context, Registered};
use crate::save::{GameSave, Sitting, json};

impl<G: Registered> Session<G> {
    pub(super) fn serve(&mut self, request: Request, context: &mut Context) {
        let Some(sitting) = self.sitting() else { return };
        let request = match request {
            Request::Act(seat, made) => made.input(sitting, seat).map(client::Request::Act),
            Request::Back(seat) => {
                let others = || client::Request::StandIns(sitting.stand_ins.without(seat));
                sitting.stand_ins.contains(seat).then(others)
            }
            Request::Hinted(deal) => (deal == sitting.id).then_some(client::Request::Hinted),
            Request::Snapshot(seat) => return self.show(SeatSet::only(seat)),
        };
        self.grant(request, context);
    }

    /// A new deal would close the sheet in which the host is still changing the seats.
    pub(super) fn follow_roster(&mut self, context: &mut Context) {
        let roster = self.line.roster.as_ref().filter(|_| !self.attention.is_covered);
        let seated = self.authority.as_ref().zip(roster);
        if let Some(change) = seated.and_then(|(authority, roster)| authority.save().follow(roster))
        {
            self.change(change, context);
        }
    }

    pub(super) fn seat_guests(&mut self) {
        if self.role == Role::Host {
            let seated = self.sitting().map(|it| ToLine::SitDown(it.id, it.lineup.clone()));
            self.outbox.push(seated.unwrap_or(ToLine::ClearTable));
            self.send_silence();
            self.show(SeatSet::all(Seat::LIMIT));
        }
    }

    pub(super) fn send_overview(&mut self) {
        let overview = self.overview.as_ref().filter(|_| self.role == Role::Host);
        self.outbox.extend(overview.map(|overview| ToLine::Overview(json(overview))));
    }

    pub(super) fn send_steps(&mut self, by: Seat, events: &Events<G::Event>) {
        self.send_silence();
        self.send(SeatSet::all(Seat::LIMIT), &|sitting, seat| {
            Some(ToLine::Step(seat, Step::of(sitting, seat, by, events)))
        });
    }

    pub(super) fn send_ending(&mut self, seats: SeatSet) {
        let ending = self.sitting().filter(|_| self.role == Role::Host).and_then(Ending::of);
        self.send(seats, &|_, seat| Some(ToLine::End(seat, ending.clone()?)));
    }

    fn show(&mut self, seats: SeatSet) {
        let time = self.told_time;
        self.send(seats, &|sitting, seat| Some(ToLine::Show(Snapshot::of(sitting, seat))));
        self.send(seats, &|_, seat| time.map(|time| ToLine::Time(Some(seat), time)));
        self.send_ending(seats);
    }

    fn send_silence(&mut self) {
        let sitting = self.sitting().filter(|_| self.role == Role::Host);
        let silenced = sitting.map(|sitting| G::silenced(&sitting.table.view(Viewer::Public)));
        self.outbox.extend(silenced.map(ToLine::Silence));
    }

    /// Sends each guest among `seats` its `message`.
    fn send(&mut self, seats: SeatSet, message: &dyn Fn(&Sitting<G>, Seat) -> Option<ToLine>) {
        let Some(sitting) = self.authority.as_ref().and_then(|it| it.sitting()) else { return };
        let guests = sitting.lineup.people().minus(self.seats_here(sitting)).and(seats);
        self.outbox.extend(guests.iter().filter_map(|seat| message(sitting, seat)));
    }
}
