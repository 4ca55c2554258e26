//! A player that weighs each play by what it sheds, what it risks and what it leaves.

use super::memory::Memory;
use super::plays::{Choices, Play, plays, routine};
use crate::bots::reputation::Reputation;
use crate::bots::{Knowledge, Temperament};
use crate::engine::{Answer, Chance, Seat};
use crate::games::time_bluff::{
    Action, Card, Claim, Direction, Hour, Partner, Phase, TimeBluff, View,
};

/// Scores are in tenths of a card.
const CARD: i32 = 10;
const ROUND: i32 = 30 * CARD;

pub fn choose(knows: &Knowledge<TimeBluff>, chance: &mut Chance) -> Action {
    let (view, memory) = (&knows.view, Memory::of(knows));
    let bot = Bot::new(knows, &memory);
    match view.phase {
        Phase::Turn(_) => {
            let plays = plays(view).into_iter();
            let best = plays.max_by_key(|play| bot.score(play) + chance.below(8) as i32);
            best.map_or(Action::Draw, |play| play.action(&bot.choices(&play.rest)))
        }
        Phase::Window(claim, _) => Action::Answer(Answer::challenge_if(bot.doubts(claim, chance))),
        Phase::Filling(..) => bot.fill(chance),
        _ => routine(view, &bot.choices(&view.hand)),
    }
}

pub struct Bot<'a> {
    view: &'a View,
    memory: &'a Memory,
    me: Seat,
    temperament: Temperament,
    /// The percent chance of a challenge.
    exposure: i32,
}

/// How much it hurts to hold `card`. A Wild costs points, but is the best card to go out on.
fn burden(card: Card) -> i32 {
    match card {
        Card::Clock(_) => CARD,
        Card::Wild => CARD / 2,
        Card::Partner(_) => 2 * CARD,
        Card::Vortex => 2 * CARD + CARD / 2,
        Card::Cuckoo => 3 * CARD,
    }
}

impl<'a> Bot<'a> {
    pub fn new(knows: &'a Knowledge<TimeBluff>, memory: &'a Memory) -> Self {
        let &Knowledge { seat: me, ref view, temperament, .. } = knows;
        let calls = 100.0 * Reputation::of_others(&memory.reputations, me).call_rate();
        let exposure = calls as i32 - 15 * i32::from(temperament.daring());
        Self { view, memory, me, temperament, exposure }
    }

    pub fn score(&self, play: &Play) -> i32 {
        let is_last = play.rest.is_empty();
        let pile = CARD * (i32::from(self.view.pile(play.claim.pile).size) + 2);
        let risk = match (play.is_true() || play.claim.is_safe, is_last) {
            (true, _) => 0,
            (false, true) => pile + ROUND,
            (false, false) => CARD / 2 + (pile + burden(play.hidden)) * self.exposure / 100,
        };
        let effect = match play.cover {
            Some(Card::Vortex) => return burden(play.hidden) + self.swap_gain(&play.rest) - risk,
            Some(Card::Partner(Partner::Beam)) => {
                play.rest.iter().map(|&it| burden(it)).max().unwrap_or(0)
            }
            Some(Card::Partner(Partner::Broken | Partner::Snooze)) => CARD,
            _ => 0,
        };
        let sum = |cards: &[Card]| cards.iter().map(|&card| burden(card)).sum::<i32>();
        sum(&self.view.hand) - sum(&play.rest) + effect - risk + if is_last { ROUND } else { 0 }
    }

    /// What a Vortex gains, by passing on `rest` for the smaller neighbouring hand.
    fn swap_gain(&self, rest: &[Card]) -> i32 {
        if rest.is_empty() {
            return -2 * ROUND;
        }
        let incoming = self.view.counts[self.direction().giver(self.me, self.view.players())];
        let given: i32 = rest.iter().map(|&card| burden(card)).sum();
        burden(Card::Vortex) + given - (CARD + CARD / 4) * i32::from(incoming)
    }

    pub fn direction(&self) -> Direction {
        let incoming = |way: Direction| self.view.counts[way.giver(self.me, self.view.players())];
        if incoming(Direction::Right) < incoming(Direction::Left) {
            Direction::Right
        } else {
            Direction::Left
        }
    }

    /// An hour that leads to a clock in `rest`, and the worst card for whoever is nearest to winning.
    pub fn choices(&self, rest: &[Card]) -> Choices {
        let leads = |hour: &Hour| rest.iter().filter(|&&it| it == Card::Clock(hour.next())).count();
        let others = self.me.lap(self.view.players()).filter(|&seat| seat != self.me);
        Choices {
            hour: Hour::ALL.into_iter().max_by_key(leads).unwrap_or(Hour::ALL[0]),
            direction: self.direction(),
            gift: rest.iter().copied().max_by_key(|&card| burden(card)),
            receiver: others.min_by_key(|&seat| self.view.counts[seat]).unwrap_or(self.me),
        }
    }

    fn fill(&self, chance: &mut Chance) -> Action {
        // Two players who always fill the gap can trade a pile for ever without drawing a card.
        if self.view.hand.len() > 1 && chance.percent(15) {
            return Action::Fill(None);
        }
        let gain = |card: Card| {
            let rest = self.view.rest(None, Some(card)).unwrap_or_default();
            match card {
                Card::Vortex => self.swap_gain(&rest),
                Card::Clock(hour) if rest.contains(&Card::Clock(hour.next())) => 2 * CARD,
                _ => burden(card),
            }
        };
        let cards = self.view.hand.iter().copied().filter(|card| card.stands_alone());
        let best = cards.max_by_key(|&card| gain(card)).filter(|&card| gain(card) > 0);
        Action::Fill(best.and_then(|card| self.choices(&self.view.hand).cover(card)))
    }

    fn doubts(&self, claim: Claim, chance: &mut Chance) -> bool {
        let view = self.view;
        let mut known = view.hand.clone();
        known.extend(view.piles.iter().flat_map(|pile| &pile.known));
        let at_large = view.true_cards_beyond(claim, &known) as i32;
        if at_large == 0 || view.is_last(claim) {
            return true;
        }
        let habit = (100.0 * self.memory.reputations[claim.player].lie_rate()) as i32;
        // The fewer cards the player had, and the fewer true ones there are, the likelier a lie.
        let held = i32::from(view.counts[claim.player]) + 1;
        let suspicion = (habit + 100 - (2 * at_large * held).min(100)) / 2;
        let caution =
            55 + 2 * i32::from(view.players()) + i32::from(view.pile(claim.pile).size) / 2;
        let whim = chance.below(24) as i32 - 12 + 10 * i32::from(self.temperament.distrust());
        suspicion + whim > caution
    }
}
