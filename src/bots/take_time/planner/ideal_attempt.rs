//! Checks that a plan can pass, by finding an ideal attempt for it: real cards that meet the plan
//! exactly, in an order that the rules allow.

use super::super::context::AttemptContext;
use super::super::fill_order::FillState;
use super::super::ideal_values::SegmentValues;
use super::super::rules::{card_bit, segments_in};
use super::super::shortfall::TrueLayout;
use crate::bots::probability::FastRng;
use crate::engine::Chance;
use crate::games::take_time::{Card, MustPlay, PLAYERS, Segment, Suit};

const LAYOUTS_TRIED: usize = 600;
const ORDERS_TRIED: usize = 12;
const STEPS_PER_ORDER: usize = 400;

/// One card placement in an ideal attempt.
#[derive(Clone, Copy)]
pub struct IdealMove {
    pub seat: usize,
    pub card: Card,
    pub segment: Segment,
}

/// The moves of an attempt that follows a plan exactly and passes, in order. Seat 0 starts.
pub type IdealAttempt = Vec<IdealMove>;

/// Whether a team of any size can follow the plan exactly, and passes if it does.
pub fn can_pass(context: &AttemptContext) -> bool {
    // The team's size matters only where each hand has to be played in a particular order.
    let counts = PLAYERS.take(if context.rules.must_play.is_some() { 3 } else { 1 });
    counts.into_iter().all(|players| ideal_attempt(context, players).is_some())
}

/// Searches for an ideal attempt by a team of `players`. The search is bounded, so `None` does not
/// prove that there is none.
pub fn ideal_attempt(context: &AttemptContext, players: u8) -> Option<IdealAttempt> {
    let requirements = context.requirements();
    let order = Some(context.proposed_plan.start.index());
    if requirements.start.is_some_and(|start| Some(start) != order) || !context.outlines_add_up() {
        return None;
    }
    if requirements.due.iter().chain([&requirements.last]).any(|due| due.count_ones() > 1) {
        return None;
    }
    let combinations: [Vec<SegmentValues>; 6] =
        std::array::from_fn(|segment| values_on_target(context, segment));
    let measures = context
        .proposed_plan
        .start
        .lap()
        .map(|segment| context.segment_plan(segment.index()).target);
    if combinations.iter().any(Vec::is_empty) || !measures.is_sorted() {
        return None;
    }
    let mut rng = FastRng::new(&mut Chance::new(0.into()));
    let layouts = (0..LAYOUTS_TRIED).filter_map(|_| layout(context, &combinations, &mut rng));
    layouts.take(ORDERS_TRIED).find_map(|layout| {
        let mut search =
            OrderSearch { context, layout, players: players.into(), moves: Vec::new(), steps: 0 };
        let held = [12 / players; 4];
        search.extend(context.initial_fill_state(), 0, held).then_some(search.moves)
    })
}

/// Every way to fill a segment's outlines that meets its target, with each card at most two from
/// its ideal value.
fn values_on_target(context: &AttemptContext, segment: usize) -> Vec<SegmentValues> {
    let (part, mut found) = (context.segment_plan(segment), vec![SegmentValues::new()]);
    for (outline, &ideal) in part.outlines.iter().zip(&context.ideal_values.by_segment[segment]) {
        let is_usable = |&value: &u8| {
            value.abs_diff(ideal) <= 2 && context.requirements().allows_value(segment, value)
        };
        let extended = |&values: &SegmentValues| {
            let usable = outline.values().filter(is_usable);
            usable.map(move |value| values.into_iter().chain([value]).collect())
        };
        found = found.iter().flat_map(extended).collect();
    }
    found.retain(|values| context.rules.measure(values) == part.target);
    found
}

/// A random layout (the cards in each segment) that meets the plan. `None` if the random choice
/// needs a card that is not available, or breaks one of the clock's rules.
fn layout(
    context: &AttemptContext,
    combinations: &[Vec<SegmentValues>; 6],
    rng: &mut FastRng,
) -> Option<[Vec<Card>; 6]> {
    let (mut layout, mut true_layout, mut taken) =
        (<[Vec<Card>; 6]>::default(), TrueLayout::default(), 0);
    for (segment, combinations) in combinations.iter().enumerate() {
        let mut room = context.requirements().most_of_suit[segment];
        for &value in &combinations[rng.below(combinations.len())] {
            let mut suits = [Suit::Solar, Suit::Lunar];
            rng.shuffle(&mut suits);
            let is_free =
                |card: &Card| taken & card_bit(*card) == 0 && room[card.suit() as usize] > 0;
            let card = suits.map(|suit| Card::new(suit, value)).into_iter().find(is_free)?;
            room[card.suit() as usize] -= 1;
            taken |= card_bit(card);
            true_layout.add(card, segment);
            layout[segment].push(card);
        }
    }
    (true_layout.shortfall_in_any_order(&context.rules, context.requirements()) == 0)
        .then_some(layout)
}

/// A depth-first search for a legal order in which to play the cards of one layout.
struct OrderSearch<'a> {
    context: &'a AttemptContext,
    layout: [Vec<Card>; 6],
    players: usize,
    moves: IdealAttempt,
    steps: usize,
}

impl OrderSearch<'_> {
    /// Extends `moves` to a whole attempt, with `seat` to move, and returns whether that succeeded.
    /// `held` is the number of cards that each seat has.
    fn extend(&mut self, now: FillState, seat: usize, held: [u8; 4]) -> bool {
        let AttemptContext { rules, fill_order, proposed_plan, .. } = self.context;
        self.steps += 1;
        if now.cards_left == 0 || self.steps > STEPS_PER_ORDER {
            return now.cards_left == 0 && now.vacant == [0; 6];
        }
        let next = |segment: usize| {
            Some((
                segment,
                *self.layout[segment]
                    .iter()
                    .nth_back(usize::from(now.vacant[segment]).checked_sub(1)?)?,
            ))
        };
        let mut choices: Vec<(usize, Card)> =
            segments_in(fill_order.viable_segments(rules, now)).filter_map(next).collect();
        let latest = self
            .moves
            .iter()
            .rfind(|past| past.seat == seat)
            .map(|past| self.forced_rank(past.card));
        choices.retain(|&(_, card)| {
            latest <= Some(self.forced_rank(card))
                && (now.cards_placed > 0 || proposed_plan.starts_with(card))
        });
        choices.sort_by_key(|&(_, card)| {
            (self.forced_rank(card), u8::MAX - self.context.urgency(card.value()))
        });
        choices.into_iter().any(|(segment, card)| {
            let mut held = held;
            held[seat] -= u8::from(!rules.draws_at(now.turns, segment));
            let lap = (1..=self.players).map(|step| (seat + step) % self.players);
            let next = lap.into_iter().find(|&next| held[next] > 0).unwrap_or(0);
            self.moves.push(IdealMove { seat, card, segment: Segment::ALL[segment] });
            let passes = self.extend(now.after(rules, segment), next, held);
            self.moves.truncate(self.moves.len() - usize::from(!passes));
            passes
        })
    }

    /// A card's rank in the order in which the clock forces each seat to play its hand. Lower goes
    /// first.
    fn forced_rank(&self, card: Card) -> u8 {
        match self.context.rules.must_play {
            Some(MustPlay::Highest) => Card::TOP_VALUE - card.value(),
            Some(MustPlay::Lowest) => card.value(),
            Some(MustPlay::Solar) => card.suit() as u8,
            Some(MustPlay::Leftmost) | None => 0,
        }
    }
}
