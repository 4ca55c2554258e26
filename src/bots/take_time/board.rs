//! The compact state of a Take Time attempt that bots simulate: the public part, and each seat's
//! private part.
//!
//! Arrays of six are indexed by segment. Pips are card values as they count towards a total. An
//! outline is a place for one card that the plan draws in a segment. A symbol is a rule printed on
//! a segment. To show a card is to play it face up.

use super::context::AttemptContext;
use super::fill_order::FillState;
use super::rules::{card_bit, has_segment, segments_in};
use crate::games::take_time::{Card, FaceUpPolicy, Outline, Suit};

/// The most cards that a seat can hold, including any in reserve.
pub const MAX_HELD: usize = 6;

/// What every seat knows about an attempt. A face-down card is assumed to have the value that the
/// plan wanted in its place.
#[derive(Clone, Copy, Default)]
pub struct PublicBoard {
    pub players: u8,
    /// The number of cards in each segment.
    pub counts: [u8; 6],
    /// The number of Solar cards in each segment.
    pub solars: [u8; 6],
    /// The number of face-down cards in each segment.
    pub hidden: [u8; 6],
    /// How many of those were placed when showing was not an option, and so may be far off the
    /// plan.
    pub hidden_without_choice: [u8; 6],
    /// How many cards were on the table when each segment got its latest face-down card. Late cards
    /// fit the plan less well.
    pub last_hidden_turn: [u8; 6],
    /// The estimated sum of each segment's pips.
    pub pips: [u8; 6],
    /// The estimated value of each segment's first card, or 0 if the segment is empty.
    pub firsts: [u8; 6],
    /// The sum of each segment's face-up pips.
    pub face_up_pips: [u8; 6],
    /// Each segment's face-up cards, as a bit set (see [`card_bit`]).
    pub face_up: [u32; 6],
    pub cards_placed: u8,
    /// The number of cards that the whole team still holds.
    pub cards_left: u8,
    pub undealt: u8,
    pub face_ups_left: u8,
    /// How far the dial has turned, in steps clockwise: 0 to 5.
    pub dial_steps: u8,
}

impl PublicBoard {
    pub fn new(players: u8, face_ups_left: u8) -> Self {
        Self { players, cards_left: 12, undealt: 12, face_ups_left, ..Self::default() }
    }

    /// Whether placing a card in `segment` makes its player draw another.
    #[inline]
    pub fn draws_at(&self, context: &AttemptContext, segment: usize) -> bool {
        context.rules.draws_at(self.dial_steps, segment) && self.undealt > 0
    }

    /// How many of each seat's cards are in reserve: dealt, but not yet to be seen or played.
    #[inline]
    pub fn reserve(&self) -> usize {
        if self.players == 2 && self.cards_placed < 4 { 2 } else { 0 }
    }

    /// Whether a card that is far off the plan would be played face up in `segment`.
    #[inline]
    pub fn can_show(&self, context: &AttemptContext, segment: usize) -> bool {
        self.face_ups_left > 0 && context.segment_plan(segment).face_ups != FaceUpPolicy::Spared
    }

    /// The value that the team would assume for the next card in `segment`, if it went face down.
    #[inline]
    pub fn assumed_value(&self, context: &AttemptContext, segment: usize) -> u8 {
        // A card with no outline would have been shown if that were possible, unless it was very
        // low.
        let spare = if self.can_show(context, segment) { 1 } else { 4 };
        context
            .want(segment, self.counts[segment], self.pips[segment], self.firsts[segment])
            .unwrap_or(spare)
    }

    /// The segment's next outline, as the dial shows it: a last outline shifts, to make up for a
    /// face-up card that was off the plan. `None` if no outline is left.
    pub fn next_outline(&self, context: &AttemptContext, segment: usize) -> Option<Outline> {
        let count = self.counts[segment];
        let want = context.want(segment, count, self.pips[segment], self.firsts[segment])?;
        let outline = context.segment_plan(segment).outlines[usize::from(count)];
        let ideal = context.ideal_values.by_segment[segment][usize::from(count)];
        let shift = if outline == Outline::ANY { 0 } else { i32::from(want) - i32::from(ideal) };
        Some(outline.shifted(shift))
    }

