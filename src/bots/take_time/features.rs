//! The input features of the policy network. They describe what a person would look at, and never
//! identify the clock, so that one network plays every clock.
//!
//! Each feature is a one-hot encoding of a few small integers, and its active value selects one row
//! of the network's weights. Changing any feature invalidates the trained weights.
//!
//! A symbol is a rule printed on a segment, an outline is a place for one card in the team's plan,
//! and pips are points of card value.

use tinyvec::ArrayVec;

use super::board::MAX_HELD;
use super::forecast::{Interval, SegmentForecast};
use super::ideal_values::extreme_card_index;
use super::observation::{ExtremeCardStatus, Move, MoveEffect, Observation};
use super::rules::{TotalRule, has_segment, turned};
use crate::games::take_time::HighOrLow;

/// The first weight row of each group of features. The whole position's features start at row 0.
const CARD_ROWS: usize = 400;
const SEGMENT_ROWS: usize = CARD_ROWS + 180;
const MOVE_ROWS: usize = SEGMENT_ROWS + 1100;
/// The number of weight rows for all the features together.
pub const FEATURE_ROWS: usize = MOVE_ROWS + 1700;

/// The indices of the weight rows that a group of features selects.
pub type ActiveRows = ArrayVec<[u16; 28]>;
/// For each hand slot and segment, how many pips that card is from the value wanted there.
pub type MissDistances = [[i32; 6]; MAX_HELD];

/// Gives each feature in turn its own block of weight rows, and collects the row that each selects.
struct FeatureEncoder {
    /// The first row of the next feature's block.
    next: usize,
    rows: ActiveRows,
}

impl FeatureEncoder {
    #[inline(always)]
    fn from(next: usize) -> Self {
        Self { next, rows: ActiveRows::new() }
    }

    /// Adds a feature that crosses several axes. Each axis is a value and its number of buckets,
    /// and the value is clamped to `0..buckets`.
    #[inline(always)]
    fn add<const AXES: usize>(&mut self, axes: [(i32, i32); AXES]) {
        self.add_if(true, axes);
    }

    /// Like [`Self::add`], but selects no row unless `applies`. The block is reserved either way.
    #[inline(always)]
    fn add_if<const AXES: usize>(&mut self, applies: bool, axes: [(i32, i32); AXES]) {
        let (mut index, mut size) = (0, 1);
        for (value, buckets) in axes {
            (index, size) = (index * buckets + value.clamp(0, buckets - 1), size * buckets);
        }
        if applies {
            // On a clock with very many symbols, the features that do not fit are dropped.
            self.rows.try_push((self.next + index as usize) as u16);
        }
        self.next += size as usize;
    }

    /// Adds one feature for each of `items`. They all share one block of `size` rows.
    #[inline(always)]
    fn add_each<const AXES: usize>(
        &mut self,
        size: usize,
        items: impl Iterator<Item = [(i32, i32); AXES]>,
    ) {
        let start = self.next;
        for axes in items {
            self.add(axes);
            debug_assert_eq!(self.next, start + size);
            self.next = start;
        }
        self.next += size;
    }

    #[inline(always)]
    fn end_before(self, limit: usize) -> ActiveRows {
        debug_assert!(self.next <= limit, "{} rows", self.next);
        self.rows
    }
}

fn int(figure: impl Into<i32>) -> i32 {
    figure.into()
}

/// Whether `value` is low (0), middling (1) or high (2).
fn third(value: u8) -> usize {
    usize::from(value - 1) / 4
}

/// How many values the segment's outline at `index` takes, less one. 0 if there is none.
fn outline_width(observation: &Observation, segment: usize, index: usize) -> i32 {
    let outline = observation.context.segment_plan(segment).outlines.get(index);
    outline.map_or(0, |outline| int(outline.highest() - outline.lowest()))
}

