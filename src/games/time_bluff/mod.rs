//! Tom's Time Bluff: each turn, a player puts a card face down on a pile, claims that it is the
//! next hour, and covers it with a face-up card. Others may challenge. The aim is to get rid of
//! every card.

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
mod setup;
mod state;
mod turn;
mod tutorial;
mod view;
mod vortex;

pub use action::{Action, Cover, Event, Gift, PassDirection, Refusal, Showdown};
pub use card::{Card, Hour, Partner};
pub use phase::{Claim, Phase, TurnStage};
pub use pile::{PileId, PileView};
pub use setup::{Options, PLAYERS, Setup};
pub use state::TimeBluff;
pub use view::View;
