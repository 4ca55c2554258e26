//! The list of games' screens. That of their rules is `games::AllGames`.

use super::entry::GameEntry;
use super::{bluff, office, take_time, time_bluff};

pub static GAMES: &[&GameEntry] =
    &[&take_time::ENTRY, &time_bluff::ENTRY, &bluff::ENTRY, &office::ENTRY];
