//! The client behind a screen. It holds only what its own seats may know, and behaves in the same way
//! whether its server is on this device or another.

mod client_match;
mod hint;
mod optimistic;
mod queue;
mod quick_call;
mod reactions;
mod seats;

pub use client_match::ClientMatch;
use client_match::Conditions;
pub use hint::Hint;
pub use quick_call::{QUICK_CALL_MS, QuickCountdown};
pub use reactions::{Mood, Reactions};
pub use seats::Seats;

use super::RemoteClient;
use super::{AnyClient, Attention, ClientMessage, Context, Effect, Event, Gesture, HostCommand};
use super::{Millis, ScreenState, ServerMessage, Snapshot, StateMachine, TableGame, TableStatus};
use crate::engine::{Seat, Seed};
use crate::save::{GameSave, Overview};

/// Turns a person's taps into messages for the server, and the server's messages into something to draw.
pub struct Client<G: TableGame> {
    /// The series or campaign. `None` until the server has sent it, or if the server has no save.
    pub overview: Option<Overview<G>>,
    pub shown: Option<ClientMatch<G>>,
    pub status: TableStatus,
    /// Changes whenever the match is replaced, as after a deal, so that the page knows to rebuild itself.
    pub generation: u32,
    /// How often a move or a change has been dropped because another tab had saved first.
    pub times_overtaken: u32,
    /// A change has been asked for, and not made yet. Online, that takes a moment.
    pub is_changing: bool,
    pub(super) is_connected: bool,
    attention: Attention,
    /// A person has caused the event that is being handled. Only then are they told of a dropped move.
    is_handling_tap: bool,
    /// What the server was last told that the screen is showing.
    reported_screen: Option<ScreenState>,
    outbox: Vec<ClientMessage<G>>,
}

impl<G: TableGame> Default for Client<G> {
    fn default() -> Self {
        Self {
            overview: None,
            shown: None,
            status: TableStatus::default(),
            generation: 0,
            times_overtaken: 0,
            is_changing: false,
            attention: Attention::AWAY,
            is_connected: true,
            is_handling_tap: false,
            reported_screen: None,
            outbox: Vec::new(),
        }
    }
}

impl<G: TableGame> Client<G> {
    /// Makes a person's move, unless the question on screen has changed since their finger came down.
    /// Follow this with [`Event::Input`], which sends the move.
    pub fn tap(&mut self, pressed_at: Millis, seat: Seat, action: G::Action) {
        let Some(shown) = &mut self.shown else { return };
        self.outbox.extend(shown.tap(pressed_at, seat, action));
    }

    /// Gives the server a command, such as a new deal. Follow this with [`Event::Input`], which sends it.
    pub fn command(&mut self, command: HostCommand<G>) {
        self.is_changing |= matches!(command, HostCommand::Change(_));
        self.outbox.push(ClientMessage::Host(command));
    }

    pub(super) fn take_messages(&mut self) -> Vec<ClientMessage<G>> {
        std::mem::take(&mut self.outbox)
    }

    /// Takes in one of the server's messages. Call [`Self::refresh`] after the last of them.
    pub(super) fn receive(&mut self, message: ServerMessage<G>, context: &mut Context) {
        match (message, &mut self.shown) {
            (ServerMessage::Overview(overview), _) => self.overview = overview,
            (ServerMessage::Status(status), _) => self.status = status,
            (ServerMessage::Changed, _) => self.is_changing = false,
            (ServerMessage::Snapshot(snapshot), _) => self.receive_snapshot(snapshot),
            (ServerMessage::Overtaken { is_lost }, _) => {
                self.times_overtaken = self.times_overtaken.wrapping_add(1);
                if is_lost && self.is_handling_tap {
                    context.effects.push(Effect::Overtaken);
                }
            }
            (ServerMessage::Step(update), Some(shown)) => shown.receive_step(update),
            (ServerMessage::Rejected, Some(shown)) => shown.stop_waiting(),
            (ServerMessage::Time(time), Some(shown)) => shown.set_countdown(time),
            (ServerMessage::Ending(ending), Some(shown)) => shown.receive_ending(ending, context),
            (ServerMessage::Lobby(_), _) | (_, None) => {}
        }
    }

    fn receive_snapshot(&mut self, snapshot: Option<Snapshot<G>>) {
        // The server forgets a screen whose connection has dropped.
        self.reported_screen = None;
        match (snapshot, &mut self.shown) {
            (Some(snapshot), Some(shown)) if shown.is_same_as(&snapshot) => {
                shown.catch_up(snapshot.latest)
            }
            (snapshot, _) => {
                let awaits_finale = self.overview.as_ref().is_some_and(G::Save::awaits_finale);
                self.shown = snapshot.map(|new| ClientMatch::new(new, awaits_finale));
                self.generation = self.generation.wrapping_add(1);
            }
        }
    }

