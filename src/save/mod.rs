//! What is stored, as plain data. `docs/saves.md` describes the format.

mod backup;
pub mod conduct;
mod envelope;
mod game_save;
mod identity;
pub mod import;
mod item;
mod json;
mod migration;
pub mod online;
mod party;
mod reader;
pub mod record;
mod saves;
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
pub use game_save::{Change, Countdown, GameSave, Overview, Saved};
pub use identity::CampaignId;
pub use item::{Contents, GameList, Item};
pub use json::{DEPTH_LIMIT, json};
pub use party::PartyMode;
pub use reader::read;
pub use saves::Saves;
pub use settings::{Language, Lessons, Settings, Speed};
pub use sitting::{Origin, Seeds, Sitting};
pub use stock_name::StockName;
pub use store::{Disk, KEY_PREFIX, NotSaved, Store};
pub use trail::Trail;
