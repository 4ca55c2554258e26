//! The game loop and the online protocol, on a fake clock, disk, worker and relay.

mod absence;
mod again;
mod chat;
mod coins;
mod company;
mod door;
mod fifth_game;
mod guards;
mod links;
mod online;
mod protocol;
mod relays;
mod rig;
mod runs;
mod seats;
mod slow_bots;
mod succession;
mod table;
