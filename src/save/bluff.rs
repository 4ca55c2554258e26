//! Bluff stores nothing besides its series.

use super::GameEntries;
use crate::games::bluff::Bluff;
use crate::games::shedding::Shedding;

impl GameEntries for Shedding<Bluff> {}
