//! One connection to an MQTT 3.1.1 broker, as bytes in and bytes out. Nothing is sent twice or
//! confirmed here, since the channels see to that from end to end.

use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::Event;
use mqtt_protocol_core::mqtt::connection::role::Client;
use mqtt_protocol_core::mqtt::packet::v3_1_1::{Connect, Pingreq, Publish, Subscribe};
use mqtt_protocol_core::mqtt::packet::{GenericPacketTrait, Packet, SubEntry, SubOpts};
use mqtt_protocol_core::mqtt::result_code::ConnectReturnCode;
use mqtt_protocol_core::mqtt::{Connection, Version};

use super::invite::Post;
use crate::engine::Seed;

/// Seconds. A browser may let a hidden tab's timers run only once a minute.
const KEEP_ALIVE: u16 = 90;
/// Milliseconds: of quiet before a ping, and for the answer to that.
const PING_AFTER: u64 = 4000;
const PATIENCE: u64 = 6000;
/// A new connection takes about seven round trips: DNS, TCP, TLS, the upgrade, CONNACK and SUBACK.
const CONNECTING_TIME: u64 = 15_000;

pub enum Incoming {
    /// The broker has taken the subscriptions.
    Ready,
    Packet(Vec<u8>),
}

pub struct Broker {
    connection: Connection<Client>,
    topics: Vec<String>,
    /// Each is for one WebSocket frame.
    outgoing: Vec<Vec<u8>>,
    is_ready: bool,
    has_failed: bool,
    heard_at: u64,
    sent_at: u64,
    /// When the broker was asked for something that it has yet to answer.
    asked_at: Option<u64>,
}

impl Broker {
    /// `seed` names the client, afresh for each connection.
    pub fn new(topics: Vec<String>, seed: Seed, now: u64) -> Self {
        let mut broker = Self {
            connection: Connection::new(Version::V3_1_1),
            topics,
            outgoing: Vec::new(),
            is_ready: false,
            has_failed: false,
            heard_at: now,
            sent_at: now,
            asked_at: Some(now),
        };
        // Brokers need not take a longer name.
        let connect = Connect::builder().client_id(&String::from(seed)[..23]);
        broker.send(
            connect.and_then(|it| it.clean_session(true).keep_alive(KEEP_ALIVE).build()).ok(),
        );
        broker
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Whether to drop this connection, and make another.
    pub fn is_dead(&self, now: u64) -> bool {
        let allowed = if self.is_ready { PATIENCE } else { CONNECTING_TIME };
        self.has_failed || self.asked_at.is_some_and(|asked_at| now > asked_at + allowed)
    }

    pub fn receive(&mut self, bytes: &[u8], now: u64) -> Vec<Incoming> {
        let (mut cursor, mut incoming) = (Cursor::new(bytes), Vec::new());
        while (cursor.position() as usize) < bytes.len() && !self.has_failed {
            let events = self.connection.recv(&mut cursor);
            incoming.extend(events.into_iter().filter_map(|event| self.handle(event)));
        }
        self.heard_at = now;
        self.asked_at.take_if(|_| self.is_ready);
        incoming
    }

    pub fn publish(&mut self, Post { topic, packet, is_kept }: Post) {
        if self.is_ready {
            let publish = Publish::builder().topic_name(topic.as_str());
            self.send(publish.and_then(|it| it.retain(is_kept).payload(packet).build()).ok());
        }
    }

    /// Asks for a sign of life, unless one is awaited.
    pub fn ping(&mut self, now: u64) {
        if self.asked_at.is_none() {
            self.asked_at = Some(now);
            self.send(Some(Pingreq::new()));
        }
    }

    /// What to write to the socket.
    pub fn outgoing(&mut self, now: u64) -> Vec<Vec<u8>> {
        if now > self.heard_at.min(self.sent_at) + PING_AFTER {
            self.ping(now);
        }
        if !self.outgoing.is_empty() {
            self.sent_at = now;
        }
        std::mem::take(&mut self.outgoing)
    }

    fn send(&mut self, packet: Option<impl Into<Packet>>) {
        self.has_failed |= packet.is_none();
        for event in packet.map(|it| self.connection.send(it.into())).unwrap_or_default() {
            self.handle(event);
        }
    }

    fn handle(&mut self, event: Event) -> Option<Incoming> {
        match event {
            Event::RequestSendPacket { packet, .. } => {
                self.outgoing.push(packet.to_continuous_buffer())
            }
            Event::NotifyPacketReceived(Packet::V3_1_1Connack(answer)) => {
                self.has_failed |= answer.return_code() != ConnectReturnCode::Accepted;
                let subscribe = self.subscription();
                self.send(subscribe);
            }
            Event::NotifyPacketReceived(Packet::V3_1_1Suback(answer)) => {
                self.has_failed |= answer.return_codes().iter().any(|code| code.is_failure());
                self.is_ready = !self.has_failed;
                return self.is_ready.then_some(Incoming::Ready);
            }
            Event::NotifyPacketReceived(Packet::V3_1_1Publish(publish)) => {
                return Some(Incoming::Packet(publish.payload().as_slice().to_vec()));
            }
            Event::NotifyError(_) | Event::RequestClose => self.has_failed = true,
            _ => {}
        }
        None
    }

    fn subscription(&mut self) -> Option<Subscribe> {
        let entries = self.topics.iter().map(|it| SubEntry::new(it.as_str(), SubOpts::new()).ok());
        let entries: Vec<SubEntry> = entries.collect::<Option<_>>()?;
        let id = self.connection.acquire_packet_id().ok()?;
        Subscribe::builder().packet_id(id).entries(entries).build().ok()
    }
}