#[inline]
pub fn misses(observation: &Observation) -> MissDistances {
    let mut misses = [[Interval::FAR; 6]; MAX_HELD];
    for (slot, card) in observation.hand.iter().enumerate() {
        for segment in (0..6).filter(|&segment| observation.forecasts[segment].vacant > 0) {
            misses[slot][segment] = observation.miss(card.value(), segment).abs();
        }
    }
    misses
}

/// The features of the position as a whole, which all moves share.
pub fn table_features(observation: &Observation) -> ActiveRows {
    let Observation { context, board, hand, ref forecasts, .. } = *observation;
    let (rules, cards_left, held) = (&context.rules, int(board.cards_left), hand.len() as i32);
    let vacant: i32 = forecasts.iter().map(|forecast| int(forecast.vacant)).sum();
    let needed: i32 = forecasts
        .iter()
        .filter(|forecast| forecast.vacant > 0)
        .map(|forecast| forecast.total - int(forecast.pips))
        .sum();
    let own: i32 = hand.iter().map(|card| int(rules.pips(card.value()))).sum();
    let twice_mean = if rules.shrinks { 8 } else { 13 };
    let surplus = own + (vacant.max(cards_left) - held) * twice_mean / 2 - needed;
    let mut bands = [0; 3];
    for (segment, forecast) in forecasts.iter().enumerate() {
        for &value in context.ideal_values.by_segment[segment].iter().skip(forecast.count.into()) {
            bands[third(value)] += 1;
        }
    }
    // Leave in `bands` the outlines that the others must fill, once this hand has filled what it
    // can.
    for card in hand {
        bands[third(card.value())] -= 1;
    }

    let mut encoder = FeatureEncoder::from(0);
    encoder.add([(int(board.players) - 2, 3), (cards_left - 1, 12)]);
    encoder.add([(held - 1, 5), (int(board.face_ups_left), 5)]);
    encoder.add([(vacant - cards_left, 4), ((cards_left - 1) / 3, 4)]);
    encoder.add([((surplus + 22) / 3, 15), ((cards_left - 1) / 3, 4)]);
    encoder.add([(bands[0] + 1, 5), (bands[1] + 1, 5), (bands[2] + 1, 5)]);
    encoder.add([
        (int(context.proposed_plan.show_from) - 1, 5),
        (context.proposed_plan.lead as i32, 5),
    ]);
    let forced = rules.must_play.map_or(0, |rule| 1 + rule as i32);
    let kind = int(rules.dial.clock.needs_pairs()) + int(rules.compares_differences);
    encoder.add([(forced, 5), (kind, 3), (int(context.requirements().hour.is_some()), 2)]);
    encoder.add_if(rules.spread < u8::MAX, [(int(rules.spread) / 3, 5)]);
    encoder.add_if(
        rules.passes_cards || rules.shrinks,
        [(int(rules.passes_cards), 2), (int(rules.shrinks), 2)],
    );
    encoder.add_if(rules.draws != 0, [(int(board.undealt) - 5, 8), ((cards_left - 1) / 4, 3)]);
    encoder.add_if(
        !context.requirements().extremes.is_empty(),
        [(context.requirements().extremes.len() as i32 - 1, 2)],
    );
    encoder.end_before(CARD_ROWS)
}

/// The features of the card at `slot` in the hand, wherever it goes.
pub fn card_features(observation: &Observation, misses: &MissDistances, slot: usize) -> ActiveRows {
    let (hand, value) = (observation.hand, observation.hand[slot].value());
    let is_lowest = hand.iter().all(|other| other.value() >= value);
    let is_highest = hand.iter().all(|other| other.value() <= value);
    let best = misses[slot].iter().copied().fold(Interval::FAR, i32::min);
    let homes = misses[slot].iter().filter(|&&miss| miss <= 1).count() as i32;
    let later = (0..6).flat_map(|segment| {
        observation.context.ideal_values.by_segment[segment]
            .iter()
            .skip(usize::from(observation.board.counts[segment]) + 1)
    });
    let later_homes = later.filter(|ideal| ideal.abs_diff(value) <= 1).count() as i32;
    let alike = hand.iter().filter(|other| other.value().abs_diff(value) <= 2).count() as i32;

    let mut encoder = FeatureEncoder::from(CARD_ROWS);
    encoder.add([(int(value) - 1, 12), (int(is_lowest) + 2 * int(is_highest), 4)]);
    encoder.add([(best, 5), (homes, 3), (hand.len() as i32 - 1, 4)]);
    encoder.add([(later_homes, 4), (alike - 1, 3), (int(value - 1) / 2, 6)]);
    encoder.end_before(SEGMENT_ROWS)
}