    /// Brings the screen's timers up to date, and tells the server if what the screen shows has changed.
    pub(super) fn refresh(&mut self, now: Millis) {
        let Self { attention, status, is_connected, .. } = *self;
        // Online, a dialog must not stop the table, because the others are still playing.
        let is_watching = attention.sees_table() && !(status.is_local && attention.is_covered);
        let mut screen = ScreenState::Table;
        if let Some(shown) = &mut self.shown {
            let Attention { speed, always_waits, .. } = attention;
            shown.run_timers(Conditions { status, is_connected, speed, always_waits }, now);
            screen = shown.screen_state();
            let awaits_finale = self.overview.as_ref().is_some_and(G::Save::awaits_finale);
            if shown.take_finale_ended() && awaits_finale {
                self.command(HostCommand::FinaleWatched);
            }
        }
        let screen = if is_watching { screen } else { ScreenState::Elsewhere };
        if self.reported_screen.replace(screen) != Some(screen) {
            self.outbox.push(ClientMessage::Watching(screen));
        }
    }
}

impl<G: TableGame> StateMachine for Client<G> {
    fn handle(&mut self, event: &Event, context: &mut Context) {
        self.is_handling_tap = event.is_tap();
        if let Event::Time = event {
            self.refresh(context.now);
        }
        match (event, &mut self.shown) {
            (&Event::Attention(attention), shown) => {
                if let Some(shown) = shown.as_mut().filter(|_| !attention.sees_table()) {
                    shown.lower_curtain();
                }
                self.attention = attention;
                self.command(HostCommand::SetSpeed(attention.speed));
            }
            (Event::Gesture(Gesture::Read), _) => self.command(HostCommand::TutorialTextRead),
            (Event::Gesture(Gesture::UseSimpleBots), _) => self.command(HostCommand::UseSimpleBots),
            (&Event::Gesture(Gesture::StandIns(seats)), Some(shown)) => {
                shown.lower_curtain();
                self.outbox.push(ClientMessage::StandIns(seats));
            }
            (&Event::Gesture(gesture), Some(shown)) => shown.gesture(gesture, context),
            (Event::Time, Some(shown)) => self.outbox.extend(shown.pass_time()),
            (Event::WorkerAnswer(id, answer), Some(shown)) => {
                self.outbox.extend(shown.receive_hint(*id, answer.as_deref()));
            }
            _ => {}
        }
        self.refresh(context.now);
    }

    fn next_deadline(&self) -> Option<Millis> {
        if self.outbox.is_empty() { self.shown.as_ref()?.next_deadline() } else { Some(0) }
    }
}

impl<G: TableGame> RemoteClient for Client<G> {
    fn receive_texts(&mut self, texts: &[String], is_connected: bool, context: &mut Context) {
        self.is_connected = is_connected;
        for text in texts {
            let table = |shown: &ClientMatch<G>| (shown.seats().here, shown.lineup.players());
            let (seats, players) = self.shown.as_ref().map(table).unwrap_or_default();
            if let Some(message) = ServerMessage::from_text(text, seats, players) {
                self.receive(message, context);
            }
        }
        self.refresh(context.now);
    }

    fn take_texts(&mut self) -> Vec<String> {
        self.take_messages().iter().filter_map(ClientMessage::to_text).collect()
    }

    fn screen(&self) -> Vec<String> {
        let overview = ServerMessage::<G>::Overview(self.overview.clone());
        let snapshot =
            self.shown.as_ref().map(|shown| ServerMessage::Snapshot(Some(shown.snapshot())));
        snapshot.map(|snapshot| vec![overview.to_text(), snapshot.to_text()]).unwrap_or_default()
    }

    fn shuffle(&self) -> Option<(u32, &[Seed])> {
        let shown = self.shown.as_ref().filter(|shown| !shown.seats().here.is_empty())?;
        shown.move_log.as_ref().map(|_| (shown.deal, &shown.shuffle[..]))
    }

    fn is_dealt_from(&self, seed: Seed) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.is_dealt_from(seed))
    }
}

impl<G: TableGame> AnyClient for Client<G> {
    fn seats(&self) -> Option<Seats> {
        self.shown.as_ref().map(ClientMatch::seats)
    }

    fn is_silenced(&self) -> bool {
        self.shown.as_ref().is_some_and(ClientMatch::is_silenced)
    }
}
