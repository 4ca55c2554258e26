//! The `easy` bot of Time Bluff. It hoards its best cards, lies however big the pile is, and
//! challenges at random.

use super::plays::{CandidatePlay, CoverChoices, plays, prefer, routine_action};
use crate::bots::Knowledge;
use crate::engine::{Answer, Chance};
use crate::games::time_bluff::{Action, Card, Hour, PassDirection, Phase, TimeBluff};

/// The percentage of turns on which the bot lies whatever it holds.
const VOLUNTARY_LIE_PERCENT: u32 = 12;

pub fn choose(knowledge: &Knowledge<TimeBluff>, chance: &mut Chance) -> Action {
    let view = &knowledge.view;
    let mut choices = CoverChoices {
        hour: Hour::ALL[chance.below(12) as usize],
        direction: PassDirection::Left,
        gift: None,
        receiver: knowledge.seat.left(view.players()),
    };
    let is_clock = |card: Card| matches!(card, Card::Clock(_));
    match view.phase {
        Phase::Turn(_) => {
            let truth_bonus = (8 - 5 * knowledge.temperament.lie_bias()) as u32;
            let appeal = |play: &CandidatePlay| {
                truth_bonus * u32::from(play.is_true())
                    + 3 * u32::from(is_clock(play.hidden) || play.hidden == Card::Cuckoo)
                    + 3 * u32::from(play.cover.is_none_or(|card| !card.is_joker()))
            };
            let mut plays = plays(view);
            if knowledge.temperament.lies_by_choice(VOLUNTARY_LIE_PERCENT, chance) {
                prefer(&mut plays, CandidatePlay::is_voluntary_lie);
            }
            let best = plays.into_iter().max_by_key(|play| appeal(play) + chance.below(4));
            let Some(play) = best else { return Action::Draw };
            choices.gift = play.rest.last().copied();
            play.action(&choices)
        }
        Phase::Window(claim, _) => {
            let hunch = (60 + 30 * knowledge.temperament.challenge_bias()) as u32
                / u32::from(view.players());
            let odds = if view.is_last(claim) { 85 } else { hunch };
            Action::Answer(Answer::challenge_if(chance.percent(odds)))
        }
        Phase::Filling(..) => {
            let clock = view.hand.iter().copied().find(|&card| is_clock(card));
            Action::Fill(clock.filter(|_| chance.percent(60)).and_then(|card| choices.cover(card)))
        }
        _ => routine_action(view, &choices),
    }
}
