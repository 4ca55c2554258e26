//! Tom's Time Bluff: hide a card that claims the next hour, cover it, and shed your hand.

mod action;
mod card;
mod challenge;
mod check;
mod game;
mod link;
mod phase;
mod pile;
mod playable;
mod round;
mod turn;
mod tutorial;
mod view;
mod vortex;

pub use action::{Action, Cover, Direction, Event, Gift, Refusal, Showdown};
pub use card::{Card, Hour, Partner};
pub use game::{Options, PLAYERS, Setup, TimeBluff};
pub use phase::{Cause, Claim, Phase};
pub use pile::{PileId, PileView};
pub use view::View;
