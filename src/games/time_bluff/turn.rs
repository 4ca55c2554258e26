//! Resolves a turn: the face-down card, the face-up card that covers it, the effect of any Partner
//! (a special card), and the draw.

use super::round::{NextPhase, RoundEnded, TurnResolver};
use super::view::is_draw_due;
use super::{Card, Claim, Cover, Event, Gift, Partner, Phase, TurnStage};
use crate::engine::{ChallengeWindow, Seat};

impl TurnResolver<'_> {
    /// Plays `hidden` face down, and then `cover` face up on top of it.
    pub fn play(&mut self, claim: Claim, hidden: Card, cover: Option<Cover>) -> NextPhase {
        self.remove_from_hand(claim.player, hidden);
        self.pile(claim.pile).hide(hidden, claim.player, claim.hour);
        self.events.push_public(Event::Hid(claim.pile, claim.hour));
        self.events.push_private(claim.player, Event::Spent(hidden));
        match cover {
            Some(cover) => self.play_face_up(claim, claim.player, cover, TurnStage::Cover),
            None => self.draw_step(claim),
        }
    }

    /// Plays a card face up from `seat`'s hand, to cover a face-down card or to replace a pile that
    /// was taken.
    pub fn play_face_up(
        &mut self,
        claim: Claim,
        seat: Seat,
        cover: Cover,
        cause: TurnStage,
    ) -> NextPhase {
        self.remove_from_hand(seat, cover.card());
        self.events.push_public(Event::Laid(cover.card()));
        match cover {
            Cover::Clock(hour) => self.pile(claim.pile).show(cover.card(), Some(hour)),
            Cover::Wild(hour) => {
                self.pile(claim.pile).show(Card::Wild, Some(hour));
                self.events.push_public(Event::Named(hour));
            }
            Cover::Vortex(direction) => {
                self.round.vortexes_out += 1;
                return self.steer(claim, seat, direction, cause);
            }
            Cover::Partner(partner, gift) => {
                let clock = Card::Clock(partner.hour());
                self.remove_from_hand(seat, clock);
                self.pile(claim.pile).show(cover.card(), None);
                self.pile(claim.pile).show(clock, Some(partner.hour()));
                self.apply_partner(seat, partner, gift)?;
            }
        }
        self.resume(claim, cause)
    }

    /// Continues the turn once the pile has a face-up top card again. `cause` says how far the turn
    /// had got.
    pub fn resume(&mut self, claim: Claim, cause: TurnStage) -> NextPhase {
        match cause {
            TurnStage::Cover => self.draw_step(claim),
            TurnStage::Gap | TurnStage::Uncovered(_) => self.next_turn(claim.player),
        }
    }

    /// Makes `seat` draw a card instead of playing, because it holds none that can be played face
    /// up.
    pub fn draw_instead(&mut self, seat: Seat) -> NextPhase {
        self.events.push_public(Event::Stuck);
        self.draw(seat, 1)?;
        self.next_turn(seat)
    }

    /// Makes the draw that ends a play, if one is due, and asks the others whether they challenge
    /// the claim. `draws` is false if the player forgot to draw, which costs two cards.
    pub fn end_turn(&mut self, claim: Claim, draws: bool) -> NextPhase {
        if is_draw_due(self.round.hands[claim.player].len()) {
            if !draws {
                self.events.push_public(Event::ForgotToDraw);
            }
            self.draw(claim.player, if draws { 1 } else { 2 })?;
        }
        if claim.is_safe {
            return self.next_turn(claim.player);
        }
        Ok(Phase::Window(claim, ChallengeWindow::open(claim.player, self.round.players())))
    }

    /// Draws automatically or, with the "draw by hand" option, asks the player.
    fn draw_step(&mut self, claim: Claim) -> NextPhase {
        // The player is asked even when no draw is due. Otherwise the question itself would remind
        // them to draw.
        if self.options.draw_by_hand && !self.round.hands[claim.player].is_empty() {
            return Ok(Phase::Drawing(claim));
        }
        self.end_turn(claim, true)
    }

    fn apply_partner(
        &mut self,
        seat: Seat,
        partner: Partner,
        gift: Option<Gift>,
    ) -> Result<(), RoundEnded> {
        let players = self.round.players();
        match (partner, gift) {
            (Partner::Beam, Some(Gift { card, to })) => {
                self.remove_from_hand(seat, card);
                self.events.push_public(Event::Gave(to));
                self.events.push_private(seat, Event::Spent(card));
                self.receive(to, &[card]);
            }
            (Partner::Broken, _) => {
                for other in seat.lap(players).filter(|&other| other != seat) {
                    self.draw(other, 1)?;
                }
            }
            (Partner::Snooze, _) => {
                self.round.asleep = self.round.asleep.with(seat.left(players));
                self.draw(seat.left(players), 1)?;
            }
            (Partner::Beam, None) | (Partner::Jungle, _) => {}
        }
        Ok(())
    }
}
