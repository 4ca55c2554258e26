//! What one seat can see of a Take Time attempt, and the moves that it can make. Simulated players
//! choose from this alone, just as real ones do.
//!
//! A symbol is a rule printed on a segment, and pips are points of card value. Under one handicap,
//! each card is passed to a teammate, who chooses its segment.

use super::board::{MAX_HELD, PrivateState, PublicBoard};
use super::context::AttemptContext;
use super::forecast::{Interval, SegmentForecast};
use super::ideal_values::extreme_card_index;
use super::rules::{ExtremeRule, card_bit, has_segment, segments_in};
use super::shortfall::SegmentFigures;
use crate::games::take_time::{Card, FaceUpPolicy, MustPlay, ProposedPlan, Suit};

/// A move in a simulation: one card from the hand, placed in one segment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    /// The card's index in the hand.
    pub slot: usize,
    /// The segment's index, from 0 to 5.
    pub segment: usize,
    pub is_face_up: bool,
}

/// One seat's information on its turn, with the estimates that every policy scores moves from.
pub struct Observation<'a> {
    pub context: &'a AttemptContext,
    pub board: &'a PublicBoard,
    pub player: &'a PrivateState,
    pub hand: &'a [Card],
    pub forecasts: [SegmentForecast; 6],
    /// The set of segments where the next card leaves a way to fill the plan's remaining outlines
    /// (its places for cards).
    pub viable_segments: u8,
    /// The segment that a card of each suit goes to if it is passed face down. `None` if cards are
    /// not passed.
    pub destinations: Option<[usize; 2]>,
    /// For each card value, the number of empty outlines that ideally get it.
    pub wanted_values: [u8; 13],
    /// For each card in the hand, the set of segments worth considering.
    choices: [u8; MAX_HELD],
}

/// The estimated effect of placing one card in one segment. All the figures are in pips.
#[derive(Clone, Copy)]
pub struct MoveEffect {
    /// How far the card is above the value that the plan wants there, or negative if below. If the
    /// plan wants no more cards there, all that the card adds.
    pub miss: i32,
    /// The figure that has to ascend round the clock (the segment's total or difference), if its
    /// other outlines are filled as planned.
    pub measure: i32,
    /// The segment's total, if its other outlines are filled as planned.
    pub total: i32,
    /// By how much the move appears to break the ascending order or a symbol about totals.
    pub violation: i32,
    /// How far the segment would be from what the other seats assume, if the card went face down.
    pub surprise: i32,
}

/// Whether a card is the one for a symbol that needs the highest or the lowest card played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExtremeCardStatus {
    /// The card is of the wrong suit, or the seat knows of a more extreme one elsewhere.
    Beaten,
    /// The symbol's segment already has a card that is as extreme, as far as the seat can tell.
    AlreadySatisfied,
    /// The card is the most extreme that the seat knows of. Holds its distance from the extreme
    /// value, 1 or 12.
    Best(u8),
}

impl<'a> Observation<'a> {
    #[inline]
    pub fn new(
        context: &'a AttemptContext,
        board: &'a PublicBoard,
        player: &'a PrivateState,
    ) -> Self {
        let destinations =
            || [Suit::Solar, Suit::Lunar].map(|suit| board.destination(context, suit));
        let mut observation = Self {
            context,
            board,
            player,
            hand: player.hand(board.reserve()),
            forecasts: SegmentForecast::all(context, board, player),
            viable_segments: context
                .fill_order
                .viable_segments(&context.rules, board.fill_state(context)),
            destinations: context.rules.passes_cards.then(destinations),
            wanted_values: [0; 13],
            choices: [0; MAX_HELD],
        };
        for (forecast, ideal) in observation.forecasts.iter().zip(&context.ideal_values.by_segment)
        {
            let later = ideal.iter().copied().skip(usize::from(forecast.count) + 1);
            for value in forecast.want.into_iter().chain(later) {
                observation.wanted_values[usize::from(value)] += 1;
            }
        }
        observation.compute_choices(board.face_ups_left == 0);
        observation
    }

