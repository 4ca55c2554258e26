//! Trains Take Time's policy network by self-play, with the REINFORCE policy gradient.
//!
//! The plan is the team's agreement on which cards go where. The plan follower is a hand-written
//! policy that does just what the plan says.

use rayon::prelude::*;
use tell_time::bots::probability::{FastRng, softmax};
use tell_time::bots::take_time::policy_net::{
    ActiveRows, FeatureScope, HIDDEN_UNITS, Layer, OUTPUT_ROW, PolicyNet, ScoreObserver,
    WEIGHT_SCALE,
};
use tell_time::bots::take_time::{
    AttemptContext, Move, Observation, Policy, SLIP_RATE, Simulation, reward,
};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Bonus, Card};

use crate::train::adam::Adam;

/// Each deal is played this many times, and the mean reward of those plays is the baseline for
/// each.
const PLAYS_PER_DEAL: usize = 4;
/// Each step's deals are split among this many workers. It is fixed, so that the result does not
/// depend on the number of cores.
const WORKERS: usize = 2;
const DEALS_PER_WORKER: usize = 96;
/// The reward deducted for one move that leaves the plan altogether. A pass is worth 1.
const LEAVE_PLAN_PENALTY: f32 = 0.005;
/// How far below its best move the plan follower must score a move for that to count as leaving the
/// plan altogether.
const OFF_PLAN_SCORE_GAP: f32 = 4.0;

/// The length and hyperparameters of a training run. Each pair is a value at the start and at the
/// end, and is interpolated linearly between them.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub games: usize,
    pub learning_rate: (f32, f32),
    /// The weight of the entropy bonus, which keeps several moves likely and so keeps up
    /// exploration.
    pub entropy_weight: (f32, f32),
}

/// A network with small random weights.
pub fn random_network(rng: &mut FastRng) -> PolicyNet {
    let mut row = |size: f32| std::array::from_fn(|_| size * (2.0 * rng.uniform() - 1.0));
    PolicyNet {
        rows: (0..=OUTPUT_ROW).map(|nth| row(if nth == OUTPUT_ROW { 0.5 } else { 0.06 })).collect(),
    }
}

/// Trains `policy_net` in place. Each deal is played under one of `contexts` (a clock and a plan),
/// chosen uniformly.
pub fn train_by_self_play(
    policy_net: &mut PolicyNet,
    contexts: &[&AttemptContext],
    schedule: Schedule,
    chance: &mut Chance,
) {
    let steps = schedule.games / (WORKERS * DEALS_PER_WORKER * PLAYS_PER_DEAL);
    let mut adam = Adam::new(policy_net.rows.len() * HIDDEN_UNITS);
    let mut workers: Vec<SelfPlayWorker> =
        (0..WORKERS).map(|_| SelfPlayWorker::new(FastRng::new(chance))).collect();
    for step in 0..steps {
        let interpolate = |(from, to): (f32, f32)| from + (to - from) * step as f32 / steps as f32;
        workers.par_iter_mut().for_each(|worker| {
            for _ in 0..DEALS_PER_WORKER {
                let context = contexts[worker.rng.below(contexts.len())];
                worker.play_deal(policy_net, context, interpolate(schedule.entropy_weight));
            }
        });
        for worker in &mut workers {
            let own = worker.gradient.as_flattened_mut();
            for (sum, own) in adam.gradient.iter_mut().zip(own) {
                *sum += std::mem::take(own);
            }
        }
        let warm_up = (step as f32 / 100.0).min(1.0);
        adam.step(
            policy_net.rows.as_flattened_mut(),
            warm_up * interpolate(schedule.learning_rate),
            0.02,
        );
        for weight in policy_net.rows.as_flattened_mut() {
            *weight = weight.clamp(-127.0 * WEIGHT_SCALE, 127.0 * WEIGHT_SCALE);
        }
        if (step + 1).is_multiple_of(steps.div_ceil(20)) {
            let passes = std::mem::take(&mut workers[0].recent_passes);
            let plays = std::mem::take(&mut workers[0].recent_plays);
            crate::output::note(format!(
                "step {} of {steps}: {:.3} pass",
                step + 1,
                passes / plays
            ));
        }
    }
}

