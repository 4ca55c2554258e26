//! The policy of the expert bots at the bluffing games. A game encodes what a seat knows as a
//! [`PolicyInput`], and three neural networks, trained by `lab train`, choose the action.

pub mod net;
mod reason;
pub mod review;

use super::probability::{FastRng, argmax, logistic, softmax};
use super::{Advice, Bots, Knowledge, Temperament};
use crate::engine::{Answer, Bluffing, Chance};
use net::{ACTION_FEATURES, ActionFeatures, Mlp, StateFeatures, WEIGHT_COUNT};
pub use reason::BluffReason;

/// The value of one unit in a weights file, which stores each weight as a little-endian `i16`.
pub const WEIGHT_SCALE: f32 = 1.0 / 1024.0;

/// A challenge is hopeless if the probability of a lie is below this, unless the play empties a hand.
const MIN_LIE_PROBABILITY: f32 = 0.04;

/// A decision that a seat faces, encoded for the networks. `A` is the game's action type.
pub enum PolicyInput<A> {
    /// The action is already known, so the networks are not consulted.
    Forced(A),
    /// The seat must challenge or believe another seat's play.
    Challenge(Box<ChallengeInput<A>>),
    /// The seat must choose one of several candidate actions.
    Turn(Box<StateFeatures>, Vec<CandidateAction<A>>),
}

/// The features for deciding whether to challenge another seat's play.
pub struct ChallengeInput<A> {
    pub state_features: StateFeatures,
    /// Features of the play. The last four are left at 0, for [`Self::with_lie_estimate`] to fill.
    pub evidence: ActionFeatures,
    /// The size of the pile that the loser of a challenge takes, in tens of cards.
    pub stakes: f32,
    /// Whether the cards that the seat knows of prove the play to be a lie.
    pub is_disproved: bool,
    /// Whether the play has emptied its player's hand.
    pub is_last: bool,
    /// Whether the rules can make it worth losing a challenge, for the sake of the cards in the pile.
    pub may_pay_to_lose: bool,
    /// The game's actions for believing and for challenging, in that order.
    pub answers: [A; 2],
}

/// One action that a seat could take on its turn, with the features that it is scored by.
pub struct CandidateAction<A> {
    pub action: A,
    pub action_features: ActionFeatures,
    /// A heuristic score (a logit), to which the network's output is added.
    pub prior: f32,
    pub is_lie: bool,
}

/// The three networks with which an expert bot plays one bluffing game.
#[derive(Clone)]
pub struct BluffPolicy {
    /// Outputs the log-odds that another seat's play is a lie.
    pub lie_detector: Mlp,
    /// Outputs a correction to the heuristic log-odds of challenging that play.
    pub challenge_net: Mlp,
    /// Outputs a correction to the heuristic score of a candidate action.
    pub play_net: Mlp,
}

impl<A> ChallengeInput<A> {
    fn lie_probability(&self, lie_logit: f32) -> f32 {
        if self.is_disproved { 1.0 } else { logistic(lie_logit) }
    }

    /// Whether a lie is so unlikely, by the lie detector's output, that a challenge would be lost.
    fn is_hopeless(&self, lie_logit: f32) -> bool {
        self.lie_probability(lie_logit) < MIN_LIE_PROBABILITY && !self.is_last
    }

    /// Whether the expert believes the play without asking its challenge network.
    pub fn rules_out_challenge(&self, lie_logit: f32) -> bool {
        self.is_hopeless(lie_logit) && !self.may_pay_to_lose
    }

    /// Given the lie detector's output `lie_logit`, returns the challenge network's input and a
    /// heuristic's log-odds of challenging.
    pub fn with_lie_estimate(&self, lie_logit: f32) -> (ActionFeatures, f32) {
        let lie = self.lie_probability(lie_logit);
        let mut action_features = self.evidence;
        let (gain, risk) = (lie * self.stakes, (1.0 - lie) * self.stakes);
        action_features[ACTION_FEATURES - 4..].copy_from_slice(&[
            2.0 * lie - 1.0,
            lie * lie * lie,
            gain,
            risk,
        ]);
        (action_features, 7.0 * (lie - 0.7))
    }
}

