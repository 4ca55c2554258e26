//! Bluff stores nothing besides its series (its run of matches, with a tally of wins).

use super::GameEntries;
use crate::games::bluff::Bluff;
use crate::games::shedding::Shedding;

impl GameEntries for Shedding<Bluff> {}
