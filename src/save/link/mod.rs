//! Deals, replays and clocks that are sent as links. `docs/links.md` describes them.

mod comparisons;
mod deal;
mod migration;
mod seal;

pub use comparisons::{Comparison, Comparisons};
pub use deal::{Score, SentDeal, SentGame};
pub use migration::load_comparisons;
pub use seal::{CODE_LIMIT, LinkFault, seal, unseal};
