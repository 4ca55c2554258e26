//! What is stored: that it opens, that bad text is refused, and that nothing is lost.

mod backup;
mod daily;
mod format;
mod import;
mod journey;
mod links;
mod names;
mod online;
mod records;
mod second_copy;
mod series;
mod shape;
mod statistics;
mod store;
#[path = "../support/mod.rs"]
mod support;
mod validation;
mod workshop;
