//! Resolves a challenge to a player's claim about their face-down card: the card is turned over,
//! the loser takes the pile, and the winner fills the gap where the pile was.

use super::round::{NextPhase, TurnResolver};
use super::{Card, Claim, Cover, Event, Phase, Showdown, TurnStage};
use crate::engine::Seat;

impl TurnResolver<'_> {
    /// Resolves `challenger`'s challenge to `claim`.
    pub fn challenge(&mut self, claim: Claim, challenger: Seat) -> NextPhase {
        let Some(depth) = self.pile(claim.pile).last_hidden() else {
            return self.next_turn(claim.player);
        };
        let (card, _) = self.pile(claim.pile).layers[depth];
        let showdown = Showdown { claim, challenger, card };
        self.events.push_public(Event::Shown(showdown));

        // An uncovered Vortex card passes every hand to a neighbour. House rule: it does not if the
        // claim is true and was made with the player's last cards.
        let has_won = showdown.is_true() && self.round.hands[claim.player].is_empty();
        if showdown.card == Card::Vortex && !has_won {
            self.pile(claim.pile).layers.remove(depth);
            return self.activate_vortex(claim, challenger, TurnStage::Uncovered(showdown.loser()));
        }
        self.take_pile(claim, challenger, showdown.loser())
    }

    /// Gives the challenged pile to `loser`, and asks the winner to fill the gap.
    pub fn take_pile(&mut self, claim: Claim, challenger: Seat, loser: Seat) -> NextPhase {
        let cards: Vec<Card> = std::mem::take(self.pile(claim.pile)).cards().collect();
        self.events.push_public(Event::Took(loser, cards.len() as u8));
        self.receive(loser, &cards);
        self.end_if_anyone_is_out()?;
        Ok(Phase::Filling(claim, if loser == challenger { claim.player } else { challenger }))
    }

    /// Starts a new pile in the gap with the card `cover` from `seat`'s hand or, if that is `None`,
    /// with the top card of the draw pile.
    pub fn fill(&mut self, claim: Claim, seat: Seat, cover: Option<Cover>) -> NextPhase {
        match cover {
            Some(cover) => self.play_face_up(claim, seat, cover, TurnStage::Gap),
            None => self.flip(claim, seat, TurnStage::Gap),
        }
    }
}
