//! Leaves a device's last words to a table with the relays, however long it takes to reach one.

use super::uplink::Uplink;
use crate::online::limits::RELAYS;
use crate::online::{Incoming, Post};
use crate::play::event::{Event, Millis};
use crate::play::machine::{AnySession, Context, Machine};
use crate::save::Saves;
use crate::save::online::{Outbox, OutboxPacket};

/// Milliseconds: before a letter is sent again, for the other relays once one has them all, and
/// before nobody could still be waiting for a letter.
const RESEND: Millis = 2000;
const PATIENCE: Millis = 15_000;
const LETTER_LIFE: u64 = 24 * 60 * 60 * 1000;

pub struct OutboxSender {
    letters: Vec<OutboxPacket>,
    /// For each relay, those that it has not sent back, each with when to send it.
    owed: [Vec<(OutboxPacket, Millis)>; RELAYS],
    uplink: Uplink,
    first_delivered_at: Option<Millis>,
}

/// Stores `post` for a courier.
pub(super) fn write(Post { topic, packet, .. }: Post, context: &mut Context) {
    let letter = OutboxPacket { topic, packet, written_at: context.date };
    context.saves.amend(Outbox::KEY, |letters: &mut Outbox| letters.add(letter));
}

impl OutboxSender {
    /// `None` if there is nothing to deliver.
    pub fn collect(saves: &mut dyn Saves) -> Option<Self> {
        let Outbox(letters) = saves.load(Outbox::KEY)?;
        let uplink = Uplink::new(letters.iter().map(|it| it.topic.clone()).collect(), None);
        let owed = std::array::from_fn(|_| letters.iter().map(|it| (it.clone(), 0)).collect());
        Some(Self { letters, owed, uplink, first_delivered_at: None })
    }

    fn is_done(&mut self, context: &Context) -> bool {
        let links = || self.uplink.links().iter().zip(&self.owed);
        if links().any(|it| it.1.is_empty()) {
            self.first_delivered_at.get_or_insert(context.now);
        }
        let has_tried_all = links().all(|(link, owed)| owed.is_empty() || link.is_down());
        self.first_delivered_at.is_some_and(|then| has_tried_all || context.now > then + PATIENCE)
            || self.letters.iter().all(|it| context.date.abs_diff(it.written_at) > LETTER_LIFE)
    }
}

impl Machine for OutboxSender {
    fn handle(&mut self, event: Event, context: &mut Context) {
        if self.uplink.next_deadline().is_none() {
            return;
        }
        let heard =
            if let Event::Net(it) = event { self.uplink.hear(it, context) } else { Vec::new() };
        for (relay, incoming) in heard {
            if let Incoming::Packet(packet) = incoming {
                self.owed[relay].retain(|it| it.0.packet != packet);
            }
        }
        if self.is_done(context) {
            let is_empty = context.saves.amend(Outbox::KEY, |Outbox(all): &mut Outbox| {
                all.retain(|it| !self.letters.contains(it));
                all.is_empty()
            });
            is_empty.then(|| context.saves.remove(Outbox::KEY));
            return self.uplink.close(context);
        }
        let now = context.now;
        let next = |relay: usize| {
            let (letter, send_at) = self.owed[relay].iter_mut().find(|it| now >= it.1)?;
            *send_at = now + RESEND;
            Some(Post { topic: letter.topic.clone(), packet: letter.packet.clone(), is_kept: true })
        };
        self.uplink.flush(next, context);
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.uplink.next_deadline()
    }

    fn session(&self) -> Option<&dyn AnySession> {
        None
    }
}
