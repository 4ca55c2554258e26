//! The rules of Escape Tom's Office: players put green cards face down, and claim that they all
//! show the same item as the face-up red card.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use crate::engine::{ChallengeResult, Chance, Events, Seat, ValidationError, require};
use crate::games::shedding::{Card, Event, Rank, Rules, TurnRules};

/// The number of different items. House rule: they are badge, coffee, key, phone, stapler and tie,
/// and each is on the same number of cards.
pub const ITEMS: u8 = 6;
pub(super) const REDS_PER_ITEM: usize = 3;
const GREENS_PER_ITEM: usize = 6;
/// A larger table shuffles two boxes of cards together.
const PLAYERS_PER_BOX: u8 = 6;

/// The rules of Escape Tom's Office, with its stack of red cards. The face-up red card shows the
/// item that every play has to claim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Office {
    /// Every red card, in the order in which they are turned.
    pub(super) reds: Vec<Rank>,
    /// The index in `reds` of the card that is face up.
    pub(super) showing: u8,
}

/// The special green card whose first item is `first`. A special card matches any of three items.
/// House rule: by item number, the sets of three are 1-2-4, 2-3-5 and so on,
/// wrapping round after 6.
pub fn special(first: Rank) -> Card {
    Card::new(&[0, 1, 3].map(|steps| first.after(steps, ITEMS)), None)
}

/// How many boxes of cards a table of `players` needs.
pub(super) fn boxes(players: u8) -> usize {
    players.div_ceil(PLAYERS_PER_BOX).into()
}

impl Rules for Office {
    fn deck(&self, players: u8) -> Vec<Card> {
        let mut one_box = Vec::new();
        for item in Rank::all(ITEMS) {
            one_box.extend(repeat_n(Card::new(&[item], None), GREENS_PER_ITEM));
            one_box.push(special(item));
        }
        one_box.repeat(boxes(players))
    }

    fn dealt_count(&self, players: u8) -> usize {
        let greens = self.deck(players).len();
        greens - greens % usize::from(players)
    }

    fn turn_rules(&self, top: Option<Rank>) -> TurnRules {
        TurnRules {
            claim: Some(self.reds[usize::from(self.showing)]),
            rank_count: ITEMS,
            rank_advances: false,
            max_cards: u8::MAX,
            may_pass: top.is_none(),
            may_discard: top.is_some(),
            honest_finish: true,
            reds_left: Some(self.reds.len() as u8 - 1 - self.showing),
        }
    }

    /// The pile is cleared only once every player has passed, so the first who passed has the next
    /// turn.
    fn passes_to_clear(&self, players: u8) -> u8 {
        players
    }

    fn next_after_challenge(&self, challenge: ChallengeResult, players: u8) -> Seat {
        if challenge.was_true { challenge.player.left(players) } else { challenge.challenger }
    }

    fn on_pile_cleared(&mut self, chance: &mut Chance, events: &mut Events<Event>) {
        self.showing += 1;
        if usize::from(self.showing) == self.reds.len() {
            chance.shuffle(&mut self.reds);
            self.showing = 0;
            events.push_public(Event::Reshuffled);
        }
        events.push_public(Event::Turned(self.reds[usize::from(self.showing)]));
    }

    fn validate(&self, players: u8) -> Result<(), ValidationError> {
        let copies = REDS_PER_ITEM * boxes(players);
        let count = |item: Rank| self.reds.iter().filter(|&&red| red == item).count();
        let is_whole = self.reds.len() == copies * usize::from(ITEMS)
            && Rank::all(ITEMS).all(|item| count(item) == copies);
        require(is_whole && usize::from(self.showing) < self.reds.len(), "red cards")
    }
}
