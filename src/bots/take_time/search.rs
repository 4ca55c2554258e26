//! The expert's Monte Carlo search. It plays each candidate move to the end of the attempt (a
//! rollout) in many sampled deals, and drops the worse half of the moves after each round
//! (successive halving).

use super::belief::BeliefSampler;
use super::decision::Decision;
use super::observation::Move;
use super::policy::Policy;
use super::policy_net::TRAINED_NET;
use crate::bots::probability::FastRng;

/// For each round, the number of moves that are kept and the number of further deals to try them
/// in.
const ROUNDS: [(usize, usize); 4] = [(14, 24), (7, 56), (4, 130), (2, 260)];
/// Below this pass rate, moves differ so little that it takes more deals to tell them apart.
const LOW_PASS_RATE: f32 = 0.45;
/// The factor by which the number of deals grows in that case.
const LOW_PASS_RATE_EFFORT: usize = 3;
/// Above this pass rate, further search has nothing to gain.
const SAFE_PASS_RATE: f32 = 0.98;
/// How much higher the pass rate of a move that departs from the team's plan must be for it to be
/// chosen.
const LEAVE_PLAN_MARGIN: f32 = 0.03;
/// How much higher another move's pass rate must be to displace the policy network's favourite.
/// Teammates interpret each move as if it were the usual one.
const UNUSUAL_MOVE_MARGIN: f32 = 0.015;

/// One candidate move, with the results of its rollouts so far.
#[derive(Clone)]
pub struct MoveStats {
    pub card_move: Move,
    pub keeps_plan: bool,
    /// How much the policy network likes the move: 1 for its favourite, and nearer 0 for worse
    /// ones.
    prior: f32,
    /// The sum of the rollouts' rewards.
    total_reward: f32,
    /// Whether the team passed, for each deal that the move was tried in.
    pub passed: Vec<bool>,
}

impl MoveStats {
    pub fn new(decision: &Decision, card_move: Move) -> Self {
        Self {
            card_move,
            keeps_plan: decision.keeps_plan(card_move),
            prior: 0.0,
            total_reward: 0.0,
            passed: Vec::new(),
        }
    }

    pub fn pass_rate(&self) -> f32 {
        self.passed.iter().filter(|&&passed| passed).count() as f32
            / self.passed.len().max(1) as f32
    }

    /// The figure that moves are ranked by. It is comparable only between moves tried in the same
    /// deals.
    fn score(&self) -> f32 {
        // The prior also counts as two deals' worth of evidence, which matters while there are few.
        let deals = self.passed.len() as f32;
        self.total_reward
            + deals * LEAVE_PLAN_MARGIN * f32::from(self.keeps_plan)
            + self.prior * (UNUSUAL_MOVE_MARGIN * deals + 2.0)
    }
}

/// Returns the moves that survived the search, best first. The best move that keeps to the plan is
/// always among them.
pub fn search(
    decision: &Decision,
    belief: &mut BeliefSampler,
    rng: &mut FastRng,
) -> Vec<MoveStats> {
    let mut ranked = decision.ranked(Policy::Network(&*TRAINED_NET));
    let ((_, top), plan_move) = (ranked[0], decision.plan_move());
    if ranked.iter().all(|&(card_move, _)| decision.action(card_move) != decision.action(plan_move))
    {
        ranked.push((plan_move, top));
    }
    let candidate = |(card_move, score): (Move, f32)| MoveStats {
        prior: 2.0 / (2.0 + top - score),
        ..MoveStats::new(decision, card_move)
    };
    let mut candidates: Vec<MoveStats> = ranked.into_iter().map(candidate).collect();
    for (round, (kept, deals)) in ROUNDS.into_iter().enumerate() {
        let best_pass_rate = if round == 0 { LOW_PASS_RATE } else { candidates[0].pass_rate() };
        if round > 0
            && (candidates.len() == 1
                || best_pass_rate > SAFE_PASS_RATE && candidates[0].keeps_plan)
        {
            break;
        }
        if let Some(index) = candidates
            .iter()
            .position(|candidate| candidate.keeps_plan)
            .filter(|&index| index >= kept)
        {
            candidates.swap(kept - 1, index);
        }
        candidates.truncate(kept);
        run_rollouts(
            decision,
            &mut candidates,
            if best_pass_rate < LOW_PASS_RATE { LOW_PASS_RATE_EFFORT * deals } else { deals },
            belief,
            rng,
        );
        candidates.sort_by(|one, other| other.score().total_cmp(&one.score()));
    }
    candidates
}

/// Samples `deals` deals, and runs one rollout of each candidate in each. All the candidates get
/// the same deals and the same random numbers, which makes their results comparable.
pub fn run_rollouts(
    decision: &Decision,
    candidates: &mut [MoveStats],
    deals: usize,
    belief: &mut BeliefSampler,
    rng: &mut FastRng,
) {
    let context = &decision.context;
    for _ in 0..deals {
        let particle = belief.sample(rng);
        for candidate in &mut *candidates {
            let mut simulation = particle.simulation;
            simulation.play(context, candidate.card_move);
            let shortfall = simulation.rollout(context, &particle.policies, &mut rng.clone());
            // A near miss earns a little, since real teammates can often repair one.
            candidate.total_reward +=
                if shortfall == 0 { 1.0 } else { 0.1 / (1.0 + shortfall as f32) };

            candidate.passed.push(shortfall == 0);
        }
    }
}
