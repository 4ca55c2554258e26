//! What every game's table is made of.

mod badge;
mod curtain;
mod lineup;
mod log;
mod prompt;
mod resume;
mod seating;
mod session;
mod tools;

pub use badge::badge;
pub use curtain::Curtain;
pub use lineup::{LineupEditor, change_seats, checked_lineup, default_lineup, lineup_summary};
pub use log::{Announcer, LogLines};
pub use prompt::PromptLine;
pub use resume::resume_list;
pub use seating::Seating;
pub use session::{Presented, Session};
pub use tools::{TableTools, rules_button};
