//! What stays the same for a whole attempt, in a form that is quick to read.
//!
//! From here on a segment is its index, and a set of segments has a bit for each.

use super::Sketch;
use super::sketch::DEPTH;
use crate::games::take_time::{
    CAP, Card, Centre, Clock, Dial, Direction, End, Hand, MustPlay, Plan, Segment, Suit, Symbol,
};

pub const EVERY_SEGMENT: u8 = 0b11_1111;
/// What a hidden card is taken for where the plan asked for no more.
const SPARE_CARD: u8 = 4;
/// The most that a target can move before the habits would pull against it.
const NUDGE: u8 = 2;

/// A segment that wants one of the highest or lowest cards.
#[derive(Clone, Copy)]
pub struct Extreme {
    pub segment: usize,
    pub end: End,
    pub suit: Option<Suit>,
}

#[derive(Clone)]
pub struct Setting {
    /// Before any card.
    pub dial: Dial,
    pub rules: Clock,
    pub players: usize,
    /// As the team has agreed it.
    pub sketch: Sketch,
    /// How far the team has turned the proposal round the clock.
    pub rotation: usize,
    /// How far the team has moved each wish.
    pub shifts: [[i8; DEPTH]; 6],
    /// The targets that the team has changed.
    pub asked: [Option<u8>; 6],
    largest_change: u8,
    /// Where the order has to start, before the dial turns.
    pub start: Option<usize>,
    pub cap: u8,
    pub compares_differences: bool,
    pub must_play: Option<MustPlay>,
    pub hour: Option<usize>,
    pub spread: u8,
    pub shrinks: bool,
    pub passes: bool,
    /// The segments that it blocks for the first card.
    pub second_hand: u8,
    pub blocked: u8,
    pub draws: u8,
    /// Steps clockwise, out of six, that a card at each segment turns the dial.
    pub turns: [u8; 6],
    pub can_turn: bool,
    /// The fewest and the most cards that each segment may end with, and the most of each suit.
    pub fewest: [u8; 6],
    pub most: [u8; 6],
    pub most_of_suit: [[u8; 2]; 6],
    /// `fewest`, raised to the plan's count where the team has set a target.
    pub quota: [u8; 6],
    /// By value: the segments that do not forbid it.
    pub welcome: [u8; 13],
    /// Where the team's first three cards have to go, and its last.
    pub due: [Option<usize>; 3],
    pub last: Option<usize>,
    pub extremes: [Option<Extreme>; 2],
}

impl Setting {
    pub fn new(dial: Dial, players: u8, proposal: &Sketch, plan: &Plan) -> Self {
        let (dial, rules) = (dial.fresh(), dial.clock);
        let (pointed, sketch) = (proposal.pointed(dial, plan), proposal.agreed(dial, plan));
        let shift = |at: usize, nth: usize| match (pointed.wishes[at][nth], sketch.wishes[at][nth])
        {
            (0, _) | (_, 0) => 0,
            (proposed, agreed) => agreed as i8 - proposed as i8,
        };
        let asked = |at: Segment| plan.targets[at].filter(|&it| it != pointed.target(dial, at));
        let change = |at: Segment| pointed.target(dial, at).abs_diff(sketch.target(dial, at));
        let mut setting = Self {
            dial,
            rules,
            players: players.into(),
            sketch,
            rotation: sketch.start.steps_from(proposal.start).into(),
            shifts: std::array::from_fn(|at| std::array::from_fn(|nth| shift(at, nth))),
            asked: Segment::ALL.map(asked),
            largest_change: Segment::ALL.into_iter().map(change).fold(0, u8::max),
            start: (rules.hand() == Hand::Fixed).then_some(0),
            cap: if rules.says(Centre::NoCap) { u8::MAX } else { CAP },
            compares_differences: rules.says(Centre::Differences),
            must_play: dial.must_play(),
            hour: rules.centre().iter().find_map(|rule| match rule {
                Centre::Hour(segment) => Some(segment.index()),
                _ => None,
            }),
            spread: dial.centre().fold(u8::MAX, |tightest, rule| match rule {
                Centre::Spread(limit) => tightest.min(limit),
                _ => tightest,
            }),
            shrinks: dial.says(Centre::HighCardsShrink),
            passes: dial.says(Centre::PassACard),
            second_hand: dial.second_hand().into_iter().flatten().map(|it| 1 << it.index()).sum(),
            blocked: 0,
            draws: 0,
            turns: [0; 6],
            can_turn: rules.can_turn(),
            fewest: [if rules.needs_pairs() { 2 } else { 1 }; 6],
            most: [if rules.needs_pairs() { 2 } else { u8::MAX }; 6],
            most_of_suit: [[u8::MAX; 2]; 6],
            quota: [0; 6],
            welcome: [EVERY_SEGMENT; 13],
            due: [None; 3],
            last: None,
            extremes: [None; 2],
        };
        for &(segment, symbol) in rules.symbols() {
            setting.note(segment.index(), symbol);
        }
        let planned = Segment::ALL.map(|segment| {
            let at = segment.index();
            let wished = setting.asked[at].map_or(0, |_| sketch.wishes_at(segment).len() as u8);
            wished.clamp(setting.fewest[at], setting.most[at])
        });
        // The rest of the twelve are for the cards that a symbol sends elsewhere.
        let is_feasible = planned.iter().sum::<u8>() <= 10;
        setting.quota = if is_feasible { planned } else { setting.fewest };
        setting
    }

