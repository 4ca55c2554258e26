//! The server of a table. It owns the match, its series or campaign, the seats, the timers and saving.
//! It has no seat and no screen: everything that people do reaches it as a [`ClientMessage`].

mod bot_turn;
mod publisher;
mod scheduler;
mod screens;
mod state;
mod storage;
mod tutorial;

pub use publisher::Delivery;
use publisher::{MadeMove, Publisher};
use scheduler::Scheduler;
use screens::Screens;
pub use state::ServerState;
use storage::SaveSlot;
use tutorial::TutorialScript;

use super::event::{Effect, Event, Millis};
use super::game_loop::{Context, Registered};
use super::lobby::{Lobby, LobbyRequest};
use super::message::{ClientMessage, HostCommand, ServerMessage, TableStatus};
use crate::engine::{Bluffing, Chance, Input, Level, Lineup, PlayerKind, Seat, SeatSet, Seed};
use crate::engine::{Table, Teamwork, Tutorial, Viewer};
use crate::save::online::Who;
use crate::save::replay::Replay;
use crate::save::statistics::Statistics;
use crate::save::{Change, GameSave, Match, Origin, Saves, Seeds, encode};

/// Runs one table for its clients, wherever they are.
pub struct TableServer<G: Registered> {
    /// It holds every secret, so no screen may read it.
    pub state: ServerState<G>,
    /// `None` for a match that is never saved, such as a tutorial.
    slot: Option<SaveSlot>,
    scheduler: Scheduler<G>,
    screens: Screens,
    publisher: Publisher<G>,
    has_prepared_worker: bool,
}

impl<G: Registered> TableServer<G> {
    /// A server that saves at `key`. Nothing is written there until the first change.
    pub fn new(state: ServerState<G>, key: &str, saves: &dyn Saves) -> Self {
        Self::start(state, Some(SaveSlot::new(key, saves)), None)
    }

    /// The game's tutorial, which is neither saved nor counted. `name_players` is told how many it has.
    pub fn tutorial(name_players: impl FnOnce(u8) -> Lineup) -> Self {
        let (Tutorial { game, steps }, mut chance) = (G::tutorial(), Chance::new(0.into()));
        let (lineup, table) =
            (name_players(game.players()), Table::with_game(game, chance.clone()));
        let played = Match::from_table(table, lineup, Origin::Tutorial, Seeds::draw(&mut chance));
        Self::unsaved(played, Some(TutorialScript::new(steps)))
    }

    /// Plays on from a `frame` of a replay, with nothing saved or counted. If a `seat` is given, bots play
    /// all the others.
    pub fn from_replay(replay: &Replay<G>, frame: usize, seat: Option<Seat>, seed: Seed) -> Self {
        let (seeds, mut lineup) = (Seeds::draw(&mut Chance::new(seed)), replay.lineup.clone());
        if let Some(seat) = seat {
            for person in lineup.people().iter() {
                lineup[person].kind = PlayerKind::Bot(Level::Normal);
            }
            lineup[seat].kind = PlayerKind::Person;
        }
        let table = replay.table_at(frame, Chance::new(seeds.deal));
        Self::unsaved(Match::from_table(table, lineup, Origin::Replay, seeds), None)
    }

    fn unsaved(played: Match<G>, script: Option<TutorialScript<G>>) -> Self {
        Self::start(
            ServerState { save: Some(G::Save::from_match(played)), lobby: None },
            None,
            script,
        )
    }

    fn start(
        state: ServerState<G>,
        slot: Option<SaveSlot>,
        script: Option<TutorialScript<G>>,
    ) -> Self {
        let (scheduler, screens, publisher) =
            (Scheduler::new(script), Screens::default(), Publisher::new());
        let mut server =
            Self { state, slot, scheduler, screens, publisher, has_prepared_worker: false };
        server.restart_clients();
        server
    }

