//! The learning algorithm of the bluffing experts. The lie detector learns by supervision, from the
//! truth about each play. The challenge and play networks learn by policy gradient, with a critic
//! that estimates the value of each state (actor-critic).

use tell_time::bots::brain::net::{ACTION_FEATURES, ActionFeatures, Activations, StateFeatures};
use tell_time::bots::brain::{BluffPolicy, PolicyInput};
use tell_time::bots::probability::{FastRng, logistic, softmax};

use super::trainable_net::TrainableNet;

/// The discount factor for each decision between an action and a reward. It favours quick wins.
const DISCOUNT: f32 = 0.997;
/// The λ of generalised advantage estimation: how far an advantage looks ahead before it trusts the
/// critic.
const GAE_LAMBDA: f32 = 0.85;

/// The three networks of an expert that is being trained, and the critic that helps to train them.
pub struct ActorCritic {
    lie_detector: TrainableNet,
    challenge_net: TrainableNet,
    play_net: TrainableNet,
    critic: TrainableNet,
    /// Whether it may make the challenges that are ruled out for the expert.
    may_always_challenge: bool,
}

/// One action that a network scored, with the probability that the policy gave it.
struct ScoredAction {
    action_features: ActionFeatures,
    activations: Activations,
    probability: f32,
}

/// One decision made in a training game, with everything needed to learn from it afterwards.
pub struct RecordedDecision {
    state_features: StateFeatures,
    is_challenge_decision: bool,
    /// The actions that were scored. A challenge decision has only the challenge: believing takes
    /// the remaining probability.
    options: Vec<ScoredAction>,
    /// The index into `options` of the action taken, or `None` if the seat believed.
    chosen: Option<usize>,
    critic_features: ActionFeatures,
    critic_activations: Activations,
    /// The seat's total reward before this decision.
    pub total_reward: f32,
}

impl ActorCritic {
    pub fn new(rng: &mut FastRng) -> Self {
        let [lie_detector, challenge_net, play_net, critic] =
            std::array::from_fn(|_| TrainableNet::new(rng));
        Self { lie_detector, challenge_net, play_net, critic, may_always_challenge: false }
    }

    /// A learner that starts with the networks of `policy` and a new critic, and may make any move.
    pub fn starting_from(policy: BluffPolicy, rng: &mut FastRng) -> Self {
        Self {
            lie_detector: TrainableNet::starting_from(policy.lie_detector),
            challenge_net: TrainableNet::starting_from(policy.challenge_net),
            play_net: TrainableNet::starting_from(policy.play_net),
            critic: TrainableNet::new(rng),
            may_always_challenge: true,
        }
    }

    pub fn into_policy(self) -> BluffPolicy {
        BluffPolicy {
            lie_detector: self.lie_detector.net,
            challenge_net: self.challenge_net.net,
            play_net: self.play_net.net,
        }
    }

