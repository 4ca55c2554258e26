//! Deals, replays and clocks that are sent as links. `docs/links.md` describes them.

mod comparisons;
mod deal;
mod framing;
mod migration;

pub use comparisons::{Comparisons, DealComparison};
pub use deal::{Score, SentDeal, SentGame};
pub use framing::{CODE_LIMIT, LinkError, frame, unframe};
pub use migration::load_comparisons;
