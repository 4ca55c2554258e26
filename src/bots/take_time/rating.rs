//! Rates how hard a clock is, as the share of first attempts that three policy-network players
//! pass.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::planner::{PlanConstraints, Planner, can_pass, stored_plan};
use super::policy_net::TRAINED_NET;
use super::{AttemptContext, CompiledRules, Policy, Simulation};
use crate::bots::probability::FastRng;
use crate::engine::Chance;
use crate::games::take_time::{Bonus, Card, Clock, ClockId, Dial, Difficulty, ProposedPlan};

/// The work that one round of rating does.
#[derive(Clone, Copy)]
struct RatingRound {
    /// The planner's effort, or `None` to keep the previous round's plan.
    effort: Option<f32>,
    /// The number of deals that are played.
    deals: u32,
}

const ROUNDS: [RatingRound; 4] = [
    RatingRound { effort: Some(0.05), deals: 250 },
    RatingRound { effort: Some(0.5), deals: 750 },
    RatingRound { effort: None, deals: 1000 },
    RatingRound { effort: None, deals: 1250 },
];

/// The pass rate of each printed clock (one from the boxed game), in percent. `lab rate` prints
/// these, and a test checks that they are up to date.
pub const PRINTED_PASS_RATES: [u8; ClockId::COUNT] = [
    98, 98, 95, 72, 87, 88, 75, 87, 84, 80, 82, 67, 89, 83, 61, 48, 95, 69, 61, 71, 63, 53, 36, 40,
    79, 73, 41, 59, 75, 62, 87, 80, 77, 59, 17, 23, 85, 71, 59, 16,
];

/// An estimate of a clock's pass rate, which is refined over several rounds of simulated deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The index of the last round that was run.
    round: usize,
    /// The plan that the simulated team played by.
    #[serde(rename = "sketch")]
    pub proposed_plan: ProposedPlan,
    /// Whether the plan passes when it is followed exactly with ideal cards.
    pub can_be_planned: bool,
    /// The number of deals played with this plan, of which `passed` were passed.
    pub deals: u32,
    passed: u32,
}

impl Rating {
    /// A quick, rough rating: the first round.
    pub fn first(clock: Clock) -> Self {
        Self::of(clock, 0, None)
    }

    /// The rating after one more round, or this one if it [is final](Self::is_final).
    pub fn refined(self, clock: Clock) -> Self {
        if self.is_final() { self } else { Self::of(clock, self.round + 1, Some(self)) }
    }

    /// The final rating, after all the rounds.
    pub fn final_rating(clock: Clock) -> Self {
        (1..ROUNDS.len()).fold(Self::first(clock), |rating, _| rating.refined(clock))
    }

    fn of(clock: Clock, round: usize, earlier: Option<Self>) -> Self {
        let (rules, RatingRound { effort, deals }) =
            (CompiledRules::new(Dial::new(clock)), ROUNDS[round]);
        let to_beat = earlier.map(|earlier| earlier.proposed_plan);
        let plan = || {
            let planner =
                Planner::new(&rules, PlanConstraints { to_beat, ..PlanConstraints::default() });
            let cost = if rules.draws == 0 { 1.0 } else { 2.0 };
            planner.plan(&TRAINED_NET, effort.unwrap_or_default() / cost)
        };
        let proposed_plan =
            stored_plan(rules.dial).or(to_beat.filter(|_| effort.is_none())).unwrap_or_else(plan);
        let (context, mut deck) = (AttemptContext::new(&rules, &proposed_plan), Card::deck());
        let rng = &mut FastRng::new(&mut Chance::new((round as u64).into()));
        let passes = |_: &u32| {
            rng.shuffle(&mut deck);
            let mut simulation = Simulation::deal(&context, 3, Bonus::NONE, &deck);
            simulation.rollout(&context, &[Policy::Network(&*TRAINED_NET); 4], rng) == 0
        };
        let passed = (0..deals).filter(passes).count() as u32;
        let same = earlier.filter(|earlier| earlier.proposed_plan == proposed_plan);
        Self {
            round,
            proposed_plan,
            can_be_planned: can_pass(&context),
            deals: deals + same.map_or(0, |earlier| earlier.deals),
            passed: passed + same.map_or(0, |earlier| earlier.passed),
        }
    }

    pub fn is_final(&self) -> bool {
        self.round + 1 >= ROUNDS.len()
    }

    /// Whether no way to pass has been seen: the plan cannot pass, and no simulated deal passed by
    /// luck.
    pub fn has_found_no_pass(&self) -> bool {
        !self.can_be_planned && self.passed == 0
    }

    pub fn percent(&self) -> u8 {
        ((100 * self.passed + self.deals / 2) / self.deals.max(1)) as u8
    }

    /// The printed clock with the nearest pass rate. `None` if this clock is far harder than all of
    /// them.
    pub fn nearest_printed_clock(&self) -> Option<ClockId> {
        let distance = |clock: &ClockId| PRINTED_PASS_RATES[clock.index()].abs_diff(self.percent());
        let is_beyond = PRINTED_PASS_RATES.iter().all(|&printed| self.percent() < printed / 2);
        ClockId::all().min_by_key(distance).filter(|_| !is_beyond)
    }

    /// The pass rates, in percent, that count as `difficulty`.
    pub fn pass_rates_for(difficulty: Difficulty) -> RangeInclusive<u8> {
        match difficulty {
            Difficulty::Gentle => 78..=100,
            Difficulty::Tricky => 59..=74,
            Difficulty::Fiendish => 36..=54,
        }
    }
}
