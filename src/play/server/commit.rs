//! How a server changes its state. Every change is made, then saved, and only then told to the clients.
//! Online, [`Hosted`](crate::play::Hosted) does the saving, and keeps the messages back until then.

use super::{ServerState, TableServer};
use crate::engine::{Bluffing, Input, SeatSet, Seed};
use crate::play::{Context, Lobby, ServerMessage, TableGame};
use crate::save::online::Who;
use crate::save::statistics::Statistics;
use crate::save::{Change, GameSave, Match, SaveWriter, Seeds};

impl<G: TableGame> TableServer<G> {
    /// Returns false if the game has refused the move. It `is_overdue` if a bot makes it for a person whose
    /// time has run out.
    pub(super) fn make_move(
        &mut self,
        input: Input<G::Action>,
        is_overdue: bool,
        context: &mut Context,
    ) -> bool {
        let score =
            |state: &ServerState<G>| G::Bluffing::match_score(state.current()?.table.game());
        let (by, score_before) = (input.seat, score(&self.state));
        let events = self.state.save.as_mut().and_then(|save| save.submit(input, is_overdue));
        let Some(events) = events else { return false };
        if let Some(script) = &mut self.scheduler.script {
            script.advance();
        }
        if self.write(context) {
            if !self.state.is_in_play() || score(&self.state) != score_before {
                self.state.update_handover();
            }
            self.publisher.step(&self.state, Some((by, &events)), is_overdue.then_some(by));
        }
        true
    }

    /// Makes a change between moves, such as a new deal. Online, the `shuffle` is the seed for that, with
    /// the parts that it was made from.
    pub(in crate::play) fn change(
        &mut self,
        change: Change<G>,
        shuffle: Option<(Seed, Vec<Seed>)>,
        context: &mut Context,
    ) {
        let lobby = self.state.lobby.as_ref().filter(|lobby| lobby.has_enough(G::PLAYERS));
        let roster = lobby.map(|lobby| lobby.room.roster());
        let away = lobby.map(Lobby::missing_members).unwrap_or_default();
        let drawn = Seeds::draw(context.chance);
        let (deal, parts) = shuffle.unwrap_or((drawn.deal, Vec::new()));
        let seeds = Seeds { deal, ..drawn };
        let edit = |save: &mut G::Save| {
            let counts = save.change(change, roster.as_ref(), seeds);
            // A bot plays for whoever is away at the deal, until they are back.
            if let Some(dealt) = save.current_match_mut().filter(|dealt| dealt.id == seeds.id) {
                (dealt.stand_ins, dealt.shuffle) = (away.and(dealt.lineup.people()), parts);
            }
            counts
        };
        if let Some(counts) = self.edit_save(edit, context).flatten() {
            context.saves.update(Statistics::KEY, |all: &mut Statistics| all.apply(counts));
        }
        self.state.update_handover();
        self.publisher.send(Who::Host, ServerMessage::Changed);
    }

    /// `new` is given the people's seats that bots are playing, and returns those that they are to play.
    pub(super) fn set_stand_ins(
        &mut self,
        new: impl Fn(SeatSet) -> SeatSet,
        context: &mut Context,
    ) {
        let Some(current) = self.state.current() else { return };
        let seats = new(current.stand_ins).and(current.lineup.people());
        if seats != current.stand_ins && !self.state.is_unaided() {
            self.edit_match(|current| current.stand_ins = seats, context);
        }
    }

    pub(super) fn edit_match(&mut self, edit: impl FnOnce(&mut Match<G>), context: &mut Context) {
        self.edit_save(|save| save.current_match_mut().map(edit), context);
    }

    /// Makes an edit that is not a move. `None` if it could not be saved.
    pub(super) fn edit_save<R>(
        &mut self,
        edit: impl FnOnce(&mut G::Save) -> R,
        context: &mut Context,
    ) -> Option<R> {
        let identity = |current: &Match<G>| (current.id, current.lineup.clone());
        let (before, was_in_play) = (self.state.current().map(identity), self.state.is_in_play());
        let outcome = edit(self.state.save.as_mut()?);
        let after = self.state.current().map(identity);
        self.scheduler.time_limit.take_if(|_| after != before);
        match (self.write(context), &mut self.state.lobby) {
            (false, _) => return None,
            _ if after == before => self.publisher.step(&self.state, None, None),
            (_, Some(lobby)) if was_in_play && after.is_none() => {
                lobby.note_abandoned_match(G::PLAYERS);
                self.restart_clients();
            }
            _ => self.restart_clients(),
        }
        Some(outcome)
    }

    /// Writes the save after a change. If another tab had written first, the change is dropped, the server
    /// carries on from that tab's save, and this returns false.
    fn write(&mut self, context: &mut Context) -> bool {
        (self.scheduler.bot, self.has_changed) = (None, true);
        let Some(save) = &mut self.state.save else { return true };
        self.scheduler.store_time_left(save);
        save.set_played_at(context.date);
        let Some(writer) = &mut self.writer else { return true };
        let is_written = writer.write(save, context.saves);
        if !is_written {
            let is_lost = !context.saves.is_unsaved(&writer.key);
            self.publisher.send(Who::Host, ServerMessage::Overtaken { is_lost });
            self.reload(context);
        }
        is_written
    }

    pub(super) fn write_spare_copy(&mut self, context: &mut Context) {
        if let (Some(save), Some(writer)) = (&self.state.save, &mut self.writer) {
            writer.write_spare_copy(save, context.saves);
        }
    }

    /// A countdown is not written as it ticks, so it is written when the page may be about to close.
    pub(super) fn save_before_closing(&mut self, context: &mut Context) {
        self.run_timers(context.now);
        let Some(save) = &mut self.state.save else { return };
        if self.scheduler.store_time_left(save) {
            self.has_changed = true;
            let writer = self.writer.as_mut().filter(|writer| !context.saves.is_stale(&writer.key));
            writer.map(|writer| writer.write(save, context.saves));
        }
    }

    pub(super) fn reload(&mut self, context: &mut Context) {
        let Some(writer) = &mut self.writer else { return };
        let save = context.saves.load(&writer.key);
        *writer = SaveWriter::new(&writer.key, context.saves);
        self.restart_from(save);
    }

    pub(in crate::play) fn restart_from(&mut self, save: Option<G::Save>) {
        (self.state.save, self.has_changed) = (save, true);
        (self.scheduler.bot, self.scheduler.time_limit) = (None, None);
        self.publisher.restart();
        self.restart_clients();
    }

    /// Gives out the seats of the current match, and sends every client a snapshot.
    pub(super) fn restart_clients(&mut self) {
        if let (Some(lobby), Some(save)) = (&mut self.state.lobby, &self.state.save) {
            lobby.seat_match(save.current_match());
        }
        self.state.update_handover();
        self.publisher.new_match(&self.state);
    }
}
