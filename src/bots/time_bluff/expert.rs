//! The features that the expert's networks get in Time Bluff. Each is scaled to lie roughly between
//! 0 and 1. The trained weights depend on their order and scale.
//!
//! A play hides one card face down on a pile, claiming that it shows the hour that the pile needs,
//! and covers it with another card face up.

use super::memory::Memory;
use super::normal::Heuristic;
use super::plays::{CandidatePlay, CoverChoices, plays, routine_action};
use crate::bots::Knowledge;
use crate::bots::brain::net::{ActionFeatures, StateFeatures, concat_features};
use crate::bots::brain::{CandidateAction, ChallengeInput, PolicyInput, inverse_count};
use crate::bots::seat_stats::{SeatStats, confidence, probability_of_at_least};
use crate::engine::{Answer, Seat, take_one};
use crate::games::time_bluff::{
    Action, Card, Claim, Cover, Hour, Partner, PassDirection, Phase, PileId, TimeBluff, View,
};

/// How many plays the network scores. They are the ones that the `normal` bot's heuristic ranks
/// highest.
const SHORTLIST: usize = 24;

/// Encodes the seat's current decision for the networks. Of its plays, only those that pass
/// `is_allowed` are candidates.
pub fn policy_input(
    knowledge: &Knowledge<TimeBluff>,
    is_allowed: &dyn Fn(&Action) -> bool,
) -> PolicyInput<Action> {
    let (view, seat, memory) = (&knowledge.view, knowledge.seat, &Memory::of(knowledge));
    let mut known = view.hand.clone();
    known.extend(view.piles.iter().flat_map(|pile| &pile.known));
    let opponents = SeatStats::of_others(&memory.seat_stats, seat);
    let extractor = FeatureExtractor {
        heuristic: Heuristic::new(knowledge, memory),
        view,
        memory,
        seat,
        known,
        opponents,
    };
    let choices = match view.phase {
        Phase::Turn(_) if view.is_stuck() => return PolicyInput::Forced(Action::Draw),
        Phase::Turn(_) => extractor.play_candidates(is_allowed),
        Phase::Filling(claim, _) => extractor.fill_candidates(claim.pile),
        Phase::Steering(..) => PassDirection::BOTH.map(|way| extractor.steer_candidate(way)).into(),
        Phase::Window(claim, _) => {
            return PolicyInput::Challenge(Box::new(ChallengeInput {
                state_features: extractor.state_features(),
                evidence: extractor.evidence(claim),
                stakes: extractor.stakes(claim.pile),
                is_disproved: view.true_cards_beyond(claim, &extractor.known) == 0,
                is_last: view.is_last(claim),
                may_pay_to_lose: false,
                answers: [Answer::Believe, Answer::Challenge].map(Action::Answer),
            }));
        }
        _ => {
            return PolicyInput::Forced(routine_action(
                view,
                &extractor.heuristic.choices(&view.hand),
            ));
        }
    };
    PolicyInput::Turn(Box::new(extractor.state_features()), choices)
}

/// Computes features from one seat's view and its memory of the game.
struct FeatureExtractor<'a> {
    heuristic: Heuristic<'a>,
    view: &'a View,
    memory: &'a Memory,
    seat: Seat,
    /// The cards whose place the seat knows: its hand, and the known cards in the piles.
    known: Vec<Card>,
    /// The pooled statistics of all the other seats.
    opponents: SeatStats,
}

fn count(cards: &[Card], wanted: Card) -> f32 {
    cards.iter().filter(|&&card| card == wanted).count() as f32
}

/// The penalty points of `cards`, scaled as a feature.
fn points(cards: &[Card]) -> f32 {
    f32::from(cards.iter().map(|card| card.points()).sum::<u16>()) / 15.0
}

