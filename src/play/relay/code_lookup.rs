//! Turns a table's short code into its link, by asking at every relay.

use super::pool::{RelayPool, RelayStatus};
use crate::engine::Seed;
use crate::online::limits::RELAYS;
use crate::online::{CodeAnswer, CodeDialer, Invite, MqttEvent, Publication, TableCode};
use crate::play::{Context, Event, Millis, StateMachine};

const ASK_INTERVAL: Millis = 1500;
/// How long a relay is asked before the player is told that no table answers. The asking goes on.
const ANSWER_TIME: Millis = 6000;

/// How the search for a table is going.
#[derive(Clone, Debug, PartialEq)]
pub enum CodeStatus {
    Looking,
    /// The part of the table's link after `#/join/`.
    Found(String),
    Wrong,
    Unanswered,
    Offline(RelayStatus),
}

/// Looks for the table with a code.
pub struct CodeLookup {
    pub status: CodeStatus,
    dialer: CodeDialer,
    topic: String,
    relays: RelayPool,
    /// For each relay, the packets that are still to be sent, and when to start on them again.
    unsent: [(Vec<Vec<u8>>, Millis); RELAYS],
    reached_at: Option<Millis>,
}

impl CodeLookup {
    pub fn new(code: TableCode, seed: Seed) -> Self {
        let (dialer, relays) =
            (CodeDialer::new(code, seed), RelayPool::new(vec![code.topic()], None));
        let (unsent, reached_at) = Default::default();
        Self {
            status: CodeStatus::Looking,
            dialer,
            topic: code.topic(),
            relays,
            unsent,
            reached_at,
        }
    }
}

impl StateMachine for CodeLookup {
    fn handle(&mut self, event: &Event, context: &mut Context) {
        let now = context.now;
        for (relay, received) in self.relays.handle(event, context) {
            if let MqttEvent::Packet(packet) = received
                && self.dialer.receive(&packet).is_some()
            {
                self.unsent[relay] = Default::default();
            }
        }
        self.reached_at = self.relays.is_reached().then(|| self.reached_at.unwrap_or(now));
        self.status = match (&self.dialer.answer, self.relays.status()) {
            (Some(CodeAnswer::Found(address)), _) if Invite::from_address(address).is_some() => {
                self.relays.close(context);
                CodeStatus::Found(address.clone())
            }
            (Some(_), _) => CodeStatus::Wrong,
            (_, status @ (RelayStatus::Unreachable(_) | RelayStatus::NoList)) => {
                CodeStatus::Offline(status)
            }
            _ if self.reached_at.is_some_and(|then| now > then + ANSWER_TIME) => {
                CodeStatus::Unanswered
            }
            _ => CodeStatus::Looking,
        };
        let next_packet = |relay: usize| {
            let (packets, ask_at) = &mut self.unsent[relay];
            if now >= *ask_at {
                (*packets, *ask_at) = (self.dialer.packets(), now + ASK_INTERVAL);
            }
            Some(Publication {
                topic: self.topic.clone(),
                packet: packets.pop()?,
                is_retained: false,
            })
        };
        self.relays.flush(next_packet, context);
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.relays.next_deadline()
    }
}