    /// Handles the clients' `messages` and then the `event`, and returns what the clients are to be told.
    pub fn handle(
        &mut self,
        messages: Vec<(Who, ClientMessage<G>)>,
        event: &Event,
        context: &mut Context,
    ) -> Vec<Delivery<G>> {
        if self.slot.as_ref().is_some_and(|slot| slot.is_outdated(context.saves)) {
            self.reload(context);
        }
        for (client, message) in messages {
            self.receive(client, message, context);
        }
        self.follow_lobby(context);
        match (event, &mut self.scheduler.bot) {
            (Event::Time, _) => {
                self.write_spare_copy(context);
                self.make_due_moves(context);
                if let Some((bot, current)) =
                    self.scheduler.bot.as_mut().zip(self.state.current_match())
                {
                    bot.ask_worker(current, context);
                }
            }
            (Event::WorkerAnswer(id, answer), Some(bot)) => {
                bot.receive_answer(*id, answer.as_deref());
                self.make_due_moves(context);
            }
            _ => {}
        }
        self.run_timers(context.now);
        self.prepare_worker(context);
        self.publisher.status(&self.state, self.status(), self.scheduler.time_left());
        self.publisher.take(&mut self.state)
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let needs_spare_copy = self.slot.as_ref().is_some_and(|slot| slot.needs_spare_copy);
        if needs_spare_copy { Some(0) } else { self.scheduler.next_deadline() }
    }

    fn receive(&mut self, client: Who, message: ClientMessage<G>, context: &mut Context) {
        let (seats, current) = (self.state.seats_of(client), self.state.current_match());
        let stand_ins = current.map(|current| current.stand_ins).unwrap_or_default();
        let is_admitted = self.state.clients().any(|admitted| admitted == client);
        match message {
            ClientMessage::Lobby(request) => self.receive_lobby_request(client, request, context),
            _ if !is_admitted => {}
            ClientMessage::Act { deal, prompt, seat, action } => {
                let may_move = current.is_some_and(|current| current.id == deal)
                    && seats.minus(stand_ins).contains(seat);
                if !(may_move && self.make_move(Input { prompt, seat, action }, false, context)) {
                    self.publisher.send(client, ServerMessage::Rejected);
                }
            }
            ClientMessage::Watching(screen) => {
                self.screens.report(client, screen, context.now);
                if client == Who::Host && !self.screens.is_watching(client) {
                    self.save_before_closing(context);
                }
            }
            ClientMessage::StandIns(wanted) if client == Who::Host => {
                self.set_stand_ins(wanted, context)
            }
            ClientMessage::StandIns(wanted) => {
                self.set_stand_ins(stand_ins.minus(seats.minus(wanted)), context)
            }
            ClientMessage::Hinted(deal) => {
                let is_allowed =
                    client == Who::Host || !seats.is_empty() && self.state.allows_hints();
                if is_allowed
                    && current.is_some_and(|current| current.id == deal && !current.is_hinted)
                {
                    self.edit_match(context, |current| current.is_hinted = true);
                }
            }
            ClientMessage::Host(command) => self.obey(command, context),
        }
    }

    fn obey(&mut self, command: HostCommand<G>, context: &mut Context) {
        match command {
            HostCommand::Change(change) => self.change(change, context),
            HostCommand::StartFrom(save) if self.state.save.is_none() => {
                self.state.save = Some(*save);
                self.restart_clients();
            }
            HostCommand::UseSimpleBots if !self.state.is_competitive() => {
                self.edit_match(context, Match::use_simple_bots)
            }
            HostCommand::SetSpeed(speed) => self.scheduler.speed = speed,
            HostCommand::TutorialTextRead => {
                if let Some(script) =
                    self.scheduler.script.as_mut().filter(|script| script.is_reading())
                {
                    script.advance();
                }
            }
            HostCommand::FinaleWatched => _ = self.edit_save(context, G::Save::mark_finale_seen),
            HostCommand::StartFrom(_) | HostCommand::UseSimpleBots => {}
        }
    }

    fn receive_lobby_request(&mut self, client: Who, request: LobbyRequest, context: &mut Context) {
        let public = self.state.current_match().map(|current| current.table.view(Viewer::Public));
        let silenced = public.as_ref().map(G::Teamwork::silenced).unwrap_or_default();
        let Some(lobby) = &mut self.state.lobby else { return };
        let Some(admitted) = lobby.receive(client, request, silenced, context) else { return };
        self.publisher.welcome(&self.state, admitted.guest);
        if let Some(current) = self.state.current_match().filter(|_| admitted.is_back) {
            self.set_stand_ins(
                current.stand_ins.minus(self.state.seats_of(admitted.guest)),
                context,
            );
        }
    }

