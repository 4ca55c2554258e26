//! The game loop and the online protocol, on a fake clock, disk, worker and relay.

mod again;
mod coins;
mod company;
mod drops;
mod fifth_game;
mod guards;
mod links;
mod online;
mod protocol;
mod rig;
mod runs;
#[path = "../support/mod.rs"]
mod support;
mod table;
