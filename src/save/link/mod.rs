//! Deals and replays that are sent to a friend as links, and the comparison of the results.
//! `docs/links.md` describes the format.

pub mod address;
mod comparisons;
mod deal;
mod framing;
mod migration;

pub use comparisons::{Comparisons, DealComparison};
pub use deal::{ReceivedDealProgress, SeatResult, SentDeal};
pub use framing::{CODE_LIMIT, LinkError, frame, unframe};
pub use migration::load_comparisons;
