//! The identity of a campaign (a team's progress through Take Time's puzzles).

use serde::{Deserialize, Serialize};

use super::hash::stable_hash;

/// Identifies a campaign, even after it has been renamed or copied to another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CampaignId(pub(super) u64);

impl CampaignId {
    /// The id that follows from `bytes`. It is the same in every release.
    pub fn of(bytes: &[u8]) -> Self {
        Self(stable_hash(bytes))
    }
}
