//! The planner, which finds a plan for any clock. Drafts (rough first plans) compete in simulated
//! games, and the best are improved by hill climbing. Effort is counted in games and not in time,
//! so that every machine finds the same plan.

use super::super::context::AttemptContext;
use super::super::ideal_values::IdealValues;
use super::super::policy_net::PolicyNet;
use super::super::rules::CompiledRules;
use super::draft::{TeamTargets, anneal, draft, mutate};
use super::evaluator::{PlanEvaluator, mean};
use super::ideal_attempt::can_pass;
use crate::bots::probability::FastRng;
use crate::engine::Chance;
use crate::games::take_time::{
    Bonus, CardPriority, ClockHand, FaceUpPolicy, MustPlay, ProposedPlan, Segment, SegmentPlan,
};

/// One round of the tournament between plans. `deals` and `games` are for an effort of 1.
struct TournamentRound {
    /// The number of plans that go on to be improved.
    kept: usize,
    /// The number of deals that plans are compared on.
    deals: usize,
    /// The budget for improving each plan, in simulated games.
    games: usize,
    /// The least effort at which the policy network plays in this round.
    network_from: f32,
}

const ROUNDS: [TournamentRound; 4] = [
    TournamentRound { kept: 16, deals: 120, games: 1500, network_from: f32::MAX },
    TournamentRound { kept: 6, deals: 240, games: 6000, network_from: f32::MAX },
    TournamentRound { kept: 3, deals: 480, games: 10_000, network_from: 2.0 },
    TournamentRound { kept: 2, deals: 600, games: 14_000, network_from: 0.0 },
];
/// The number of drafts at an effort of 1.
const DRAFTS: usize = 48;
/// Drafting goes on up to this number while too few of the drafts can pass.
const MOST_DRAFTS: usize = 200;
/// The choices for who starts: whoever can play a card in this inclusive range of values.
pub const STARTERS: [(u8, u8); 8] =
    [ProposedPlan::ANYONE, (1, 1), (1, 2), (1, 4), (5, 8), (9, 12), (11, 12), (12, 12)];
/// The mean reward that a plan must gain to justify each unit of extra complexity, or of change
/// from the team's current plan.
const COMPLEXITY_PENALTY: f32 = 0.004;
/// The cost of checking that a plan is valid, counted in games.
const VALIDATION_COST: usize = 12;

/// What the planner must respect, besides the clock's rules.
#[derive(Clone, Copy, Default)]
pub struct PlanConstraints {
    pub team_targets: TeamTargets,
    /// The segment that the team has chosen for the ascending order to start at, if the clock
    /// allows a choice.
    pub start: Option<Segment>,
    /// The team's current plan, which should change no more than it has to.
    pub current: Option<ProposedPlan>,
    /// Whether to keep the current plan's choices of who starts, which cards are played first and
    /// when a card goes face up. The team may have chosen those itself.
    pub keeps_conventions: bool,
    /// The result of an earlier run, which is kept unless this run finds a better plan.
    pub to_beat: Option<ProposedPlan>,
}

/// Searches for a good plan for one clock. Its seed is fixed, so the same inputs give the same
/// plan.
pub struct Planner<'a> {
    rules: &'a CompiledRules,
    constraints: PlanConstraints,
    rng: FastRng,
}

impl<'a> Planner<'a> {
    pub fn new(rules: &'a CompiledRules, constraints: PlanConstraints) -> Self {
        Self { rules, constraints, rng: FastRng::new(&mut Chance::new(1.into())) }
    }

