//! An MQTT 3.1.1 client, as bytes in and bytes out. It uses QoS 0, because the channels above it do
//! their own acknowledging and retransmitting from end to end.

use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::Event;
use mqtt_protocol_core::mqtt::connection::role::Client;
use mqtt_protocol_core::mqtt::packet::v3_1_1::{Connect, Pingreq, Publish, Subscribe};
use mqtt_protocol_core::mqtt::packet::{GenericPacketTrait, Packet, SubEntry, SubOpts};
use mqtt_protocol_core::mqtt::result_code::ConnectReturnCode;
use mqtt_protocol_core::mqtt::{Connection, Version};

use super::invite::Publication;
use crate::engine::Seed;

/// MQTT's keep-alive, in seconds. It is long because a hidden tab's timers may run only once a minute.
const KEEP_ALIVE: u16 = 90;
/// Milliseconds of quiet before a ping is sent, and milliseconds allowed for its answer.
const PING_AFTER: u64 = 4000;
const PING_TIMEOUT: u64 = 6000;
/// Milliseconds allowed for connecting, which takes about seven round trips from DNS to SUBACK.
const CONNECT_TIMEOUT: u64 = 15_000;

/// What the bytes from a broker have brought.
pub enum MqttEvent {
    /// The broker has accepted the subscriptions.
    Ready,
    Packet(Vec<u8>),
}

/// One connection to one broker.
pub struct MqttClient {
    connection: Connection<Client>,
    topics: Vec<String>,
    /// Encoded MQTT packets, each to be sent as one WebSocket frame.
    outgoing: Vec<Vec<u8>>,
    is_ready: bool,
    has_failed: bool,
    heard_at: u64,
    sent_at: u64,
    /// When the broker was asked for something that it has yet to answer.
    asked_at: Option<u64>,
}

impl MqttClient {
    /// Starts to connect, with a client id made from `seed`, and then subscribes to `topics`.
    pub fn new(topics: Vec<String>, seed: Seed, now: u64) -> Self {
        let mut client = Self {
            connection: Connection::new(Version::V3_1_1),
            topics,
            outgoing: Vec::new(),
            is_ready: false,
            has_failed: false,
            heard_at: now,
            sent_at: now,
            asked_at: Some(now),
        };
        // Brokers need not accept a client id of more than 23 characters.
        let connect = Connect::builder().client_id(&String::from(seed)[..23]);
        client.send(
            connect
                .and_then(|builder| builder.clean_session(true).keep_alive(KEEP_ALIVE).build())
                .ok(),
        );
        client
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Whether to drop this connection, and make another.
    pub fn is_dead(&self, now: u64) -> bool {
        let allowed = if self.is_ready { PING_TIMEOUT } else { CONNECT_TIMEOUT };
        self.has_failed || self.asked_at.is_some_and(|asked_at| now > asked_at + allowed)
    }

    pub fn receive(&mut self, bytes: &[u8], now: u64) -> Vec<MqttEvent> {
        let (mut cursor, mut incoming) = (Cursor::new(bytes), Vec::new());
        while (cursor.position() as usize) < bytes.len() && !self.has_failed {
            let events = self.connection.recv(&mut cursor);
            incoming.extend(events.into_iter().filter_map(|event| self.handle(event)));
        }
        self.heard_at = now;
        self.asked_at.take_if(|_| self.is_ready);
        incoming
    }

    /// Call this only once the client is ready.
    pub fn publish(&mut self, Publication { topic, packet, is_retained }: Publication) {
        let publish = Publish::builder().topic_name(topic.as_str());
        let publish =
            publish.and_then(|builder| builder.retain(is_retained).payload(packet).build());
        self.send(publish.ok());
    }

    /// Pings the broker, unless an answer from it is already awaited.
    pub fn ping(&mut self, now: u64) {
        if self.asked_at.is_none() {
            self.asked_at = Some(now);
            self.send(Some(Pingreq::new()));
        }
    }

    /// Takes the frames that have to be written to the socket.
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
        for event in packet.map(|packet| self.connection.send(packet.into())).unwrap_or_default() {
            self.handle(event);
        }
    }

    fn handle(&mut self, event: Event) -> Option<MqttEvent> {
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
                return self.is_ready.then_some(MqttEvent::Ready);
            }
            Event::NotifyPacketReceived(Packet::V3_1_1Publish(publish)) => {
                return Some(MqttEvent::Packet(publish.payload().as_slice().to_vec()));
            }
            Event::NotifyError(_) | Event::RequestClose => self.has_failed = true,
            _ => {}
        }
        None
    }

    fn subscription(&mut self) -> Option<Subscribe> {
        let entries =
            self.topics.iter().map(|topic| SubEntry::new(topic.as_str(), SubOpts::new()).ok());
        let entries: Vec<SubEntry> = entries.collect::<Option<_>>()?;
        let id = self.connection.acquire_packet_id().ok()?;
        Subscribe::builder().packet_id(id).entries(entries).build().ok()
    }
}
