//! Counts of what has been played. They take a bounded room, however much that is, and those of
//! two devices can be added with no game counted twice.

mod counts;
mod ledger;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::Summary;
use super::{Stored, encode};
use crate::engine::{Damage, name, require};
pub use counts::{ClockCount, Counts, GameCount, PlayerCount};
use ledger::Ledger;
pub use ledger::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// The only ledger that this device adds to.
    own: Ledger,
    imported: Vec<Ledger>,
    /// The last games before all were cleared. A guest is told of one again on each return.
    cleared: Vec<u32>,
}

impl Statistics {
    pub const KEY: &str = "statistics";
    /// What an import may fill, in bytes. The rest of the entry is for this device's own games.
    pub const IMPORT_LIMIT: usize = Self::SIZE_LIMIT / 2;
    const MOST_LEDGERS: usize = 500;

    pub fn count(&mut self, outcome: Outcome) {
        let is_imported = |id: u32| self.imported.iter().any(|it| it.ids.contains(&id));
        let id = outcome.id;
        if !self.own.ids.contains(&id) && !self.cleared.contains(&id) && !is_imported(id) {
            self.own.enter(outcome, &is_imported);
        }
    }

    pub fn clear(&mut self) {
        let cleared = self.own.ids.iter().chain(&self.cleared).take(Summary::KEPT);
        *self = Self { cleared: cleared.copied().collect(), ..Self::default() };
    }

    /// These statistics with `other`'s games too. `None` if that is over [`Self::IMPORT_LIMIT`].
    pub fn with(mut self, other: Self) -> Option<Self> {
        let mut has_grown = false;
        for mut theirs in other.imported.into_iter().chain([other.own]) {
            for ours in self.ledgers() {
                if !theirs.goes_on_from(ours) {
                    theirs.part_from(ours);
                }
            }
            if self.ledgers().any(|ours| ours.goes_on_from(&theirs)) {
                continue;
            }
            if theirs.goes_on_from(&self.own) {
                self.own = Ledger::default();
            }
            self.imported.retain(|ours| !theirs.goes_on_from(ours));
            self.imported.push(theirs);
            has_grown = true;
        }
        let fits = || {
            self.imported.len() <= Self::MOST_LEDGERS && encode(&self).len() <= Self::IMPORT_LIMIT
        };
        (!has_grown || fits()).then_some(self)
    }

    pub fn played(&self) -> u32 {
        self.parts().iter().fold(0, |sum, part| sum.saturating_add(part.played()))
    }

    /// The sum of it all. Each name is first `translated`, and those that then read alike are one
    /// player's.
    pub fn totals(&self, translated: &dyn Fn(&str) -> String) -> Counts {
        let (mut totals, mut spellings) = (Counts::default(), Vec::<(String, String)>::new());
        for mut part in self.parts() {
            for player in part.games.iter_mut().flat_map(|game| &mut game.players) {
                let name = translated(&player.name);
                let key = name::key(&name);
                let place = spellings.binary_search_by(|it| it.0.cmp(&key));
                let place = place.unwrap_or_else(|place| {
                    spellings.insert(place, (key, name));
                    place
                });
                player.name.clone_from(&spellings[place].1);
            }
            totals.add(part);
        }
        totals
    }

    /// Counts that have no game in common, the earliest first.
    fn parts(&self) -> Vec<Counts> {
        let mut parts: Vec<Counts> = self.ledgers().map(|it| it.earlier.clone()).collect();
        let mut counted: Vec<u32> = self.ledgers().flat_map(Ledger::summed).collect();
        for outcome in self.ledgers().flat_map(|it| it.apart.iter().rev()) {
            if !counted.contains(&outcome.id) {
                counted.push(outcome.id);
                parts.push(outcome.counts());
            }
        }
        parts
    }

    fn ledgers(&self) -> impl Iterator<Item = &Ledger> {
        self.imported.iter().chain([&self.own])
    }
}

impl Stored for Statistics {
    const SIZE_LIMIT: usize = 1024 * 1024;

    fn check(&self) -> Result<(), Damage> {
        require(self.imported.len() <= Self::MOST_LEDGERS, "games")?;
        self.ledgers().try_for_each(Ledger::check)
    }

    /// Format 1 has one sum, and the ids of the `latest` games, cleared or not.
    fn migrate(version: u64, data: &mut Value) {
        let Some(latest) = data["latest"].as_array().filter(|_| version == 1) else { return };
        let games = data["games"].as_array().into_iter().flatten();
        let played = games.filter_map(|it| it["played"].as_u64()).fold(0, u64::saturating_add);
        let (ids, cleared) = latest.split_at(played.min(latest.len() as u64) as usize);
        let field = |name: &str, value: Value| (name.to_owned(), value);
        let none = || Value::Array(Vec::new());
        let own = [
            field("first", ids.last().cloned().unwrap_or_default()),
            field("ids", ids.into()),
            field("apart", none()),
            field("earlier", data.clone()),
        ];
        let own = field("own", Value::from_iter(own));
        *data =
            Value::from_iter([own, field("imported", none()), field("cleared", cleared.into())]);
    }
}