    /// Samples an action, and returns the record of the decision unless the action was forced.
    /// `was_lie` is the truth about the play open to challenge. It trains the lie detector, and
    /// never affects the choice.
    pub fn sample_action<A>(
        &mut self,
        policy_input: PolicyInput<A>,
        was_lie: bool,
        rng: &mut FastRng,
    ) -> (A, Option<RecordedDecision>) {
        let (action, state_features, options, chosen, challenge_features) = match policy_input {
            PolicyInput::Forced(action) => return (action, None),
            PolicyInput::Challenge(challenge_input) => {
                let lie_estimate = self
                    .lie_detector
                    .forward(&challenge_input.state_features, &challenge_input.evidence);
                let error = f32::from(was_lie) - logistic(lie_estimate.output);
                self.lie_detector.backpropagate(
                    &challenge_input.state_features,
                    [(&challenge_input.evidence, &lie_estimate, error)],
                );
                if challenge_input.rules_out_challenge(lie_estimate.output)
                    && !self.may_always_challenge
                {
                    let [believe, _] = challenge_input.answers;
                    return (believe, None);
                }
                let (action_features, prior) =
                    challenge_input.with_lie_estimate(lie_estimate.output);
                let activations =
                    self.challenge_net.forward(&challenge_input.state_features, &action_features);
                let probability = logistic(prior + activations.output);
                let chosen = rng.with_probability(probability).then_some(0);
                let [believe, challenge] = challenge_input.answers;
                let action = if chosen.is_some() { challenge } else { believe };
                (
                    action,
                    challenge_input.state_features,
                    vec![ScoredAction { action_features, activations, probability }],
                    chosen,
                    Some(action_features),
                )
            }
            PolicyInput::Turn(state_features, mut candidates) => {
                let net = &self.play_net.net;
                let state_sums = net.state_sums(&state_features);
                let all_activations: Vec<Activations> = candidates
                    .iter()
                    .map(|candidate| net.forward(state_sums, &candidate.action_features))
                    .collect();
                let mut probabilities: Vec<f32> = all_activations
                    .iter()
                    .zip(&candidates)
                    .map(|(activations, candidate)| activations.output + candidate.prior)
                    .collect();
                softmax(&mut probabilities);
                let options = candidates
                    .iter()
                    .zip(all_activations)
                    .zip(&probabilities)
                    .map(|((candidate, activations), &probability)| ScoredAction {
                        action_features: candidate.action_features,
                        activations,
                        probability,
                    })
                    .collect();
                let chosen = rng.sample_index(&probabilities);
                (
                    candidates.swap_remove(chosen).action,
                    *state_features,
                    options,
                    Some(chosen),
                    None,
                )
            }
        };
        let critic_features = challenge_features.unwrap_or([0.0; ACTION_FEATURES]);
        let critic_activations = self.critic.forward(&state_features, &critic_features);
        let is_challenge_decision = challenge_features.is_some();
        (
            action,
            Some(RecordedDecision {
                state_features,
                is_challenge_decision,
                options,
                chosen,
                critic_features,
                critic_activations,
                total_reward: 0.0,
            }),
        )
    }

    /// Gathers the gradients from one seat's decisions in a game that ended with `total_reward`.
    /// `entropy_weight` rewards varied play.
    pub fn learn_from_game(
        &mut self,
        decisions: &[RecordedDecision],
        mut total_reward: f32,
        entropy_weight: f32,
    ) {
        let (mut next_value, mut advantage) = (0.0, 0.0);
        for decision in decisions.iter().rev() {
            let value = decision.critic_activations.output;
            let td_error = total_reward - decision.total_reward + DISCOUNT * next_value - value;
            advantage = td_error + DISCOUNT * GAE_LAMBDA * advantage;
            (total_reward, next_value) = (decision.total_reward, value);
            self.critic.backpropagate(
                &decision.state_features,
                [(&decision.critic_features, &decision.critic_activations, advantage)],
            );

            let probabilities = || decision.options.iter().map(|option| option.probability);
            let surprisal = |probability: f32| -libm::logf(probability.max(1e-6));
            let rest = if decision.is_challenge_decision {
                1.0 - decision.options[0].probability
            } else {
                0.0
            };
            let entropy: f32 = probabilities()
                .chain([rest])
                .map(|probability| probability * surprisal(probability))
                .sum();
            let slopes = decision.options.iter().enumerate().filter_map(
                |(index, ScoredAction { action_features, activations, probability })| {
                    let push = f32::from(decision.chosen == Some(index)) - probability;
                    let slope = advantage * push
                        + entropy_weight * probability * (surprisal(*probability) - entropy);
                    (push.abs() > 0.001).then_some((action_features, activations, slope))
                },
            );
            let network = if decision.is_challenge_decision {
                &mut self.challenge_net
            } else {
                &mut self.play_net
            };
            network.backpropagate(&decision.state_features, slopes);
        }
    }

    /// Updates the weights. While the critic `is_warming_up`, the policy stays as it is.
    pub fn step(&mut self, learning_rate: f32, is_warming_up: bool) {
        self.critic.step(learning_rate);
        for network in [&mut self.lie_detector, &mut self.challenge_net, &mut self.play_net] {
            network.step(if is_warming_up { 0.0 } else { learning_rate });
        }
    }
}
