//! The planner, which finds a plan for any clock. Drafts (rough first plans) compete in simulated
//! games, and the best are improved by hill climbing. Effort is counted in games and not in time,
//! so that every machine finds the same plan.

use super::super::context::AttemptContext;
use super::super::policy_net::PolicyNet;
use super::super::rules::CompiledRules;
use super::PlanIdea;
use super::draft::draft;
use super::evaluator::{PlanEvaluator, mean};
use super::ideal_attempt::can_pass;
use super::neighbour::neighbour;
use crate::bots::probability::FastRng;
use crate::engine::Chance;
use crate::games::take_time::{Card, ClockHand, Outline, ProposedPlan, Segment, SegmentPlan};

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
/// How clearly a change has to win, in standard errors. The tournament has few deals, so it takes any
/// change that is likelier to help than not.
const TOURNAMENT_STANDARD_ERRORS: f32 = 0.3;
const REFINING_STANDARD_ERRORS: f32 = 1.0;
const REFINING_DEALS: usize = 6000;
/// The number of drafts at an effort of 1.
const DRAFTS: usize = 48;
/// Drafting goes on up to this number while too few of the drafts can pass.
const MOST_DRAFTS: usize = 200;
/// The mean reward that a plan must gain to justify each outline after a segment's fourth.
const COMPLEXITY_PENALTY: f32 = 0.004;
/// The same for each value by which an outline is wider or narrower than three. Without it, chance
/// alone would leave the outlines of all widths.
const WIDTH_PENALTY: f32 = 0.0012;
/// A wider outline than this says too little to be worth reading.
const WIDEST_OUTLINE: usize = 5;
/// The cost of checking that a plan is valid, counted in games.
const VALIDATION_COST: usize = 12;

