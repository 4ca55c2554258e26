//! Measures how well plans do, by having simulated teams play each of them on the same deals.

use super::super::context::AttemptContext;
use super::super::policy::Policy;
use super::super::policy_net::PolicyNet;
use super::super::simulation::{Simulation, reward};
use crate::bots::probability::FastRng;
use crate::games::take_time::{Bonus, Card};

/// The team sizes that the deals cycle through. Most real tables have three players.
const TEAM_SIZES: [u8; 5] = [3, 2, 3, 4, 3];

/// A fixed set of deals on which plans are compared.
pub struct PlanEvaluator<'a> {
    decks: Vec<[Card; Card::COUNT]>,
    /// If given, the policy network plays in two deals out of three. Players who simply follow the
    /// plan play the rest.
    policy_net: Option<&'a PolicyNet>,
    rng: FastRng,
    /// The work done so far, in games. A game with the policy network counts as four.
    pub games_played: usize,
}

impl<'a> PlanEvaluator<'a> {
    pub fn new(deals: usize, policy_net: Option<&'a PolicyNet>, rng: &mut FastRng) -> Self {
        let mut deck = Card::deck();
        let shuffled = |_| {
            rng.shuffle(&mut deck);
            std::array::from_fn(|place| deck[place])
        };
        Self {
            decks: (0..deals).map(shuffled).collect(),
            policy_net,
            rng: rng.clone(),
            games_played: 0,
        }
    }

    fn shortfall(&mut self, context: &AttemptContext, deal: usize) -> u32 {
        let mut policies = [Policy::EXACT_FOLLOWER; 4];
        if let Some(policy_net) = self.policy_net.filter(|_| !deal.is_multiple_of(3)) {
            policies[deal % 3 - 1..].fill(Policy::Network(policy_net));
            self.games_played += 3;
        }
        self.games_played += 1;
        let mut simulation = Simulation::deal(
            context,
            TEAM_SIZES[deal % TEAM_SIZES.len()],
            Bonus::NONE,
            &self.decks[deal],
        );
        simulation.rollout(context, &policies, &mut self.rng)
    }

    /// The plan's reward on each deal.
    pub fn rewards(&mut self, context: &AttemptContext) -> Vec<f32> {
        (0..self.decks.len()).map(|deal| reward(self.shortfall(context, deal))).collect()
    }

    /// The plan's reward on each deal, if those beat the `baseline` rewards by `margin` on average,
    /// and by this many `standard_errors`. Gives up early, with `None`, once that looks unlikely.
    pub fn rewards_if_better(
        &mut self,
        context: &AttemptContext,
        baseline: &[f32],
        margin: f32,
        standard_errors: f32,
    ) -> Option<Vec<f32>> {
        let (mut rewards, mut lead, mut squares) = (Vec::with_capacity(baseline.len()), 0.0, 0.0);
        for (deal, baseline_reward) in baseline.iter().enumerate() {
            rewards.push(reward(self.shortfall(context, deal)));
            let gain = rewards[deal] - baseline_reward;
            (lead, squares) = (lead + gain - margin, squares + gain * gain);
            let share_remaining = 1.0 - deal as f32 / baseline.len() as f32;
            if deal % 15 == 14 && lead < -0.8 * share_remaining * (squares + 1.0f32).sqrt() {
                return None;
            }
        }
        (lead > standard_errors * squares.sqrt()).then_some(rewards)
    }
}

pub fn mean(rewards: &[f32]) -> f32 {
    rewards.iter().sum::<f32>() / rewards.len() as f32
}
