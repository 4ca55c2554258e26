//! The state of a clock during an attempt: where its symbols are, and which rules are in force.
//!
//! The dial is the clock's face, and a symbol is a rule printed on one of its six segments. Some
//! symbols turn the dial. Handicaps are optional extra rules. The clock's hand marks where the
//! rising order of totals starts. Some clocks also have a second hand, which blocks two segments.

use serde::{Deserialize, Serialize};

use super::{
    Bonus, CentreRule, Clock, ClockHand, Handicap, Handicaps, MustPlay, Segment, Symbol,
    TurnDirection,
};

/// A clock in play, with any handicaps. It tracks how far the dial has turned and how many cards
/// have been placed, which decides where the symbols and the second hand are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dial {
    pub clock: Clock,
    #[serde(default, skip_serializing_if = "Handicaps::is_empty")]
    pub handicaps: Handicaps,
    /// The net number of steps turned clockwise. Not reduced modulo 6, so that an animation can
    /// turn the short way.
    pub turns: i32,
    /// The number of cards placed so far.
    pub cards_down: u8,
}

impl Dial {
    pub fn new(clock: impl Into<Clock>) -> Self {
        Self::with_handicaps(clock, Handicaps::default())
    }

    /// The dial of `clock` with `handicaps`, before any card is placed.
    pub fn with_handicaps(clock: impl Into<Clock>, handicaps: Handicaps) -> Self {
        Self { clock: clock.into(), handicaps, turns: 0, cards_down: 0 }
    }

    /// This dial as it was before any card was placed.
    pub fn fresh(self) -> Self {
        Self::with_handicaps(self.clock, self.handicaps)
    }

    /// The dial once a card has been placed at each of `segments`, in order.
    pub fn after(self, segments: impl Iterator<Item = Segment>) -> Self {
        segments.fold(self, Self::with_card_at)
    }

    /// The rules that apply to the whole clock: the printed ones, and then those that the handicaps
    /// add.
    pub fn centre(self) -> impl Iterator<Item = CentreRule> {
        self.clock.centre.into_iter().chain(self.handicaps.iter().map(Handicap::rule))
    }

    /// Whether `rule` is in force, either printed on the clock or added by a handicap.
    pub fn has_centre_rule(self, rule: CentreRule) -> bool {
        self.centre().any(|in_force| in_force == rule)
    }

    /// Whether the clock has an hour hand, from which the segments' first cards must not fall in
    /// value, going clockwise.
    pub fn has_hour(&self) -> bool {
        self.centre().any(|rule| matches!(rule, CentreRule::Hour(_)))
    }

    /// The rule, if any, that dictates which of their cards a player has to play.
    pub fn must_play(self) -> Option<MustPlay> {
        let solar = self.handicaps.has(Handicap::SolarFirst).then_some(MustPlay::Solar);
        self.clock.must_play().or(solar)
    }

    /// Whether players may choose the order in which they play their cards, at least within a suit.
    pub fn can_choose_card_order(self) -> bool {
        self.must_play().is_none_or(|rule| rule == MustPlay::Solar)
    }

    /// How many cards the team may play face up in the whole attempt.
    pub fn face_up_limit(self, players: u8, bonus: Bonus) -> u8 {
        if self.has_centre_rule(CentreRule::NoFaceUp) {
            return 0;
        }
        let fewer = if self.has_centre_rule(CentreRule::FewerEyes) { 2 } else { 0 };
        (players + bonus.tokens()).saturating_sub(fewer)
    }

    /// What a card of `value` adds to the total of a segment that holds `count` cards in all.
    pub fn counted_value(self, value: u8, count: usize) -> u8 {
        let shrinks = count > 1 && self.handicaps.has(Handicap::HighCardsShrink);
        if shrinks { value % 10 } else { value }
    }

    /// The dial after one more card is placed at `segment`.
    pub fn with_card_at(self, segment: Segment) -> Self {
        let step = match self.turn_at(segment) {
            Some(TurnDirection::Clockwise) => 1,
            Some(TurnDirection::Anticlockwise) => -1,
            None => 0,
        };
        Self { turns: self.turns + step, cards_down: self.cards_down + 1, ..self }
    }

    /// The current position of whatever was at `segment` before the dial turned.
    pub fn locate(self, segment: Segment) -> Segment {
        segment.turned(self.turns)
    }

    /// Every symbol with its current segment.
    pub fn symbols(self) -> impl Iterator<Item = (Segment, Symbol)> {
        self.clock.symbols.into_iter().map(move |(at, symbol)| (self.locate(at), symbol))
    }

    pub fn symbols_at(self, segment: Segment) -> impl Iterator<Item = Symbol> {
        self.symbols().filter(move |&(at, _)| at == segment).map(|(_, symbol)| symbol)
    }

    /// Whether the symbol `wanted` is currently at `segment`.
    pub fn shows(self, segment: Segment, wanted: Symbol) -> bool {
        self.symbols_at(segment).any(|symbol| symbol == wanted)
    }

    /// The direction in which the dial turns if a card is placed at `segment`.
    pub fn turn_at(self, segment: Segment) -> Option<TurnDirection> {
        self.symbols_at(segment).find_map(|symbol| match symbol {
            Symbol::Turn(direction) => Some(direction),
            _ => None,
        })
    }

    /// The segment that a fixed hand currently points at. `None` if the team may point the hand
    /// anywhere.
    pub fn fixed_start(self) -> Option<Segment> {
        (self.clock.hand == ClockHand::Fixed).then(|| self.locate(Segment::FIRST))
    }

    /// The two segments that the second hand blocks for the next card.
    pub fn second_hand(self) -> Option<[Segment; 2]> {
        let own = self.clock.has_centre_rule(CentreRule::SecondHand).then_some(Segment::at(3));
        let tip = own.or(self.handicaps.second_hand)?.turned(self.cards_down.into());
        Some([tip, tip.turned(3)])
    }

    pub fn is_under_second_hand(self, segment: Segment) -> bool {
        self.second_hand().is_some_and(|blocked| blocked.contains(&segment))
    }

    /// Whether the next card may be placed at `segment`.
    pub fn is_open(self, segment: Segment) -> bool {
        !self.shows(segment, Symbol::Blocked) && !self.is_under_second_hand(segment)
    }
}
