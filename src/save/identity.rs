//! What tells one campaign from another, whatever they are called and wherever they are copied.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::sitting::deal_id;
use crate::engine::Seed;

/// It has 53 bits, so that a program that reads JSON numbers as floats leaves it whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CampaignId(u64);

impl CampaignId {
    /// FNV-1a. Saves of format 1 get their identity from this, so it must never change.
    pub fn of(bytes: &[u8]) -> Self {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix) >> 11)
    }
}

/// Gives a journey of format 1 its `deals`, and its campaign an `id`. Both follow from the entry,
/// so that a backup and the device that it came from agree on them.
pub(super) fn identify(journey: &mut Value) {
    let bot_seed = journey["sitting"]["bot_seed"].as_str().unwrap_or_default().to_owned();
    let time = journey["played_at"].as_u64().filter(|_| bot_seed.is_empty()).unwrap_or_default();
    let name = journey["campaign"]["name"].as_str().unwrap_or_default();
    let CampaignId(id) = CampaignId::of(format!("{bot_seed} {time} {name}").as_bytes());
    if let Some(Value::Object(campaign)) = journey.get_mut("campaign") {
        campaign.insert("id".to_owned(), id.into());
        journey["deals"] = Seed::try_from(bot_seed).into_iter().map(deal_id).collect();
    }
}
