//! Time Bluff stores nothing besides its series.

use super::GameEntries;
use crate::games::time_bluff::TimeBluff;

impl GameEntries for TimeBluff {}
