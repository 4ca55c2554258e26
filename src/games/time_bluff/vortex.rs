//! Resolves Vortexes and flips, each of which can set off the other. A Vortex is a card that passes
//! every hand to a neighbour, and a flip turns the top card of the draw pile onto a pile.

use super::round::{NextPhase, RoundEnded, TurnResolver};
use super::{Card, Claim, Event, Hour, PassDirection, Phase, TurnStage};
use crate::engine::{Seat, sorted};

impl TurnResolver<'_> {
    /// Passes every hand in `direction` for a Vortex that has left the game, and replaces the
    /// Vortex from the draw pile.
    pub fn steer(
        &mut self,
        claim: Claim,
        seat: Seat,
        direction: PassDirection,
        cause: TurnStage,
    ) -> NextPhase {
        let (players, hands) = (self.round.players(), &self.round.hands);
        self.round.hands = Seat::all(players)
            .map(|receiver| hands[direction.giver(receiver, players)].clone())
            .collect();
        self.events.push_public(Event::HandsPassed(direction));
        for (owner, hand) in self.round.hands.iter() {
            self.events.push_private(owner, Event::Received(sorted(hand)));
        }

        let TurnStage::Uncovered(loser) = cause else {
            // House rule: whoever is passed an empty hand wins the round at once, with no
            // challenge.
            self.end_if_anyone_is_out()?;
            return self.flip(claim, seat, cause);
        };
        // House rule: any card may replace a Vortex that a challenge uncovered. The loser of the
        // challenge takes it with the pile.
        match self.reveal_top_card()? {
            Card::Vortex => self.activate_vortex(claim, seat, cause),
            card => {
                self.pile(claim.pile).show(card, None);
                self.take_pile(claim, seat, loser)
            }
        }
    }

    /// Removes a flipped or uncovered Vortex from the game, and asks `seat` for its direction.
    pub fn activate_vortex(&mut self, claim: Claim, seat: Seat, cause: TurnStage) -> NextPhase {
        self.round.vortexes_out += 1;
        Ok(Phase::Steering(claim, seat, cause))
    }

    /// Has `seat` turn the top card of the draw pile onto the claim's pile. A card that cannot lie
    /// face up goes to the bottom of the draw pile, and the next is turned.
    pub fn flip(&mut self, claim: Claim, seat: Seat, cause: TurnStage) -> NextPhase {
        while self.round.draw_pile.iter().any(|card| card.stands_alone()) {
            match self.reveal_top_card()? {
                card @ Card::Clock(hour) => {
                    self.pile(claim.pile).show(card, Some(hour));
                    return self.resume(claim, cause);
                }
                Card::Wild => {
                    self.pile(claim.pile).show(Card::Wild, None);
                    return Ok(Phase::Naming(claim, seat, cause));
                }
                Card::Vortex => return self.activate_vortex(claim, seat, cause),
                card => {
                    self.round.draw_pile.insert(0, card);
                    self.events.push_public(Event::Buried(card));
                }
            }
        }
        Err(RoundEnded)
    }

    /// Sets the hour of a Wild (a card that stands for any hour) that was flipped.
    pub fn name(&mut self, claim: Claim, hour: Hour, cause: TurnStage) -> NextPhase {
        self.pile(claim.pile).hour = Some(hour);
        self.events.push_public(Event::Named(hour));
        self.resume(claim, cause)
    }

    fn reveal_top_card(&mut self) -> Result<Card, RoundEnded> {
        let card = self.take_top_card()?;
        self.events.push_public(Event::Flipped(card));
        Ok(card)
    }
}
