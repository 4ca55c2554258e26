//! What tells one campaign from another, whatever they are called and wherever they are copied.

use serde::{Deserialize, Serialize};

/// It has 53 bits, so that a program that reads JSON numbers as floats leaves it whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CampaignId(pub(super) u64);

impl CampaignId {
    /// FNV-1a. Saves of format 1 get their identity from this, so it must never change.
    pub fn of(bytes: &[u8]) -> Self {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix) >> 11)
    }
}