impl BluffPolicy {
    /// Decodes a weights file, which holds the three networks in the order of the fields.
    pub fn read(bytes: &[u8]) -> Self {
        let (weights, _) = bytes.as_chunks::<2>();
        let [lie_detector, challenge_net, play_net] = [0, 1, 2].map(|nth| {
            let own = &weights[nth * WEIGHT_COUNT..][..WEIGHT_COUNT];
            let decode = |&pair| f32::from(i16::from_le_bytes(pair)) * WEIGHT_SCALE;
            Mlp { weights: own.iter().map(decode).collect() }
        });
        Self { lie_detector, challenge_net, play_net }
    }

    /// Samples an action from the policy. The randomness keeps an observer from reading the bot's
    /// hand off its moves.
    pub fn sample_action<A>(
        &self,
        policy_input: PolicyInput<A>,
        temperament: Temperament,
        rng: &mut FastRng,
    ) -> A {
        match policy_input {
            PolicyInput::Forced(action) => action,
            PolicyInput::Challenge(challenge_input) => {
                let (challenge_logit, _) = self.challenge_and_lie_logits(&challenge_input);
                let challenge_logit = challenge_logit + f32::from(temperament.challenge_bias());
                let [believe, challenge] = challenge_input.answers;
                if rng.with_probability(logistic(challenge_logit)) { challenge } else { believe }
            }
            PolicyInput::Turn(state_features, mut candidates) => {
                let mut probabilities = self.scores(&state_features, &candidates, temperament);
                softmax(&mut probabilities);
                candidates.swap_remove(rng.sample_index(&probabilities)).action
            }
        }
    }

    /// The policy's most probable action, but never a hopeless challenge. For a challenge decision, also the probability that the
    /// play is a lie.
    fn best_action<A>(&self, policy_input: PolicyInput<A>) -> (A, Option<f32>) {
        match policy_input {
            PolicyInput::Forced(action) => (action, None),
            PolicyInput::Challenge(challenge_input) => {
                let (challenge_logit, lie_logit) = self.challenge_and_lie_logits(&challenge_input);
                let lie = challenge_input.lie_probability(lie_logit);
                let challenges = challenge_logit > 0.0 && !challenge_input.is_hopeless(lie_logit);
                let [believe, challenge] = challenge_input.answers;
                (if challenges { challenge } else { believe }, Some(lie))
            }
            PolicyInput::Turn(state_features, mut candidates) => {
                let scores = self.scores(&state_features, &candidates, Temperament::Steady);
                (candidates.swap_remove(argmax(&scores)).action, None)
            }
        }
    }

    /// The log-odds of challenging, and the lie detector's log-odds that the play is a lie. The
    /// first is negative infinity where a challenge is ruled out.
    fn challenge_and_lie_logits<A>(&self, challenge_input: &ChallengeInput<A>) -> (f32, f32) {
        let run = |net: &Mlp, action_features| {
            net.forward(net.state_sums(&challenge_input.state_features), action_features).output
        };
        let lie_logit = run(&self.lie_detector, &challenge_input.evidence);
        let (action_features, prior) = challenge_input.with_lie_estimate(lie_logit);
        if challenge_input.rules_out_challenge(lie_logit) {
            return (f32::NEG_INFINITY, lie_logit);
        }
        (prior + run(&self.challenge_net, &action_features), lie_logit)
    }

    /// The logit of each candidate, including the temperament's bias towards or against lying.
    fn scores<A>(
        &self,
        state_features: &StateFeatures,
        candidates: &[CandidateAction<A>],
        temperament: Temperament,
    ) -> Vec<f32> {
        let state_sums = self.play_net.state_sums(state_features);
        let score = |candidate: &CandidateAction<A>| {
            let bias = if candidate.is_lie { temperament.lie_bias().into() } else { 0.0 };
            candidate.prior
                + self.play_net.forward(state_sums, &candidate.action_features).output
                + bias
        };
        candidates.iter().map(score).collect()
    }
}

