//! A bundle is one packet from the host for all of its guests at a relay, because relays limit how many
//! packets a client may send. It is a kind byte followed by length-prefixed chunks: first the encrypted
//! [`SharedMessages`], and then each guest's own encrypted packet.

use std::rc::Rc;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::crypto::{decrypt, derive, encrypt};
use super::invite::packet_kind;
use super::limits::PACKET_TO_GUEST;
use crate::engine::Seed;

/// Plain text is padded to a multiple of this many bytes, so that its length cannot give away a card.
pub const PADDING: usize = 256;
/// A message that starts with this is a patch, which turns the shared message after it into the guest's own
/// version. Alone, it stands for the same patch as last time: most moves change nobody's hand.
pub const PATCH_PREFIX: &str = "+";
/// The quickest, since every move waits for it.
const COMPRESSION_LEVEL: u8 = 1;

/// The messages in a bundle that several guests get, each stored once. They are compressed, and
/// encrypted with a fresh key that goes only to those guests. The key is also their hash, so that a guest who
/// knows it still cannot forge them for another.
#[derive(Default)]
pub struct SharedMessages(pub Vec<Rc<str>>);

impl SharedMessages {
    /// Returns the key and the ciphertext.
    pub fn encrypt(&self, salt: Seed) -> ([u8; 32], Vec<u8>) {
        if self.0.is_empty() {
            return Default::default();
        }
        let mut texts = Vec::new();
        for text in &self.0 {
            put_chunk(&mut texts, text.as_bytes());
        }
        let mut plain = [&salt.0[..], &compress_to_vec(&texts, COMPRESSION_LEVEL)].concat();
        plain.resize(plain.len().next_multiple_of(PADDING), 0);
        let key = derive(&[], "commons", &plain);
        (key, encrypt(&key, &plain))
    }

    pub fn decrypt(key: &[u8; 32], ciphertext: &[u8]) -> Option<Self> {
        let plain =
            decrypt(key, ciphertext).filter(|plain| derive(&[], "commons", plain) == *key)?;
        let texts =
            decompress_to_vec_with_limit(plain.get(size_of::<Seed>()..)?, PACKET_TO_GUEST).ok()?;
        Some(Self(chunks(&texts).map(|text| String::from_utf8_lossy(text).into()).collect()))
    }
}

pub fn pack(shared: &[u8], packets: &[Vec<u8>]) -> Vec<u8> {
    let mut bundle = vec![packet_kind::BUNDLE];
    put_chunk(&mut bundle, shared);
    for packet in packets {
        put_chunk(&mut bundle, packet);
    }
    bundle
}

/// Appends `bytes` after a 16-bit length, which is enough for anything that fits in a packet.
pub fn put_chunk(into: &mut Vec<u8>, bytes: &[u8]) {
    into.extend((bytes.len() as u16).to_be_bytes());
    into.extend(bytes);
}

/// Reads what [`put_chunk`] wrote, and stops at a chunk that is cut short.
pub fn chunks(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (&length, rest) = bytes.split_first_chunk()?;
        let chunk;
        (chunk, bytes) = rest.split_at_checked(u16::from_be_bytes(length).into())?;
        Some(chunk)
    })
}
