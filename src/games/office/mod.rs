//! Escape Tom's Office, a game in which 2 to 12 players race to get rid of their cards. This file
//! has its set-up and its format in shareable links.

mod rules;
mod tutorial;

use std::iter::repeat_n;
use std::ops::RangeInclusive;

pub use rules::{ITEMS, Office, special};
use rules::{REDS_PER_ITEM, boxes};

use super::shedding::{Rank, SheddingGame, TutorialDeal};
use crate::engine::{Chance, CodeReader, CodeWriter, Ladder, Rival, ValidationError};

impl SheddingGame for Office {
    const SLUG: &str = "office";
    const PLAYERS: RangeInclusive<u8> = 2..=12;
    const WINNER_STARTS: bool = false;
    type Options = ();
    const LADDER: Ladder<()> = {
        let (two, three) = (((), 2), ((), 3));
        Ladder { champion: Rival::Tom, tables: [two, two, two, two, three, three, three, three] }
    };

    fn new((): (), players: u8, chance: &mut Chance) -> Self {
        let copies = REDS_PER_ITEM * boxes(players);
        let mut reds: Vec<Rank> =
            Rank::all(ITEMS).flat_map(|item| repeat_n(item, copies)).collect();
        chance.shuffle(&mut reds);
        Self { reds, showing: 0 }
    }

    fn dealt_with(&self) {}

    fn script() -> TutorialDeal<Self> {
        tutorial::script()
    }

    fn write(&self, code: &mut CodeWriter) {
        code.list(&Rank::all(ITEMS).collect::<Vec<_>>(), &self.reds);
    }

    fn read(code: &mut CodeReader) -> Result<Self, ValidationError> {
        Ok(Self { reds: code.list(&Rank::all(ITEMS).collect::<Vec<_>>())?, showing: 0 })
    }
}
