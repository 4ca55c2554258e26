//! Suggests a change to the plan after a failed attempt. Each change is tested in simulated games
//! before it is suggested.
//!
//! To show a card is to play it face up. A segment's target is the total (or difference) that the
//! plan aims for there.

use serde::{Deserialize, Serialize};

use super::super::board::{PrivateState, PublicBoard};
use super::super::context::AttemptContext;
use super::super::observation::Observation;
use super::super::policy_net::TRAINED_NET;
use super::super::rules::CompiledRules;
use super::evaluator::PlanEvaluator;
use super::{can_pass, plan_in_force, propose, with_target};
use crate::bots::probability::FastRng;
use crate::engine::{Chance, SeatSet};
use crate::games::take_time::{
    Bonus, Card, Dial, Face, FaceUpPolicy, Layout, Placement, Plan, PlanStatus, ProposedPlan,
    Segment, Verdict,
};

/// The number of deals that each change is tested on.
const TEST_DEALS: usize = 900;
/// How much a change must raise the pass rate (from 0 to 1) to be suggested.
const MIN_GAIN: f32 = 0.015;

/// A failed attempt, as the input for working out an [`Amendment`].
#[derive(Serialize, Deserialize)]
pub struct FailedAttempt {
    pub dial: Dial,
    pub players: u8,
    pub plan: Plan,
    /// The Bonus tokens (each allows one more face-up card) of the failed attempt, and those of the
    /// next attempt.
    pub bonuses: [Bonus; 2],
    /// The seats that people played.
    pub people: SeatSet,
    pub moves: Vec<Placement>,
}

/// The bots' advice after a failed attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amendment {
    pub change: SuggestedChange,
    /// The plan with that change made. `None` if the advice does not change the plan.
    #[serde(rename = "sketch")]
    pub proposed_plan: Option<ProposedPlan>,
}

/// What the bots advise the team to do differently in its next attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SuggestedChange {
    /// A person placed this card face down where the plan would have shown it, and a rule broke
    /// there.
    ShowSuch(Card, Segment),
    /// The team played with no plan, and should agree on one.
    AgreeOne,
    /// Return to the bots' own plan. Holds the pass rates of the bots' plan and of the team's plan,
    /// in percent.
    GoBack(u8, u8),
    /// Change a segment's target. Holds the new target and then the current one.
    Target(Segment, u8, u8),
    /// Play this segment's first card face up.
    ShowFirst(Segment),
    /// Show a card when it is at least this many points off the plan.
    ShowFrom(u8),
    /// No change helped. Holds the current plan's pass rate, in percent.
    Nothing(u8),
}

