//! The primitives under the handshake, the bundles and the claims, all from `snow`.

use snow::params::{CipherChoice, DHChoice, HashChoice};
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::types::{Cipher, Dh, Hash, Random};

use crate::engine::{Chance, Seed};
use crate::save::online::Key;

/// What sealing adds to a text's length.
pub const TAG: usize = 16;

pub fn public_key(private: Key) -> Key {
    let curve = curve(private);
    Seed(std::array::from_fn(|index| curve.pubkey()[index]))
}

/// What the holder of `private` and the holder of the other key, and nobody else, can work out.
pub fn shared_secret(private: Key, public: Key) -> [u8; 32] {
    let (curve, mut shared) = (curve(private), [0; 32]);
    curve.dh(&public.0, &mut shared).expect("any 32 bytes are an X25519 key");
    shared
}

/// ChaChaPoly, with a key that is used for this text alone.
pub fn seal(key: &[u8; 32], plain: &[u8]) -> Vec<u8> {
    let mut sealed = vec![0; plain.len() + TAG];
    cipher(key).encrypt(0, &[], plain, &mut sealed);
    sealed
}

pub fn open(key: &[u8; 32], sealed: &[u8]) -> Option<Vec<u8>> {
    let mut plain = vec![0; sealed.len().checked_sub(TAG)?];
    cipher(key).decrypt(0, &[], sealed, &mut plain).ok().map(|_| plain)
}

fn curve(private: Key) -> Box<dyn Dh> {
    let mut curve = DefaultResolver.resolve_dh(&DHChoice::Curve25519).expect("snow has X25519");
    curve.set(&private.0);
    curve
}

fn cipher(key: &[u8; 32]) -> Box<dyn Cipher> {
    let choice = CipherChoice::ChaChaPoly;
    let mut cipher = DefaultResolver.resolve_cipher(&choice).expect("snow has ChaChaPoly");
    cipher.set(key);
    cipher
}

/// HMAC-BLAKE2s. `purpose` keeps what is derived for one use apart from all others.
pub fn derive(key: &[u8], purpose: &str, data: &[u8]) -> [u8; 32] {
    let mut hash = DefaultResolver.resolve_hash(&HashChoice::Blake2s).expect("snow has BLAKE2s");
    let mut out = [0; 64];
    hash.hmac(key, &[purpose.as_bytes(), b"\0", data].concat(), &mut out);
    std::array::from_fn(|index| out[index])
}

/// `snow`'s own primitives, with ephemeral keys from a ChaCha stream, so that tests can be seeded.
pub struct Seeded(pub Seed);

impl CryptoResolver for Seeded {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        Some(Box::new(Stream(Chance::new(self.0))))
    }

    fn resolve_dh(&self, choice: &DHChoice) -> Option<Box<dyn Dh>> {
        DefaultResolver.resolve_dh(choice)
    }

    fn resolve_hash(&self, choice: &HashChoice) -> Option<Box<dyn Hash>> {
        DefaultResolver.resolve_hash(choice)
    }

    fn resolve_cipher(&self, choice: &CipherChoice) -> Option<Box<dyn Cipher>> {
        DefaultResolver.resolve_cipher(choice)
    }
}

struct Stream(Chance);

impl Random for Stream {
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), snow::Error> {
        for part in bytes.chunks_mut(32) {
            part.copy_from_slice(&self.0.seed().0[..part.len()]);
        }
        Ok(())
    }
}
