//! One round's cards, and what every step of a turn does with them.

use serde::{Deserialize, Serialize};

use super::pile::Pile;
use super::{Card, Event, Options, Phase, PileId};
use crate::engine::{BySeat, Chance, Events, Seat, SeatSet, sorted, take_one};

const HAND: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    pub hands: BySeat<Vec<Card>>,
    pub piles: Vec<Pile>,
    /// Top last.
    pub draw_pile: Vec<Card>,
    pub vortexes_out: u8,
    pub asleep: SeatSet,
}

impl Round {
    pub fn deal(options: Options, players: u8, chance: &mut Chance) -> Self {
        let mut deck = Card::deck(options.partners);
        chance.shuffle(&mut deck);
        let hands = Seat::all(players).map(|_| deck.split_off(deck.len() - HAND)).collect();
        // House rule: only clocks start a pile, and anything else is shuffled back.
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

    /// The round that has these [`Self::cards`], if there is one.
    pub fn laid_out(options: Options, players: u8, mut cards: Vec<Card>) -> Option<Self> {
        (sorted(&cards) == Card::deck(options.partners)).then_some(())?;
        let hands = Seat::all(players).map(|_| cards.drain(..HAND).collect()).collect();
        let pile = |card: Card| match card {
            Card::Clock(hour) => Some(Pile { layers: vec![(card, None)], hour: Some(hour) }),
            _ => None,
        };
        let piles = cards.drain(..PileId::ALL.len()).map(pile).collect::<Option<_>>()?;
        Some(Self { hands, piles, draw_pile: cards, vortexes_out: 0, asleep: SeatSet::EMPTY })
    }

    pub fn players(&self) -> u8 {
        self.hands.players()
    }

    pub fn finisher(&self) -> Option<Seat> {
        self.hands.iter().find(|(_, hand)| hand.is_empty()).map(|(seat, _)| seat)
    }
}

/// The round has ended, wherever the turn was. As an error, so that `?` stops it there and then.
pub(super) struct RoundEnds;

/// Where a step leads: to the next point at which the game waits, or out of the round.
pub(super) type Next = Result<Phase, RoundEnds>;

/// A round while an action is being carried out.
pub(super) struct Flow<'a> {
    pub round: &'a mut Round,
    pub options: Options,
    pub events: &'a mut Events<Event>,
}

impl Flow<'_> {
    pub fn pile(&mut self, pile: PileId) -> &mut Pile {
        &mut self.round.piles[pile.index()]
    }

    pub fn spend(&mut self, seat: Seat, card: Card) {
        take_one(&mut self.round.hands[seat], card);
    }

    /// Sorted, so that a seat learns which cards came and not in what order they lay.
    pub fn receive(&mut self, seat: Seat, cards: &[Card]) {
        self.round.hands[seat].extend(cards);
        self.events.whisper(seat, Event::Received(sorted(cards)));
    }

    pub fn top_card(&mut self) -> Result<Card, RoundEnds> {
        self.round.draw_pile.pop().ok_or(RoundEnds)
    }

    pub fn draw(&mut self, seat: Seat, count: u8) -> Result<(), RoundEnds> {
        let cards: Vec<Card> = (0..count).map_while(|_| self.top_card().ok()).collect();
        if !cards.is_empty() {
            self.events.announce(Event::Drew(seat, cards.len() as u8));
            self.receive(seat, &cards);
        }
        if cards.len() < count.into() { Err(RoundEnds) } else { Ok(()) }
    }

    pub fn end_if_anyone_is_out(&self) -> Result<(), RoundEnds> {
        self.round.finisher().map_or(Ok(()), |_| Err(RoundEnds))
    }

    /// `player`'s turn is over.
    pub fn next_turn(&mut self, player: Seat) -> Next {
        self.end_if_anyone_is_out()?;
        let mut next = player.left(self.round.players());
        while self.round.asleep.contains(next) {
            self.events.announce(Event::MissedTurn(next));
            self.round.asleep = self.round.asleep.without(next);
            next = next.left(self.round.players());
        }
        Ok(Phase::Turn(next))
    }
}
