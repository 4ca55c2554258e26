//! The two ends of an online table. Each carries its session's messages over a relay, and outlasts
//! the pages that show it.

mod hosting;
mod uplink;
mod visiting;

pub use hosting::Hosting;
pub use uplink::RelayStatus;
pub use visiting::Visiting;
