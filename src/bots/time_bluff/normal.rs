//! The `normal` bot of Time Bluff. It scores each play by the cards that it sheds, the risk that it
//! runs and the hand that it leaves.

use super::memory::Memory;
use super::plays::{CandidatePlay, CoverChoices, plays, prefer, routine_action};
use crate::bots::seat_stats::SeatStats;
use crate::bots::{Knowledge, Temperament};
use crate::engine::{Answer, Chance, Seat};
use crate::games::time_bluff::{
    Action, Card, Claim, Hour, Partner, PassDirection, Phase, TimeBluff, View,
};

/// The score of shedding one ordinary card. Scores are therefore in tenths of a card.
const CARD_SCORE: i32 = 10;
/// The score of winning the round.
const ROUND_SCORE: i32 = 30 * CARD_SCORE;

/// The percentage of turns on which the bot lies whatever it holds. A large hand nearly always has a
/// true play, and a bot that always made it would not be worth calling.
const VOLUNTARY_LIE_PERCENT: u32 = 15;

pub fn choose(knowledge: &Knowledge<TimeBluff>, chance: &mut Chance) -> Action {
    let (view, memory) = (&knowledge.view, Memory::of(knowledge));
    let heuristic = Heuristic::new(knowledge, &memory);
    match view.phase {
        Phase::Turn(_) => {
            let mut plays = plays(view);
            if knowledge.temperament.lies_by_choice(VOLUNTARY_LIE_PERCENT, chance) {
                prefer(&mut plays, CandidatePlay::is_voluntary_lie);
            }
            let best =
                plays.into_iter().max_by_key(|play| heuristic.score(play) + chance.below(8) as i32);
            best.map_or(Action::Draw, |play| play.action(&heuristic.choices(&play.rest)))
        }
        Phase::Window(claim, _) => {
            Action::Answer(Answer::challenge_if(heuristic.should_challenge(claim, chance)))
        }
        Phase::Filling(..) => heuristic.fill(chance),
        _ => routine_action(view, &heuristic.choices(&view.hand)),
    }
}

/// The hand-written evaluation with which the `normal` bot plays. The expert also uses it, to
/// shortlist plays.
pub struct Heuristic<'a> {
    view: &'a View,
    memory: &'a Memory,
    own_seat: Seat,
    temperament: Temperament,
    /// The estimated percent chance that a play by this seat is challenged.
    challenge_percent: i32,
}

/// The cost of holding `card`, as a score. A Wild (which stands for any hour) costs points, but is
/// the best card to play last.
fn holding_cost(card: Card) -> i32 {
    match card {
        Card::Clock(_) => CARD_SCORE,
        Card::Wild => CARD_SCORE / 2,
        Card::Partner(_) => 2 * CARD_SCORE,
        Card::Vortex => 2 * CARD_SCORE + CARD_SCORE / 2,
        Card::Cuckoo => 3 * CARD_SCORE,
    }
}

impl<'a> Heuristic<'a> {
    pub fn new(knowledge: &'a Knowledge<TimeBluff>, memory: &'a Memory) -> Self {
        let &Knowledge { seat: own_seat, ref view, temperament, .. } = knowledge;
        let observed_percent =
            100.0 * SeatStats::of_others(&memory.seat_stats, own_seat).challenge_rate();
        let challenge_percent = observed_percent as i32 - 15 * i32::from(temperament.lie_bias());
        Self { view, memory, own_seat, temperament, challenge_percent }
    }

    pub fn score(&self, play: &CandidatePlay) -> i32 {
        let is_last = play.rest.is_empty();
        let pile = CARD_SCORE * (i32::from(self.view.pile(play.claim.pile).size) + 2);
        let risk = match (play.is_true() || play.claim.is_safe, is_last) {
            (true, _) => 0,
            (false, true) => pile + ROUND_SCORE,
            (false, false) => {
                CARD_SCORE / 2 + (pile + holding_cost(play.hidden)) * self.challenge_percent / 100
            }
        };
        let effect = match play.cover {
            Some(Card::Vortex) => {
                return holding_cost(play.hidden) + self.swap_gain(&play.rest) - risk;
            }
            Some(Card::Partner(Partner::Beam)) => {
                play.rest.iter().map(|&card| holding_cost(card)).max().unwrap_or(0)
            }
            Some(Card::Partner(Partner::Broken | Partner::Snooze)) => CARD_SCORE,
            _ => 0,
        };
        let sum = |cards: &[Card]| cards.iter().map(|&card| holding_cost(card)).sum::<i32>();
        sum(&self.view.hand) - sum(&play.rest) + effect - risk
            + if is_last { ROUND_SCORE } else { 0 }
    }

