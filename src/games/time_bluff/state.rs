//! The state of a match of Tom's Time Bluff, and where each round's cards come from.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::{Options, Phase};
use crate::engine::{BySeat, Chance, CodeReader, Seat};

/// The whole state of a match of Tom's Time Bluff, secrets included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeBluff {
    pub(super) options: Options,
    pub(super) phase: Phase,
    pub(super) dealer: Seat,
    /// Each seat's penalty points from the rounds that have been scored.
    pub(super) totals: BySeat<u16>,
    /// The number of the current round, counted from 1.
    pub(super) number: u16,
    pub(super) round: Round,
    /// If the match came from a shared link, the encoded deals of the rounds still to come.
    /// Otherwise empty.
    #[serde(rename = "stacked", default, skip_serializing_if = "String::is_empty")]
    pub(super) linked_rounds: String,
}

impl TimeBluff {
    /// A match whose first round is `round`. The player to the left of `dealer` starts.
    pub(super) fn new(options: Options, dealer: Seat, round: Round) -> Self {
        let (phase, totals) = (Phase::Turn(dealer.left(round.players())), round.hands.map(|_| 0));
        Self { options, phase, dealer, totals, number: 1, round, linked_rounds: String::new() }
    }

    /// Deals the next round: from the link that the match came from, or else by shuffling.
    pub(super) fn next_deal(&mut self, chance: &mut Chance) -> Round {
        let (options, players, mut rest) =
            (self.options, self.round.players(), CodeReader(&self.linked_rounds));
        let round = Round::read(options, players, &mut rest);
        let CodeReader(unread) = rest;
        self.linked_rounds = unread.to_owned();
        round.unwrap_or_else(|_| Round::deal(options, players, chance))
    }
}
