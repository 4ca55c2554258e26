//! One packet from the host for all of its guests at a relay, since brokers count packets.
//!
//! After its kind come chunks, each with its length: the commons, and then each guest's own packet.

use std::rc::Rc;

use super::invite::kind;
use super::keys::{derive, open, seal};
use crate::engine::Seed;

/// The public messages of a bundle, each once. Their key is new each time, and reaches only the
/// guests that they are for. It is also their hash, so none of those can forge them for another.
#[derive(Default)]
pub struct Commons(Vec<Rc<str>>);

impl Commons {
    pub fn index_of(&self, text: &Rc<str>) -> Option<usize> {
        self.0.iter().position(|it| Rc::ptr_eq(it, text))
    }

    pub fn add(&mut self, text: &Rc<str>) -> usize {
        self.0.push(text.clone());
        self.0.len() - 1
    }

    pub fn get(&self, index: usize) -> Option<&str> {
        self.0.get(index).map(|it| &**it)
    }

    /// Their key, and their chunk.
    pub fn sealed(&self, salt: Seed) -> ([u8; 32], Vec<u8>) {
        if self.0.is_empty() {
            return Default::default();
        }
        let mut plain = salt.0.to_vec();
        self.0.iter().for_each(|text| put_chunk(&mut plain, text.as_bytes()));
        // A length could tell the relay which card was shown.
        plain.resize(plain.len().next_multiple_of(PADDING), 0);
        let key = derive(&[], "commons", &plain);
        (key, seal(&key, &plain))
    }

    pub fn opened(key: &[u8; 32], sealed: &[u8]) -> Option<Self> {
        let plain = open(key, sealed).filter(|plain| derive(&[], "commons", plain) == *key)?;
        let texts = chunks(plain.get(size_of::<Seed>()..)?).take_while(|it| !it.is_empty());
        Some(Self(texts.map(|it| String::from_utf8_lossy(it).into()).collect()))
    }
}

/// Whatever is sealed comes in multiples of so many bytes.
pub const PADDING: usize = 256;

pub fn pack(commons: &[u8], packets: impl Iterator<Item = Vec<u8>>) -> Vec<u8> {
    let mut bundle = vec![kind::BUNDLE];
    put_chunk(&mut bundle, commons);
    packets.for_each(|packet| put_chunk(&mut bundle, &packet));
    bundle
}

/// `bytes` are within a packet's limit, so their length fits.
pub fn put_chunk(into: &mut Vec<u8>, bytes: &[u8]) {
    into.extend((bytes.len() as u16).to_be_bytes());
    into.extend(bytes);
}

pub fn take_chunk<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (&length, rest) = bytes.split_first_chunk()?;
    let (chunk, rest) = rest.split_at_checked(u16::from_be_bytes(length).into())?;
    *bytes = rest;
    Some(chunk)
}

pub fn chunks(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || take_chunk(&mut bytes))
}
