//! What a session does for clients at other devices. None of it has any effect unless it is a host's.

use super::{Role, Session};
use crate::engine::{Events, Seat, Teamwork, Viewer};
use crate::online::{Ending, Request, Setback, Share, Snapshot, Step};
use crate::play::client;
use crate::play::line::{LineState, ToLine};
use crate::play::machine::{Context, Registered};
use crate::save::{GameSave, Match, Roster, encode, json};

impl<G: Registered> Session<G> {
    pub(super) fn note_line(&mut self, state: LineState) {
        let before = std::mem::replace(&mut self.line, state);
        if before.seated.own != self.line.seated.own {
            self.seat_client();
        }
    }

    pub(super) fn serve(&mut self, request: Request, context: &mut Context) {
        let Some(current_match) = self.current_match() else { return };
        let request = match request {
            Request::Act(seat, made) => made.input(current_match, seat).map(client::Request::Act),
            Request::Back(seat) => {
                let others = || client::Request::StandIns(current_match.stand_ins.without(seat));
                current_match.stand_ins.contains(seat).then(others)
            }
            Request::Hinted(deal) => (deal == current_match.id).then_some(client::Request::Hinted),
            Request::Snapshot(viewer) => {
                return self
                    .outbox
                    .push(ToLine::Show(Snapshot::of(current_match, viewer), self.told_time));
            }
        };
        self.grant(request, context);
    }

    /// Who plays the next game, if they are enough.
    pub(super) fn roster(&self) -> Option<&Roster> {
        self.line.roster.as_ref().map(|it| &it.0).filter(|it| it.lineup.check(G::PLAYERS).is_ok())
    }

    /// Deals in whoever has come, where the game allows that, and gives a bot the seat of whoever has left.
    pub(super) fn follow_roster(&mut self, context: &mut Context) {
        let seated = self.authority.as_ref().zip(self.line.roster.as_ref());
        if let Some(change) =
            seated.and_then(|(authority, it)| authority.save().follow(&it.0.lineup))
        {
            self.change(change, context);
        }
        let in_play = self.current_match().filter(|it| !it.table.is_over());
        let idle =
            |it: &Match<G>| self.line.seated.vacated.and(it.lineup.people()).minus(it.stand_ins);
        for seat in in_play.map(idle).unwrap_or_default().iter() {
            self.amend_match(context, |current_match| {
                current_match.stand_ins = current_match.stand_ins.with(seat)
            });
        }
    }

    pub(super) fn seat_guests(&mut self) {
        self.send(|it| {
            let seated = it.current_match().map(|it| ToLine::SitDown(it.id, it.lineup.clone()));
            seated.or(Some(ToLine::ClearTable(None)))
        });
        self.send_silence();
        self.send_ending();
    }

    /// Says why a game in play has gone.
    pub(super) fn send_setback(&mut self) {
        let setback = if self.roster().is_some() { Setback::GivenUp } else { Setback::TooFew };
        self.send(|_| Some(ToLine::ClearTable(Some(setback))));
    }

    pub(super) fn send_overview(&mut self) {
        self.send(|it| Some(ToLine::Overview(json(it.overview.as_ref()?))));
    }

    pub(super) fn send_bequest(&mut self) {
        self.send(|it| Some(ToLine::Bequest(encode(&it.authority.as_ref()?.save().bequest()))));
    }

    pub(super) fn send_step(
        &mut self,
        by: Seat,
        events: &Events<G::Event>,
        timed_out: Option<Seat>,
    ) {
        self.send_silence();
        self.send(|it| {
            let current_match = it.current_match()?;
            let mut step = Step::of(current_match, by, events);
            step.timed_out = timed_out;
            let guests = current_match.lineup.people().minus(it.seats_here(current_match));
            let share = |seat| {
                guests.contains(seat).then(|| Share::of(current_match, seat, by, events, &step))
            };
            let shares = Seat::all(current_match.lineup.players()).map(share).collect();
            Some(ToLine::Step(step, shares))
        });
    }

    /// The result reaches the bequest with the moves, if the game is over.
    pub(super) fn send_ending(&mut self) {
        self.send_bequest();
        self.send(|it| Ending::of(it.current_match()?).map(ToLine::End));
    }

    fn send_silence(&mut self) {
        self.send(|it| {
            Some(ToLine::Silence(G::Teamwork::silenced(
                &it.current_match()?.table.view(Viewer::Public),
            )))
        });
    }

    fn send(&mut self, message: impl FnOnce(&Self) -> Option<ToLine>) {
        let message = (self.role == Role::Host).then(|| message(self)).flatten();
        self.outbox.extend(message);
    }
}
