//! The server of a table. It owns the match, its series or campaign, the seats, the timers and saving.
//! It has no seat and no screen: everything that people do reaches it as a [`ClientMessage`].

mod bot_turn;
mod commit;
mod online;
mod publisher;
mod scheduler;
mod screens;
mod state;
mod tutorial;

pub use publisher::Delivery;
pub use state::ServerState;

use super::message::STORED_EVENTS;
use super::{ClientMessage, Context, Effect, Event, HostCommand, Lobby, Millis};
use super::{ServerMessage, Snapshot, TableGame, TableStatus, Update};
use crate::engine::{Chance, Input, Lineup, SeatSet, Table, Tutorial};
use crate::save::online::Who;
use crate::save::{GameSave, Match, Origin, SaveWriter, Saves, Seeds};

/// Runs one table for its clients, wherever they are.
pub struct TableServer<G: TableGame> {
    /// It holds every secret, so no screen may read it.
    pub state: ServerState<G>,
    /// Set by each change to the save, until the caller clears it.
    pub(super) has_changed: bool,
    /// While this is set, no bot moves and no time runs out.
    pub(super) holds_moves: bool,
    /// `None` for a match that is never saved, such as a tutorial, and online, where the caller saves.
    writer: Option<SaveWriter>,
    scheduler: scheduler::Scheduler<G>,
    screens: screens::Screens,
    publisher: publisher::Publisher<G>,
    has_prepared_worker: bool,
}

impl<G: TableGame> TableServer<G> {
    /// A server that saves at `key`. Nothing is written there until the first change.
    pub fn new(state: ServerState<G>, key: &str, saves: &dyn Saves) -> Self {
        Self { writer: Some(SaveWriter::new(key, saves)), ..Self::start(state) }
    }

    /// A server for a single match, which is never saved.
    pub fn unsaved(played: Match<G>) -> Self {
        Self::start(ServerState { save: Some(G::Save::from_match(played)), lobby: None })
    }

    /// A server for the game's tutorial. `name_players` is told how many players that has.
    pub fn tutorial(name_players: impl FnOnce(u8) -> Lineup) -> Self {
        let (Tutorial { game, steps }, mut chance) = (G::tutorial(), Chance::new(0.into()));
        let lineup = name_players(game.players());
        let (table, seeds) = (Table::with_game(game, chance.clone()), Seeds::draw(&mut chance));
        let mut server = Self::unsaved(Match::from_table(table, lineup, Origin::Tutorial, seeds));
        server.scheduler.script = Some(tutorial::TutorialScript::new(steps));
        server
    }

    /// A server that saves nothing.
    pub(super) fn start(state: ServerState<G>) -> Self {
        let mut server = Self {
            state,
            has_changed: false,
            holds_moves: false,
            writer: None,
            scheduler: scheduler::Scheduler::new(),
            screens: screens::Screens::default(),
            publisher: publisher::Publisher::new(),
            has_prepared_worker: false,
        };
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
        if self.writer.as_ref().is_some_and(|writer| writer.is_outdated(context.saves)) {
            self.reload(context);
        }
        for (client, message) in messages {
            self.receive(client, message, context);
        }
        // A page that reports its attention may be about to close.
        if let Event::Time | Event::Attention(_) = event {
            self.write_spare_copy(context);
        }
        if let (Event::WorkerAnswer(id, answer), Some(bot)) = (event, &mut self.scheduler.bot) {
            bot.receive_answer(*id, answer.as_deref());
            self.make_due_moves(context);
        } else if let Event::Time = event {
            self.make_due_moves(context);
            if let (Some(bot), Some(current)) = (&mut self.scheduler.bot, self.state.current()) {
                bot.ask_worker(current, context);
            }
        }
        self.run_timers(context.now);
        self.prepare_worker(context);
        self.publisher.status(&self.state, self.status(), self.scheduler.time_left());
        self.publisher.take()
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let needs_spare_copy = self.writer.as_ref().is_some_and(|writer| writer.needs_spare_copy);
        let deadline = self.scheduler.next_deadline().filter(|_| !self.holds_moves);
        if needs_spare_copy { Some(0) } else { deadline }
    }

    /// The messages that would show a watcher the match, with only its latest events.
    pub(super) fn public_screen(&self) -> Vec<ServerMessage<G>> {
        let (Some(save), Some(current)) = (&self.state.save, self.state.current()) else {
            return Vec::new();
        };
        let older = current.table.log().count().saturating_sub(STORED_EVENTS);
        let latest = Update::new(current, SeatSet::EMPTY, current.table.log().skip(older));
        let (deal, seats, lineup) = (current.id, SeatSet::EMPTY, current.lineup.clone());
        let snapshot = Snapshot { deal, seats, lineup, latest };
        vec![
            ServerMessage::Overview(Some(save.overview())),
            ServerMessage::Snapshot(Some(snapshot)),
        ]
    }

