//! The clocks (Take Time puzzles) that a player has designed in the workshop, which is the app's
//! editor, or been sent as links. A link's *code* is the text in it that encodes its contents.

use serde::{Deserialize, Serialize};

use crate::engine::{CodeWriter, ValidationError, name, require};
use crate::games::take_time::Clock;
use crate::save::Stored;
use crate::save::link::{LinkError, frame, unframe};

/// A custom clock with the name that its designer gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedClock {
    /// Empty if the clock has no name.
    pub name: String,
    pub clock: Clock,
}

impl NamedClock {
    /// The longest name, in letters.
    pub const NAME_LIMIT: usize = 24;
    /// The longest name in bytes, which is as much as fits in a link.
    const NAME_BYTES: usize = 160;
    /// Marks a link's code as that of a clock.
    const KIND: &str = "clock";

    pub fn is_valid_name(name: &str) -> bool {
        name.is_empty()
            || name.len() <= Self::NAME_BYTES && name::is_valid_new_name(name, Self::NAME_LIMIT)
    }

    /// Encodes the clock and its name for a link.
    pub fn code(&self) -> String {
        let mut code = CodeWriter::default();
        self.clock.write(&mut code);
        code.text(&self.name);
        frame(Self::KIND, &code)
    }

    /// Reads and validates the link's code at the start of `text`.
    pub fn open(text: &str) -> Result<Self, LinkError> {
        let mut code = unframe(Self::KIND, text)?;
        let named = Self { clock: Clock::read(&mut code)?, name: name::tidy(&code.text()?) };
        code.end()?;
        Ok(named.validate().map(|()| named)?)
    }

    pub(super) fn validate(&self) -> Result<(), ValidationError> {
        require(Self::is_valid_name(&self.name), "name")
    }
}

/// The player's collection of custom clocks, and their drafts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workshop {
    /// The clocks that the player has chosen to keep, the latest first.
    pub kept: Vec<NamedClock>,
    /// The clock that is open in the editor.
    pub draft: Option<NamedClock>,
    /// Drafts that were replaced in the editor without being kept, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_drafts: Vec<NamedClock>,
}

impl Workshop {
    pub const KEY: &str = "take-time:workshop";
    pub const MAX_KEPT: usize = 200;

    pub const MAX_EARLIER_DRAFTS: usize = 50;

    /// Opens `named` in the editor. The previous draft moves to the earlier drafts.
    pub fn open_in_editor(&mut self, named: NamedClock) {
        self.earlier_drafts.retain(|earlier| *earlier != named);
        if let Some(old) = self.draft.replace(named) {
            self.set_aside(old);
        }
    }

    /// Adds `design` to the earlier drafts, unless it is already stored or is just one of the board
    /// game's own clocks.
    fn set_aside(&mut self, design: NamedClock) {
        let is_printed = design.name.is_empty() && design.clock.id().is_some();
        let is_here = self.designs().any(|other| *other == design);
        if !is_printed && !is_here {
            self.earlier_drafts.insert(0, design);
            self.earlier_drafts.truncate(Self::MAX_EARLIER_DRAFTS);
        }
    }

    /// A different kept clock with the same name as `named`.
    pub fn namesake(&self, named: &NamedClock) -> Option<&NamedClock> {
        self.kept.iter().find(|other| {
            !named.name.is_empty()
                && name::key(&other.name) == name::key(&named.name)
                && *other != named
        })
    }

    /// Adds a clock to the collection. Returns false if the collection is full.
    pub fn keep(&mut self, named: NamedClock) -> bool {
        let is_kept = self.kept.contains(&named);
        let has_room = self.kept.len() < Self::MAX_KEPT;
        if has_room && !is_kept {
            self.earlier_drafts.retain(|earlier| *earlier != named);
            self.kept.insert(0, named);
        }
        has_room || is_kept
    }

    /// Keeps `named` in place of any unnamed copy of it, and of the clock that it `replaces`, which
    /// moves to the earlier drafts. Returns false if the collection is full.
    pub fn update(&mut self, named: NamedClock, replaces: Option<NamedClock>) -> bool {
        let unnamed = NamedClock { name: String::new(), clock: named.clock };
        self.kept.retain(|other| Some(other) != replaces.as_ref() && *other != unnamed);
        if let Some(replaced) = replaces {
            self.set_aside(replaced);
        }
        self.keep(named)
    }

    /// Merges in another device's clocks, and returns how many are new. `None` if they do not fit.
    pub(super) fn add(&mut self, other: Self) -> Option<u32> {
        let before = self.clone();
        other.kept.into_iter().rev().all(|named| self.keep(named)).then_some(())?;
        self.draft = self.draft.take().or(other.draft.clone());
        for design in other.draft.into_iter().chain(other.earlier_drafts) {
            if self.earlier_drafts.len() < Self::MAX_EARLIER_DRAFTS {
                self.set_aside(design);
            }
        }
        let is_new = |design: &&NamedClock| before.designs().all(|old| old != *design);
        let is_new_draft = |design: &&NamedClock| is_new(design) && !self.kept.contains(design);
        let drafts = self.draft.iter().chain(&self.earlier_drafts).filter(is_new_draft).count();
        Some((self.kept.len() - before.kept.len() + drafts) as u32)
    }

    fn designs(&self) -> impl Iterator<Item = &NamedClock> {
        self.kept.iter().chain(&self.draft).chain(&self.earlier_drafts)
    }
}

impl Stored for Workshop {
    fn validate(&self) -> Result<(), ValidationError> {
        require(
            self.kept.len() <= Self::MAX_KEPT
                && self.earlier_drafts.len() <= Self::MAX_EARLIER_DRAFTS,
            "clocks",
        )?;
        self.designs().try_for_each(NamedClock::validate)
    }
}
