//! How the rivals play. A rival is a level of skill, and a habit that overrules it.

mod habit;

pub use habit::{Cue, Deed, Habit, PastClaim};

use super::brain::{BluffPolicy, HasBluffPolicy, PolicyInput};
use super::probability::FastRng;
use super::{Knowledge, Strategy};
use crate::engine::{Answer, Bluffing, ChallengeStatus, Chance};

/// The percentage of claims that a careless player challenges on a whim.
const CARELESS_CALL_PERCENT: u32 = 40;
/// The most cards that a careless player puts down at once. Only Office allows more.
const CARELESS_MOST_CARDS: u8 = 4;

/// How well a rival plays. At 0 it is careless, and at 100, 200 and 300 it plays as the easy, normal
/// and expert bots do. In between, it makes each decision at one of the two nearest of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skill(pub u16);

impl Skill {
    fn draw_strategy<G: HasBluffPolicy>(self, chance: &mut Chance) -> Strategy<G> {
        let tiers: [Strategy<G>; 4] = [careless, G::EASY, G::NORMAL, G::EXPERT];
        let Self(skill) = self;
        let tier = skill / 100 + u16::from(chance.percent((skill % 100).into()));
        tiers[usize::from(tier)]
    }
}

/// The move of a rival with this skill and habit.
pub(super) fn choose<G: HasBluffPolicy>(
    skill: Skill,
    habit: Habit,
    knowledge: &Knowledge<G>,
    chance: &mut Chance,
) -> G::Action {
    let Knowledge { view, history, .. } = knowledge;
    let past = PastClaim::all::<G>(history, view);
    let demanded_answer = G::Bluffing::open_claim(view)
        .and_then(|claim| habit.demands(Deed::Call, claim, &past))
        .and_then(|calls| G::Bluffing::answer_action(Answer::challenge_if(calls)));
    if let Some(answer) = demanded_answer {
        return answer;
    }
    let keeps_habit = |action: &G::Action| {
        let claim = G::Bluffing::claim_made_by(view, action);
        let demand = claim.and_then(|claim| habit.demands(Deed::Lie, claim, &past));
        demand.is_none() || demand == G::Bluffing::is_lie(view, action)
    };
    let action = skill.draw_strategy::<G>(chance)(knowledge, chance);
    if keeps_habit(&action) {
        return action;
    }
    best_allowed(knowledge, &keeps_habit, chance).unwrap_or(action)
}

/// The expert's choice among the plays that are allowed. `None` if none is.
fn best_allowed<G: HasBluffPolicy>(
    knowledge: &Knowledge<G>,
    is_allowed: &dyn Fn(&G::Action) -> bool,
    chance: &mut Chance,
) -> Option<G::Action> {
    let input = G::policy_input_among(knowledge, is_allowed);
    matches!(&input, PolicyInput::Turn(_, candidates) if !candidates.is_empty()).then(|| {
        let policy = BluffPolicy::read(G::weights(&knowledge.view));
        policy.sample_action(input, knowledge.temperament, &mut FastRng::new(chance))
    })
}

/// Challenges on a whim, and makes any play of a few cards that the expert would consider.
fn careless<G: HasBluffPolicy>(knowledge: &Knowledge<G>, chance: &mut Chance) -> G::Action {
    match G::policy_input(knowledge) {
        PolicyInput::Forced(action) => action,
        PolicyInput::Challenge(input) => {
            let status = G::Bluffing::challenge_status(&knowledge.view);
            let [believe, challenge] = input.answers;
            let calls =
                status == Some(ChallengeStatus::LastCards) || chance.percent(CARELESS_CALL_PERCENT);
            if calls { challenge } else { believe }
        }
        PolicyInput::Turn(_, mut candidates) => {
            candidates.retain(|candidate| {
                let claim = G::Bluffing::claim_made_by(&knowledge.view, &candidate.action);
                claim.is_none_or(|claim| claim.cards <= CARELESS_MOST_CARDS)
            });
            candidates.swap_remove(chance.below(candidates.len() as u32) as usize).action
        }
    }
}