    /// Finds a plan. `effort` scales the number of games simulated. The result is a plan that
    /// cannot pass only if no plan was found that can.
    pub fn plan(mut self, policy_net: &PolicyNet, effort: f32) -> ProposedPlan {
        let count = (DRAFTS as f32 * effort.sqrt()) as usize;
        let (mut candidates, mut first) = (Vec::new(), None);
        for nth in 0..count.max(MOST_DRAFTS) {
            if nth >= count && candidates.len() >= ROUNDS[2].kept {
                break;
            }
            let context = AttemptContext::new(self.rules, &self.draft(nth, count / 4));
            first.get_or_insert(context.proposed_plan);
            candidates.extend(Some(context).filter(|context| self.is_valid(context)));
        }
        for TournamentRound { kept, deals, games, network_from } in ROUNDS {
            let deals = (deals as f32 * effort.sqrt()) as usize;
            let policy_net = (effort >= network_from).then_some(policy_net);
            candidates = self.select_best(candidates, kept, deals, policy_net);
            candidates = candidates
                .into_iter()
                .map(|context| {
                    self.climb(context, deals, (games as f32 * effort) as usize, policy_net)
                })
                .collect();
        }
        candidates.extend(
            self.constraints
                .to_beat
                .map(|earlier| AttemptContext::new(self.rules, &earlier))
                .filter(|context| self.is_valid(context)),
        );
        let deals = (2 * ROUNDS[3].deals) as f32 * effort.sqrt();
        let winner = self.select_best(candidates, 1, deals as usize, Some(policy_net)).pop();
        winner.map(|context| context.proposed_plan).or(first).expect("there is always a draft")
    }

    /// A quick plan, for which no games are simulated: the first of a few drafts that can pass.
    pub fn plan_quickly(mut self) -> ProposedPlan {
        let first = self.draft(0, 0);
        let mut proposed_plan = first;
        for nth in 1..12 {
            if self.is_valid(&AttemptContext::new(self.rules, &proposed_plan)) {
                return proposed_plan;
            }
            proposed_plan = self.draft(nth, 0);
        }
        first
    }

    /// The `nth` draft. If the team has a plan, the first `repairs` drafts are that plan and
    /// versions of it adjusted to the constraints.
    fn draft(&mut self, nth: usize, repairs: usize) -> ProposedPlan {
        let (rules, PlanConstraints { team_targets, start, current, .. }) =
            (self.rules, self.constraints);
        match current.filter(|_| nth < repairs) {
            Some(current) if nth == 0 => return current,
            Some(current) => {
                return anneal(
                    rules,
                    &team_targets,
                    &current,
                    IdealValues::of(rules, &current),
                    0.3,
                    &mut self.rng,
                );
            }
            None => {}
        }
        let end = if rules.dial_end_matters { (nth + nth / 6) % 6 } else { 0 };
        let is_symmetric = rules.dial.clock.symbols().is_empty()
            && rules.second_hand == 0
            && rules.requirements(0).hour.is_none();
        let start = match rules.dial.clock.hand() {
            ClockHand::Fixed => Segment::ALL[end],
            // Where nothing tells the segments apart, any start is as good as the first.
            ClockHand::Free => {
                start.unwrap_or(Segment::ALL[if is_symmetric { 0 } else { nth % 6 }])
            }
        };
        let proposed_plan = draft(rules, &team_targets, start, end as u8, &mut self.rng);
        current
            .filter(|_| nth < 3 * repairs || self.constraints.keeps_conventions)
            .map_or(proposed_plan, |current| proposed_plan.with_conventions_of(&current))
    }

    /// Whether a plan respects the constraints, and passes if it is followed exactly.
    fn is_valid(&self, context: &AttemptContext) -> bool {
        let proposed_plan = &context.proposed_plan;
        let kept = self.constraints.current.filter(|_| self.constraints.keeps_conventions);
        kept.is_none_or(|current| proposed_plan.with_conventions_of(&current) == *proposed_plan)
            && Segment::ALL.into_iter().all(|segment| {
                self.constraints.team_targets[segment]
                    .is_none_or(|target| target == proposed_plan.parts[segment].target)
            })
            && context.ideal_values.shortfall(self.rules, proposed_plan) == 0
            && can_pass(context)
    }