    /// Makes a move, saves it and tells the clients. Returns false if the game has refused it.
    fn make_move(
        &mut self,
        input: Input<G::Action>,
        is_overdue: bool,
        context: &mut Context,
    ) -> bool {
        let score =
            |state: &ServerState<G>| G::Bluffing::match_score(state.current_match()?.table.game());
        let (by, score_before) = (input.seat, score(&self.state));
        let Some(events) = self.state.save.as_mut().and_then(|save| save.submit(input, is_overdue))
        else {
            return false;
        };
        if let Some(script) = &mut self.scheduler.script {
            script.advance();
        }
        if self.write(context) {
            let is_over = self.state.current_match().is_some_and(|current| current.table.is_over());
            if is_over || score(&self.state) != score_before {
                self.update_handover();
            }
            self.publisher.step(&self.state, Some(&MadeMove { by, events, is_overdue }));
        }
        true
    }

    /// Makes the scheduler's moves for the current prompt. A challenge window can run out for several seats.
    fn make_due_moves(&mut self, context: &mut Context) {
        let prompt = self.state.current_match().map(|current| current.table.prompt());
        self.run_timers(context.now);
        while let Some((input, is_overdue)) =
            self.state.current_match().and_then(|current| self.scheduler.due_move(current))
            && Some(input.prompt) == prompt
            && self.make_move(input, is_overdue, context)
        {
            self.run_timers(context.now);
        }
    }

    /// Makes a change between moves, such as a new deal.
    fn change(&mut self, change: Change<G>, context: &mut Context) {
        let lobby = self.state.lobby.as_ref();
        let roster = lobby
            .map(|lobby| lobby.room.roster())
            .filter(|roster| roster.lineup.validate(G::PLAYERS).is_ok());
        let away =
            lobby.filter(|_| roster.is_some()).map(Lobby::missing_members).unwrap_or_default();
        let seeds = Seeds::draw(context.chance);
        let recount = self.edit_save(context, |save| {
            let recount = save.change(change, roster.as_ref(), seeds);
            // A bot plays for whoever is away at the deal, until they are back.
            if let Some(dealt) = save.current_match_mut().filter(|dealt| dealt.id == seeds.id) {
                dealt.stand_ins = away.and(dealt.lineup.people());
            }
            recount
        });
        if let Some(recount) = recount.flatten() {
            context.saves.update(Statistics::KEY, |all: &mut Statistics| all.apply(recount));
        }
        self.update_handover();
    }

    /// Deals in newcomers where the game allows that, and gives a bot the seat of anyone who has left.
    fn follow_lobby(&mut self, context: &mut Context) {
        let Some(lobby) = &mut self.state.lobby else { return };
        lobby.update_presence(context.now);
        if let Some(change) =
            self.state.save.as_ref().and_then(|save| save.change_for_roster(&lobby.room.lineup()))
        {
            self.change(change, context);
        }
        let in_play = self.state.current_match().filter(|current| !current.table.is_over());
        if let Some((current, lobby)) = in_play.zip(self.state.lobby.as_ref()) {
            self.set_stand_ins(
                current.stand_ins.iter().chain(lobby.vacated_seats().iter()).collect(),
                context,
            );
        }
    }

    fn set_stand_ins(&mut self, seats: SeatSet, context: &mut Context) {
        let Some(current) = self.state.current_match().filter(|_| !self.state.is_competitive())
        else {
            return;
        };
        let seats = seats.and(current.lineup.people());
        if seats != current.stand_ins {
            self.edit_match(context, |current| current.stand_ins = seats);
        }
    }

    fn edit_match(&mut self, context: &mut Context, edit: impl FnOnce(&mut Match<G>)) {
        self.edit_save(context, |save| save.current_match_mut().map(edit));
    }

    /// Makes an edit that is not a move, saves it and tells the clients. `None` if it could not be saved.
    fn edit_save<R>(
        &mut self,
        context: &mut Context,
        edit: impl FnOnce(&mut G::Save) -> R,
    ) -> Option<R> {
        let identity = |state: &ServerState<G>| {
            state.current_match().map(|current| (current.id, current.lineup.clone()))
        };
        let before = identity(&self.state);
        let was_in_play =
            self.state.current_match().is_some_and(|current| !current.table.is_over());
        let outcome = edit(self.state.save.as_mut()?);
        let after = identity(&self.state);
        if after != before {
            self.scheduler.time_limit = None;
        }
        if !self.write(context) {
            return None;
        }
        if let Some(lobby) = self.state.lobby.as_mut().filter(|_| was_in_play && after.is_none()) {
            lobby.note_abandoned_match(G::PLAYERS);
        }
        if after == before {
            self.publisher.step(&self.state, None)
        } else {
            self.restart_clients()
        }
        Some(outcome)
    }

