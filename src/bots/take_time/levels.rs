//! The strategies of Take Time's three bot levels, and its hints.

use super::belief::{BeliefSampler, NETWORK_ONLY, PolicyWeights};
use super::decision::Decision;
use super::history::seats_that_waited;
use super::observation::Move;
use super::planner::quick_plan;
use super::policy::Policy;
use super::policy_net::TRAINED_NET;
use super::reasons::{MainReason, MoveExplanation, calibrated_odds};
use super::search::{MoveStats, search};
use crate::bots::probability::FastRng;
use crate::bots::{Advice, Knowledge};
use crate::engine::Chance;
use crate::games::take_time::{Action, Phase, PlanStatus, TakeTime, View};

/// How much higher the policy network must score a move that departs from the team's plan before
/// the `normal` bot will play it.
const LEAVE_PLAN_MARGIN: f32 = 1.0;

/// Follows the plan to the letter.
pub fn easy(knowledge: &Knowledge<TakeTime>, _: &mut Chance) -> Action {
    act(knowledge, Decision::plan_move)
}

/// Plays the policy network's best move, unless one that keeps to the plan scores nearly as well.
pub fn normal(knowledge: &Knowledge<TakeTime>, _: &mut Chance) -> Action {
    act(knowledge, |decision| {
        let ranked = decision.ranked(Policy::Network(&*TRAINED_NET));
        let (best, best_score) = ranked[0];
        let close = ranked.iter().take_while(|&&(_, score)| score > best_score - LEAVE_PLAN_MARGIN);
        close
            .map(|&(card_move, _)| card_move)
            .find(|&card_move| decision.keeps_plan(card_move))
            .unwrap_or(best)
    })
}

/// Plays the best move that a Monte Carlo search finds.
pub fn expert(knowledge: &Knowledge<TakeTime>, chance: &mut Chance) -> Action {
    act(knowledge, |decision| run_search(knowledge, decision, chance)[0].card_move)
}

/// The search behind a hint. Its seed is fixed and the after-game review runs the same search, so
/// the review never calls a hint's move a mistake.
pub(super) fn hint_search(knowledge: &Knowledge<TakeTime>, decision: &Decision) -> Vec<MoveStats> {
    run_search(knowledge, decision, &mut Chance::new(0.into()))
}

pub fn advise(knowledge: &Knowledge<TakeTime>, _: &mut Chance) -> Advice<TakeTime> {
    let mut reason = None;
    let action = act(knowledge, |decision| {
        let candidates = hint_search(knowledge, decision);
        let odds = |candidate: &MoveStats| calibrated_odds(decision, candidate.pass_rate());
        let rated = |candidate: &MoveStats| (decision.action(candidate.card_move), odds(candidate));
        let planned =
            candidates.iter().find(|candidate| candidate.keeps_plan && !candidates[0].keeps_plan);
        reason = Some(MoveExplanation {
            odds: Some(odds(&candidates[0])),
            alternative: planned.or(candidates.get(1)).map(rated),
            leaves_plan: planned.is_some(),
            ..MoveExplanation::of(decision, candidates[0].card_move)
        });
        candidates[0].card_move
    });
    let reason = reason.unwrap_or_else(|| match action {
        Action::Wait => MoveExplanation::plain(MainReason::Waits),
        Action::Direct(_) => MoveExplanation::plain(MainReason::Sent),
        _ => MoveExplanation::plain(MainReason::OnlyMove),
    });
    Advice { action, reason }
}

/// The prior probability of each policy for a teammate, when the bot does not know who sits there.
fn prior(view: &View) -> PolicyWeights {
    if view.plan.stage == PlanStatus::Declined { [0.05, 0.5, 0.45] } else { [0.25, 0.71, 0.04] }
}

/// Runs the expert's search, and returns the moves that it kept, best first.
pub(super) fn run_search(
    knowledge: &Knowledge<TakeTime>,
    decision: &Decision,
    chance: &mut Chance,
) -> Vec<MoveStats> {
    let (rng, mut priors) = (&mut FastRng::new(chance), [prior(&knowledge.view); 4]);
    priors[decision.seat] = NETWORK_ONLY;
    search(
        decision,
        &mut BeliefSampler::new(decision, priors, seats_that_waited(knowledge), rng),
        rng,
    )
}

/// Chooses an action, calling `choose` only where the levels differ. Every level follows the plan
/// on who starts, and on where to place a card that a teammate passed face down.
pub(super) fn act<'a>(
    knowledge: &'a Knowledge<TakeTime>,
    choose: impl FnOnce(&Decision<'a>) -> Move,
) -> Action {
    let view = &knowledge.view;
    if let Phase::Discussion(_) = view.phase {
        return if view.awaits_proposal() {
            Action::Propose(quick_plan(view))
        } else {
            Action::Look
        };
    }
    let decision = Decision::new(view, knowledge.seat);
    // A bot never declines the first card twice, because a table of bots might otherwise never
    // start.
    let may_wait = matches!(view.phase, Phase::Offer(_))
        && !seats_that_waited(knowledge).contains(knowledge.seat);
    if may_wait && !decision.observation().can_start() {
        return Action::Wait;
    }
    decision.action(decision.forced_move().unwrap_or_else(|| choose(&decision)))
}