    fn receive(&mut self, client: Who, message: ClientMessage<G>, context: &mut Context) {
        let (seats, is_host) = (self.state.seats_of(client), client == Who::Host);
        let with_id = |deal: u32| self.state.current().filter(|current| current.id == deal);
        match message {
            // Only an online table has these, and `handle_online` deals with them.
            ClientMessage::Lobby(_) => {}
            _ if self.state.clients().all(|admitted| admitted != client) => {}
            ClientMessage::Act { deal, prompt, seat, action } => {
                let active = with_id(deal).map(Match::active_people).unwrap_or_default();
                let input = Input { prompt, seat, action };
                if !(seats.and(active).contains(seat) && self.make_move(input, false, context)) {
                    self.publisher.send(client, ServerMessage::Rejected);
                }
            }
            ClientMessage::Watching(screen) => {
                self.screens.report(client, screen, context.now);
                if is_host && !self.screens.is_watching(client) {
                    self.save_before_closing(context);
                }
            }
            ClientMessage::StandIns(wanted) if is_host => self.set_stand_ins(|_| wanted, context),
            ClientMessage::StandIns(wanted) => {
                let lobby = self.state.lobby.as_ref().filter(|_| !seats.is_empty());
                let handed_over = wanted.and(lobby.map(Lobby::absent_seats).unwrap_or_default());
                let taken_back = seats.minus(wanted);
                let new = |old: SeatSet| old.minus(taken_back).plus(handed_over);
                self.set_stand_ins(new, context);
            }
            ClientMessage::Hinted(deal) => {
                let is_allowed = is_host || !seats.is_empty() && self.state.allows_hints();
                if is_allowed && with_id(deal).is_some_and(|current| !current.is_hinted) {
                    self.edit_match(|current| current.is_hinted = true, context);
                }
            }
            ClientMessage::Host(command) => self.obey(command, context),
        }
    }

    fn obey(&mut self, command: HostCommand<G>, context: &mut Context) {
        match command {
            HostCommand::Change(change) => self.change(change, None, context),
            HostCommand::StartFrom(_) if self.state.save.is_some() => {}
            HostCommand::StartFrom(save) => {
                self.state.save = Some(*save);
                self.restart_clients();
            }
            HostCommand::UseSimpleBots if self.state.is_unaided() => {}
            HostCommand::UseSimpleBots => self.edit_match(Match::use_simple_bots, context),
            HostCommand::SetSpeed(speed) => self.scheduler.speed = speed,
            HostCommand::TutorialTextRead => match &mut self.scheduler.script {
                Some(script) if script.is_reading() => script.advance(),
                _ => {}
            },
            HostCommand::FinaleWatched => _ = self.edit_save(G::Save::mark_finale_seen, context),
        }
    }

    /// Makes the scheduler's moves for the current prompt. A challenge window can run out for several seats.
    fn make_due_moves(&mut self, context: &mut Context) {
        let prompt = self.state.current().map(|current| current.table.prompt());
        self.run_timers(context.now);
        while !self.holds_moves
            && let Some((input, is_overdue)) = self.scheduler.due_move(&self.state)
            && Some(input.prompt) == prompt
            && self.make_move(input, is_overdue, context)
        {
            self.run_timers(context.now);
        }
    }

    fn run_timers(&mut self, now: Millis) {
        let pace = self.screens.pace(&self.state, now);
        self.scheduler.run_timers(&mut self.state, pace, now);
    }

    /// Starts the worker as soon as a table with bots is on screen, so that it is ready for their first move.
    fn prepare_worker(&mut self, context: &mut Context) {
        let Some(current) = self.state.current().filter(|_| !self.has_prepared_worker) else {
            return;
        };
        let has_bots = current.active_people().len() < current.lineup.players().into();
        if has_bots && self.scheduler.script.is_none() && self.screens.is_watching(Who::Host) {
            self.has_prepared_worker = true;
            context.effects.push(Effect::PrepareWorker(G::SLUG));
        }
    }

    fn status(&self) -> TableStatus {
        let (bot, script) = (self.scheduler.bot.as_ref(), self.scheduler.script.as_ref());
        TableStatus {
            allows_hints: self.state.allows_hints(),
            absent: self.state.lobby.as_ref().map(Lobby::absent_seats).unwrap_or_default(),
            is_local: self.state.lobby.is_none(),
            is_unaided: self.state.is_unaided(),
            is_bluffing_alone: self.state.is_bluffing_alone(),
            is_unattended: self.screens.is_unattended(&self.state),
            bot_delay: self.state.current().and_then(|current| bot?.delay(current)),
            tutorial: self.state.current().and_then(|current| Some(script?.status(&current.table))),
        }
    }
}
