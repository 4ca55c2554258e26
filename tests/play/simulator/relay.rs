//! Fake MQTT brokers, with as much of the protocol as a table uses.

use std::collections::{BTreeMap, VecDeque};

use tell_time::engine::{Chance, Seed};
use tell_time::online::Publication;
use tell_time::play::Millis;

/// One of a device's sockets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId {
    /// The device's index in the simulator.
    pub device: usize,
    /// The device's own number for the socket.
    pub socket: usize,
}

/// The brokers, numbered from 0, and the network that leads to them. They can lose, repeat, delay
/// and reorder packets.
pub struct FakeRelay {
    /// The chance that a packet is lost. The same chance applies to its being repeated, and to its
    /// being late.
    pub fault_percent: u32,
    /// The least time that a frame takes from a broker to a device. The other direction takes none.
    pub latency: Millis,
    /// The most packets that a broker accepts from one socket in any second.
    pub rate_limit: Option<usize>,
    /// How many packets have been dropped for exceeding `rate_limit`.
    pub packets_over_limit: usize,
    /// Everything that has been published since a test set this to `Some`.
    pub published: Option<Vec<Publication>>,
    /// The devices that have no network. They are not told.
    pub offline_devices: Vec<usize>,
    /// Pairs of a device and a broker that it cannot reach. The device is not told.
    pub blocked_routes: Vec<(usize, usize)>,
    /// The brokers that answer pings, but pass nothing on.
    pub mute_brokers: Vec<usize>,
    sockets: BTreeMap<SocketId, Socket>,
    /// The last retained publication for each broker and topic.
    retained: BTreeMap<(usize, String), Publication>,
    /// The frames that are on their way to devices, by time of arrival and then in the order of
    /// sending.
    in_flight: BTreeMap<(Millis, u64), (SocketId, Vec<u8>)>,
    frames_sent: u64,
    chance: Chance,
}

/// A broker's end of a device's connection.
struct Socket {
    broker: usize,
    topics: Vec<String>,
    /// When each packet of the last second was accepted.
    accepted_at: VecDeque<Millis>,
}

impl Socket {
    /// Whether the socket has subscribed to `topic`, by name or with a final `+` wildcard.
    fn wants(&self, topic: &str) -> bool {
        let is_under =
            |filter: &str| filter.strip_suffix('+').is_some_and(|stem| topic.starts_with(stem));
        self.topics.iter().any(|filter| filter == topic || is_under(filter))
    }
}

impl FakeRelay {
    pub fn new(seed: Seed) -> Self {
        let (
            fault_percent,
            rate_limit,
            packets_over_limit,
            published,
            offline_devices,
            blocked_routes,
            mute_brokers,
        ) = Default::default();
        let (sockets, retained, in_flight, frames_sent) = Default::default();
        let (latency, chance) = (10, Chance::new(seed));
        Self {
            fault_percent,
            latency,
            rate_limit,
            packets_over_limit,
            published,
            offline_devices,
            blocked_routes,
            mute_brokers,
            sockets,
            retained,
            in_flight,
            frames_sent,
            chance,
        }
    }

    /// Opens a socket. The URL's port picks the broker: port 1 is broker 0.
    pub fn connect(&mut self, id: SocketId, url: &str) {
        self.disconnect(|open| open == id);
        let broker = url.rsplit(':').next().unwrap().parse::<usize>().unwrap() - 1;
        self.sockets
            .insert(id, Socket { broker, topics: Vec::new(), accepted_at: VecDeque::new() });
    }

    /// Closes the chosen sockets, and drops the frames that were on their way to them.
    pub fn disconnect(&mut self, should_close: impl Fn(SocketId) -> bool) {
        self.sockets.retain(|&id, _| !should_close(id));
        self.in_flight.retain(|_, (id, _)| !should_close(*id));
    }

    /// The brokers that `device` has a socket to.
    pub fn brokers_of(&self, device: usize) -> Vec<usize> {
        self.sockets
            .iter()
            .filter(|(id, _)| id.device == device)
            .map(|(_, socket)| socket.broker)
            .collect()
    }

    /// Whether frames can pass over this socket.
    fn works(&self, id: SocketId) -> bool {
        let is_open = |socket: &Socket| !self.blocked_routes.contains(&(id.device, socket.broker));
        !self.offline_devices.contains(&id.device) && self.sockets.get(&id).is_some_and(is_open)
    }

