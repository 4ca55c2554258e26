//! The handicaps of Rebirth, the mode that follows the campaign. Each adds a rule to a clock, which
//! is one puzzle: a dial of six segments, in which the team places cards.

use serde::{Deserialize, Serialize};

use super::{CentreRule, Clock, MustPlay, Segment};

/// An optional rule that makes a clock harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    /// A player chooses a card and whether it goes face up. The player on their left chooses where
    /// the card goes.
    PassACard,
    /// An extra pointer on the clock blocks two opposite segments, and moves on after each card.
    SecondHand,
    /// A player who holds a card of the Solar suit has to play one.
    SolarFirst,
    /// The highest and lowest segment totals may differ by at most 12.
    NarrowSpread,
    /// A 10, 11 or 12 that shares its segment counts 10 less.
    HighCardsShrink,
    /// The team may play two fewer cards face up.
    FewerEyes,
}

impl Handicap {
    pub const ALL: [Self; 6] = [
        Self::PassACard,
        Self::SecondHand,
        Self::SolarFirst,
        Self::NarrowSpread,
        Self::HighCardsShrink,
        Self::FewerEyes,
    ];

    /// The whole-clock rule that this handicap adds.
    pub fn rule(self) -> CentreRule {
        match self {
            Self::PassACard => CentreRule::PassACard,
            Self::SecondHand => CentreRule::SecondHand,
            Self::SolarFirst => CentreRule::MustPlay(MustPlay::Solar),
            Self::NarrowSpread => CentreRule::Spread(12),
            Self::HighCardsShrink => CentreRule::HighCardsShrink,
            Self::FewerEyes => CentreRule::FewerEyes,
        }
    }

    /// Whether this handicap may be used on `clock`.
    pub fn is_allowed_on(self, clock: Clock) -> bool {
        match self {
            // House rule: not on a dial that turns, where every segment might end up blocked.
            Self::SecondHand => {
                !clock.can_turn()
                    && !clock.has_centre_rule(CentreRule::SecondHand)
                    && clock.has_room_for_second_hand()
            }
            Self::SolarFirst => clock.must_play().is_none(),
            _ => true,
        }
    }
}

/// The handicaps that a team has picked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicaps {
    pass_a_card: bool,
    /// If the second hand is on, one of the two opposite segments that it blocks for the first
    /// card.
    pub second_hand: Option<Segment>,
    solar_first: bool,
    narrow_spread: bool,
    high_cards_shrink: bool,
    fewer_eyes: bool,
}

impl Handicaps {
    pub fn has(self, handicap: Handicap) -> bool {
        match handicap {
            Handicap::PassACard => self.pass_a_card,
            Handicap::SecondHand => self.second_hand.is_some(),
            Handicap::SolarFirst => self.solar_first,
            Handicap::NarrowSpread => self.narrow_spread,
            Handicap::HighCardsShrink => self.high_cards_shrink,
            Handicap::FewerEyes => self.fewer_eyes,
        }
    }

    /// This set with `handicap` switched on or off.
    pub fn with(mut self, handicap: Handicap, is_on: bool) -> Self {
        match handicap {
            Handicap::PassACard => self.pass_a_card = is_on,
            Handicap::SecondHand => self.second_hand = is_on.then_some(Segment::FIRST),
            Handicap::SolarFirst => self.solar_first = is_on,
            Handicap::NarrowSpread => self.narrow_spread = is_on,
            Handicap::HighCardsShrink => self.high_cards_shrink = is_on,
            Handicap::FewerEyes => self.fewer_eyes = is_on,
        }
        self
    }

    pub fn iter(self) -> impl Iterator<Item = Handicap> {
        Handicap::ALL.into_iter().filter(move |&handicap| self.has(handicap))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// This set without the handicaps that may not be used on `clock`.
    pub fn allowed_on(self, clock: impl Into<Clock>) -> Self {
        let clock = clock.into();
        self.iter()
            .filter(|handicap| !handicap.is_allowed_on(clock))
            .fold(self, |rest, handicap| rest.with(handicap, false))
    }
}

impl FromIterator<Handicap> for Handicaps {
    fn from_iter<I: IntoIterator<Item = Handicap>>(picked: I) -> Self {
        picked.into_iter().fold(Self::default(), |all, handicap| all.with(handicap, true))
    }
}