    fn note(&mut self, at: usize, symbol: Symbol) {
        match symbol {
            // Nobody knows yet where a symbol on a turning dial will end up.
            Symbol::Count(count) if !self.can_turn => {
                (self.fewest[at], self.most[at]) = (count, count);
            }
            Symbol::Suits { solar, lunar } => {
                self.note(at, Symbol::Count(solar + lunar));
                self.most_of_suit[at] = [solar, lunar];
            }
            Symbol::Without(from, to) => {
                (from..=to).for_each(|value| self.welcome[usize::from(value)] &= !(1 << at));
            }
            Symbol::Nth(nth) => self.due[usize::from(nth) - 1] = Some(at),
            Symbol::Last => self.last = Some(at),
            Symbol::Extreme(end, suit) => {
                let free = usize::from(self.extremes[0].is_some());
                self.extremes[free] = Some(Extreme { segment: at, end, suit });
            }
            Symbol::LowWith(_) => self.note(at, Symbol::Extreme(End::Low, None)),
            Symbol::Draw => self.draws |= 1 << at,
            Symbol::Blocked => self.blocked |= 1 << at,
            Symbol::Turn(Direction::Clockwise) => self.turns[at] = 1,
            Symbol::Turn(Direction::Anticlockwise) => self.turns[at] = 5,
            Symbol::Count(_)
            | Symbol::Sum(..)
            | Symbol::Near(_)
            | Symbol::Gap(..)
            | Symbol::Equal(_) => {}
        }
    }

    /// The segments where the rules allow a card, with the dial so far turned and so many down.
    pub fn open(&self, turns: u8, down: u8) -> u8 {
        EVERY_SEGMENT & !turned(self.blocked, turns) & !turned(self.second_hand, down % 3)
    }

    /// How far the dial has turned after a card at `at`, if it had turned so far before.
    pub fn turned(&self, turns: u8, at: usize) -> u8 {
        (turns + self.turns[(at + 6 - usize::from(turns)) % 6]) % 6
    }

    /// The value that the plan wants as the `nth` card of a segment, from 0.
    pub fn wish(&self, at: usize, nth: u8) -> Option<u8> {
        self.sketch.wishes[at].get(usize::from(nth)).copied().filter(|&wish| wish > 0)
    }

    /// What a card of `value` adds to what the order compares, if it shares its segment.
    pub fn pips(&self, value: u8) -> u8 {
        if self.shrinks && !self.compares_differences { value % 10 } else { value }
    }

    /// What a card that lies face down is taken for.
    pub fn guess(&self, at: usize, nth: u8) -> u8 {
        self.wish(at, nth).unwrap_or(SPARE_CARD)
    }

    /// Whether the plan is still near enough to the proposal for that one's habits to serve.
    pub fn keeps_proposal(&self) -> bool {
        (self.rotation == 0 || self.rules.symbols().is_empty()) && self.largest_change <= NUDGE
    }
}

/// A set of segments, so many steps further clockwise.
pub fn turned(set: u8, steps: u8) -> u8 {
    ((u16::from(set) * 0b100_0001) << steps >> 6) as u8 & EVERY_SEGMENT
}

/// A card as a member of a set: Solar values from bit 0, and Lunar ones from bit 16.
pub fn bit(card: Card) -> u32 {
    1 << (card.value() - 1 + 16 * card.suit() as u8)
}

/// The values in a set of cards, of one suit or of both, from bit 0.
pub fn values(cards: u32, suit: Option<Suit>) -> u32 {
    match suit {
        Some(suit) => cards >> (16 * suit as u32) & 0xfff,
        None => (cards | cards >> 16) & 0xfff,
    }
}
