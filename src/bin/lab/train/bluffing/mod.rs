//! Trains policies for the bluffing games: a game's expert, and a best response that measures how
//! far the expert can be exploited.

mod actor_critic;
pub mod best_response;
pub mod expert;
mod trainable;
mod trainable_net;
mod training_game;
