//! Delivers a device's last packet to a table, which says that it has left or has closed the table. The
//! packet stays in storage until a relay has taken it, even if that is only after a reload.

use super::pool::RelayPool;
use crate::online::limits::RELAYS;
use crate::online::{MqttEvent, Publication};
use crate::play::{Context, Event, Millis, StateMachine};
use crate::save::Saves;
use crate::save::online::{Outbox, OutboxPacket};

const RESEND_AFTER: Millis = 2000;
/// How long to keep trying the other relays, once one has taken every packet.
const OTHER_RELAYS_TIMEOUT: Millis = 15_000;
/// After a day, in milliseconds, nobody is still waiting for a packet.
const PACKET_LIFETIME: u64 = 24 * 60 * 60 * 1000;

/// Publishes the stored packets until the relays have echoed them, and then deletes them.
pub struct OutboxSender {
    packets: Vec<OutboxPacket>,
    /// For each relay, the packets that it has not echoed yet, each with when to send it next.
    unconfirmed: [Vec<(OutboxPacket, Millis)>; RELAYS],
    relays: RelayPool,
    first_delivered_at: Option<Millis>,
}

/// Publishes a packet at the relays that are connected, closes them, and stores it for an [`OutboxSender`].
pub(super) fn send_last_packet(
    last: Publication,
    is_from_host: bool,
    relays: &mut RelayPool,
    context: &mut Context,
) {
    let mut unsent: [_; RELAYS] = std::array::from_fn(|_| Some(last.clone()));
    relays.flush(|relay| unsent[relay].take(), context);
    relays.close(context);
    let stored = OutboxPacket {
        topic: last.topic,
        packet: last.packet,
        written_at: context.date,
        is_from_host,
    };
    context.saves.update(Outbox::KEY, |outbox: &mut Outbox| outbox.add(stored));
}

impl OutboxSender {
    /// `None` if there is nothing to deliver.
    pub fn start(saves: &mut dyn Saves) -> Option<Self> {
        let Outbox(packets) = saves.load(Outbox::KEY)?;
        let relays =
            RelayPool::new(packets.iter().map(|stored| stored.topic.clone()).collect(), None);
        let unconfirmed =
            std::array::from_fn(|_| packets.iter().map(|stored| (stored.clone(), 0)).collect());
        Some(Self { packets, unconfirmed, relays, first_delivered_at: None })
    }

    fn is_done(&mut self, Context { now, date, .. }: &Context) -> bool {
        let relays = || self.relays.connections.iter().zip(&self.unconfirmed);
        if relays().any(|(_, unconfirmed)| unconfirmed.is_empty()) {
            self.first_delivered_at.get_or_insert(*now);
        }
        let has_tried_all =
            relays().all(|(relay, unconfirmed)| unconfirmed.is_empty() || relay.is_down());
        self.first_delivered_at
            .is_some_and(|then| has_tried_all || *now > then + OTHER_RELAYS_TIMEOUT)
            || self.packets.iter().all(|stored| date.abs_diff(stored.written_at) > PACKET_LIFETIME)
    }
}

impl StateMachine for OutboxSender {
    fn handle(&mut self, event: &Event, context: &mut Context) {
        for (relay, received) in self.relays.handle(event, context) {
            if let MqttEvent::Packet(echo) = received {
                self.unconfirmed[relay].retain(|(stored, _)| stored.packet != echo);
            }
        }
        if !self.relays.is_closed() && self.is_done(context) {
            let is_empty = context.saves.update(Outbox::KEY, |Outbox(all): &mut Outbox| {
                all.retain(|stored| !self.packets.contains(stored));
                all.is_empty()
            });
            if is_empty {
                context.saves.remove(Outbox::KEY);
            }
            self.relays.close(context);
        }
        let now = context.now;
        let next_packet = |relay: usize| {
            let (stored, send_at) =
                self.unconfirmed[relay].iter_mut().find(|(_, send_at)| now >= *send_at)?;
            *send_at = now + RESEND_AFTER;
            Some(Publication {
                topic: stored.topic.clone(),
                packet: stored.packet.clone(),
                is_retained: true,
            })
        };
        self.relays.flush(next_packet, context);
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.relays.next_deadline()
    }
}