    /// Writes the save after a change. If another tab had written first, the change is dropped, the server
    /// carries on from that tab's save, and this returns false.
    fn write(&mut self, context: &mut Context) -> bool {
        self.scheduler.bot = None;
        let Some((save, slot)) = self.state.save.as_mut().zip(self.slot.as_mut()) else {
            return true;
        };
        self.scheduler.store_time_left(save);
        save.set_played_at(context.date);
        let is_written = slot.write(save, context.saves);
        if !is_written {
            let is_lost = !context.saves.is_unsaved(&slot.key);
            self.publisher.send(Who::Host, ServerMessage::Overtaken { is_lost });
            self.reload(context);
        }
        is_written
    }

    fn write_spare_copy(&mut self, context: &mut Context) {
        if let Some((save, slot)) = self.state.save.as_ref().zip(self.slot.as_mut()) {
            slot.write_spare_copy(save, context.saves);
        }
    }

    /// A countdown is not written as it ticks, so it is written when the page may be about to close.
    fn save_before_closing(&mut self, context: &mut Context) {
        self.run_timers(context.now);
        if let Some((save, slot)) = self.state.save.as_mut().zip(self.slot.as_mut())
            && !context.saves.is_stale(&slot.key)
            && self.scheduler.store_time_left(save)
        {
            slot.write(save, context.saves);
        }
        self.write_spare_copy(context);
    }

    fn reload(&mut self, context: &mut Context) {
        let Some(slot) = &mut self.slot else { return };
        self.state.save = context.saves.load(&slot.key);
        *slot = SaveSlot::new(&slot.key, context.saves);
        (self.scheduler.bot, self.scheduler.time_limit) = (None, None);
        // The match may have gone back in time, so the screen must not just catch up with it.
        self.publisher.send(Who::Host, ServerMessage::Snapshot(None));
        self.restart_clients();
    }

    /// Gives out the seats of the current match, and sends every client a snapshot.
    fn restart_clients(&mut self) {
        if let Some((lobby, save)) = self.state.lobby.as_mut().zip(self.state.save.as_ref()) {
            lobby.seat_match(save.current_match().map(|current| (current.id, &current.lineup)));
        }
        self.update_handover();
        self.publisher.new_match(&self.state);
    }

    fn update_handover(&mut self) {
        if let Some((lobby, save)) = self.state.lobby.as_mut().zip(self.state.save.as_ref()) {
            lobby.set_handover(encode(&save.for_handover()));
        }
    }

    fn run_timers(&mut self, now: Millis) {
        let pace = self.screens.pace(&self.state, now);
        self.scheduler.run_timers(&mut self.state, pace, now);
    }

    /// Starts the worker as soon as a table with bots is on screen, so that it is ready for their first move.
    fn prepare_worker(&mut self, context: &mut Context) {
        let has_bots = |current: &Match<G>| {
            current.lineup.people().minus(current.stand_ins)
                != SeatSet::all(current.lineup.players())
        };
        let needs_worker =
            self.scheduler.script.is_none() && self.state.current_match().is_some_and(has_bots);
        if needs_worker && self.screens.is_watching(Who::Host) && !self.has_prepared_worker {
            self.has_prepared_worker = true;
            context.effects.push(Effect::PrepareWorker);
        }
    }

    fn status(&self) -> TableStatus {
        let (current, Scheduler { bot, script, .. }) =
            (self.state.current_match(), &self.scheduler);
        TableStatus {
            allows_hints: self.state.allows_hints(),
            absent: self.state.lobby.as_ref().map(Lobby::absent_seats).unwrap_or_default(),
            is_local: self.state.lobby.is_none(),
            bot_delay: bot.as_ref().zip(current).and_then(|(bot, current)| bot.delay(current)),
            tutorial: script
                .as_ref()
                .zip(current)
                .map(|(script, current)| script.status(&current.table)),
        }
    }
}
