//! Deals the unseen cards again and again, as often in each way as the team's moves suggest.
//!
//! This is a Metropolis walk, whose step swaps two unseen cards of one suit. A seat's moves depend
//! on its own cards alone, so a step has to weigh again only the seats that it touches.

use super::setting::Setting;
use super::shortfall::Tally;
use super::sight::Sight;
use super::story::Story;
use super::style::Style;
use super::world::World;
use crate::bots::odds::Dice;
use crate::games::take_time::{Card, Suit};

/// The chance, before any move, that a teammate follows the plan's words and no more.
const FOLLOWERS: f32 = 0.2;
const WARM_UP: usize = 150;
const STEPS_A_WORLD: usize = 6;
/// The holder of the undealt cards, after the four seats.
const DECK: usize = 4;

/// A way that the cards may lie, and how each seat may be playing.
#[derive(Clone, Copy)]
pub struct Guess<'a> {
    pub world: World,
    pub styles: [Style<'a>; 4],
}

pub struct Belief<'a> {
    setting: &'a Setting,
    story: &'a Story,
    seat: usize,
    style: Style<'a>,
    /// The suit of the top undealt card, where that can be seen.
    top: Option<Suit>,
    /// By holder, in the story's order.
    cards: [Vec<Card>; 5],
    /// By suit: the holder and place of each unseen card, with those of the seats first.
    unseen: [Vec<(usize, usize)>; 2],
    /// The suit and index in `unseen` of each card that a seat has.
    dealt: Vec<(usize, usize)>,
    /// By holder: how well its moves fit a follower, and how well the bot's own style.
    fits: [[f32; 2]; 5],
}

impl<'a> Belief<'a> {
    pub fn new(
        setting: &'a Setting,
        story: &'a Story,
        seat: usize,
        style: Style<'a>,
        top: Option<Suit>,
        dice: &mut Dice,
    ) -> Self {
        let mut pool = Card::deck();
        pool.retain(|&card| !story.cards.iter().flatten().any(|known| known.1 == Some(card)));
        dice.shuffle(&mut pool);
        let mut belief = Self {
            setting,
            story,
            seat,
            style,
            top,
            cards: Default::default(),
            unseen: Default::default(),
            dealt: Vec::new(),
            fits: [[1.0; 2]; 5],
        };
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

    fn fit(&self, holder: usize) -> [f32; 2] {
        if holder == self.seat || holder >= self.setting.players {
            return [0.0, 1.0];
        }
        let mut fit = [FOLLOWERS, 1.0 - FOLLOWERS];
        self.story.replay(self.setting, holder, &self.cards[holder], |board, player, made| {
            let sight = Sight::new(self.setting, board, player);
            fit[0] *= Style::Follower.likelihood(&sight, made);
            fit[1] *= self.style.likelihood(&sight, made);
        });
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

    pub fn guess(&mut self, dice: &mut Dice) -> Guess<'a> {
        (0..STEPS_A_WORLD).for_each(|_| self.step(dice));
        let Self { setting, story, ref cards, .. } = *self;
        let (mut tally, mut played) = (Tally::default(), [0; 4]);
        for turn in &story.turns {
            tally.add(setting, cards[turn.seat][played[turn.seat]], turn.at, turn.board.down);
            played[turn.seat] += 1;
        }
        let mut undealt = [cards[0][0]; 12];
        let deck = &mut undealt[..cards[DECK].len()];
        deck.copy_from_slice(&cards[DECK]);
        if let Some(top) = self.top {
            dice.shuffle(deck);
            deck.swap(deck.iter().position(|it| it.suit() == top).unwrap_or(0), deck.len() - 1);
        }
        let players = std::array::from_fn(|seat| {
            let seat = seat.min(setting.players - 1);
            story.replay(setting, seat, &cards[seat], |_, _, _| {})
        });
        let styles = std::array::from_fn(|seat| {
            let [follower, own] = self.fits[seat];
            if dice.happens(follower / (follower + own)) { Style::Follower } else { self.style }
        });
        Guess {
            world: World { board: story.board, players, tally, undealt, turn: self.seat },
            styles,
        }
    }
}
