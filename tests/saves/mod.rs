//! Tests of stored data: old formats still load, invalid text is refused, and nothing is lost.

mod backup;
mod campaign;
mod daily;
mod format;
mod import;
mod links;
mod medals;
mod names;
mod online;
mod replays;
mod rivals;
mod second_copy;
mod series;
mod shape;
mod statistics;
mod store;
mod validation;
mod workshop;