    /// Adapts the observation for a seat that places a card which another seat passed to it.
    pub fn directing(mut self) -> Self {
        self.destinations = None;
        self.compute_choices(false);
        self
    }

    /// The hand index and segment of each move worth considering. Moves that are certain to break
    /// a symbol are left out, unless every move is. The team's first card is one that the plan
    /// starts with, if the hand has one.
    #[inline]
    pub fn choices(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.hand.len())
            .flat_map(|slot| segments_in(self.choices[slot]).map(move |segment| (slot, segment)))
    }

    /// Computes `choices`. If `must_pass_face_down`, a passed card can only go to its suit's
    /// destination.
    fn compute_choices(&mut self, must_pass_face_down: bool) {
        let Self { context, board, player, hand, .. } = *self;
        let open = board.open(context);
        let wanted = board.wanted(context) & open;
        let starts = board.cards_placed == 0 && self.can_start();
        let mut legal = [0; MAX_HELD];
        for (slot, &card) in hand.iter().enumerate() {
            self.choices[slot] = 0;
            if !self.is_playable(slot) || starts && !context.proposed_plan.starts_with(card) {
                continue;
            }
            let mut fitting = 0;
            for segment in 0..6 {
                let certain = board.face_up_pips[segment]
                    + player.pips[segment]
                    + context.rules.pips(card.value());
                let fits = board.has_room_for(context, segment, card.suit())
                    & (certain <= context.rules.cap);
                fitting |= u8::from(fits) << segment;
            }
            legal[slot] = match self.destinations.filter(|_| must_pass_face_down) {
                Some(destinations) => 1 << destinations[card.suit() as usize],
                None if wanted == 0 => open,
                None => wanted,
            };
            let allowed_segments =
                context.requirements().allowed_segments[usize::from(card.value())];
            self.choices[slot] = legal[slot] & fitting & allowed_segments;
        }
        if self.choices == [0; MAX_HELD] {
            self.choices = legal;
        }
    }

    /// Whether the hand can play a card that the plan starts with.
    pub fn can_start(&self) -> bool {
        let starts = |slot: usize| self.context.proposed_plan.starts_with(self.hand[slot]);
        (0..self.hand.len()).any(|slot| starts(slot) && self.is_playable(slot))
    }

    #[inline]
    pub fn is_playable(&self, slot: usize) -> bool {
        let value = self.hand[slot].value();
        match self.context.rules.must_play {
            None => true,
            Some(MustPlay::Highest) => self.hand.iter().all(|card| card.value() <= value),
            Some(MustPlay::Lowest) => self.hand.iter().all(|card| card.value() >= value),
            Some(MustPlay::Leftmost) => slot == 0,
            Some(MustPlay::Solar) => {
                self.hand.iter().all(|card| card.suit() >= self.hand[slot].suit())
            }
        }
    }

    /// See [`MoveEffect::miss`].
    #[inline]
    pub fn miss(&self, value: u8, segment: usize) -> i32 {
        let (context, forecast) = (self.context, &self.forecasts[segment]);
        let (pips, target) =
            (i32::from(context.rules.pips(value)), i32::from(context.segment_plan(segment).target));
        match forecast.want {
            // If high cards shrink, a high card counts in full while it is alone, and 10 less once
            // another card joins it.
            None if forecast.count == 1 => (i32::from(forecast.pips) + pips - forecast.total).abs(),
            None => pips,
            Some(_) if context.rules.compares_differences && forecast.count > 0 => {
                i32::from(value.abs_diff(forecast.first)) - target
            }
            Some(want)
                if forecast.count == 0
                    && (forecast.vacant == 1 || context.requirements().hour.is_some()) =>
            {
                i32::from(value) - i32::from(want)
            }
            Some(_) if forecast.vacant == 1 => i32::from(forecast.pips) + pips - target,
            Some(want) => pips - i32::from(context.rules.pips(want)),
        }
    }

    /// Estimates the effect of placing the card at `slot` in `segment`.
    #[inline]
    pub fn effect(&self, slot: usize, segment: usize) -> MoveEffect {
        let (&Self { context, board, .. }, forecast) = (self, &self.forecasts[segment]);
        let (value, rules) = (self.hand[slot].value(), &context.rules);
        let (miss, more) =
            (self.miss(value, segment), i32::from(forecast.vacant.saturating_sub(1)));
        let pips = i32::from(if forecast.count == 0 && more == 0 {
            value
        } else {
            forecast.pips + rules.pips(value)
        });
        let guess = board.assumed_value(context, segment);
        let (measure, total, surprise);
        let mut violation = forecast.symbols.gap(pips + more, pips + 12 * more);
        if rules.compares_differences && forecast.count > 0 {
            (measure, total) = (i32::from(value.abs_diff(forecast.first)), pips);
            surprise = measure - i32::from(guess.abs_diff(board.firsts[segment]));
            violation += forecast.order.gap(measure, measure);
        } else if rules.compares_differences {
            (measure, total, surprise) = (forecast.measure, forecast.total + 2 * miss, miss);
        } else {
            total = if more == 0 { pips } else { forecast.total + miss };
            surprise = match forecast.want {
                Some(_) if forecast.count == 0 => miss,
                Some(_) => pips - i32::from(board.pips[segment] + rules.pips(guess)),
                None => miss,
            };
            (measure, violation) =
                (total, violation + forecast.order.gap(pips + more, pips + 12 * more));
        }
        if forecast.count == 0 && context.requirements().hour.is_some() {
            let (allowed, _) = self.hour_hand_limits(segment);
            violation += allowed.gap(value.into(), value.into());
        }
        if board.cards_left == 1 && !board.draws_at(context, segment) {
            violation = self.last_card_violation(value, segment);
        }
        MoveEffect { miss, measure, total, violation, surprise }
    }

    /// On a clock with an hour hand, the segments' first cards must ascend from that hand. Returns
    /// the values that this allows for `segment`'s first card, and the distances to the two
    /// segments that set the lower and the upper limit.
    pub fn hour_hand_limits(&self, segment: usize) -> (Interval, [usize; 2]) {
        let place = (segment + 6 - self.context.requirements().hour.unwrap_or(0)) % 6;
        let [(min, steps_before), (max, steps_after)] =
            [(place, 5, 1), (5 - place, 1, 12)].map(|(steps, way, end)| {
                let mut firsts = (1..=steps)
                    .map(|step| (self.forecasts[(segment + way * step) % 6].first, step));
                firsts.find(|&(first, _)| first > 0).unwrap_or((end, steps + 1))
            });
        (Interval { min: min.into(), max: max.into() }, [steps_before, steps_after])
    }

    /// The [`MoveEffect::violation`] of the team's last card. Nothing is left to forecast, so the
    /// whole clock is judged.
    fn last_card_violation(&self, value: u8, segment: usize) -> i32 {
        let rules = &self.context.rules;
        let mut contents =
            self.forecasts.map(|forecast| (forecast.count, forecast.pips, forecast.first));
        let (count, pips, first) = contents[segment];
        contents[segment] =
            (count + 1, pips + rules.pips(value), if count == 0 { value } else { first });
        let totals = contents.map(|(count, pips, first)| if count == 1 { first } else { pips });
        let measures = match rules.compares_differences {
            true => contents.map(|(_, pips, first)| pips.abs_diff(2 * first)),
            false => totals,
        };
        let requirements = rules.requirements(rules.turned(self.board.dial_steps, segment));
        SegmentFigures { measures, totals, firsts: contents.map(|(_, _, first)| first) }.shortfall(
            rules,
            requirements,
            requirements.start,
        ) as i32
    }

    pub fn extreme_standing(&self, slot: usize, extreme: ExtremeRule) -> ExtremeCardStatus {
        let (card, &Self { context, board, player, .. }) = (self.hand[slot], self);
        let known_at = |segment: usize| board.face_up[segment] | player.hidden[segment];
        let held = |segment: usize| {
            // A card that another seat placed face down in the symbol's outline is assumed to be
            // the right one.
            let nth = extreme_card_index(
                ExtremeRule { segment, ..extreme },
                context.segment_plan(segment),
            )
            .unwrap_or(usize::MAX);
            let is_trusted = usize::from(board.counts[segment]) > nth
                && self.forecasts[segment].unseen_count > 0;
            if is_trusted { 0 } else { extreme.best(known_at(segment)) }
        };
        let distance = extreme.distance(card.value());
        let outside = (0..6)
            .filter(|&segment| segment != extreme.segment && Some(segment) != extreme.partner);
        let mut rivals =
            outside.fold(player.other_known_cards, |all, segment| all | known_at(segment));
        if extreme.partner.is_none_or(|partner| board.counts[partner] > 0) {
            rivals = self.hand.iter().fold(rivals, |all, &card| all | card_bit(card));
        }
        if extreme.suit.is_some_and(|suit| suit != card.suit()) || extreme.best(rivals) < distance {
            ExtremeCardStatus::Beaten
        } else if held(extreme.segment) <= distance {
            ExtremeCardStatus::AlreadySatisfied
        } else {
            ExtremeCardStatus::Best(distance)
        }
    }

    /// Builds the move, face up or face down as the plan says.
    #[inline]
    pub fn with_planned_face(&self, slot: usize, segment: usize, effect: &MoveEffect) -> Move {
        let Self { context, board, .. } = *self;
        let is_due = self.is_far_off(segment, effect)
|| board.counts[segment] == 0 && context.segment_plan(segment).face_ups == FaceUpPolicy::First
            // The team can afford to show every card that anyone could still learn from.
            || board.face_ups_left + 1 >= board.cards_left
            || self.needs_face_up_pass(slot, segment);
        Move { slot, segment, is_face_up: is_due && board.face_ups_left > 0 }
    }

    /// Whether the move leaves its segment so far off the plan that the card should go face up.
    #[inline]
    pub fn is_far_off(&self, segment: usize, effect: &MoveEffect) -> bool {
        let is_far_off = match self.context.proposed_plan.show_from {
            ProposedPlan::SHOW_MISFITS => self.excess(segment, effect.surprise) != Some(0),
            points => effect.surprise.unsigned_abs() >= points.into(),
        };
        is_far_off && self.context.segment_plan(segment).face_ups != FaceUpPolicy::Spared
    }

    /// How far outside the segment's next outline a card is that is `off` pips above the value
    /// wanted there. `None` if no outline is left.
    #[inline]
    pub fn excess(&self, segment: usize, off: i32) -> Option<i32> {
        let count = usize::from(self.board.counts[segment]);
        let outline = self.context.segment_plan(segment).outlines.get(count)?;
        Some(
            outline.distance(i32::from(self.context.ideal_values.by_segment[segment][count]) + off),
        )
    }

    /// Whether the card fits the segment's next outline, or is within one pip of the value wanted.
    #[inline]
    pub fn suits_outline(&self, slot: usize, segment: usize) -> bool {
        let miss = self.miss(self.hand[slot].value(), segment);
        self.excess(segment, miss).is_some_and(|excess| excess == 0 || miss.abs() <= 1)
    }

    /// Whether a passed card would reach `segment` only if it were passed face up.
    #[inline]
    pub fn needs_face_up_pass(&self, slot: usize, segment: usize) -> bool {
        self.destinations
            .is_some_and(|destinations| destinations[self.hand[slot].suit() as usize] != segment)
    }

    #[inline]
    pub fn is_viable(&self, segment: usize) -> bool {
        has_segment(self.viable_segments, segment)
    }
}
