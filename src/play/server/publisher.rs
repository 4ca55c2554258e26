//! Builds the server's messages. This is the one place that decides which client is told what.

use super::state::ServerState;
use crate::engine::{Bluffing, Events, Seat, SeatSet};
use crate::online::Outgoing;
use crate::play::Update;
use crate::play::{Ending, ServerMessage, Snapshot, TableGame, TableStatus, TimeLeft};
use crate::save::online::Who;
use crate::save::{GameSave, Overview, json};

/// How much of the log a guest is sent on connecting, in bytes, so that its snapshot fits in a packet.
const GUEST_LOG_BYTES: usize = 32 * 1024;

/// A server message, with its recipients.
pub enum Delivery<G: TableGame> {
    Private(Who, ServerMessage<G>),
    /// A message that everyone may read. A recipient whose seats see more gets its own version instead.
    Public(ServerMessage<G>, Vec<(Who, Option<ServerMessage<G>>)>),
}

impl<G: TableGame> Delivery<G> {
    /// The message for the client on the server's own device, if there is one.
    pub fn for_host(self) -> Option<ServerMessage<G>> {
        match self {
            Self::Private(to, message) => (to == Who::Host).then_some(message),
            Self::Public(message, recipients) => {
                let (_, own) = recipients.into_iter().find(|(to, _)| *to == Who::Host)?;
                Some(own.unwrap_or(message))
            }
        }
    }

    /// If this and the `earlier` delivery are steps within one challenge window, takes that one's events, so
    /// that it need not be sent. A large table's answers would otherwise each bring everyone a whole view.
    pub fn absorb(&mut self, earlier: &mut Self) -> bool {
        let (Self::Public(later, later_to), Self::Public(earlier, earlier_to)) = (self, earlier)
        else {
            return false;
        };
        let is_same_window = matches!(
            (&*later, &*earlier),
            (ServerMessage::Step(later), ServerMessage::Step(earlier))
                if later.prompt == earlier.prompt && earlier.timed_out.is_none()
        );
        let audience = |(to, own): &(Who, Option<ServerMessage<G>>)| (*to, own.is_some());
        let has_same_audience = later_to.iter().map(audience).eq(earlier_to.iter().map(audience));
        if !(G::Bluffing::HAS_CLAIMS && is_same_window && has_same_audience) {
            return false;
        }
        let own = later_to
            .iter_mut()
            .zip(earlier_to)
            .filter_map(|((_, later), (_, earlier))| later.as_mut().zip(earlier.as_mut()));
        for pair in own.chain([(later, earlier)]) {
            if let (ServerMessage::Step(later), ServerMessage::Step(earlier)) = pair {
                later.events.splice(..0, earlier.events.drain(..));
                later.is_move |= earlier.is_move;
            }
        }
        true
    }

    /// The guests' part, as text.
    pub fn for_guests(&self) -> Option<Outgoing> {
        match self {
            Self::Private(Who::Guest(guest), message) => {
                Some(Outgoing::Private(*guest, message.to_text()))
            }
            Self::Private(..) => None,
            Self::Public(message, recipients) => {
                let guest = |(to, own): &(Who, Option<ServerMessage<G>>)| match to {
                    Who::Guest(guest) => Some((*guest, own.as_ref().map(ServerMessage::to_text))),
                    _ => None,
                };
                let guests: Vec<_> = recipients.iter().filter_map(guest).collect();
                (!guests.is_empty()).then(|| Outgoing::Shared(message.to_text(), guests))
            }
        }
    }
}

/// Queues messages for the clients, and remembers what they know so that only changes are sent.
pub struct Publisher<G: TableGame> {
    queue: Vec<Delivery<G>>,
    overview: Option<Overview<G>>,
    status: TableStatus,
    time: Option<TimeLeft>,
}

impl<G: TableGame> Publisher<G> {
    pub fn new() -> Self {
        Self { queue: Vec::new(), overview: None, status: TableStatus::default(), time: None }
    }

    pub fn send(&mut self, client: Who, message: ServerMessage<G>) {
        self.queue.push(Delivery::Private(client, message));
    }

    /// Tells a guest who has just connected everything that the others already know.
    pub fn welcome(&mut self, state: &ServerState<G>, guest: Who) {
        self.send(guest, ServerMessage::Overview(self.overview.clone()));
        self.send_snapshot(state, guest);
        self.send(guest, ServerMessage::Status(self.status));
        self.send(guest, ServerMessage::Time(self.time));
    }

