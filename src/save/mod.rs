//! What is stored, as plain data. `docs/saves.md` describes the format.

mod backup;
pub mod conduct;
mod envelope;
mod identity;
pub mod import;
mod item;
mod json;
pub mod online;
mod party;
mod reader;
pub mod record;
mod recorded;
pub mod series;
mod settings;
mod sitting;
pub mod statistics;
mod stock_name;
mod store;
pub mod take_time;
mod trail;

pub use backup::{Backup, FILE_LIMIT};
pub use envelope::{SIZE_LIMIT, Stored, Unreadable, VERSION, decode, encode};
pub use identity::CampaignId;
pub use item::{Contents, Item};
pub use json::{DEPTH_LIMIT, json, text_of};
pub use party::Party;
pub use reader::read;
pub use settings::{Language, Lessons, Settings, Speed};
pub use sitting::{Seeds, Sitting};
pub use stock_name::StockName;
pub use store::{Disk, KEY_PREFIX, NotSaved, Store};
pub use trail::Trail;
