//! Migrates a Take Time save from version 1 of the save format to version 2.

use serde_json::Value;

use crate::save::migration::{add_match_id, deal_id, set};
use crate::save::{CampaignId, Origin};

/// Gives the match its `id` and `origin`, and a campaign its `id` and its list of `deals`. All of
/// them follow from the save itself, so that a backup and the device that it came from arrive at
/// the same ids.
pub(super) fn add_ids(save: &mut Value) {
    if !save["campaign"].is_object() {
        return add_match_id(save, Origin::Practice);
    }
    let is_rebirth = save["is_rebirth"] == true;
    add_match_id(save, if is_rebirth { Origin::Rebirth } else { Origin::Campaign });
    // The id is a hash of the name and the match's seed, or of the time if there is no match.
    let bot_seed = save["sitting"]["bot_seed"].as_str().unwrap_or_default();
    let time = save["played_at"].as_u64().filter(|_| bot_seed.is_empty()).unwrap_or_default();
    let name = save["campaign"]["name"].as_str().unwrap_or_default();
    let CampaignId(id) = CampaignId::of(format!("{bot_seed} {time} {name}").as_bytes());
    set(&mut save["campaign"], "id", id);
    let deals = Value::from_iter(deal_id(save));
    set(save, "deals", deals);
}
