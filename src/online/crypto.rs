//! The cryptographic primitives that the rest of this folder uses. They come from `snow` and `rand`.

use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;
use snow::params::{CipherChoice, DHChoice, HashChoice};
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::types::{Cipher, Dh, Hash, Random};

use crate::engine::{Chance, Seed};
use crate::save::online::Key;

/// How many bytes encryption adds to a text.
pub const TAG_LENGTH: usize = 16;

pub fn public_key(private: Key) -> Key {
    let curve = curve(private);
    Seed(std::array::from_fn(|index| curve.pubkey()[index]))
}

/// X25519: a secret that only the owners of these two keys can compute.
pub fn shared_secret(private: Key, public: Key) -> [u8; 32] {
    let (curve, mut shared) = (curve(private), [0; 32]);
    curve.dh(&public.0, &mut shared).expect("any 32 bytes are an X25519 key");
    shared
}

/// ChaCha20-Poly1305 with a zero nonce, so `key` must never be used for another text.
pub fn encrypt(key: &[u8; 32], plain: &[u8]) -> Vec<u8> {
    let mut ciphertext = vec![0; plain.len() + TAG_LENGTH];
    cipher(key).encrypt(0, &[], plain, &mut ciphertext);
    ciphertext
}

pub fn decrypt(key: &[u8; 32], ciphertext: &[u8]) -> Option<Vec<u8>> {
    let mut plain = vec![0; ciphertext.len().checked_sub(TAG_LENGTH)?];
    cipher(key).decrypt(0, &[], ciphertext, &mut plain).ok().map(|_| plain)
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

/// Derives a key with HMAC-BLAKE2s. Different purposes give unrelated keys.
pub fn derive(key: &[u8], purpose: &str, data: &[u8]) -> [u8; 32] {
    let mut hash = DefaultResolver.resolve_hash(&HashChoice::Blake2s).expect("snow has BLAKE2s");
    let mut out = [0; 64];
    hash.hmac(key, &[purpose.as_bytes(), b"\0", data].concat(), &mut out);
    std::array::from_fn(|index| out[index])
}

/// The generator for a library that draws its own random numbers.
pub fn generator(seed: Seed) -> ChaCha20Rng {
    ChaCha20Rng::from_seed(seed.0)
}

/// Gives `snow` its usual primitives, but draws ephemeral keys from a seed, so that tests can repeat.
pub struct SeededResolver(pub Seed);

impl CryptoResolver for SeededResolver {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        Some(Box::new(SeededRandom(Chance::new(self.0))))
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

struct SeededRandom(Chance);

impl Random for SeededRandom {
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), snow::Error> {
        for part in bytes.chunks_mut(32) {
            part.copy_from_slice(&self.0.seed().0[..part.len()]);
        }
        Ok(())
    }
}
