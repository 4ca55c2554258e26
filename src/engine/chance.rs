//! The seeded random number generator behind every shuffle and every random choice of a bot.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize, Serializer};

use super::{Seat, SeatSet, ValidationError, require};

/// A 256-bit seed for the random number generator. Stored as 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub [u8; 32]);

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl TryFrom<String> for Seed {
    type Error = ValidationError;

    fn try_from(hex: String) -> Result<Self, ValidationError> {
        require(hex.len() == 64, "seed")?;
        let mut bytes = [0; 32];
        for (index, digit) in hex.chars().enumerate() {
            let nibble = digit.to_digit(16).ok_or(ValidationError("seed"))? as u8;
            bytes[index / 2] = bytes[index / 2] << 4 | nibble;
        }
        Ok(Self(bytes))
    }
}

/// A seeded random number generator (ChaCha8). It can be saved and resumed, and gives the same
/// numbers in wasm and in native code.
#[derive(Debug, Deserialize)]
#[serde(from = "StoredChance")]
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha8Rng::from_seed(seed.0))
    }

    /// Derives a generator from `seed`. Each value of `stream` gives an independent one.
    pub fn branch(seed: Seed, stream: u64) -> Self {
        let mut source = ChaCha8Rng::from_seed(seed.0);
        source.set_stream(stream);
        Self::new(Self(source).seed())
    }

    /// Draws a seed for another generator. The seed reveals nothing about this generator's later
    /// output.
    pub fn seed(&mut self) -> Seed {
        Seed(self.0.random())
    }

    /// Draws a uniform number in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    /// Returns `true` with a probability of `chance` per cent.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// Draws one of the seats of a table of `players`.
    pub fn seat(&mut self, players: u8) -> Seat {
        self.seat_among(SeatSet::all(players)).unwrap_or(Seat::FIRST)
    }

    /// Draws one of `seats`. `None` if the set is empty.
    pub fn seat_among(&mut self, seats: SeatSet) -> Option<Seat> {
        seats.iter().nth(self.below(seats.len().max(1)) as usize)
    }

    /// Draws one of `items`. `None` if the slice is empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let count = u32::try_from(items.len()).ok().filter(|&count| count > 0)?;
        items.get(self.below(count) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    fn to_stored(&self) -> StoredChance {
        StoredChance { seed: Seed(self.0.get_seed()), position: self.0.get_word_pos() as u64 }
    }
}

impl Clone for Chance {
    fn clone(&self) -> Self {
        self.to_stored().into()
    }
}

impl PartialEq for Chance {
    fn eq(&self, other: &Self) -> bool {
        self.to_stored() == other.to_stored()
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_stored().serialize(serializer)
    }
}

/// The stored form of the generator: its seed, and how many 32-bit words it has produced.
#[derive(PartialEq, Serialize, Deserialize)]
struct StoredChance {
    seed: Seed,
    position: u64,
}

impl From<StoredChance> for Chance {
    fn from(stored: StoredChance) -> Self {
        let mut chance = Self::new(stored.seed);
        chance.0.set_word_pos(stored.position.into());
        chance
    }
}
