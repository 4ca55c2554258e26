//! As much of an MQTT broker as a table uses. It loses, repeats, delays and reorders what it is given.

use std::collections::BTreeMap;

use tell_time::engine::{Chance, Seed};
use tell_time::online::Post;
use tell_time::play::Millis;

pub struct FakeRelay {
    /// Percent of packets that are lost, and the same of those that are repeated or late.
    pub mishaps: u32,
    /// Everything that has been published, if this is `Some`.
    pub wiretap: Option<Vec<Post>>,
    /// The devices that have no network.
    pub cut_off: Vec<usize>,
    /// Each device's topics.
    subscriptions: BTreeMap<usize, Vec<String>>,
    kept: Vec<Post>,
    /// By their time of arrival, and then in the order of sending.
    flight: BTreeMap<(Millis, u64), (usize, Vec<u8>)>,
    sent: u64,
    chance: Chance,
}

impl FakeRelay {
    pub fn new(seed: Seed) -> Self {
        let (wiretap, cut_off, subscriptions, kept, flight) = Default::default();
        let chance = Chance::new(seed);
        Self { mishaps: 0, wiretap, cut_off, subscriptions, kept, flight, sent: 0, chance }
    }

    pub fn disconnect(&mut self, device: usize) {
        self.subscriptions.remove(&device);
        self.flight.retain(|_, it| it.0 != device);
    }

    pub fn hear(&mut self, device: usize, frame: &[u8], now: Millis) {
        let length_bytes = 1 + frame[1..].iter().take_while(|&&byte| byte > 127).count();
        let mut body = &frame[1 + length_bytes..];
        match frame[0] >> 4 {
            _ if self.cut_off.contains(&device) => {}
            1 => self.send(device, vec![32, 2, 0, 0], now),
            3 => {
                let (topic, is_kept) = (take_text(&mut body), frame[0] & 1 == 1);
                self.publish(Post { topic, packet: body.to_vec(), is_kept }, now);
            }
            8 => self.subscribe(device, body, now),
            12 => self.send(device, vec![208, 0], now),
            other => panic!("a table sends no packet of type {other}"),
        }
    }

    fn subscribe(&mut self, device: usize, body: &[u8], now: Millis) {
        let ((id, mut rest), mut topics) = (body.split_at(2), Vec::new());
        while !rest.is_empty() {
            topics.push(take_text(&mut rest));
            rest = &rest[1..];
        }
        self.send(device, framed(144, &[id, &vec![0; topics.len()]].concat()), now);
        for post in self.kept.clone().iter().filter(|post| topics.contains(&post.topic)) {
            self.send(device, publication(post), now);
        }
        self.subscriptions.insert(device, topics);
    }

    pub fn publish(&mut self, post: Post, now: Millis) {
        let hearers = self.subscriptions.iter().filter(|it| it.1.contains(&post.topic));
        for device in hearers.map(|it| *it.0).collect::<Vec<_>>() {
            let mut mishap = || self.chance.percent(self.mishaps);
            for _ in 0..1 + u32::from(mishap()) - u32::from(mishap()) {
                let is_late = self.chance.percent(self.mishaps);
                let delay = self.chance.below(if is_late { 3000 } else { 1 + 20 * self.mishaps });
                self.send(device, publication(&post), now + u64::from(delay));
            }
        }
        self.kept.extend(post.is_kept.then(|| post.clone()));
        self.wiretap.iter_mut().for_each(|all| all.push(post.clone()));
    }

    fn send(&mut self, device: usize, frame: Vec<u8>, at: Millis) {
        self.sent += 1;
        if !self.cut_off.contains(&device) {
            self.flight.insert((at + 10, self.sent), (device, frame));
        }
    }

    pub fn next_arrival(&self) -> Option<Millis> {
        self.flight.keys().next().map(|it| it.0)
    }

    pub fn deliver(&mut self) -> (usize, Vec<u8>) {
        self.flight.pop_first().unwrap().1
    }
}

fn take_text(bytes: &mut &[u8]) -> String {
    let (text, rest) = bytes[2..].split_at(u16::from_be_bytes([bytes[0], bytes[1]]).into());
    *bytes = rest;
    String::from_utf8(text.to_vec()).unwrap()
}

fn publication(Post { topic, packet, .. }: &Post) -> Vec<u8> {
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
