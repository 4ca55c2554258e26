//! What every game's table is made of.

mod badge;
mod curtain;
mod frame;
mod lineup;
mod log;
mod prompt;
mod resume;
mod ring;
mod seating;
mod session;
mod setup;
mod tools;
mod venue;
mod who;
mod window;

pub use badge::badge;
pub use curtain::{Curtain, hide_button};
pub use frame::TableFrame;
pub use lineup::{LineupEditor, change_seats, checked_lineup, default_lineup, lineup_summary};
use log::{Announcer, LogLines};
pub use prompt::PromptLine;
pub use resume::resume_list;
pub use ring::{Presence, ring};
pub use seating::Seating;
pub use session::{Presented, Session};
pub use setup::{Draft, SetupParts, setup_page};
pub use tools::{TableTools, rules_button};
pub use venue::{Venue, resume};
pub use window::{Challenges, Doubt};
