//! Samples determinizations: guesses at all the cards that a seat cannot see, each drawn with a
//! probability that reflects how well it explains the team's moves so far.
//!
//! The sampler is a Metropolis random walk, whose step swaps two unseen cards of the same suit. A
//! seat's moves depend only on its own cards, so a step recomputes the likelihood of just the seats
//! whose cards it swaps.

use std::collections::HashMap;

use super::board::{PrivateState, PublicBoard};
use super::decision::Decision;
use super::observation::Observation;
use super::policy::Policy;
use super::policy_net::TRAINED_NET;
use super::shortfall::TrueLayout;
use super::simulation::Simulation;
use crate::bots::probability::FastRng;
use crate::engine::SeatSet;
use crate::games::take_time::Card;

/// Steps of the walk that are discarded before the first sample.
const BURN_IN_STEPS: usize = 200;
const STEPS_PER_SAMPLE: usize = 8;
/// The holder index of the undealt cards. Indices 0 to 3 are the seats.
const DECK: usize = 4;
/// The assumed probability that a player who follows the plan takes their second-best move.
const SLIP_PROBABILITY: f32 = 0.06;
/// The assumed probability that a seat declines to play the first card when the plan says to play
/// it, or the reverse.
const WRONG_START_PROBABILITY: f32 = 0.05;

/// A weight for each policy that a seat may be playing by: following the team's plan, the policy
/// network, and playing with no plan, in that order.
pub type PolicyWeights = [f32; 3];
/// The prior for a seat that is known to play by the policy network.
pub const NETWORK_ONLY: PolicyWeights = [0.0, 1.0, 0.0];

fn candidate_policies() -> [Policy<'static>; 3] {
    [Policy::PlanFollower(SLIP_PROBABILITY), Policy::Network(&*TRAINED_NET), Policy::NoPlan]
}

/// One sample of the hidden information: where every card lies, and which policy each seat plays
/// by.
#[derive(Clone, Copy)]
pub struct Particle {
    pub simulation: Simulation,
    pub policies: [Policy<'static>; 4],
}

/// Where a card is kept in [`BeliefSampler::cards`].
#[derive(Clone, Copy)]
struct CardPosition {
    holder: usize,
    index: usize,
}

/// Draws [`Particle`]s that are consistent with what one seat has seen.
pub struct BeliefSampler<'a> {
    decision: &'a Decision<'a>,
    /// For each seat, the prior probability of each policy.
    priors: [PolicyWeights; 4],
    /// The seats that declined to play the first card.
    seats_that_waited: SeatSet,
    /// The walk's current guess at each holder's cards: those played, in order, and then those
    /// held.
    cards: [Vec<Card>; 5],
    /// For each suit, the positions of the unseen cards, with the seats' cards before the undealt
    /// ones.
    unseen: [Vec<CardPosition>; 2],
    /// The suit and the index into `unseen` of each unseen card that was dealt to a seat.
    dealt: Vec<(usize, usize)>,
    /// For each holder and policy, the prior times the likelihood of the holder's moves.
    likelihoods: [PolicyWeights; 5],
    /// A cache of likelihoods, keyed by the holder and its card values packed into four bits each.
    cache: HashMap<u128, PolicyWeights>,
}

impl<'a> BeliefSampler<'a> {
    pub fn new(
        decision: &'a Decision,
        priors: [PolicyWeights; 4],
        seats_that_waited: SeatSet,
        rng: &mut FastRng,
    ) -> Self {
        let (history, mut pool) = (&decision.history, Card::deck());
        pool.retain(|&card| !history.cards.iter().flatten().any(|&(_, known)| known == Some(card)));
        rng.shuffle(&mut pool);
        let (cards, unseen, dealt, likelihoods, cache) = Default::default();
        let mut belief =
            Self { decision, priors, seats_that_waited, cards, unseen, dealt, likelihoods, cache };
        for (holder, cards) in history.cards.iter().enumerate() {
            for &(suit, known) in cards {
                let Some(card) = known else {
                    let found = pool.iter().position(|card| card.suit() == suit).unwrap_or(0);
                    belief.dealt.push((suit as usize, belief.unseen[suit as usize].len()));
                    belief.add_unseen(holder, pool.swap_remove(found));
                    continue;
                };
                belief.cards[holder].push(card);
            }
        }
        for card in pool {
            belief.add_unseen(DECK, card);
        }
        belief.likelihoods = std::array::from_fn(|holder| belief.likelihood(holder));
        for _ in 0..BURN_IN_STEPS {
            belief.step(rng);
        }
        belief
    }

    fn add_unseen(&mut self, holder: usize, card: Card) {
        self.unseen[card.suit() as usize]
            .push(CardPosition { holder, index: self.cards[holder].len() });
        self.cards[holder].push(card);
    }