    /// The penalty, in mean reward, for a plan's complexity and for its changes to the team's plan.
    fn penalty(&self, proposed_plan: &ProposedPlan) -> f32 {
        let complexity = |part: &SegmentPlan| {
            usize::from(part.face_ups != FaceUpPolicy::Usual) + part.bands.len().saturating_sub(4)
        };
        let changes = |current: ProposedPlan| {
            let parts = Segment::ALL
                .into_iter()
                .filter(|&segment| current.parts[segment] != proposed_plan.parts[segment]);
            2 * parts.count()
                + 25 * usize::from(proposed_plan.with_conventions_of(&current) != *proposed_plan)
        };
        let total_complexity = proposed_plan.parts.values().iter().map(complexity).sum::<usize>()
            + usize::from(proposed_plan.is_graded);
        COMPLEXITY_PENALTY * (total_complexity + self.constraints.current.map_or(0, changes)) as f32
    }

    /// Plays all the `candidates` on the same deals, and returns the best `kept` of them, best
    /// first.
    fn select_best(
        &mut self,
        candidates: Vec<AttemptContext>,
        kept: usize,
        deals: usize,
        policy_net: Option<&PolicyNet>,
    ) -> Vec<AttemptContext> {
        let mut evaluator = PlanEvaluator::new(deals, Bonus::NONE, policy_net, &mut self.rng);
        let with_score = |context: AttemptContext| {
            (mean(&evaluator.rewards(&context)) - self.penalty(&context.proposed_plan), context)
        };
        let mut candidates: Vec<(f32, AttemptContext)> =
            candidates.into_iter().map(with_score).collect();
        candidates.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        candidates.into_iter().take(kept).map(|(_, context)| context).collect()
    }

    /// Hill climbing: tries small changes and keeps each one that plays better, until `games` are
    /// used up.
    fn climb(
        &mut self,
        mut context: AttemptContext,
        deals: usize,
        games: usize,
        policy_net: Option<&PolicyNet>,
    ) -> AttemptContext {
        let mut evaluator = PlanEvaluator::new(deals, Bonus::NONE, policy_net, &mut self.rng);
        let mut rewards = evaluator.rewards(&context);
        while evaluator.games_played < games {
            evaluator.games_played += 1;
            let Some(proposed_plan) = self.random_neighbour(&context) else { continue };
            evaluator.games_played += VALIDATION_COST;
            let other = AttemptContext::new(self.rules, &proposed_plan);
            let margin = self.penalty(&proposed_plan) - self.penalty(&context.proposed_plan);
            if self.is_valid(&other)
                && let Some(better) = evaluator.rewards_if_better(&other, &rewards, margin)
            {
                (context, rewards) = (other, better);
            }
        }
        context
    }

    /// The plan with one small random change, or `None` if that change is invalid or changes
    /// nothing.
    fn random_neighbour(&mut self, context: &AttemptContext) -> Option<ProposedPlan> {
        let (rules, rng, mut proposed_plan) = (self.rules, &mut self.rng, context.proposed_plan);
        let has_choice = rules.must_play.is_none_or(|rule| rule == MustPlay::Solar);
        let can_show = rules.dial.face_up_limit(4, Bonus::NONE) > 0;
        match rng.below(24) {
            0 | 1 if has_choice => {
                proposed_plan.lead = CardPriority::ALL[rng.below(CardPriority::ALL.len())]
            }
            2 | 3 => proposed_plan.starter = STARTERS[rng.below(STARTERS.len())],
            4 if can_show => {
                proposed_plan.show_from = 1 + rng.below(ProposedPlan::SHOW_FROM.len()) as u8
            }
            5 | 7 if can_show && !rules.passes_cards => {
                proposed_plan.parts[Segment::ALL[rng.below(6)]].face_ups =
                    FaceUpPolicy::ALL[rng.below(3)];
            }
            6 if context.requirements().hour.is_none() => proposed_plan.is_graded ^= true,
            _ => {
                // Sometimes make two changes at once, which escapes most local optima.
                let ideal_values = (0..=rng.below(3) / 2)
                    .fold(context.ideal_values, |values, _| mutate(rules, values, rng));
                if ideal_values.shortfall(rules, &proposed_plan) != 0 {
                    return None;
                }
                proposed_plan = ideal_values.applied_to(rules, &proposed_plan);
            }
        }
        (proposed_plan != context.proposed_plan).then_some(proposed_plan)
    }
}