/// Plays deals on one thread and accumulates the gradient from them.
struct SelfPlayWorker {
    rng: FastRng,
    gradient: Vec<Layer>,
    /// The decisions made in the current deal's plays. The buffer is reused, so only the first
    /// `decision_count` entries belong to this deal.
    decisions: Vec<RecordedDecision>,
    decision_count: usize,
    /// The attempts passed and played since progress was last printed.
    recent_passes: f32,
    recent_plays: f32,
}

/// The network's forward pass for one turn, kept until the attempt's reward is known.
#[derive(Default)]
struct RecordedDecision {
    /// Which of the deal's plays the turn belongs to.
    play: usize,
    /// The features that moves share, indexed by [`scope_index`].
    shared: [ActiveRows; 13],
    options: Vec<ScoredOption>,
    /// The index into `options` of the move that was made.
    chosen: usize,
}

/// One move that the network scored.
struct ScoredOption {
    card_move: Move,
    rows: ActiveRows,
    /// The hidden layer's sums, before the ReLU.
    sums: Layer,
    follower_score: f32,
    probability: f32,
}

/// Numbers the scopes from 0 to 12: the whole position, six places in the hand and the clock's six
/// segments.
fn scope_index(scope: FeatureScope) -> usize {
    match scope {
        FeatureScope::All => 0,
        FeatureScope::Slot(slot) => 1 + slot,
        FeatureScope::Segment(segment) => 7 + segment,
    }
}

impl ScoreObserver for RecordedDecision {
    fn shared(&mut self, scope: FeatureScope, rows: &ActiveRows) {
        self.shared[scope_index(scope)] = *rows;
    }

    fn scored(&mut self, card_move: Move, rows: &ActiveRows, sums: &Layer, follower_score: f32) {
        self.options.push(ScoredOption {
            card_move,
            rows: *rows,
            sums: *sums,
            follower_score,
            probability: 0.0,
        });
    }
}

impl SelfPlayWorker {
    fn new(rng: FastRng) -> Self {
        let gradient = vec![[0.0; HIDDEN_UNITS]; OUTPUT_ROW + 1];
        Self {
            rng,
            gradient,
            decisions: Vec::new(),
            decision_count: 0,
            recent_passes: 0.0,
            recent_plays: 0.0,
        }
    }

    /// Plays one random deal several times, and adds what it teaches to the gradient.
    fn play_deal(&mut self, policy_net: &PolicyNet, context: &AttemptContext, entropy_weight: f32) {
        let (rng, mut deck) = (&mut self.rng, Card::deck());
        rng.shuffle(&mut deck);
        let players = [3, 2, 3, 4, 3, 3][rng.below(6)];
        let tokens = if rng.with_probability(0.1) { 1 + rng.below(3) as u8 } else { 0 };
        let dealt =
            Simulation::deal(context, players, Bonus::try_from(tokens).unwrap_or_default(), &deck);
        // Some deals seat a plan follower, so that the network relies on no convention that a
        // person lacks.
        let follower = rng.with_probability(0.35).then(|| rng.below(players.into()));
        let (policy, follower_rng) = (
            Policy::PlanFollower(if rng.with_probability(0.3) { SLIP_RATE } else { 0.0 }),
            rng.clone(),
        );
        self.decision_count = 0;
        let rewards: [f32; PLAYS_PER_DEAL] = std::array::from_fn(|play| {
            let (mut simulation, mut follower_rng) = (dealt, follower_rng.clone());
            while !simulation.is_over() {
                let observation = simulation.observation(context);
                let is_follower = follower == Some(simulation.turn);
                let card_move = if is_follower {
                    policy.choose(&observation, &mut follower_rng)
                } else {
                    self.sample_move(policy_net, &observation, play)
                };
                simulation.play(context, card_move);
            }
            let shortfall = simulation.shortfall(context);
            self.recent_passes += f32::from(shortfall == 0);
            self.recent_plays += 1.0;
            reward(shortfall)
        });
        let mean = rewards.iter().sum::<f32>() / PLAYS_PER_DEAL as f32;
        for decision in &self.decisions[..self.decision_count] {
            // Scale the entropy bonus and the penalty to the rewards, so that they do not dominate
            // on a clock that is seldom passed.
            let scale = 0.3 + mean;
            decision.add_gradient(
                policy_net,
                rewards[decision.play] - mean,
                scale * entropy_weight,
                scale * LEAVE_PLAN_PENALTY,
                &mut self.gradient,
            );
        }
    }