    fn likelihood(&mut self, holder: usize) -> PolicyWeights {
        if holder >= self.decision.history.cards.len() {
            return NETWORK_ONLY;
        }
        let key = self.cards[holder]
            .iter()
            .fold(holder as u128 + 1, |key, card| key << 4 | u128::from(card.value()));
        if let Some(&likelihood) = self.cache.get(&key) {
            return likelihood;
        }
        let likelihood = self.compute_likelihood(holder);
        self.cache.insert(key, likelihood);
        likelihood
    }

    /// For each policy, its prior times the probability that it makes `holder`'s moves with the
    /// cards that the walk has given that seat.
    fn compute_likelihood(&self, holder: usize) -> PolicyWeights {
        let (Decision { context, history, seat, .. }, cards) = (self.decision, &self.cards[holder]);
        let mut likelihood = self.priors[holder];
        history.replay(context, holder, cards, |board, player, card_move| {
            let observation = Observation::new(context, board, player);
            for (likelihood, policy) in likelihood
                .iter_mut()
                .zip(candidate_policies())
                .filter(|(likelihood, _)| **likelihood > 0.0)
            {
                // The floor keeps a long run of unlikely moves from underflowing to zero.
                *likelihood = (*likelihood * policy.likelihood(&observation, card_move)).max(1e-16);
            }
        });
        let has_waited = self.seats_that_waited.iter().any(|waiter| waiter.index() == holder);
        if holder != *seat
            && (has_waited || history.turns.first().is_some_and(|turn| turn.seat == holder))
        {
            let board = PublicBoard::new(history.board.players, 0);
            let player = PrivateState::new(&cards[..12 / history.cards.len()]);
            if Observation::new(context, &board, &player).can_start() == has_waited {
                likelihood = [
                    WRONG_START_PROBABILITY * likelihood[0],
                    WRONG_START_PROBABILITY * WRONG_START_PROBABILITY * likelihood[1],
                    likelihood[2],
                ];
            }
        }
        likelihood
    }

    /// One Metropolis step: proposes a swap, and keeps it with probability equal to the likelihood
    /// ratio.
    fn step(&mut self, rng: &mut FastRng) {
        let Some(&(suit, index)) = self.dealt.get(rng.below(self.dealt.len().max(1))) else {
            return;
        };
        let unseen = &self.unseen[suit];
        let (one, other) = (unseen[index], unseen[rng.below(unseen.len())]);
        let before = self.likelihoods;
        self.swap(one, other);
        let mut ratio = 1.0;
        for holder in
            [one.holder].into_iter().chain((other.holder != one.holder).then_some(other.holder))
        {
            self.likelihoods[holder] = self.likelihood(holder);
            ratio *=
                self.likelihoods[holder].iter().sum::<f32>() / before[holder].iter().sum::<f32>();
        }
        if !rng.with_probability(ratio) {
            self.swap(one, other);
            self.likelihoods = before;
        }
    }

    fn swap(&mut self, one: CardPosition, other: CardPosition) {
        let card = self.cards[one.holder][one.index];
        self.cards[one.holder][one.index] =
            std::mem::replace(&mut self.cards[other.holder][other.index], card);
    }

    /// Advances the walk and returns a sample. In its simulation, the seat to move is the one whose
    /// card is placed next.
    pub fn sample(&mut self, rng: &mut FastRng) -> Particle {
        for _ in 0..STEPS_PER_SAMPLE {
            self.step(rng);
        }
        let (Decision { view, context, history, seat, .. }, cards) = (self.decision, &self.cards);
        let (mut true_layout, mut played) = (TrueLayout::default(), [0; 4]);
        for turn in &history.turns {
            true_layout.add(cards[turn.seat][played[turn.seat]], turn.segment);
            played[turn.seat] += 1;
        }
        let mut undealt = [cards[0][0]; 12];
        let deck = &mut undealt[..cards[DECK].len()];
        deck.copy_from_slice(&cards[DECK]);
        if let Some(pile) = view.draw_pile {
            rng.shuffle(deck);
            deck.swap(
                deck.iter().position(|card| card.suit() == pile.top).unwrap_or(0),
                deck.len() - 1,
            );
        }
        let players = std::array::from_fn(|seat| {
            let seat = seat.min(history.cards.len() - 1);
            history.replay(context, seat, &cards[seat], |_, _, _| {})
        });
        let policies = std::array::from_fn(|seat| {
            let all: f32 = self.likelihoods[seat].iter().sum();
            candidate_policies()
                [rng.sample_index(&self.likelihoods[seat].map(|likelihood| likelihood / all))]
        });
        let turn = history.passing.map_or(*seat, |passing| passing.seat.index());
        Particle {
            simulation: Simulation { board: history.board, players, true_layout, undealt, turn },
            policies,
        }
    }
}