impl FailedAttempt {
    pub fn amendment(&self) -> Amendment {
        let rules = CompiledRules::new(self.dial);
        let bots_plan = || propose(self.dial, &Plan::default());
        if self.plan.stage == PlanStatus::Declined {
            return Amendment {
                change: SuggestedChange::AgreeOne,
                proposed_plan: Some(self.plan.proposal.unwrap_or_else(bots_plan)),
            };
        }
        let context = AttemptContext::new(&rules, &plan_in_force(&rules, &self.plan));
        let verdict = Verdict::new(&Layout::new(self.dial, self.moves.clone()), self.plan.start);
        let is_at_fault = |segment: &Segment| {
            verdict.violations.iter().any(|violation| {
                violation.concerns(*segment) || violation.segment == segment.turned(1)
            })
        };
        if let Some(hidden) = self
            .wrongly_hidden(&context)
            .into_iter()
            .find(|placement| is_at_fault(&placement.segment))
        {
            return Amendment {
                change: SuggestedChange::ShowSuch(hidden.card, hidden.segment),
                proposed_plan: None,
            };
        }

        let mut rng = FastRng::new(&mut Chance::new(3.into()));
        let pass_rate = |context: &AttemptContext, rng: &mut FastRng| {
            PlanEvaluator::new(TEST_DEALS, self.bonuses[1], Some(&TRAINED_NET), rng)
                .pass_rate(context)
        };
        let (first_deals, proposed_plan) = (rng.clone(), context.proposed_plan);
        let current_rate = pass_rate(&context, &mut rng);
        let percent = |pass_rate: f32| (100.0 * pass_rate).round() as u8;
        let mut changes = small_changes(
            &rules,
            proposed_plan,
            Segment::ALL.into_iter().filter(is_at_fault).take(3),
        );
        let is_changed_by_team = self.plan.targets != Default::default()
            || super::stored_plan(self.dial).is_some_and(|stored| stored != proposed_plan);
        changes.extend(is_changed_by_team.then(|| (SuggestedChange::GoBack(0, 0), bots_plan())));
        let contexts = changes
            .into_iter()
            .map(|(change, changed_plan)| (change, AttemptContext::new(&rules, &changed_plan)));
        let tried =
            contexts.filter(|(_, other)| other.proposed_plan != proposed_plan && can_pass(other));
        let best = tried
            .map(|(change, other)| (pass_rate(&other, &mut first_deals.clone()), change, other))
            .max_by(|(one, ..), (other, ..)| one.total_cmp(other));
        // The best of several changes was partly lucky in its deals, so it has to win on fresh ones
        // too.
        let Some((_, change, other)) = best.filter(|&(rate, ..)| rate > current_rate) else {
            return Amendment {
                change: SuggestedChange::Nothing(percent(current_rate)),
                proposed_plan: None,
            };
        };
        let (changed_rate, unchanged_rate) =
            (pass_rate(&other, &mut rng.clone()), pass_rate(&context, &mut rng));
        match change {
            _ if changed_rate < unchanged_rate + MIN_GAIN => Amendment {
                change: SuggestedChange::Nothing(percent(current_rate)),
                proposed_plan: None,
            },
            SuggestedChange::GoBack(..) => Amendment {
                change: SuggestedChange::GoBack(percent(changed_rate), percent(unchanged_rate)),
                proposed_plan: Some(other.proposed_plan),
            },
            change => Amendment { change, proposed_plan: Some(other.proposed_plan) },
        }
    }

    /// The cards that people placed face down although the plan would have shown them.
    fn wrongly_hidden(&self, context: &AttemptContext) -> Vec<Placement> {
        let mut board =
            PublicBoard::new(self.players, self.dial.face_up_limit(self.players, self.bonuses[0]));
        let (mut players, mut found) = ([PrivateState::new(&Card::deck()[..1]); 4], Vec::new());
        for &placement @ Placement { seat, card, segment, face } in &self.moves {
            let Some(player) = players.get_mut(seat.index()).filter(|_| board.cards_left > 1)
            else {
                break;
            };
            *player = player.holding(card, board.reserve());
            let (observation, index) = (Observation::new(context, &board, player), segment.index());
            let is_off = observation.is_far_off(index, &observation.effect(0, index));
            let is_wrong = is_off
                && board.face_ups_left > 0
                && face == Face::Down
                && self.people.contains(seat);
            found.extend(is_wrong.then_some(placement));
            player.remove_card(context, &board, 0, index, face == Face::Down);
            board.place(context, index, card.suit(), (face == Face::Up).then_some(card));
        }
        found
    }
}

/// The changes that take one sentence to say: when to show a card, and for each of `segments`, a
/// new target or showing its first card.
fn small_changes(
    rules: &CompiledRules,
    proposed_plan: ProposedPlan,
    segments: impl Iterator<Item = Segment>,
) -> Vec<(SuggestedChange, ProposedPlan)> {
    let steps = [proposed_plan.show_from - 1, proposed_plan.show_from + 1]
        .into_iter()
        .filter(|show_from| ProposedPlan::SHOW_FROM.contains(show_from));
    let mut changes: Vec<_> = steps
        .map(|show_from| {
            (SuggestedChange::ShowFrom(show_from), ProposedPlan { show_from, ..proposed_plan })
        })
        .collect();
    for segment in segments {
        let (target, mut shown) = (proposed_plan.parts[segment].target, proposed_plan);
        for other in [target.saturating_sub(1), target + 1]
            .map(|nearby| with_target(rules, proposed_plan, segment, nearby))
        {
            changes.push((
                SuggestedChange::Target(segment, other.parts[segment].target, target),
                other,
            ));
        }
        shown.parts[segment].face_ups = FaceUpPolicy::First;
        changes
            .extend((!rules.passes_cards).then_some((SuggestedChange::ShowFirst(segment), shown)));
    }
    changes
}