    /// Records a card placed in `segment`. `shown` is the card if it went face up.
    pub fn place(
        &mut self,
        context: &AttemptContext,
        segment: usize,
        suit: Suit,
        shown: Option<Card>,
    ) {
        let value = shown.map_or_else(|| self.assumed_value(context, segment), Card::value);
        if let Some(card) = shown {
            self.face_up_pips[segment] += context.rules.pips(value);
            self.face_up[segment] |= card_bit(card);
            self.face_ups_left = self.face_ups_left.saturating_sub(1);
        } else {
            self.hidden[segment] += 1;
            self.last_hidden_turn[segment] = self.cards_placed;
            self.hidden_without_choice[segment] += u8::from(!self.can_show(context, segment));
        }
        if self.counts[segment] == 0 {
            self.firsts[segment] = value;
        }
        self.pips[segment] += context.rules.pips(value);
        self.counts[segment] += 1;
        self.solars[segment] += u8::from(suit == Suit::Solar);
        self.cards_placed += 1;
        if self.draws_at(context, segment) {
            self.undealt -= 1;
        } else {
            self.cards_left -= 1;
        }
        self.dial_steps = context.rules.turned(self.dial_steps, segment);
    }

    /// The segments where the rules allow the next card, as a bit set.
    #[inline]
    pub fn open(&self, context: &AttemptContext) -> u8 {
        context.rules.open(self.dial_steps, self.cards_placed)
    }

    #[inline]
    pub fn fill_state(&self, context: &AttemptContext) -> FillState {
        let vacant = std::array::from_fn(|segment| {
            context.outlines[segment].saturating_sub(self.counts[segment])
        });
        FillState {
            vacant,
            turns: self.dial_steps,
            cards_left: self.cards_left,
            cards_placed: self.cards_placed,
        }
    }

    /// The segments, as a bit set, that can take the next card without making it impossible to meet
    /// the symbols on how many cards go where and in which order.
    #[inline]
    pub fn wanted(&self, context: &AttemptContext) -> u8 {
        let (requirements, mut counts) = (context.requirements(), self.counts);
        let promised =
            requirements.due.iter().skip(self.cards_placed.into()).chain([&requirements.last]);
        let mut cards_needed = 0;
        for segment in promised.flat_map(|&due| segments_in(due)) {
            counts[segment] += 1;
            cards_needed += 1;
        }
        let (mut below_minimum, mut below_maximum, mut drawing) = (0, 0, 0);
        for (segment, &count) in counts.iter().enumerate() {
            let draws = self.draws_at(context, segment);
            cards_needed +=
                if draws { 0 } else { requirements.fewest[segment].saturating_sub(count) };
            below_minimum |= u8::from(count < requirements.fewest[segment]) << segment;
            below_maximum |= u8::from(count < requirements.most[segment]) << segment;
            drawing |= u8::from(draws && count < requirements.most[segment]) << segment;
        }
        match requirements.due.get(usize::from(self.cards_placed)) {
            Some(&due) if due != 0 => due,
            _ if self.cards_left == 1 && below_minimum & drawing != 0 => drawing,
            _ if self.cards_left == 1 && requirements.last != 0 => requirements.last | drawing,
            _ if self.cards_left <= cards_needed => below_minimum | drawing,
            _ => below_maximum,
        }
    }

    #[inline]
    pub fn has_room_for(&self, context: &AttemptContext, segment: usize, suit: Suit) -> bool {
        let of_suit = match suit {
            Suit::Solar => self.solars[segment],
            Suit::Lunar => self.counts[segment] - self.solars[segment],
        };
        of_suit < context.requirements().most_of_suit[segment][suit as usize]
    }

