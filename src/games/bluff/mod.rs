//! Bluff, with a pack of 52, in its Chinese and American variants.

mod rules;
mod tutorial;

use std::ops::RangeInclusive;

pub use rules::{Bluff, RANKS, Variant};

use super::shedding::{Rank, SheddingGame, TutorialDeal};
use crate::engine::{Chance, CodeReader, CodeWriter, Ladder, Rival, ValidationError};

impl SheddingGame for Bluff {
    const SLUG: &str = "bluff";
    const PLAYERS: RangeInclusive<u8> = 3..=8;
    const WINNER_STARTS: bool = true;
    type Options = Variant;
    const LADDER: Ladder<Variant> = {
        let (chinese, american) = ((Variant::Chinese, 3), (Variant::American, 3));
        let tables = [chinese, chinese, chinese, american, chinese, american, american, chinese];
        Ladder { champion: Rival::Vesper, tables }
    };

    fn new(variant: Variant, _: u8, _: &mut Chance) -> Self {
        match variant {
            Variant::Chinese => Self::Chinese,
            Variant::American => Self::American(Rank::FIRST),
        }
    }

    fn dealt_with(&self) -> Variant {
        match self {
            Self::Chinese => Variant::Chinese,
            Self::American(_) => Variant::American,
        }
    }

    fn script() -> TutorialDeal<Self> {
        tutorial::script()
    }

    fn write(&self, code: &mut CodeWriter) {
        code.digit((*self != Self::Chinese).into());
    }

    fn read(code: &mut CodeReader) -> Result<Self, ValidationError> {
        code.one_of(&[Self::Chinese, Self::American(Rank::FIRST)])
    }
}