    /// Call when the save has been replaced. The match may have gone back in time, so the host's screen must
    /// not just catch up with it.
    pub fn restart(&mut self) {
        self.send(Who::Host, ServerMessage::Snapshot(None));
        self.overview = None;
    }

    /// Starts every client afresh, as after a deal.
    pub fn new_match(&mut self, state: &ServerState<G>) {
        self.send_overview(state);
        self.time = None;
        for client in state.clients() {
            self.send_snapshot(state, client);
        }
    }

    /// Tells every client of a move, which is a seat and the events that it caused, or else of some other
    /// change to the match.
    pub fn step(
        &mut self,
        state: &ServerState<G>,
        made: Option<(Seat, &Events<G::Event>)>,
        timed_out: Option<Seat>,
    ) {
        self.send_overview(state);
        let Some(current) = state.current() else { return };
        let step = |seats: SeatSet| {
            let events = made.into_iter().flat_map(|(by, events)| {
                events.with_audiences().map(move |(to, event)| (by, to, event))
            });
            let update = Update::new(current, seats, events);
            ServerMessage::Step(Update { timed_out, is_move: made.is_some(), ..update })
        };
        let own_version =
            |client: Who| Some(state.seats_of(client)).filter(|seats| !seats.is_empty()).map(step);
        let recipients = state.clients().map(|client| (client, own_version(client))).collect();
        self.queue.push(Delivery::Public(step(SeatSet::EMPTY), recipients));
        if let Some(ending) = made.and_then(|_| ending(state, false)) {
            self.queue.push(to_all(state, ending));
        }
    }

    /// Sends the table's status and its countdown, if they are news.
    pub fn status(&mut self, state: &ServerState<G>, status: TableStatus, time: Option<TimeLeft>) {
        if std::mem::replace(&mut self.status, status) != status {
            self.queue.push(to_all(state, ServerMessage::Status(status)));
        }
        // Clients count the seconds themselves, and drop a countdown whose prompt has passed.
        let prompt = state.current().map(|current| current.table.prompt());
        let before =
            std::mem::replace(&mut self.time, time).filter(|old| Some(old.prompt) == prompt);
        let without_millis = |time: TimeLeft| TimeLeft { millis: 0, ..time };
        if before.map(without_millis) != time.map(without_millis) {
            self.queue.push(to_all(state, ServerMessage::Time(time)));
        }
    }

    /// Takes all that is waiting to be sent, in order.
    pub fn take(&mut self) -> Vec<Delivery<G>> {
        std::mem::take(&mut self.queue)
    }

    fn send_overview(&mut self, state: &ServerState<G>) {
        let overview = state.save.as_ref().map(GameSave::overview);
        if overview != self.overview {
            self.queue.push(to_all(state, ServerMessage::Overview(overview.clone())));
            self.overview = overview;
        }
    }

    fn send_snapshot(&mut self, state: &ServerState<G>, client: Who) {
        let (seats, is_guest) = (state.seats_of(client), client != Who::Host);
        let snapshot = state.current().map(|current| {
            let mut latest = Update::new(current, seats, current.table.log());
            let mut bytes = 0;
            let last_dropped = latest.events.iter().rposition(|event| {
                bytes += if is_guest { json(event).len() } else { 0 };
                bytes > GUEST_LOG_BYTES
            });
            latest.events.drain(..last_dropped.map_or(0, |index| index + 1));
            Snapshot { deal: current.id, seats, lineup: current.lineup.clone(), latest }
        });
        self.send(client, ServerMessage::Snapshot(snapshot));
        // A local table has counted a finished match with its last move. Online, any device may have missed it.
        if let Some(ending) = ending(state, state.lobby.is_none()) {
            self.send(client, ending);
        }
    }
}

pub fn to_all<G: TableGame>(state: &ServerState<G>, message: ServerMessage<G>) -> Delivery<G> {
    Delivery::Public(message, state.clients().map(|client| (client, None)).collect())
}

/// `None` until the match is over.
fn ending<G: TableGame>(state: &ServerState<G>, is_counted: bool) -> Option<ServerMessage<G>> {
    let over = state.current().filter(|current| current.is_over())?;
    let (deal, origin, link) = (over.id, over.origin, over.link.clone());
    let (move_log, shuffle) = (over.move_log.clone()?, over.shuffle.clone());
    Some(ServerMessage::Ending(Ending { deal, origin, move_log, shuffle, link, is_counted }))
}