    /// The segment that the plan sends a card to, when the card is passed face down for a teammate
    /// to place. It depends only on public information, so the passer can work it out and choose a
    /// card to suit it.
    pub fn destination(&self, context: &AttemptContext, suit: Suit) -> usize {
        let wanted = self.wanted(context);
        let viable_segments =
            context.fill_order.viable_segments(&context.rules, self.fill_state(context));
        let rank = |segment: usize| {
            let want = context.want(
                segment,
                self.counts[segment],
                self.pips[segment],
                self.firsts[segment],
            );
            let starts = self.cards_placed == 0
                && context.proposed_plan.starts_with(Card::new(suit, want.unwrap_or(1)));
            let fits = (
                has_segment(wanted, segment),
                self.has_room_for(context, segment, suit),
                has_segment(viable_segments, segment),
            );
            (fits, starts, want.map(|value| context.urgency(value)), u8::MAX - self.pips[segment])
        };
        segments_in(self.open(context)).max_by_key(|&segment| rank(segment)).unwrap_or(0)
    }
}

/// What one seat alone knows: the cards that it holds, and the true values of those it placed face
/// down.
#[derive(Clone, Copy)]
pub struct PrivateState {
    /// The hand followed by the reserve. Only the first `held` entries are meaningful.
    row: [Card; MAX_HELD],
    held: u8,
    /// The seat's own face-down cards in each segment, as a bit set.
    pub hidden: [u32; 6],
    /// The true sum of those cards' pips.
    pub pips: [u8; 6],
    /// The sum that the other seats assume for those cards.
    pub guessed: [u8; 6],
    /// The value of each segment's first card if this seat placed it face down, and otherwise 0.
    pub firsts: [u8; 6],
    /// A bit set of the cards that the seat knows of but that are neither in `row` nor on the
    /// table.
    pub other_known_cards: u32,
}

impl PrivateState {
    /// `row` must have one to six cards.
    pub fn new(row: &[Card]) -> Self {
        Self {
            row: std::array::from_fn(|slot| row[slot.min(row.len() - 1)]),
            held: row.len() as u8,
            hidden: [0; 6],
            pips: [0; 6],
            guessed: [0; 6],
            firsts: [0; 6],
            other_known_cards: 0,
        }
    }

    #[inline]
    pub fn row(&self) -> &[Card] {
        &self.row[..self.held.into()]
    }

    /// Removes the card at `slot` from the row, to be placed in `segment`. Call this before the
    /// card is added to `board`.
    pub fn remove_card(
        &mut self,
        context: &AttemptContext,
        board: &PublicBoard,
        slot: usize,
        segment: usize,
        hides: bool,
    ) {
        let card = self.row[slot];
        for slot in slot..MAX_HELD - 1 {
            self.row[slot] = self.row[slot + 1];
        }
        self.held -= 1;
        if hides {
            self.hidden[segment] |= card_bit(card);
            self.pips[segment] += context.rules.pips(card.value());
            self.guessed[segment] += context.rules.pips(board.assumed_value(context, segment));
            if board.counts[segment] == 0 {
                self.firsts[segment] = card.value();
            }
        }
    }

    /// The row without its last `reserve` cards.
    #[inline]
    pub fn hand(&self, reserve: usize) -> &[Card] {
        &self.row()[..self.row().len().saturating_sub(reserve)]
    }

    /// This seat as if `card` were its only playable card, followed by `reserve` more. It still
    /// knows the cards of its real hand.
    pub fn holding(self, card: Card, reserve: usize) -> Self {
        let other_known_cards =
            self.hand(reserve).iter().fold(0, |known, &held| known | card_bit(held));
        Self { row: [card; MAX_HELD], held: 1 + reserve as u8, other_known_cards, ..self }
    }

    /// Adds a card to the hand, to the left of the last `reserve` cards.
    pub fn draw(&mut self, card: Card, reserve: usize) {
        let end = usize::from(self.held);
        self.row[end] = card;
        self.row[end.saturating_sub(reserve)..=end].rotate_right(1);
        self.held += 1;
    }
}