    /// The score of playing a Vortex, the card that passes every hand on. It gives away `rest` in
    /// return for the smaller neighbouring hand.
    fn swap_gain(&self, rest: &[Card]) -> i32 {
        if rest.is_empty() {
            return -2 * ROUND_SCORE;
        }
        let incoming =
            self.view.hand_sizes[self.direction().giver(self.own_seat, self.view.players())];
        let given: i32 = rest.iter().map(|&card| holding_cost(card)).sum();
        holding_cost(Card::Vortex) + given - (CARD_SCORE + CARD_SCORE / 4) * i32::from(incoming)
    }

    /// The Vortex direction that brings this seat the smaller hand.
    pub fn direction(&self) -> PassDirection {
        let incoming = |way: PassDirection| {
            self.view.hand_sizes[way.giver(self.own_seat, self.view.players())]
        };
        if incoming(PassDirection::Right) < incoming(PassDirection::Left) {
            PassDirection::Right
        } else {
            PassDirection::Left
        }
    }

    /// The choices for the face-up card that suit a hand of `rest`: name the hour just before one
    /// that the hand holds, and give the hand's worst card to the player with the fewest cards.
    pub fn choices(&self, rest: &[Card]) -> CoverChoices {
        let leads =
            |hour: &Hour| rest.iter().filter(|&&card| card == Card::Clock(hour.next())).count();
        let others = self.own_seat.lap(self.view.players()).filter(|&seat| seat != self.own_seat);
        CoverChoices {
            hour: Hour::ALL.into_iter().max_by_key(leads).unwrap_or(Hour::ALL[0]),
            direction: self.direction(),
            gift: rest.iter().copied().max_by_key(|&card| holding_cost(card)),
            receiver: others
                .min_by_key(|&seat| self.view.hand_sizes[seat])
                .unwrap_or(self.own_seat),
        }
    }

    fn fill(&self, chance: &mut Chance) -> Action {
        // Two players who always restart an emptied pile from their hands can trade a pile for ever
        // without drawing a card.
        if self.view.hand.len() > 1 && chance.percent(15) {
            return Action::Fill(None);
        }
        let gain = |card: Card| {
            let rest = self.view.hand_after(None, Some(card)).unwrap_or_default();
            match card {
                Card::Vortex => self.swap_gain(&rest),
                Card::Clock(hour) if rest.contains(&Card::Clock(hour.next())) => 2 * CARD_SCORE,
                _ => holding_cost(card),
            }
        };
        let cards = self.view.hand.iter().copied().filter(|card| card.stands_alone());
        let best = cards.max_by_key(|&card| gain(card)).filter(|&card| gain(card) > 0);
        Action::Fill(best.and_then(|card| self.choices(&self.view.hand).cover(card)))
    }

    fn should_challenge(&self, claim: Claim, chance: &mut Chance) -> bool {
        let view = self.view;
        let mut known = view.hand.clone();
        known.extend(view.piles.iter().flat_map(|pile| &pile.known));
        let unaccounted_for = view.true_cards_beyond(claim, &known) as i32;
        if unaccounted_for == 0 || view.is_last(claim) {
            return true;
        }
        let lie_percent = (100.0 * self.memory.seat_stats[claim.player].lie_rate()) as i32;
        // The fewer cards the player had, and the fewer true ones remain, the likelier a lie is.
        let held = i32::from(view.hand_sizes[claim.player]) + 1;
        let suspicion = (lie_percent + 100 - (2 * unaccounted_for * held).min(100)) / 2;
        let threshold =
            55 + 2 * i32::from(view.players()) + i32::from(view.pile(claim.pile).size) / 2;
        let noise =
            chance.below(24) as i32 - 12 + 10 * i32::from(self.temperament.challenge_bias());
        suspicion + noise > threshold
    }
}