/// What the planner must respect, besides the clock's rules.
#[derive(Clone, Copy, Default)]
pub struct PlanConstraints {
    /// The segment that the team has chosen for the ascending order to start at, if the clock
    /// allows a choice.
    pub start: Option<Segment>,
    /// The idea of a plan that is already on offer, which this one must not share.
    pub unlike: Option<PlanIdea>,
    /// Whether the plan is for beginners: anyone may start, and no outline asks for exact values.
    pub is_simple: bool,
    /// The result of an earlier run, which joins the last rounds and is kept if it stays the best.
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
            let context = AttemptContext::new(self.rules, &self.draft(nth));
            first.get_or_insert(context.proposed_plan);
            candidates.extend(Some(context).filter(|context| self.is_valid(context)));
        }
        for TournamentRound { kept, deals, games, network_from } in ROUNDS {
            let deals = (deals as f32 * effort.sqrt()) as usize;
            let policy_net = (effort >= network_from).then_some(policy_net);
            if kept == ROUNDS[2].kept {
                candidates.extend(self.plan_to_beat());
            }
            candidates = self.select_best(candidates, kept, deals, policy_net);
            candidates = candidates
                .into_iter()
                .map(|context| {
                    let games = (games as f32 * effort) as usize;
                    self.climb(context, deals, games, TOURNAMENT_STANDARD_ERRORS, policy_net)
                })
                .collect();
        }
        candidates.extend(self.plan_to_beat());
        let deals = (2 * ROUNDS[3].deals) as f32 * effort.sqrt();
        let winner = self.select_best(candidates, 1, deals as usize, Some(policy_net)).pop();
        winner.map(|context| context.proposed_plan).or(first).expect("there is always a draft")
    }

    /// Improves `plan` on so many deals that small gains can be told from luck. `games` is the budget.
    pub fn refined(
        mut self,
        plan: ProposedPlan,
        policy_net: &PolicyNet,
        games: usize,
    ) -> ProposedPlan {
        // A plan that has been refined before has been fitted to some deals, and needs others.
        let seed = plan
            .to_string()
            .bytes()
            .fold(0, |seed: u64, byte| seed.rotate_left(5) ^ u64::from(byte));
        self.rng = FastRng::new(&mut Chance::new(seed.into()));
        let context = AttemptContext::new(self.rules, &plan);
        self.climb(context, REFINING_DEALS, games, REFINING_STANDARD_ERRORS, Some(policy_net))
            .proposed_plan
    }

    fn plan_to_beat(&self) -> Option<AttemptContext> {
        let context = AttemptContext::new(self.rules, &self.constraints.to_beat?);
        self.is_valid(&context).then_some(context)
    }

    /// A quick plan, for which no games are simulated: the first of a few drafts that can pass.
    pub fn plan_quickly(mut self) -> ProposedPlan {
        let first = self.draft(0);
        let mut proposed_plan = first;
        for nth in 1..12 {
            if self.is_valid(&AttemptContext::new(self.rules, &proposed_plan)) {
                return proposed_plan;
            }
            proposed_plan = self.draft(nth);
        }
        first
    }

    /// The `nth` draft. Drafts take turns at where they start and where they leave the dial.
    fn draft(&mut self, nth: usize) -> ProposedPlan {
        let (rules, PlanConstraints { start, unlike, is_simple, .. }) =
            (self.rules, self.constraints);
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
        let mut plan = draft(rules, unlike, start, end as u8, &mut self.rng);
        if is_simple {
            for segment in Segment::ALL {
                for outline in &mut plan.parts[segment].outlines {
                    *outline = Outline::between(outline.middle() - 1, outline.middle() + 1);
                }
                plan.parts[segment].aim_at_middle(rules.dial);
            }
        }
        plan
    }

    /// Whether a plan respects the constraints, and passes if it is followed exactly.
    fn is_valid(&self, context: &AttemptContext) -> bool {
        let plan = &context.proposed_plan;
        self.constraints.unlike != Some(PlanIdea::of(plan))
            && outlines(plan).all(|outline| outline.values().len() <= WIDEST_OUTLINE)
            && (!self.constraints.is_simple || is_simple(plan))
            && context.ideal_values.shortfall(self.rules, plan) == 0
            && can_pass(context)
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
        let mut evaluator = PlanEvaluator::new(deals, policy_net, &mut self.rng);
        let with_score = |context: AttemptContext| {
            (mean(&evaluator.rewards(&context)) - penalty(&context.proposed_plan), context)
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
        standard_errors: f32,
        policy_net: Option<&PolicyNet>,
    ) -> AttemptContext {
        let mut evaluator = PlanEvaluator::new(deals, policy_net, &mut self.rng);
        let mut rewards = evaluator.rewards(&context);
        while evaluator.games_played < games {
            evaluator.games_played += 1;
            let Some(proposed_plan) = self.random_neighbour(&context) else { continue };
            evaluator.games_played += VALIDATION_COST;
            let other = AttemptContext::new(self.rules, &proposed_plan);
            let margin = penalty(&proposed_plan) - penalty(&context.proposed_plan);
            if self.is_valid(&other)
                && let Some(better) =
                    evaluator.rewards_if_better(&other, &rewards, margin, standard_errors)
            {
                (context, rewards) = (other, better);
            }
        }
        context
    }

    /// The plan with one small random change, or sometimes two, which escapes most local optima.
    /// `None` if a change is impossible or changes nothing.
    fn random_neighbour(&mut self, context: &AttemptContext) -> Option<ProposedPlan> {
        let changes = 1 + self.rng.below(4) / 3;
        (0..changes)
            .try_fold(context.proposed_plan, |plan, _| neighbour(self.rules, plan, &mut self.rng))
            .filter(|plan| *plan != context.proposed_plan)
    }
}

fn outlines(plan: &ProposedPlan) -> impl Iterator<Item = &Outline> {
    plan.parts.values().iter().flat_map(|part| &part.outlines)
}

/// The penalty, in mean reward, for a plan's crowded segments and unusual outlines.
fn penalty(plan: &ProposedPlan) -> f32 {
    let surplus = |part: &SegmentPlan| part.outlines.len().saturating_sub(4);
    COMPLEXITY_PENALTY * plan.parts.values().iter().map(surplus).sum::<usize>() as f32
        + WIDTH_PENALTY
            * outlines(plan).map(|outline| outline.values().len().abs_diff(3)).sum::<usize>() as f32
}

/// Whether anyone may start, and each segment has at most four outlines of three values or more. Two
/// values will do at either end of the deck.
pub fn is_simple(plan: &ProposedPlan) -> bool {
    let is_roomy = |outline: &Outline| {
        let is_at_end = outline.lowest() == 1 || outline.highest() == Card::TOP_VALUE;
        outline.values().len() + usize::from(is_at_end) >= 3
    };
    let is_plain =
        |part: &SegmentPlan| part.outlines.len() <= 4 && part.outlines.iter().all(is_roomy);
    plan.starter == Outline::ANY && plan.parts.values().iter().all(is_plain)
}
