//! The two ends of an online table. Each carries its session's messages over the relays, and
//! outlasts the pages that show it.

mod courier;
mod hosting;
mod link;
mod uplink;
mod visiting;

pub use courier::OutboxSender;
pub use hosting::{Departure, Hosting};
pub use uplink::RelayStatus;
pub use visiting::{Contact, Obstacle, Visiting};
