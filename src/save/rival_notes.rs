//! This device's progress on the ladders of rivals, and what it has seen of each rival.

use serde::{Deserialize, Serialize};

use super::Stored;
use super::habits::Sightings;
use crate::engine::{RUNGS, Rival, ValidationError, require};

/// Every game's notes on its rivals. They belong to the device, and outlast any table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RivalNotes {
    pages: Vec<NotesPage>,
}

/// The notes on one rival in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotesPage {
    /// The game's name in addresses and saves.
    game: String,
    pub rival: Rival,
    /// Whether the rival's rung of the ladder has been won.
    pub is_beaten: bool,
    /// The latest matches against the rival, at any table, the earliest first.
    pub meetings: Vec<Meeting>,
}

/// One finished match that a rival played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting {
    /// The id of the match.
    pub id: u32,
    /// When it ended, in milliseconds since 1970.
    pub played_at: u64,
    /// Whether someone at this device won it.
    pub has_won: bool,
    pub seen: Sightings,
}

impl NotesPage {
    pub const MAX_MEETINGS: usize = 25;

    fn blank(game: &str, rival: Rival) -> Self {
        Self { game: game.to_owned(), rival, is_beaten: false, meetings: Vec::new() }
    }

    pub fn seen(&self) -> Sightings {
        self.meetings.iter().fold(Sightings::default(), |sum, meeting| sum.plus(meeting.seen))
    }

    /// Adds a match in its place by date, unless it is here already. Returns whether it is kept as new.
    pub(super) fn add(&mut self, meeting: Meeting) -> bool {
        if self.meetings.iter().any(|known| known.id == meeting.id) {
            return false;
        }
        let order = |meeting: &Meeting| (meeting.played_at, meeting.id);
        let place = self.meetings.partition_point(|known| order(known) < order(&meeting));
        self.meetings.insert(place, meeting);
        let surplus = self.meetings.len().saturating_sub(Self::MAX_MEETINGS);
        self.meetings.drain(..surplus);
        place >= surplus
    }
}

impl RivalNotes {
    pub const KEY: &str = "rivals";
    /// More than the games and the cast need.
    const MAX_PAGES: usize = 40;

    /// The notes on `rival` in `game`, which are blank if they have not met.
    pub fn page(&self, game: &str, rival: Rival) -> NotesPage {
        let known = self.position(game, rival).map(|index| self.pages[index].clone());
        known.unwrap_or_else(|| NotesPage::blank(game, rival))
    }

    fn position(&self, game: &str, rival: Rival) -> Option<usize> {
        self.pages.iter().position(|page| page.game == game && page.rival == rival)
    }

    pub(super) fn page_mut(&mut self, game: &str, rival: Rival) -> &mut NotesPage {
        let index = self.position(game, rival).unwrap_or_else(|| {
            self.pages.push(NotesPage::blank(game, rival));
            self.pages.len() - 1
        });
        &mut self.pages[index]
    }

    /// How many rungs of a game's `ladder` have been won, from the bottom up. The rival after those is
    /// the next to be played, and the rest are out of reach.
    pub fn rungs_won(&self, game: &str, ladder: [Rival; RUNGS]) -> usize {
        ladder.into_iter().take_while(|&rival| self.page(game, rival).is_beaten).count()
    }

    /// The rivals that have been beaten in any game, and so may be seated at any table.
    pub fn beaten(&self) -> Vec<Rival> {
        let is_beaten =
            |rival: &Rival| self.pages.iter().any(|page| page.rival == *rival && page.is_beaten);
        Rival::ALL.into_iter().filter(is_beaten).collect()
    }

    /// The number of rungs won, in all games.
    pub fn beaten_count(&self) -> usize {
        self.pages.iter().filter(|page| page.is_beaten).count()
    }

    /// Merges in another device's notes. Returns how many rungs and matches are new, or `None` if there
    /// would be too many pages.
    pub(super) fn merge(&mut self, other: Self) -> Option<u32> {
        let mut added = 0;
        for theirs in other.pages {
            let ours = self.page_mut(&theirs.game, theirs.rival);
            added += u32::from(theirs.is_beaten && !ours.is_beaten);
            ours.is_beaten |= theirs.is_beaten;
            for meeting in theirs.meetings.into_iter().rev() {
                added += u32::from(ours.add(meeting));
            }
        }
        (self.pages.len() <= Self::MAX_PAGES).then_some(added)
    }
}

impl Stored for RivalNotes {
    const SIZE_LIMIT: usize = 512 * 1024;

    fn validate(&self) -> Result<(), ValidationError> {
        let is_valid = |page: &NotesPage| {
            page.game.len() <= 32
                && page.meetings.len() <= NotesPage::MAX_MEETINGS
                && page.meetings.iter().all(|meeting| meeting.seen.is_valid())
        };
        require(self.pages.len() <= Self::MAX_PAGES && self.pages.iter().all(is_valid), "rivals")
    }
}