/// The forecasts of the segments `steps` before and after `segment` in the order in which totals
/// must ascend, where those exist.
#[inline]
fn beside<'a>(
    observation: &'a Observation,
    segment: usize,
    steps: usize,
) -> [Option<&'a SegmentForecast>; 2] {
    let rank = observation.context.rank(segment);
    [
        (rank >= steps).then(|| &observation.forecasts[(segment + 6 - steps) % 6]),
        (rank + steps < 6).then(|| &observation.forecasts[(segment + steps) % 6]),
    ]
}

/// The features of a segment, whichever card goes there.
pub fn segment_features(observation: &Observation, segment: usize) -> ActiveRows {
    let Observation { context, board, .. } = *observation;
    let (forecast, rules, requirements) =
        (&observation.forecasts[segment], &context.rules, context.requirements());
    let (count, vacant, cards_left) =
        (int(forecast.count), int(forecast.vacant), int(board.cards_left));
    let is_own = int(observation.player.hidden[segment] != 0);

    let mut encoder = FeatureEncoder::from(SEGMENT_ROWS);
    encoder.add([(context.rank(segment) as i32, 6), (count, 4), (vacant, 4)]);
    encoder.add([
        (int(forecast.unseen_count), 3),
        (int(board.hidden_without_choice[segment]), 2),
        (is_own, 2),
        (vacant, 3),
    ]);
    encoder.add([(int(forecast.want.unwrap_or(0)), 13), (vacant - 1, 2)]);
    encoder.add([(int(forecast.pips) - int(board.pips[segment]) + 4, 9), (vacant, 3)]);
    let (near, far) = (beside(observation, segment, 1), beside(observation, segment, 2));
    for (side, step) in [5, 1].into_iter().enumerate() {
        let (other, hidden_without_choice) = (
            near[side].unwrap_or(forecast),
            int(board.hidden_without_choice[(segment + step) % 6]),
        );
        let state = [
            (int(other.vacant), 3),
            (int(other.unseen_count), 3),
            (hidden_without_choice, 2),
            (int(other.count), 3),
        ];
        encoder.add_if(near[side].is_some(), state);
        let lead = |one: &SegmentForecast, other: &SegmentForecast| {
            (one.measure - other.measure) * [1, -1][side]
        };
        encoder.add_if(near[side].is_some(), [(lead(forecast, other) + 4, 14), (vacant, 2)]);
        let beyond = far[side].unwrap_or(other);
        let room = [(lead(other, beyond) + 2, 10), (int(other.vacant), 2), (int(beyond.vacant), 2)];
        encoder.add_if(far[side].is_some(), room);
    }
    let is_viable = int(observation.is_viable(segment));
    let turns = rules.turned(board.dial_steps, segment);
    let (way, to_go) =
        ((turns + 6 - board.dial_steps) % 6, (context.proposed_plan.dial_end + 6 - turns) % 6);
    encoder.add_if(rules.dial_end_matters, [(int(to_go), 6), (cards_left - 1, 8), (int(way), 2)]);
    let is_ordered = rules.can_turn || rules.second_hand != 0 || is_viable == 0;
    let next =
        context.fill_order.viable_segments(rules, board.fill_state(context).after(rules, segment));
    let fills = |&other: &usize| {
        has_segment(next, other) && observation.forecasts[other].vacant > u8::from(other == segment)
    };
    let next = if is_ordered { (0..6).filter(fills).count() as i32 } else { 0 };
    encoder.add_if(is_ordered, [(is_viable, 2), (next, 5), ((cards_left - 1) / 2, 6)]);
    let blocked_in = (1..3).find(|step| {
        has_segment(turned(rules.second_hand, (board.cards_placed + step) % 3), segment)
    });
    encoder.add_if(
        rules.second_hand != 0,
        [(int(blocked_in.unwrap_or(1)) - 1, 2), (cards_left - 1, 12), (vacant, 3)],
    );
    encoder.add_if(board.draws_at(context, segment), [(vacant, 3), (cards_left - 1, 12)]);
    let is_counted = requirements.fewest[segment] == requirements.most[segment];
    encoder.add_if(
        is_counted,
        [(int(requirements.most_of_suit[segment][0] < u8::MAX), 2), (vacant, 3)],
    );
    let is_promised = has_segment(requirements.last, segment)
        || requirements
            .due
            .iter()
            .skip(board.cards_placed.into())
            .any(|&due| has_segment(due, segment));
    encoder.add_if(is_promised, [(int(has_segment(requirements.last, segment)), 2), (vacant, 3)]);
    let bans =
        [2, 5, 8, 11].into_iter().position(|value| !requirements.allows_value(segment, value));
    encoder.add_if(bans.is_some(), [(bans.unwrap_or(0) as i32, 4)]);
    let bound = requirements.total_rules.iter().filter_map(|&(here, total_rule)| {
        let (kind, other) = match total_rule {
            TotalRule::Sum(..) => (0, segment),
            TotalRule::Near(_) if here == segment => (1, segment),
            TotalRule::Near(_) => (
                2,
                if (here + 1) % 6 == segment || (segment + 1) % 6 == here { segment } else { 6 },
            ),
            TotalRule::Gap(_, other) => (3, other),
            TotalRule::Equal(other) => (4, other),
        };
        let partner = &observation.forecasts[if here == segment { other } else { here }];
        (here == segment || other == segment && kind > 0)
            .then(|| [(kind, 5), (int(partner.vacant), 3), (int(partner.unseen_count), 2)])
    });
    encoder.add_each(30, bound);
    encoder.add([(int(context.segment_plan(segment).target), 26), (vacant, 3)]);
    for other in [segment, (segment + 5) % 6, (segment + 1) % 6] {
        let latest = usize::from(board.counts[other]).saturating_sub(1);
        let band = context.ideal_values.by_segment[other]
            .get(latest)
            .map_or(3, |&value| third(value) as i32);
        let is_open = int(observation.forecasts[other].vacant > 0);
        encoder.add_if(
            observation.forecasts[other].unseen_count > 0,
            [(int(board.last_hidden_turn[other]) / 2, 6), (band, 4), (is_open, 2)],
        );
    }
    // The wider an outline, the less its face-down card tells.
    let next = usize::from(forecast.count);
    encoder.add([(outline_width(observation, segment, next), 6), (vacant, 3)]);
    for other in [segment, (segment + 5) % 6, (segment + 1) % 6] {
        let latest = usize::from(board.counts[other]).saturating_sub(1);
        let width = outline_width(observation, other, latest);
        encoder.add_if(observation.forecasts[other].unseen_count > 0, [(width, 6)]);
    }
    encoder.end_before(MOVE_ROWS)
}