/// A bluffing game whose expert bot is a [`BluffPolicy`].
pub trait HasBluffPolicy: Bots {
    /// The contents of the weights file for the variant that is being played.
    fn weights(view: &Self::View) -> &'static [u8];

    /// Encodes the seat's current decision as features.
    fn policy_input(knowledge: &Knowledge<Self>) -> PolicyInput<Self::Action>;

    /// The same, with only the candidate actions that pass `is_allowed`. There may be none.
    fn policy_input_among(
        knowledge: &Knowledge<Self>,
        is_allowed: &dyn Fn(&Self::Action) -> bool,
    ) -> PolicyInput<Self::Action> {
        let mut input = Self::policy_input(knowledge);
        if let PolicyInput::Turn(_, candidates) = &mut input {
            candidates.retain(|candidate| is_allowed(&candidate.action));
        }
        input
    }

    /// The reason that a hint gives for `action`. `lie` is the estimated probability that the play
    /// open to challenge is a lie, if the networks were asked about one.
    fn reason(view: &Self::View, action: &Self::Action, lie: Option<f32>) -> Self::Reason;
}

/// Gives the policy's most probable action as a hint.
pub(super) fn adviser<G: HasBluffPolicy>(knowledge: &Knowledge<G>, _: &mut Chance) -> Advice<G> {
    let (action, lie) =
        BluffPolicy::read(G::weights(&knowledge.view)).best_action(G::policy_input(knowledge));
    Advice { reason: G::reason(&knowledge.view, &action, lie), action }
}

/// The hint's reason for challenging or believing a play. `lie` is the probability that the play is
/// a lie, and `pile` is the number of cards at stake.
pub(super) fn answer_reason(answer: Answer, lie: f32, pile: u8) -> BluffReason {
    let odds = (100.0 * lie).round().clamp(1.0, 99.0) as u8;
    match answer {
        Answer::Challenge if lie >= 1.0 => BluffReason::Disproved,
        Answer::Challenge if odds < 25 => BluffReason::LongShot(odds, pile),
        Answer::Challenge => BluffReason::Challenges(odds, pile),
        Answer::Believe | Answer::TimedOut => BluffReason::Believes(odds, pile),
    }
}

pub(super) fn expert<G: HasBluffPolicy>(
    knowledge: &Knowledge<G>,
    chance: &mut Chance,
) -> G::Action {
    let policy = BluffPolicy::read(G::weights(&knowledge.view));
    policy.sample_action(
        G::policy_input(knowledge),
        knowledge.temperament,
        &mut FastRng::new(chance),
    )
}

/// Returns `action` unchanged, unless it calls "Bluff!" on a play that is almost certainly true. In
/// that case it returns the action that lets the play stand.
pub(super) fn without_hopeless_challenge<G: HasBluffPolicy>(
    knowledge: &Knowledge<G>,
    action: G::Action,
) -> G::Action {
    let is_challenge = G::Bluffing::answer_action(Answer::Challenge).as_ref() == Some(&action);
    if is_challenge && let PolicyInput::Challenge(challenge_input) = G::policy_input(knowledge) {
        let (_, lie_logit) = BluffPolicy::read(G::weights(&knowledge.view))
            .challenge_and_lie_logits(&challenge_input);
        if challenge_input.is_hopeless(lie_logit) {
            let [believe, _] = challenge_input.answers;
            return believe;
        }
    }
    action
}

/// Encodes a count as a feature that falls from 2 towards 0, so that small counts differ the most.
pub(super) fn inverse_count(count: impl Into<f32>) -> f32 {
    2.0 / (1.0 + count.into())
}
