//! Time Bluff stores nothing besides its series (its run of matches, with a tally of wins).

use super::GameEntries;
use crate::games::time_bluff::TimeBluff;

impl GameEntries for TimeBluff {}