/// The features of placing one particular card in one particular segment.
#[inline]
pub fn move_features(
    observation: &Observation,
    misses: &MissDistances,
    Move { slot, segment, is_face_up }: Move,
    effect: &MoveEffect,
) -> ActiveRows {
    let Observation { context, board, hand, .. } = *observation;
    let (forecast, value) = (&observation.forecasts[segment], hand[slot].value());
    let (count, more) = (int(forecast.count), int(forecast.vacant > 1));
    let kind = if forecast.vacant == 0 { 4 } else { 2 * count.min(1) + more };
    let others = || (0..hand.len()).filter(|&other| other != slot);
    let rival = others().map(|other| misses[other][segment]).fold(Interval::FAR, i32::min);
    let first = if forecast.count == 0 { value } else { forecast.first };
    let next =
        context.want(segment, forecast.count + 1, forecast.pips + context.rules.pips(value), first);
    let sequel =
        next.and_then(|want| others().map(|other| int(hand[other].value().abs_diff(want))).min());

    let mut encoder = FeatureEncoder::from(MOVE_ROWS);
    encoder.add([(effect.miss + 8, 17), (kind, 5)]);
    encoder.add([(int(value) - 1, 12), (count, 3), (context.rank(segment) as i32, 6)]);
    for (side, other) in beside(observation, segment, 1).into_iter().enumerate() {
        let neighbour = other.unwrap_or(forecast);
        let lead = (effect.measure - neighbour.measure) * [1, -1][side];
        let state = if neighbour.vacant > 0 { 2 } else { int(neighbour.unseen_count > 0) };
        encoder.add_if(other.is_some(), [(lead + 6, 18), (more, 2), (state, 3)]);
    }
    encoder.add_if(
        forecast.symbols.min > 0,
        [(effect.total - forecast.symbols.min + 5, 11), (more, 2)],
    );
    encoder.add_if(
        forecast.symbols.max < effect.total + 9,
        [(forecast.symbols.max - effect.total + 5, 14), (more, 2)],
    );
    let face = if is_face_up {
        int(board.face_ups_left.min(2)) + 1
    } else {
        int(board.can_show(context, segment))
    };
    encoder.add([(face, 4), (effect.surprise + 6, 13)]);
    encoder.add([(rival, 4), (sequel.unwrap_or(4), 5), (effect.miss.abs(), 3)]);
    encoder.add_if(
        effect.violation > 0 || board.cards_left == 1,
        [(effect.violation, 7), (int(board.cards_left) - 1, 6)],
    );
    encoder.add_if(
        observation.destinations.is_some(),
        [(int(observation.needs_face_up_pass(slot, segment)), 2), (int(board.face_ups_left), 4)],
    );
    let is_opening = forecast.count == 0 && context.requirements().hour.is_some();
    let (room, steps) = if is_opening {
        observation.hour_hand_limits(segment)
    } else {
        (Interval { min: 0, max: 0 }, [0; 2])
    };
    encoder.add_if(is_opening, [(int(value) - room.min + 3, 14), (steps[0] as i32 - 1, 6)]);
    encoder.add_if(is_opening, [(room.max - int(value) + 3, 14), (steps[1] as i32 - 1, 6)]);
    let extreme_features = context.requirements().extremes.iter().filter_map(|&extreme| {
        let (extreme_standing, distance) =
            (observation.extreme_standing(slot, extreme), extreme.distance(value));
        let nth =
            extreme_card_index(extreme, context.segment_plan(extreme.segment)).unwrap_or(0) as i32;
        let stage = (int(board.counts[extreme.segment]) - nth).signum() + 1;
        let standing = match extreme_standing {
            ExtremeCardStatus::Best(_) => 0,
            ExtremeCardStatus::AlreadySatisfied => 1,
            ExtremeCardStatus::Beaten => 2,
        };
        let sort = int(extreme.suit.is_some()) + 2 * int(extreme.partner.is_some());
        let place =
            if segment == extreme.segment { 1 + int(extreme.end == HighOrLow::High) } else { 0 };
        let matters = segment == extreme.segment
            || distance < 4 && standing < 2 && Some(segment) != extreme.partner;
        matters.then_some([(standing, 3), (int(distance), 5), (stage, 3), (sort, 3), (place, 3)])
    });
    encoder.add_each(405, extreme_features);
    let excess = observation.excess(segment, effect.miss).unwrap_or(0);
    let width = outline_width(observation, segment, forecast.count.into());
    encoder.add([(excess, 4), (width, 6), (kind, 5)]);
    encoder.end_before(FEATURE_ROWS)
}
