//! What is stored: that it opens, that bad text is refused, and that nothing is lost.

mod backup;
mod browser;
mod format;
mod journey;
mod online;
mod records;
mod series;
mod store;
#[path = "../support/mod.rs"]
mod support;