    /// Handles a frame that a device has sent to its broker.
    pub fn receive(&mut self, id: SocketId, frame: &[u8], now: Millis) {
        if !self.works(id) {
            return;
        }
        let Socket { broker, accepted_at, .. } = self.sockets.get_mut(&id).unwrap();
        accepted_at.retain(|&then| then + 1000 > now);
        if self.rate_limit.is_some_and(|rate_limit| accepted_at.len() >= rate_limit) {
            return self.packets_over_limit += 1;
        }
        accepted_at.push_back(now);
        let length_bytes = 1 + frame[1..].iter().take_while(|&&byte| byte > 127).count();
        let (broker, mut body) = (*broker, &frame[1 + length_bytes..]);
        // MQTT's packet types: 1 is CONNECT, 3 is PUBLISH, 8 is SUBSCRIBE and 12 is PINGREQ.
        match frame[0] >> 4 {
            1 => self.send(id, vec![32, 2, 0, 0], now),
            3 => {
                let (topic, is_retained) = (take_text(&mut body), frame[0] & 1 == 1);
                self.publish_at(
                    broker,
                    Publication { topic, packet: body.to_vec(), is_retained },
                    now,
                );
            }
            8 => self.subscribe(id, body, now),
            12 => self.send(id, vec![208, 0], now),
            other => panic!("a table sends no packet of type {other}"),
        }
    }

    fn subscribe(&mut self, id: SocketId, body: &[u8], now: Millis) {
        let ((packet_id, mut rest), socket) =
            (body.split_at(2), self.sockets.get_mut(&id).unwrap());
        while !rest.is_empty() {
            socket.topics.push(take_text(&mut rest));
            rest = &rest[1..];
        }
        let mut frames = vec![framed(144, &[packet_id, &vec![0; socket.topics.len()]].concat())];
        let retained = self
            .retained
            .iter()
            .filter(|((broker, topic), _)| *broker == socket.broker && socket.wants(topic));
        frames.extend(retained.map(|(_, publication)| publish_frame(publication)));
        for frame in frames {
            self.send(id, frame, now);
        }
    }

    /// Publishes a packet at broker 0, as if a device outside the simulation had sent it.
    pub fn publish(&mut self, publication: Publication, now: Millis) {
        self.publish_at(0, publication, now);
    }

    fn publish_at(&mut self, broker: usize, publication: Publication, now: Millis) {
        if self.mute_brokers.contains(&broker) {
            return;
        }
        let subscribers = self
            .sockets
            .iter()
            .filter(|(_, socket)| socket.broker == broker && socket.wants(&publication.topic));
        for id in subscribers.map(|(id, _)| *id).collect::<Vec<_>>() {
            let mut has_fault = || self.chance.percent(self.fault_percent);
            let (is_repeated, is_lost) = (has_fault(), has_fault());
            for _ in 0..1 + u32::from(is_repeated) - u32::from(is_lost) {
                let is_late = self.chance.percent(self.fault_percent);
                let delay =
                    self.chance.below(if is_late { 3000 } else { 1 + 20 * self.fault_percent });
                self.send(id, publish_frame(&publication), now + u64::from(delay));
            }
        }
        if publication.is_retained {
            self.retained.insert((broker, publication.topic.clone()), publication.clone());
        }
        if let Some(published) = &mut self.published {
            published.push(publication);
        }
    }

    fn send(&mut self, id: SocketId, frame: Vec<u8>, at: Millis) {
        self.frames_sent += 1;
        if self.works(id) {
            self.in_flight.insert((at + self.latency, self.frames_sent), (id, frame));
        }
    }

    pub fn next_arrival(&self) -> Option<Millis> {
        self.in_flight.keys().next().map(|&(at, _)| at)
    }

    /// Takes the frame that arrives next, with the socket that it is for.
    pub fn deliver(&mut self) -> (SocketId, Vec<u8>) {
        let (_, delivery) = self.in_flight.pop_first().unwrap();
        delivery
    }
}

/// Takes an MQTT string, which starts with a two-byte length, from the front of `bytes`.
fn take_text(bytes: &mut &[u8]) -> String {
    let (text, rest) = bytes[2..].split_at(u16::from_be_bytes([bytes[0], bytes[1]]).into());
    *bytes = rest;
    String::from_utf8(text.to_vec()).unwrap()
}

/// Encodes an MQTT PUBLISH packet.
fn publish_frame(Publication { topic, packet, .. }: &Publication) -> Vec<u8> {
    framed(48, &[&(topic.len() as u16).to_be_bytes(), topic.as_bytes(), packet].concat())
}

/// Encodes an MQTT packet: its header byte, the body's length at seven bits a byte, and the body.
fn framed(header: u8, body: &[u8]) -> Vec<u8> {
    let (mut frame, mut length) = (vec![header], body.len());
    while length > 127 {
        frame.push(length as u8 | 128);
        length >>= 7;
    }
    frame.push(length as u8);
    frame.extend(body);
    frame
}
