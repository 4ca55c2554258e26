//! The game loop and the online protocol, on a fake clock, disk, worker and relay.

mod absence;
mod admission;
mod bad_messages;
mod bot_plans;
mod bot_reactions;
mod chat;
mod coins;
mod connecting;
mod failover;
mod fifth_game;
mod from_replay;
mod getting_together;
mod handover;
mod ladder;
mod local;
mod online;
mod onlookers;
mod pace;
mod protocol;
mod random_faults;
mod relays;
mod sealing;
mod shuffle;
mod simulator;
mod slow_bots;
