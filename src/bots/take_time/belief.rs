//! Deals the unseen cards again and again, as often in each way as the team's moves suggest.
//!
//! This is a Metropolis walk, whose step swaps two unseen cards of one suit. A seat's moves depend
//! on its own cards alone, so a step has to weigh again only the seats that it touches.

use std::collections::HashMap;

use super::board::{Board, Player};
use super::decision::Decision;
use super::policy_net::TRAINED;
use super::shortfall::Tally;
use super::sight::Sight;
use super::style::Style;
use super::world::World;
use crate::bots::odds::Dice;
use crate::engine::SeatSet;
use crate::games::take_time::Card;

const WARM_UP: usize = 200;
const STEPS_A_WORLD: usize = 8;
/// The holder of the undealt cards, after the four seats.
const DECK: usize = 4;
/// How often a follower is expected to take its second choice.
const SLIPS: f32 = 0.06;
/// How often a seat waits though it could start, or starts though it should wait.
const OUT_OF_TURN: f32 = 0.05;

/// A figure for each way to play: by the plan's words, as a practised player, and with no plan.
pub type ByStyle = [f32; 3];
pub const PRACTISED: ByStyle = [0.0, 1.0, 0.0];

fn styles() -> [Style<'static>; 3] {
    [Style::Follower(SLIPS), Style::Practised(&*TRAINED), Style::Stranger]
}

/// A way that the cards may lie, and how each seat may be playing.
#[derive(Clone, Copy)]
pub struct Guess {
    pub world: World,
    pub styles: [Style<'static>; 4],
}

pub struct Belief<'a> {
    decision: &'a Decision<'a>,
    /// By seat: the chance of each style, before any move.
    priors: [ByStyle; 4],
    waiters: SeatSet,
    /// By holder, in the story's order.
    cards: [Vec<Card>; 5],
    /// By suit: the holder and place of each unseen card, with those of the seats first.
    unseen: [Vec<(usize, usize)>; 2],
    /// The suit and index in `unseen` of each card that a seat has.
    dealt: Vec<(usize, usize)>,
    /// By holder: how well its moves fit each style.
    fits: [ByStyle; 5],
    /// The fits that have been worked out, by holder and values.
    known: HashMap<u128, ByStyle>,
}

impl<'a> Belief<'a> {
    pub fn new(
        decision: &'a Decision,
        priors: [ByStyle; 4],
        waiters: SeatSet,
        dice: &mut Dice,
    ) -> Self {
        let (story, mut pool) = (&decision.story, Card::deck());
        pool.retain(|&card| !story.cards.iter().flatten().any(|known| known.1 == Some(card)));
        dice.shuffle(&mut pool);
        let (cards, unseen, dealt, fits, known) = Default::default();
        let mut belief = Self { decision, priors, waiters, cards, unseen, dealt, fits, known };
        for (holder, cards) in story.cards.iter().enumerate() {
            for &(suit, known) in cards {
                let Some(card) = known else {
                    let found = pool.iter().position(|card| card.suit() == suit).unwrap_or(0);
                    belief.dealt.push((suit as usize, belief.unseen[suit as usize].len()));
                    belief.hide(holder, pool.swap_remove(found));
                    continue;
                };
                belief.cards[holder].push(card);
            }
        }
        pool.into_iter().for_each(|card| belief.hide(DECK, card));
        belief.fits = std::array::from_fn(|holder| belief.fit(holder));
        (0..WARM_UP).for_each(|_| belief.step(dice));
        belief
    }

    fn hide(&mut self, holder: usize, card: Card) {
        self.unseen[card.suit() as usize].push((holder, self.cards[holder].len()));
        self.cards[holder].push(card);
    }

    fn fit(&mut self, holder: usize) -> ByStyle {
        if holder >= self.decision.story.cards.len() {
            return PRACTISED;
        }
        let key = self.cards[holder]
            .iter()
            .fold(holder as u128 + 1, |key, it| key << 4 | u128::from(it.value()));
        if let Some(&fit) = self.known.get(&key) {
            return fit;
        }
        let fit = self.weigh(holder);
        self.known.insert(key, fit);
        fit
    }

    fn weigh(&self, holder: usize) -> ByStyle {
        let (Decision { setting, story, seat, .. }, cards) = (self.decision, &self.cards[holder]);
        let mut fit = self.priors[holder];
        story.replay(setting, holder, cards, |board, player, made| {
            let sight = Sight::new(setting, board, player);
            for (fit, style) in fit.iter_mut().zip(styles()).filter(|it| *it.0 > 0.0) {
                // A long run of unlikely moves may not come to nothing.
                *fit = (*fit * style.likelihood(&sight, made)).max(1e-16);
            }
        });
        let has_waited = self.waiters.iter().any(|it| it.index() == holder);
        if holder != *seat
            && (has_waited || story.turns.first().is_some_and(|it| it.seat == holder))
        {
            let board = Board::new(story.board.players, 0);
            let player = Player::new(&cards[..12 / story.cards.len()]);
            if Sight::new(setting, &board, &player).can_start() == has_waited {
                fit = [OUT_OF_TURN * fit[0], OUT_OF_TURN * OUT_OF_TURN * fit[1], fit[2]];
            }
        }
        fit
    }

    fn step(&mut self, dice: &mut Dice) {
        let Some(&(suit, index)) = self.dealt.get(dice.below(self.dealt.len().max(1))) else {
            return;
        };
        let unseen = &self.unseen[suit];
        let (one, other) = (unseen[index], unseen[dice.below(unseen.len())]);
        let before = self.fits;
        self.swap(one, other);
        let mut odds = 1.0;
        for holder in [one.0].into_iter().chain((other.0 != one.0).then_some(other.0)) {
            self.fits[holder] = self.fit(holder);
            odds *= self.fits[holder].iter().sum::<f32>() / before[holder].iter().sum::<f32>();
        }
        if !dice.happens(odds) {
            self.swap(one, other);
            self.fits = before;
        }
    }

    fn swap(&mut self, one: (usize, usize), other: (usize, usize)) {
        let card = self.cards[one.0][one.1];
        self.cards[one.0][one.1] = std::mem::replace(&mut self.cards[other.0][other.1], card);
    }

    /// The turn is with the seat whose card comes next.
    pub fn guess(&mut self, dice: &mut Dice) -> Guess {
        (0..STEPS_A_WORLD).for_each(|_| self.step(dice));
        let (Decision { view, setting, story, seat, .. }, cards) = (self.decision, &self.cards);
        let (mut tally, mut played) = (Tally::default(), [0; 4]);
        for turn in &story.turns {
            tally.add(cards[turn.seat][played[turn.seat]], turn.at);
            played[turn.seat] += 1;
        }
        let mut undealt = [cards[0][0]; 12];
        let deck = &mut undealt[..cards[DECK].len()];
        deck.copy_from_slice(&cards[DECK]);
        if let Some(pile) = view.draw_pile {
            dice.shuffle(deck);
            deck.swap(
                deck.iter().position(|it| it.suit() == pile.top).unwrap_or(0),
                deck.len() - 1,
            );
        }
        let players = std::array::from_fn(|seat| {
            let seat = seat.min(story.cards.len() - 1);
            story.replay(setting, seat, &cards[seat], |_, _, _| {})
        });
        let styles = std::array::from_fn(|seat| {
            let all: f32 = self.fits[seat].iter().sum();
            styles()[dice.draw(&self.fits[seat].map(|fit| fit / all))]
        });
        let turn = story.passing.map_or(*seat, |passing| passing.seat.index());
        Guess { world: World { board: story.board, players, tally, undealt, turn }, styles }
    }
}
