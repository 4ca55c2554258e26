//! What every game's table is made of.

mod aids;
mod alert;
mod badge;
mod curtain;
mod dock;
mod frame;
mod lineup;
mod log;
mod persona;
mod pile;
mod prompt;
mod reasons;
mod replay;
mod resume;
mod reveal;
mod ring;
mod seating;
mod session;
mod setup;
mod stacks;
mod tools;
mod tutorial;
mod venue;
mod who;
mod window;
mod wire;

pub use aids::{Aids, aided, replay_button};
pub use badge::{badge, name_plate};
pub use curtain::{Curtain, hide_button};
pub use dock::{Dock, dock, picker};
pub use frame::TableFrame;
pub use lineup::{
    LineupEditor, another_bot, change_seats, checked_lineup, default_lineup, lineup_summary, talent,
};
use log::{Announcer, LogLines};
pub use pile::{backs, card_back, claim_lines, fanned, heap, turning};
pub use prompt::PromptLine;
pub use replay::{outcome, replay_page};
pub use resume::resume_list;
pub use reveal::{Reveal, Showing};
pub use ring::{Presence, ring};
pub use seating::Seating;
pub use session::{Face, Presented, Session};
pub use setup::{Draft, SetupParts, setup_page};
pub use stacks::{Kinds, Stack};
pub use tools::{TableTools, rules_button};
pub use tutorial::{graduation, lesson_href, lesson_offer};
pub use venue::{Venue, resume};
pub use window::{Challenges, Doubt, answer_suggestion};
pub use wire::{Fitting, Heard, Order, Wire, no_game, open_table_button};
