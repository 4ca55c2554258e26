//! The meter, which says how often a team would pass with a plan, and where the plan goes wrong most.

use serde::{Deserialize, Serialize};

use super::planner::{PlanConstraints, Planner, stored_plan};
use super::policy_net::TRAINED_NET;
use super::{AttemptContext, CompiledRules, Policy, Simulation};
use crate::bots::probability::{FastRng, logistic};
use crate::engine::{BySeat, Chance, Level, PlayerKind, Seat};
use crate::games::take_time::{
    Bonus, Card, Dial, Face, Layout, Placement, ProposedPlan, Segment, Suit, Trouble, TroubleKind,
    Verdict,
};

/// Every plan is tried on the same deals, so that a change in the reading comes from the plan.
const DEALS: usize = 600;
/// A trouble that comes up in fewer deals than this is not worth pointing at.
const RARE: i32 = 12;
/// The planner's effort for a plan to compare with, on a clock that has no stored one.
const RIVAL_EFFORT: f32 = 0.1;

/// A plan with the team that would play it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlanTrial {
    pub dial: Dial,
    pub bonus: Bonus,
    pub plan: ProposedPlan,
    pub team: BySeat<PlayerKind>,
}

/// What the meter shows for a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MeterReading {
    /// How often the team would pass.
    pub percent: u8,
    /// A rule that the plan itself breaks, or else the one that breaks most often in play.
    pub weak_spot: Option<Trouble>,
}

impl PlanTrial {
    /// Plays the plan out. A person is taken to follow it as the `easy` bot does.
    pub fn reading(&self) -> MeterReading {
        let context = AttemptContext::new(&CompiledRules::new(self.dial), &self.plan);
        let policies = std::array::from_fn(|seat| {
            match self.team.values().get(seat).map(|kind| kind.plain_level()) {
                Some(None | Some(Level::Easy)) => Policy::EXACT_FOLLOWER,
                _ => Policy::Network(&*TRAINED_NET),
            }
        });
        let (rng, mut deck) = (&mut FastRng::new(&mut Chance::new(4.into())), Card::deck());
        let (mut passes, mut troubles) = (0, Tally::default());
        for _ in 0..DEALS {
            rng.shuffle(&mut deck);
            let mut simulation = Simulation::deal(&context, self.team.players(), self.bonus, &deck);
            if simulation.rollout(&context, &policies, rng) == 0 {
                passes += 1;
            } else {
                troubles.add(simulation.troubles(&context), 1);
            }
        }
        MeterReading {
            percent: self.percent(passes),
            weak_spot: flaw(&context).or(troubles.most(RARE)),
        }
    }

    /// The reading of the plan that the bots would have suggested to this team.
    pub fn suggested_reading(&self) -> MeterReading {
        let rules = CompiledRules::new(self.dial);
        let found =
            || Planner::new(&rules, PlanConstraints::default()).plan(&TRAINED_NET, RIVAL_EFFORT);
        Self { plan: stored_plan(self.dial).unwrap_or_else(found), ..self.clone() }.reading()
    }

    /// Experts are too slow to simulate, so the policy network plays for them, and the gain from
    /// their search is added here. The constants were fitted to `lab meter --seed 7`.
    fn percent(&self, passes: usize) -> u8 {
        /// The log-odds that a team of experts gains.
        const SEARCH_BONUS: f32 = 1.15;
        /// The share of the log-odds that searching evens out, since it helps a poor plan most.
        const EVENING_OUT: f32 = 0.1;
        let experts =
            self.team.values().iter().filter(|kind| kind.plain_level() == Some(Level::Expert));
        let share = experts.count() as f32 / f32::from(self.team.players());
        let log_odds = libm::logf((passes as f32 + 0.5) / ((DEALS - passes) as f32 + 0.5));
        let log_odds = log_odds + share * (SEARCH_BONUS - EVENING_OUT * log_odds);
        (100.0 * logistic(log_odds)).round().min(99.0) as u8
    }
}

/// A rule that breaks even if every outline gets its ideal card. Players who see that coming stray from
/// the plan, so in play some other rule may break more often.
fn flaw(context: &AttemptContext) -> Option<Trouble> {
    let (plan, seat) = (&context.proposed_plan, Seat::FIRST);
    let laid = |segment: Segment| {
        let values = context.ideal_values.by_segment[segment.index()].into_iter();
        values.map(move |value| Placement {
            seat,
            card: Card::new(Suit::Solar, value),
            segment,
            face: Face::Up,
        })
    };
    let dial = Dial { turns: plan.dial_end.into(), ..context.rules.dial };
    let layout = Layout { dial, placements: Segment::ALL.into_iter().flat_map(laid).collect() };
    // These depend on the suits, the order of play or the deal, of which outlines say nothing.
    let is_of_plan = |trouble: &Trouble| {
        use TroubleKind::{MissesExtreme, MissesLowPair, OutOfPlace, Suits};
        !matches!(trouble.kind, Suits | OutOfPlace | MissesExtreme(..) | MissesLowPair(_))
    };
    Verdict::new(&layout, plan.start).violations.into_iter().map(Trouble::from).find(is_of_plan)
}

/// A running score for each of a few things, such as the rules that break in simulated deals.
pub(super) struct Tally<T>(Vec<(T, i32)>);

impl<T> Default for Tally<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + PartialEq> Tally<T> {
    pub fn add(&mut self, things: impl IntoIterator<Item = T>, points: i32) {
        for thing in things {
            match self.0.iter_mut().find(|(known, _)| *known == thing) {
                Some((_, score)) => *score += points,
                None => self.0.push((thing, points)),
            }
        }
    }

    /// The thing with the highest score, if that is at least `least`.
    pub fn most(&self, least: i32) -> Option<T> {
        let best =
            self.0.iter().filter(|&&(_, score)| score >= least).max_by_key(|&&(_, score)| score);
        best.map(|&(thing, _)| thing)
    }
}
