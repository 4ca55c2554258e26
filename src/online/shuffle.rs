//! The hashes for a shuffle that no one device chooses. Each device draws a random *part*, and first
//! publishes only a *commitment* to it. Once all have committed, the parts together make the seed.

use super::crypto::derive;
use crate::engine::Seed;

pub fn commitment(part: Seed) -> Seed {
    hash("commitment", &[part])
}

/// One hash for all of a shuffle's commitments, in order.
pub fn digest(commitments: &[Seed]) -> Seed {
    hash("commitments", commitments)
}

/// The seed of the deal.
pub fn seed(parts: &[Seed]) -> Seed {
    hash("shuffle", parts)
}

fn hash(purpose: &str, values: &[Seed]) -> Seed {
    let bytes: Vec<u8> = values.iter().flat_map(|value| value.0).collect();
    Seed(derive(&[], purpose, &bytes))
}