    /// Samples a move from the network's policy, and records the forward pass.
    fn sample_move(
        &mut self,
        policy_net: &PolicyNet,
        observation: &Observation,
        play: usize,
    ) -> Move {
        if self.decision_count == self.decisions.len() {
            self.decisions.push(RecordedDecision::default());
        }
        let decision = &mut self.decisions[self.decision_count];
        decision.options.clear();
        let scored = policy_net.observed_scores(observation, decision);
        let mut probabilities = [0.0; 36];
        let probabilities = &mut probabilities[..scored.len()];
        for (probability, &(_, score)) in probabilities.iter_mut().zip(&scored) {
            *probability = score;
        }
        softmax(probabilities);
        for (option, &probability) in decision.options.iter_mut().zip(&*probabilities) {
            option.probability = probability;
        }
        (decision.play, decision.chosen) = (play, self.rng.sample_index(probabilities));
        self.decision_count += 1;
        let (card_move, _) = scored[decision.chosen];
        card_move
    }
}

impl RecordedDecision {
    /// Adds this decision's policy gradient to `gradient`. `advantage` is its play's reward minus
    /// the deal's mean reward.
    fn add_gradient(
        &self,
        policy_net: &PolicyNet,
        advantage: f32,
        entropy_weight: f32,
        leave_plan_penalty: f32,
        gradient: &mut [Layer],
    ) {
        let top = self.options.iter().map(|option| option.follower_score).fold(f32::MIN, f32::max);
        // A move's immediate reward: a bonus for being unlikely, and a penalty for leaving the
        // plan.
        let immediate_reward = |option: &ScoredOption| match option.probability > 1e-4 {
            true => {
                -entropy_weight * libm::logf(option.probability)
                    - leave_plan_penalty
                        * ((top - option.follower_score) / OFF_PLAN_SCORE_GAP).min(1.0)
            }
            false => 0.0,
        };
        let mean: f32 =
            self.options.iter().map(|option| option.probability * immediate_reward(option)).sum();
        let add = |sums: &mut Layer, terms: &Layer| {
            for (sum, term) in sums.iter_mut().zip(terms) {
                *sum += term;
            }
        };
        let mut shared: [Option<Layer>; 13] = [None; 13];
        for (index, option) in self.options.iter().enumerate() {
            let slope = advantage * (f32::from(index == self.chosen) - option.probability)
                + option.probability * (immediate_reward(option) - mean);
            if slope.abs() < 2e-4 {
                continue;
            }
            let active = option.sums.map(|sum| if sum > 0.0 { slope } else { 0.0 });
            let back: Layer =
                std::array::from_fn(|unit| active[unit] * policy_net.rows[OUTPUT_ROW][unit]);
            add(
                &mut gradient[OUTPUT_ROW],
                &std::array::from_fn(|unit| active[unit] * option.sums[unit]),
            );
            for &row in &option.rows {
                add(&mut gradient[usize::from(row)], &back);
            }
            for scope in [
                FeatureScope::All,
                FeatureScope::Slot(option.card_move.slot),
                FeatureScope::Segment(option.card_move.segment),
            ] {
                add(shared[scope_index(scope)].get_or_insert([0.0; HIDDEN_UNITS]), &back);
            }
        }
        for (rows, back) in self.shared.iter().zip(&shared) {
            if let Some(back) = back {
                for &row in rows {
                    add(&mut gradient[usize::from(row)], back);
                }
            }
        }
    }
}
