//! What is inside a sealed copy: all that a host needs in order to carry on with a deal.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::Seed;
use crate::online::DealKey;
use crate::play::HostedTable;
use crate::save::online::{DealtSeats, Key, RoomInfo, SealedDeal, Who};
use crate::save::{json, read};

/// A deal that has been opened. It holds every card, and so is never stored.
#[derive(Clone)]
pub struct OpenedDeal {
    pub(super) seating: Seating,
    /// The stored form of the series or the campaign, with its match.
    pub(super) save: String,
    /// What this device was showing as a guest, to go on showing until the others have connected.
    pub(super) screen: Vec<String>,
}

/// Who was at the table when a copy was sealed.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Seating {
    pub room: RoomInfo,
    pub dealt: Option<DealtSeats>,
}

impl OpenedDeal {
    /// The text to seal for this `table`, whose host has the public key `host`.
    pub(super) fn text(table: &dyn HostedTable, host: Key) -> String {
        let room = &table.lobby().room;
        let seating = Seating { room: room.info(host), dealt: room.dealt.clone() };
        format!("[{},{}]", json(&seating), table.save_text())
    }

    /// Opens `copy` with its `key`, for the new host with the public key `host`.
    pub(super) fn open(copy: &SealedDeal, key: Seed, host: Key) -> Option<Self> {
        let text = DealKey::open(copy, key)?;
        let parts: Value = text.parse().ok()?;
        let mut seating: Seating = read(&parts[0].to_string()).ok()?;
        if let Some(dealt) = &mut seating.dealt {
            dealt.replace(Who::Host, Who::Guest(seating.room.host));
            dealt.replace(Who::Guest(host), Who::Host);
        }
        Some(Self { seating, save: parts[1].to_string(), screen: Vec::new() })
    }
}