impl FeatureExtractor<'_> {
    fn others(&self) -> impl Iterator<Item = Seat> {
        self.seat.lap(self.view.players()).filter(|&seat| seat != self.seat)
    }

    /// The size of `pile` in tens of cards.
    fn stakes(&self, pile: PileId) -> f32 {
        f32::from(self.view.pile(pile).size) / 10.0
    }

    /// The features of `hand`, given the hour that each pile needs next.
    fn hand_features(&self, hand: &[Card], wanted: [Option<Hour>; 3]) -> [f32; 11] {
        let can_follow = |hour: &Hour| hand.contains(&Card::Clock(*hour));
        let partners =
            || Partner::ALL.into_iter().filter(|&partner| hand.contains(&Card::Partner(partner)));
        [
            hand.len() as f32 / 8.0,
            (hand.len() == 1).into(),
            (hand.len() == 2).into(),
            (hand.len() == 3).into(),
            points(hand),
            count(hand, Card::Wild),
            count(hand, Card::Vortex),
            count(hand, Card::Cuckoo) + partners().count() as f32,
            partners().filter(|partner| can_follow(&partner.hour())).count() as f32,
            wanted.into_iter().flatten().filter(can_follow).count() as f32 / 2.0,
            Hour::ALL.into_iter().filter(can_follow).count() as f32 / 6.0,
        ]
    }

    /// The hour that each pile needs next.
    fn wanted_hours(&self) -> [Option<Hour>; 3] {
        PileId::ALL.map(|pile| self.view.pile(pile).wants())
    }

    fn state_features(&self) -> StateFeatures {
        let Self { view, memory, seat, opponents, .. } = *self;
        let players = view.players();
        let counts = || self.others().map(|other| view.hand_sizes[other]);
        let fewest = counts().min().unwrap_or(0);
        let others = SeatStats::opponent_features(&memory.seat_stats, seat);
        let race = [
            f32::from(fewest) / 6.0,
            (fewest <= 2).into(),
            (fewest <= 3).into(),
            counts().filter(|&cards| cards <= 2).count() as f32 / 2.0,
            counts().map(f32::from).sum::<f32>() / f32::from(players - 1) / 8.0,
            inverse_count(view.hand_sizes[seat.left(players)]),
            inverse_count(view.hand_sizes[seat.right(players)]),
            f32::from(view.draw_pile) / 24.0,
            inverse_count(view.draw_pile),
            f32::from(view.vortexes_out) / 3.0,
            f32::from(players) / 4.0 - 1.0,
            PileId::ALL.map(|pile| self.stakes(pile)).iter().sum::<f32>() / 2.0,
            view.challengeable_claim().is_some().into(),
            matches!(view.phase, Phase::Turn(_)).into(),
        ];
        let habits = [
            confidence(opponents.revealed_plays()),
            2.0 * memory.seat_stats[seat].lie_rate() - 0.7,
        ];
        concat_features(&[
            &[1.0],
            &self.hand_features(&view.hand, self.wanted_hours()),
            &race,
            &others,
            &habits,
        ])
    }

    /// The probability that `seat`, with a hand of `cards` cards, holds at least one of `wanted`.
    fn probability_of_holding(&self, seat: Seat, cards: u8, wanted: &[Card]) -> f32 {
        let is_wanted = |card: Card| wanted.contains(&card);
        if self.memory.held(seat, is_wanted) > 0.0 {
            return 0.95;
        }
        let gone =
            |card: Card| if card == Card::Vortex { self.view.vortexes_out.into() } else { 0.0 };
        let unseen =
            wanted.iter().map(|&card| card.copies() as f32 - count(&self.known, card) - gone(card));
        let traced: f32 = self.others().map(|other| self.memory.held(other, is_wanted)).sum();
        let pool = 59.0 - self.known.len() as f32;
        let untraced = (f32::from(cards) - self.memory.taken[seat].len() as f32).max(1.0);
        probability_of_at_least(
            1,
            (unseen.sum::<f32>() - traced).max(0.0) as i32,
            untraced / pool.max(1.0),
        )
    }

    /// The features of another seat's hidden card, for deciding whether it is a lie.
    fn evidence(&self, claim: Claim) -> ActionFeatures {
        let Self { view, memory, .. } = *self;
        let (by, pile, left) = (claim.player, view.pile(claim.pile), view.hand_sizes[claim.player]);
        let holds = |wanted: &[Card]| self.probability_of_holding(by, left + 1, wanted);
        let elsewhere = PileId::ALL.into_iter().filter(|&other| other != claim.pile);
        let sizes = elsewhere.clone().map(|other| self.stakes(other));
        let alternatives: Vec<Card> =
            elsewhere.filter_map(|other| view.pile(other).wants()).map(Card::Clock).collect();
        let cards = [
            memory.had_the_clock.into(),
            holds(&[Card::Clock(claim.hour)]),
            if claim.bans_jokers { 0.0 } else { holds(&[Card::Wild, Card::Vortex]) },
            holds(&alternatives),
            holds(&[Card::Cuckoo]),
            claim.bans_jokers.into(),
            view.true_cards_beyond(claim, &self.known) as f32 / 6.0,
            count(&self.known, Card::Clock(claim.hour)) / 3.0,
            (pile.top == Some(Card::Wild)).into(),
            pile.partner.is_some().into(),
            self.stakes(claim.pile) - sizes.fold(f32::MAX, f32::min),
            points(&pile.known),
            count(&pile.known, Card::Wild),
            (usize::from(pile.size) - pile.known.len()) as f32 / 4.0,
        ];
        let own = memory.seat_stats[by];
        let behind = by.lap(view.players()).take_while(|&other| other != self.seat).count() as f32;
        let player = [
            f32::from(left) / 8.0,
            (left == 0).into(),
            (left == 2).into(),
            (left == 3).into(),
            self.others().all(|other| view.hand_sizes[other] >= left).into(),
            behind / 2.0,
            (f32::from(view.players()) - 2.0 - behind) / 2.0,
            2.0 * own.lie_rate() - 0.7,
            confidence(own.revealed_plays()),
            2.0 * own.challenge_rate(),
        ];
        concat_features(&[&cards, &player])
    }

    /// The candidate actions on the seat's own turn.
    fn play_candidates(
        &self,
        is_allowed: &dyn Fn(&Action) -> bool,
    ) -> Vec<CandidateAction<Action>> {
        let choices = self.heuristic.choices(&self.view.hand);
        let allowed =
            plays(self.view).into_iter().filter(|play| is_allowed(&play.action(&choices)));
        let mut scored: Vec<(i32, CandidatePlay)> =
            allowed.map(|play| (self.heuristic.score(&play), play)).collect();
        scored.sort_by_key(|(score, _)| -score);
        scored.truncate(SHORTLIST);
        let top = scored.first().map_or(0, |&(score, _)| score);
        let mut choices = Vec::new();
        for (score, play) in scored {
            let is_lie = !play.is_true() && !play.claim.is_safe;
            let (lie, stakes) = (f32::from(is_lie), self.stakes(play.claim.pile) + 0.2);
            let challenge_risk = 2.0 * self.opponents.challenge_rate();
            let hidden = [
                lie,
                lie * stakes,
                lie * challenge_risk,
                lie * stakes * challenge_risk,
                (1.0 - lie) * stakes * challenge_risk,
                stakes,
                count(&self.known, Card::Clock(play.claim.hour)) / 3.0,
                play.claim.bans_jokers.into(),
                (play.hidden == Card::Wild).into(),
                (play.hidden == Card::Vortex).into(),
                matches!(play.hidden, Card::Cuckoo | Card::Partner(_)).into(),
                lie * f32::from(play.rest.is_empty()),
            ];
            for cover in self.covers(play.cover, &play.rest) {
                choices.push(CandidateAction {
                    action: Action::Play { pile: play.claim.pile, hidden: play.hidden, cover },
                    action_features: concat_features(&[
                        &self.features_after_cover(play.claim.pile, cover, &play.rest),
                        &hidden,
                    ]),
                    prior: (score - top).max(-100) as f32 / 20.0,
                    is_lie,
                });
            }
        }
        choices
    }

    /// The candidate actions when the seat has won a challenge, and may restart the emptied `pile`
    /// with a card or decline to.
    fn fill_candidates(&self, pile: PileId) -> Vec<CandidateAction<Action>> {
        let mut cards: Vec<_> =
            self.view.hand.iter().copied().filter(|card| card.stands_alone()).collect();
        cards.dedup();
        let mut choices = Vec::new();
        for card in cards.into_iter().map(Some).chain([None]) {
            let rest = self.view.hand_after(None, card).unwrap_or_default();
            choices.extend(self.covers(card, &rest).into_iter().map(|cover| CandidateAction {
                action: Action::Fill(cover),
                action_features: concat_features(&[&self.features_after_cover(pile, cover, &rest)]),
                prior: 0.0,
                is_lie: false,
            }));
        }
        choices
    }

    fn steer_candidate(&self, way: PassDirection) -> CandidateAction<Action> {
        let laid =
            self.features_after_cover(PileId::ALL[0], Some(Cover::Vortex(way)), &self.view.hand);
        let prior = f32::from(way == self.heuristic.direction());
        CandidateAction {
            action: Action::Steer(way),
            action_features: concat_features(&[&laid]),
            prior,
            is_lie: false,
        }
    }

    /// The ways to cover with `card`. A Vortex, which passes every hand to a neighbour, can go in
    /// either direction, and any other choice is made as the `normal` bot would make it.
    fn covers(&self, card: Option<Card>, rest: &[Card]) -> Vec<Option<Cover>> {
        let cover =
            |direction| CoverChoices { direction, ..self.heuristic.choices(rest) }.cover(card?);
        let mut covers = PassDirection::BOTH.map(cover).to_vec();
        covers.dedup();
        covers
    }

    /// The features of the position after `cover` is laid on `pile`, leaving `rest` in the hand.
    fn features_after_cover(&self, pile: PileId, cover: Option<Cover>, rest: &[Card]) -> [f32; 28] {
        let Self { view, seat, .. } = *self;
        let (players, mut rest, mut wanted) = (view.players(), rest.to_vec(), self.wanted_hours());
        wanted[pile.index()] = match cover {
            Some(Cover::Clock(hour) | Cover::Wild(hour)) => Some(hour.next()),
            Some(Cover::Partner(partner, gift)) => {
                if let Some(gift) = gift {
                    take_one(&mut rest, gift.card);
                }
                Some(partner.hour().next())
            }
            Some(Cover::Vortex(_)) | None => None,
        };
        let is = |card: Card| f32::from(cover.map(Cover::card) == Some(card));
        let kind = [cover.is_none().into(), is(Card::Wild), is(Card::Vortex)];
        let partners = Partner::ALL.map(|partner| is(Card::Partner(partner)));
        if let Some(Cover::Vortex(way)) = cover {
            let (giver, receiver) = (way.giver(seat, players), way.receiver(seat, players));
            let swap = [
                f32::from(view.hand_sizes[giver]) / 6.0,
                inverse_count(view.hand_sizes[giver]),
                inverse_count(rest.len() as f32),
                points(&rest),
                f32::from(receiver == seat.left(players)),
                inverse_count(view.hand_sizes[way.giver(seat.left(players), players)]),
            ];
            return concat_features(&[&kind, &partners, &[0.0; 15], &swap]);
        }
        let (next, offered) = (seat.left(players), wanted[pile.index()].map(Card::Clock));
        let after = [
            rest.is_empty().into(),
            offered.map_or(0.0, |card| count(&rest, card).min(1.0)),
            offered.map_or(0.0, |card| count(&self.known, card) / 3.0),
            offered.map_or(0.0, |card| {
                self.probability_of_holding(next, view.hand_sizes[next], &[card])
            }),
        ];
        concat_features(&[&kind, &partners, &self.hand_features(&rest, wanted), &after])
    }
}
