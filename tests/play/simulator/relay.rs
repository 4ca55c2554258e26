//! As much of a few MQTT brokers as a table uses. They lose, repeat, delay and reorder what they are given.

use std::collections::{BTreeMap, VecDeque};

use tell_time::engine::{Chance, Seed};
use tell_time::online::Publication;
use tell_time::play::Millis;

/// A device, and its own number for one of its sockets.
pub type SocketId = (usize, usize);

pub struct FakeRelay {
    /// Percent of packets that are lost, and the same of those that are repeated or late.
    pub fault_percent: u32,
    pub latency: Millis,
    /// The most packets that a broker takes from a client in any second, and how many were more.
    pub rate_limit: Option<usize>,
    pub packets_over_limit: usize,
    /// Everything that has been published, if this is `Some`.
    pub published: Option<Vec<Publication>>,
    /// The devices that have no network, and those that cannot reach one broker. Neither is told.
    pub offline_devices: Vec<usize>,
    pub blocked_routes: Vec<(usize, usize)>,
    /// The brokers that answer a ping, and pass nothing on.
    pub mute_brokers: Vec<usize>,
    sockets: BTreeMap<SocketId, Socket>,
    retained: BTreeMap<(usize, String), Publication>,
    /// By their time of arrival, and then in the order of sending.
    in_flight: BTreeMap<(Millis, u64), (SocketId, Vec<u8>)>,
    frames_sent: u64,
    chance: Chance,
}

struct Socket {
    broker: usize,
    topics: Vec<String>,
    accepted_at: VecDeque<Millis>,
}

impl Socket {
    fn wants(&self, topic: &str) -> bool {
        let is_under = |it: &str| it.strip_suffix('+').is_some_and(|stem| topic.starts_with(stem));
        self.topics.iter().any(|it| it == topic || is_under(it))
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

    pub fn connect(&mut self, id: SocketId, url: &str) {
        self.disconnect(|it| it == id);
        let broker = url.rsplit(':').next().unwrap().parse::<usize>().unwrap() - 1;
        self.sockets
            .insert(id, Socket { broker, topics: Vec::new(), accepted_at: VecDeque::new() });
    }

    pub fn disconnect(&mut self, should_close: impl Fn(SocketId) -> bool) {
        self.sockets.retain(|&id, _| !should_close(id));
        self.in_flight.retain(|_, it| !should_close(it.0));
    }

    /// The brokers that `device` has a socket to.
    pub fn brokers_of(&self, device: usize) -> Vec<usize> {
        self.sockets.iter().filter(|it| it.0.0 == device).map(|it| it.1.broker).collect()
    }

    fn works(&self, id: SocketId) -> bool {
        let is_open = |it: &Socket| !self.blocked_routes.contains(&(id.0, it.broker));
        !self.offline_devices.contains(&id.0) && self.sockets.get(&id).is_some_and(is_open)
    }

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
        let retained =
            self.retained.iter().filter(|it| it.0.0 == socket.broker && socket.wants(&it.0.1));
        frames.extend(retained.map(|it| publish_frame(it.1)));
        frames.into_iter().for_each(|frame| self.send(id, frame, now));
    }

    /// At the first broker.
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
            .filter(|it| it.1.broker == broker && it.1.wants(&publication.topic));
        for id in subscribers.map(|it| *it.0).collect::<Vec<_>>() {
            let mut has_fault = || self.chance.percent(self.fault_percent);
            for _ in 0..1 + u32::from(has_fault()) - u32::from(has_fault()) {
                let is_late = self.chance.percent(self.fault_percent);
                let delay =
                    self.chance.below(if is_late { 3000 } else { 1 + 20 * self.fault_percent });
                self.send(id, publish_frame(&publication), now + u64::from(delay));
            }
        }
        self.retained.extend(
            publication
                .is_retained
                .then(|| ((broker, publication.topic.clone()), publication.clone())),
        );
        self.published.iter_mut().for_each(|all| all.push(publication.clone()));
    }

    fn send(&mut self, id: SocketId, frame: Vec<u8>, at: Millis) {
        self.frames_sent += 1;
        if self.works(id) {
            self.in_flight.insert((at + self.latency, self.frames_sent), (id, frame));
        }
    }

    pub fn next_arrival(&self) -> Option<Millis> {
        self.in_flight.keys().next().map(|it| it.0)
    }

    pub fn deliver(&mut self) -> (SocketId, Vec<u8>) {
        self.in_flight.pop_first().unwrap().1
    }
}

fn take_text(bytes: &mut &[u8]) -> String {
    let (text, rest) = bytes[2..].split_at(u16::from_be_bytes([bytes[0], bytes[1]]).into());
    *bytes = rest;
    String::from_utf8(text.to_vec()).unwrap()
}

fn publish_frame(Publication { topic, packet, .. }: &Publication) -> Vec<u8> {
    framed(48, &[&(topic.len() as u16).to_be_bytes(), topic.as_bytes(), packet].concat())
}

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
