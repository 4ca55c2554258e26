//! Everything that is stored for Take Time.

mod campaign;
mod cases;
mod change;
mod daily;
mod daily_results;
mod deal_result;
mod entries;
mod kind;
mod medals;
mod migration;
mod notebook;
mod overview;
mod preferences;
mod save;
mod workshop;

pub use campaign::{CampaignState, NamedCampaign, RealCardsResult};
pub use cases::cases;
pub use change::TakeTimeChange;
pub use daily::{daily_cases, daily_lineup};
pub use daily_results::{DailyResults, DayResults};
pub use deal_result::{DealResult, DealReview, MoveMark};
pub use kind::SaveKind;
pub use medals::{Medals, UnlockKind};
pub use overview::{AttemptStatus, CampaignOverview, ResumePoint, TakeTimeOverview};
pub use preferences::TakeTimePreferences;
pub use save::TakeTimeSave;
pub use workshop::{NamedClock, Workshop};
