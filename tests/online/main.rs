//! The online protocol, natively, over a simulated relay.

mod games;
mod guards;
mod links;
mod rig;
#[path = "../support/mod.rs"]
mod support;
