//! The cards of one round of Tom's Time Bluff, and the basic operations that a turn performs on
//! them.

use serde::{Deserialize, Serialize};

use super::pile::Pile;
use super::{Card, Event, Options, Phase, PileId};
use crate::engine::{
    BySeat, Chance, CodeReader, Events, Seat, SeatSet, ValidationError, sorted, take_one,
};

const HAND_SIZE: usize = 6;

/// Where every card of the current round is, secrets included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    pub hands: BySeat<Vec<Card>>,
    pub piles: Vec<Pile>,
    /// The cards left to draw, with the top card last.
    pub draw_pile: Vec<Card>,
    /// The number of Vortex cards that have taken effect (passing every hand to a neighbour), and
    /// so left the round.
    pub vortexes_out: u8,
    /// The seats that will miss their next turn.
    pub asleep: SeatSet,
}

impl Round {
    pub fn deal(options: Options, players: u8, chance: &mut Chance) -> Self {
        let mut deck = Card::deck(options.partners);
        chance.shuffle(&mut deck);
        let hands = Seat::all(players).map(|_| deck.split_off(deck.len() - HAND_SIZE)).collect();
        // House rule: only clock cards (those that show an hour) start a pile, and anything else is
        // shuffled back.
        let start_pile = |_: PileId| {
            let mut pile = Pile::default();
            while pile.hour.is_none() {
                match deck.last() {
                    Some(&Card::Clock(hour)) => pile.show(deck.remove(deck.len() - 1), Some(hour)),
                    _ => chance.shuffle(&mut deck),
                }
            }
            pile
        };
        let piles = PileId::ALL.map(start_pile).into();
        Self { hands, piles, draw_pile: deck, vortexes_out: 0, asleep: SeatSet::EMPTY }
    }

    /// The cards of a round that has just been dealt: each hand, each pile, and the draw pile.
    pub fn cards(&self) -> Vec<Card> {
        let piles = self.piles.iter().flat_map(Pile::cards).collect();
        [self.hands.values().concat(), piles, self.draw_pile.clone()].concat()
    }

    /// Rebuilds a newly dealt round from the list that [`Self::cards`] gives. `None` if that is not
    /// a valid deal.
    fn from_cards(options: Options, players: u8, mut cards: Vec<Card>) -> Option<Self> {
        if sorted(&cards) != Card::deck(options.partners) {
            return None;
        }
        let hands = Seat::all(players).map(|_| cards.drain(..HAND_SIZE).collect()).collect();
        let pile = |card: Card| match card {
            Card::Clock(hour) => {
                Some(Pile { layers: vec![(card, None)], hour: Some(hour), claims: Vec::new() })
            }
            _ => None,
        };
        let piles = cards.drain(..PileId::ALL.len()).map(pile).collect::<Option<_>>()?;
        Some(Self { hands, piles, draw_pile: cards, vortexes_out: 0, asleep: SeatSet::EMPTY })
    }

    /// Reads a newly dealt round from a shareable link.
    pub fn read(
        options: Options,
        players: u8,
        code: &mut CodeReader,
    ) -> Result<Self, ValidationError> {
        Self::from_cards(options, players, code.list(&Card::kinds())?)
            .ok_or(ValidationError("cards"))
    }

    pub fn players(&self) -> u8 {
        self.hands.players()
    }

    /// The seat that has no cards left, if any.
    pub fn finisher(&self) -> Option<Seat> {
        self.hands.iter().find(|(_, hand)| hand.is_empty()).map(|(seat, _)| seat)
    }
}

/// Signals that the round has ended in the middle of a turn. It is an error type so that `?` skips
/// the rest of the turn.
pub(super) struct RoundEnded;

/// The result of a step of a turn: the next phase in which the game waits, or the end of the round.
pub(super) type NextPhase = Result<Phase, RoundEnded>;

/// Carries out one player's action on a round, and collects the events that it causes.
pub(super) struct TurnResolver<'a> {
    pub round: &'a mut Round,
    pub options: Options,
    pub events: &'a mut Events<Event>,
}

impl TurnResolver<'_> {
    pub fn pile(&mut self, pile: PileId) -> &mut Pile {
        &mut self.round.piles[pile.index()]
    }

    /// Removes `card` from `seat`'s hand.
    pub fn remove_from_hand(&mut self, seat: Seat, card: Card) {
        take_one(&mut self.round.hands[seat], card);
    }

    /// Adds `cards` to `seat`'s hand. The event lists them sorted, so that the seat does not learn
    /// the order in which they lay.
    pub fn receive(&mut self, seat: Seat, cards: &[Card]) {
        self.round.hands[seat].extend(cards);
        self.events.push_private(seat, Event::Received(sorted(cards)));
    }

    /// Takes the top card off the draw pile. The round ends if there is none.
    pub fn take_top_card(&mut self) -> Result<Card, RoundEnded> {
        self.round.draw_pile.pop().ok_or(RoundEnded)
    }

    /// Makes `seat` draw `count` cards. The round ends if there are too few.
    pub fn draw(&mut self, seat: Seat, count: u8) -> Result<(), RoundEnded> {
        let cards: Vec<Card> = (0..count).map_while(|_| self.take_top_card().ok()).collect();
        if !cards.is_empty() {
            self.events.push_public(Event::Drew(seat, cards.len() as u8));
            self.receive(seat, &cards);
        }
        if cards.len() < count.into() { Err(RoundEnded) } else { Ok(()) }
    }

    pub fn end_if_anyone_is_out(&self) -> Result<(), RoundEnded> {
        match self.round.finisher() {
            Some(_) => Err(RoundEnded),
            None => Ok(()),
        }
    }

    /// Ends `player`'s turn, and passes it to the next seat that does not have to miss one.
    pub fn next_turn(&mut self, player: Seat) -> NextPhase {
        self.end_if_anyone_is_out()?;
        let mut next = player.left(self.round.players());
        while self.round.asleep.contains(next) {
            self.events.push_public(Event::MissedTurn(next));
            self.round.asleep = self.round.asleep.without(next);
            next = next.left(self.round.players());
        }
        Ok(Phase::Turn(next))
    }
}
