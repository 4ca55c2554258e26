//! The features that the expert's networks get in Bluff and Office. Each is scaled to lie roughly
//! between 0 and 1. The trained weights depend on their order and scale.

use super::hand_value::{hand_features, usefulness};
use super::memory::Memory;
use super::moves::{answer, false_cards};
use crate::bots::brain::net::{ActionFeatures, StateFeatures, concat_features};
use crate::bots::brain::{CandidateAction, ChallengeInput, PolicyInput, inverse_count};
use crate::bots::seat_stats::{SeatStats, confidence, probability_of_at_least};
use crate::engine::{Seat, take_one};
use crate::games::shedding::{Action, Card, PlayView, Rank, View};

/// Encodes the seat's current decision for the networks.
pub fn policy_input(view: &View, memory: &Memory) -> PolicyInput<Action> {
    let extractor =
        FeatureExtractor { view, memory, seat: memory.seat, opponents: memory.opponent_stats() };
    match view.challengeable_play() {
        // Always challenge a play that empties a hand: if it is true, the round is lost anyway.
        Some(play) if view.is_last(play) => PolicyInput::Forced(answer(true)),
        Some(play) => PolicyInput::Challenge(Box::new(ChallengeInput {
            state_features: extractor.state_features(),
            evidence: extractor.evidence(play),
            stakes: extractor.stakes(),
            is_disproved: f32::from(play.count) > memory.unaccounted_for(view, play.claim),
            is_last: false,
            // In Bluff, a pile can complete a set, or bring the ranks that coming turns will need.
            may_pay_to_lose: !view.turn_rules.honest_finish,
            answers: [false, true].map(answer),
        })),
        None => extractor.turn(),
    }
}

/// Computes features from one seat's view and its memory of the game.
struct FeatureExtractor<'a> {
    view: &'a View,
    memory: &'a Memory,
    seat: Seat,
    /// The pooled statistics of all the other seats.
    opponents: SeatStats,
}

impl FeatureExtractor<'_> {
    fn others(&self) -> impl Iterator<Item = Seat> {
        self.seat.lap(self.view.players()).filter(|&seat| seat != self.seat)
    }

    /// The other seat with the fewest cards.
    fn leader(&self) -> Seat {
        self.others().min_by_key(|&seat| self.view.hand_sizes[seat]).unwrap_or(self.seat)
    }

    /// The size of the pile in tens of cards, capped at 3.
    fn stakes(&self) -> f32 {
        f32::from(self.view.pile_size().min(30)) / 10.0
    }

    fn state_features(&self) -> StateFeatures {
        let Self { view, memory, seat, opponents } = *self;
        let players = view.players();
        let (fewest, held) = (f32::from(view.hand_sizes[self.leader()]), view.hand.len() as f32);
        let others_cards: f32 = self.others().map(|other| f32::from(view.hand_sizes[other])).sum();
        let others = SeatStats::opponent_features(&memory.seat_stats, seat);
        let race = [
            inverse_count(fewest),
            fewest / 13.0,
            others_cards / f32::from(players - 1) / 13.0,
            inverse_count(view.hand_sizes[seat.left(players)]),
            inverse_count(view.hand_sizes[seat.right(players)]),
            (fewest - held) / (fewest + held),
            f32::from(players) / 4.0 - 1.0,
        ];
        let turn = [
            self.stakes(),
            f32::from(view.passes) / f32::from(players - 1),
            view.turn_rules.claim.map_or(0.0, |claim| view.fitting(claim).count() as f32 / 3.0),
            view.turn_rules.may_pass.into(),
            view.challengeable_play().is_some().into(),
        ];
        let habits = [
            2.0 * opponents.lie_rate_with(2) - 0.7,
            confidence(opponents.revealed_plays()),
            opponents.cards_per_play() / 2.0 - 1.0,
            opponents.big_play_rate(),
            2.0 * opponents.pass_rate(),
            2.0 * memory.seat_stats[seat].lie_rate() - 0.7,
        ];
        concat_features(&[
            &[1.0],
            &hand_features(view, seat, &view.hand),
            &race,
            &turn,
            &others,
            &habits,
        ])
    }

    /// How many cards of `claim` went into `seat`'s hand: those known for certain, and those only
    /// claimed by the players who laid them.
    fn tracked_in_hand(&self, seat: Seat, claim: Rank) -> (f32, f32) {
        let (hand, unaccounted_for) =
            (&self.memory.hands[seat], self.memory.unaccounted_for(self.view, claim));
        (hand.seen[claim].min(unaccounted_for), hand.claimed[claim].min(unaccounted_for))
    }

    /// The probability that `seat`, with a hand of `cards` cards, has at least `wanted` cards of
    /// `claim`.
    fn probability_of_holding(&self, seat: Seat, cards: u8, claim: Rank, wanted: i32) -> f32 {
        let seen_in_hand = |holder| {
            let (seen, _) = self.tracked_in_hand(holder, claim);
            seen
        };
        let traced: f32 = self.others().map(seen_in_hand).sum();
        let loose =
            (self.memory.unaccounted_for(self.view, claim) - traced).max(0.0).round() as i32;
        let all: u8 = self.others().map(|other| self.view.hand_sizes[other]).sum();
        let share = f32::from(cards) / f32::from((all + self.view.pile_size() / 2).max(cards));
        probability_of_at_least(wanted - seen_in_hand(seat).round() as i32, loose, share)
    }

    /// The features of another seat's play, for deciding whether it is a lie.
    fn evidence(&self, &PlayView { by, claim, count, .. }: &PlayView) -> ActionFeatures {
        let Self { view, memory, .. } = *self;
        let (size, unaccounted_for) = (f32::from(count), memory.unaccounted_for(view, claim));
        let (seen, claimed) = self.tracked_in_hand(by, claim);
        let rest = || {
            self.others()
                .filter(|&other| other != by)
                .map(|other| self.tracked_in_hand(other, claim))
        };
        let (seen_elsewhere, claimed_elsewhere) = rest()
            .fold((0.0, 0.0), |(all_seen, all_claimed), (seen, claimed)| {
                (all_seen + seen, all_claimed + claimed)
            });
        let (claimed_in_pile, claimed_discarded) =
            (memory.pile.claimed[claim], memory.discarded.claimed[claim]);
        let room = unaccounted_for - seen_elsewhere - size;
        let probability_of_holding = |wanted: u8| {
            self.probability_of_holding(by, view.hand_sizes[by] + count, claim, wanted.into())
        };
        let cards = [
            size / 4.0,
            (unaccounted_for - size).clamp(-1.0, 6.0) / 3.0,
            (unaccounted_for == size).into(),
            (unaccounted_for < size).into(),
            room.clamp(-1.0, 1.0),
            (room - claimed_elsewhere - claimed_in_pile - claimed_discarded).clamp(-3.0, 3.0) / 2.0,
            (seen - size).clamp(-2.0, 2.0) / 2.0,
            (seen + claimed - size).clamp(-2.0, 2.0) / 2.0,
            seen.min(1.0),
            claimed.min(1.0),
            claimed_elsewhere / 3.0,
            claimed_in_pile.min(9.0) / 3.0,
            claimed_discarded.min(9.0) / 3.0,
            probability_of_holding(1),
            probability_of_holding(count),
            probability_of_holding(count + 1),
            f32::from(memory.exhausted_claims[by] >> claim.number() & 1),
            view.fitting(claim).count() as f32 / 3.0,
        ];
        let own = memory.seat_stats[by];
        let player = [
            (view.pile.len() == 1).into(),
            inverse_count(view.hand_sizes[by]),
            f32::from(view.hand_sizes[by]) / 13.0,
            (by == self.leader()).into(),
            (by.left(view.players()) == self.seat).into(),
            (by.right(view.players()) == self.seat).into(),
            2.0 * own.lie_rate() - 0.7,
            2.0 * own.lie_rate_with(count) - 0.7,
            2.0 * self.opponents.lie_rate_with(count) - 0.7,
            confidence(own.revealed_plays()),
            own.cards_per_play() / 2.0 - 1.0,
            own.big_play_rate(),
            2.0 * own.pass_rate(),
            2.0 * own.challenge_rate(),
        ];
        concat_features(&[&one_hot_size(count.into()), &cards, &player])
    }

    /// Lists the candidate actions on the seat's own turn. A true play of the whole hand is forced.
    fn turn(&self) -> PolicyInput<Action> {
        let view = self.view;
        let mut choices = Vec::new();
        for claim in self.claims() {
            let mut spare = false_cards(view, claim);
            spare.sort_by_key(|&card| usefulness(view, self.seat, card));
            // The hand is sorted, so its special cards (which fit several claims) are the last to
            // be played.
            let truth: Vec<Card> = view.fitting(claim).collect();
            let plain = truth.iter().filter(|card| !card.is_special()).count();
            let mut true_counts = vec![0, 1, plain, truth.len().saturating_sub(1), truth.len()];
            true_counts.retain(|&count| count <= truth.len());
            true_counts.sort_unstable();
            true_counts.dedup();
            for true_count in true_counts {
                let pads = true_count == 0 || true_count >= plain;
                let most = if pads { spare.len().min(view.turn_rules.max_cards.into()) } else { 0 };
                let is_worth_trying =
                    |lies: &usize| [0, 1, 2, 3, 4, 6].contains(lies) || lies + 2 >= most;
                for lies in (0..=most).filter(is_worth_trying) {
                    let cards = [&truth[..true_count], &spare[..lies]].concat();
                    let action = Action::Play { cards: cards.clone(), claim };
                    if view.allows(&action).is_err() {
                        continue;
                    } else if lies == 0 && true_count == view.hand.len() {
                        return PolicyInput::Forced(action);
                    }
                    let prior = 0.5 * true_count as f32 - 0.7 * lies.min(6) as f32;
                    let action_features = self.play_features(&cards, claim, lies);
                    choices.push(CandidateAction {
                        action,
                        action_features,
                        prior,
                        is_lie: lies > 0,
                    });
                }
            }
        }
        for (action, flags) in [(Action::Pass, [1.0, 0.0]), (Action::Discard, [0.0, 1.0])] {
            if view.allows(&action).is_ok() {
                let action_features =
                    concat_features(&[&flags, &hand_features(view, self.seat, &view.hand)]);
                choices.push(CandidateAction {
                    action,
                    action_features,
                    prior: 0.0,
                    is_lie: false,
                });
            }
        }
        PolicyInput::Turn(Box::new(self.state_features()), choices)
    }

    /// The claims worth considering. Claims are grouped by how many fitting cards the hand has and
    /// by whether others could still hold any, and one claim is kept from each group.
    fn claims(&self) -> Vec<Rank> {
        let Self { view, memory, .. } = *self;
        if let Some(claim) = view.turn_rules.claim {
            return vec![claim];
        }
        let kind = |claim: Rank| {
            let unaccounted_for =
                memory.unaccounted_for(view, claim) - memory.discarded.claimed[claim];
            (view.fitting(claim).count(), unaccounted_for < 1.0)
        };
        let mut claims: Vec<Rank> = Rank::all(view.turn_rules.rank_count).collect();
        // Within a group, prefer the claim that least helps the opponent with the fewest cards.
        claims.sort_by_cached_key(|&claim| {
            let (leader_holds, _) = self.tracked_in_hand(self.leader(), claim);
            (kind(claim), leader_holds.round() as u8)
        });
        claims.dedup_by_key(|claim| kind(*claim));
        claims
    }

    /// The features of playing `cards` as `claim`, where `lies` of the cards are false.
    fn play_features(&self, cards: &[Card], claim: Rank, lies: usize) -> ActionFeatures {
        let Self { view, memory, seat, opponents } = *self;
        let mut rest = view.hand.clone();
        for &card in cards {
            take_one(&mut rest, card);
        }
        rest.sort_unstable();
        let (size, lie) = (cards.len() as f32, f32::from(lies > 0));
        let too_many = i32::from(view.copies) + 1 - cards.len() as i32;
        let misses = self.others().map(|other| {
            1.0 - self.probability_of_holding(other, view.hand_sizes[other], claim, too_many)
        });
        let disproof = 1.0 - misses.product::<f32>();
        let (unaccounted_for, stakes) =
            (memory.unaccounted_for(view, claim), self.stakes() + size / 10.0);
        let claimed =
            memory.pile.claimed[claim] + memory.pile.seen[claim] + memory.discarded.claimed[claim];
        let can_follow =
            |other: Seat| self.probability_of_holding(other, view.hand_sizes[other], claim, 1);
        let play = [
            (size - lies as f32) / 3.0,
            lies.min(9) as f32 / 3.0,
            lie,
            size / view.hand.len() as f32,
            rest.is_empty().into(),
            rest.iter().filter(|card| card.matches(claim)).count() as f32 / 2.0,
            (view.pile.is_empty()).into(),
        ];
        let risk = [
            disproof,
            lie * disproof,
            lie * stakes,
            2.0 * lie * opponents.challenge_rate(),
            2.0 * lie * stakes * opponents.challenge_rate(),
            2.0 * (1.0 - lie) * stakes * opponents.challenge_rate(),
            unaccounted_for / 4.0,
            claimed.min(9.0) / 4.0,
            (claimed + size - f32::from(view.copies)).clamp(-2.0, 2.0) / 2.0,
            can_follow(seat.left(view.players())),
            can_follow(self.leader()),
        ];
        concat_features(&[
            &[0.0; 2],
            &hand_features(view, seat, &rest),
            &one_hot_size(cards.len()),
            &play,
            &risk,
        ])
    }
}

/// A one-hot encoding of a play's size: 1, 2, 3, 4, or 5 and more cards.
fn one_hot_size(count: usize) -> [f32; 5] {
    [1, 2, 3, 4, 5].map(|size| (count.min(5) == size).into())
}
