//! Edits a custom clock one rule at a time, for the screen on which players design their own.
//!
//! A clock is one Take Time puzzle: a dial of six segments, in which the team places cards. A
//! symbol is a rule that is printed on one segment.

use super::{
    CentreRule, Clock, ClockHand, ClockRuleError, HighOrLow, MustPlay, ParseClockError, Segment,
    Suit, Symbol, TurnDirection,
};

/// One rule that is printed on a clock: at its centre, or as a symbol on a segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockRule {
    Centre(CentreRule),
    At(Segment, Symbol),
}

/// A parameter of a rule that the clock editor lets the player adjust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleParameter {
    /// The number of cards in the segment.
    Cards,
    /// The number of cards of the Solar suit.
    Solar,
    /// The number of cards of the Lunar suit.
    Lunar,
    /// The lowest total of a range.
    From,
    /// The highest total of a range.
    To,
    /// The total that the segment has to be nearest to.
    Total,
    /// The position in the order of play: 1st, 2nd or 3rd.
    Place,
    /// Which three values are forbidden: 1 means 1 to 3, 2 means 4 to 6, and so on.
    Values,
    /// The suit of a highest or lowest card: 1 for either, 2 for Solar and 3 for Lunar.
    Suit,
    /// The least (for a gap) or the most (for a spread) by which segments' totals may differ.
    Difference,
    /// The segment that the rule refers to.
    Segment,
}

impl ClockRule {
    /// The most rules at one segment or at the centre, which is as many as the dial has room to
    /// draw.
    pub const MOST_IN_ONE_PLACE: usize = 2;

    /// The segment that the rule is printed on. `None` for a rule at the centre.
    pub fn place(self) -> Option<Segment> {
        if let Self::At(segment, _) = self { Some(segment) } else { None }
    }

    /// One example of each kind of rule that can be printed at `place`, where `None` is the centre.
    pub fn kinds(place: Option<Segment>) -> Vec<Self> {
        let Some(at) = place else {
            let plays =
                [MustPlay::Highest, MustPlay::Lowest, MustPlay::Leftmost].map(CentreRule::MustPlay);
            let orders =
                [CentreRule::Spread(12), CentreRule::Hour(Segment::FIRST), CentreRule::SecondHand];
            let others = [
                CentreRule::NoCap,
                CentreRule::NoFaceUp,
                CentreRule::Pairs,
                CentreRule::Differences,
            ];
            return others.into_iter().chain(plays).chain(orders).map(Self::Centre).collect();
        };
        let symbols = [
            Symbol::Count(2),
            Symbol::Suits { solar: 1, lunar: 1 },
            Symbol::Sum(8, 12),
            Symbol::Near(12),
            Symbol::Nth(1),
            Symbol::Last,
            Symbol::Without(1, 3),
            Symbol::Extreme(HighOrLow::Low, None),
            Symbol::Extreme(HighOrLow::High, None),
            Symbol::Draw,
            Symbol::Turn(TurnDirection::Clockwise),
            Symbol::Turn(TurnDirection::Anticlockwise),
            Symbol::Blocked,
            Symbol::Gap(2, at.turned(1)),
            Symbol::Equal(at.turned(1)),
        ];
        symbols.map(|symbol| Self::At(at, symbol)).into()
    }

    /// The rule's adjustable parameters. Each comes with all of its possible values, and the rule
    /// that each value gives.
    pub fn parameters(self) -> Vec<(RuleParameter, Vec<(u8, Self)>)> {
        let (at, symbol) = match self {
            Self::At(at, symbol) => (at, symbol),
            Self::Centre(CentreRule::Spread(_)) => {
                let spread = |limit: u8| (limit, Self::Centre(CentreRule::Spread(limit)));
                return vec![(RuleParameter::Difference, (1..=20).map(spread).collect())];
            }
            Self::Centre(CentreRule::Hour(_)) => {
                let hour = |at: Segment| (at.number(), Self::Centre(CentreRule::Hour(at)));
                return vec![(RuleParameter::Segment, Segment::ALL.map(hour).into())];
            }
            Self::Centre(_) => return Vec::new(),
        };
        let parameter = |parameter: RuleParameter, from: u8, to: u8, set: &dyn Fn(u8) -> Symbol| {
            let settings = (from..=to)
                .filter(|&value| parameter != RuleParameter::Segment || value != at.number());
            (parameter, settings.map(|value| (value, Self::At(at, set(value)))).collect())
        };
        let extreme = |end: HighOrLow| {
            let suits = [None, Some(Suit::Solar), Some(Suit::Lunar)];
            vec![parameter(RuleParameter::Suit, 1, 3, &|value| {
                Symbol::Extreme(end, suits[usize::from(value) - 1])
            })]
        };
        match symbol {
            Symbol::Count(_) => vec![parameter(RuleParameter::Cards, 1, 5, &Symbol::Count)],
            Symbol::Suits { solar, lunar } => {
                vec![
                    parameter(RuleParameter::Solar, (lunar == 0).into(), 2, &|solar| {
                        Symbol::Suits { solar, lunar }
                    }),
                    parameter(RuleParameter::Lunar, (solar == 0).into(), 2, &|lunar| {
                        Symbol::Suits { solar, lunar }
                    }),
                ]
            }
            Symbol::Sum(from, to) => vec![
                parameter(RuleParameter::From, 1, 36, &|from| Symbol::Sum(from, to.max(from))),
                parameter(RuleParameter::To, 1, 36, &|to| Symbol::Sum(from.min(to), to)),
            ],
            Symbol::Near(_) => vec![parameter(RuleParameter::Total, 1, 30, &Symbol::Near)],
            Symbol::Nth(_) => vec![parameter(RuleParameter::Place, 1, 3, &Symbol::Nth)],
            Symbol::Without(..) => {
                vec![parameter(RuleParameter::Values, 1, 4, &|group| {
                    Symbol::Without(3 * group - 2, 3 * group)
                })]
            }
            Symbol::Extreme(end, _) => extreme(end),
            Symbol::LowWith(_) => extreme(HighOrLow::Low),
            Symbol::Gap(gap, other) => vec![
                parameter(RuleParameter::Difference, 1, 12, &|gap| Symbol::Gap(gap, other)),
                parameter(RuleParameter::Segment, 1, 6, &|number| {
                    Symbol::Gap(gap, Segment::at(number))
                }),
            ],
            Symbol::Equal(_) => {
                vec![parameter(RuleParameter::Segment, 1, 6, &|number| {
                    Symbol::Equal(Segment::at(number))
                })]
            }
            Symbol::Last | Symbol::Draw | Symbol::Turn(_) | Symbol::Blocked => Vec::new(),
        }
    }
}

impl Clock {
    /// All of the clock's rules: those at the centre first, and then the symbols.
    pub fn rules(&self) -> Vec<ClockRule> {
        let symbols = self.symbols.iter().map(|&(at, symbol)| ClockRule::At(at, symbol));
        self.centre.iter().copied().map(ClockRule::Centre).chain(symbols).collect()
    }

    /// Whether another rule fits at `place`, where `None` is the centre.
    pub fn has_room_at(&self, place: Option<Segment>) -> bool {
        self.rules().iter().filter(|rule| rule.place() == place).count()
            < ClockRule::MOST_IN_ONE_PLACE
    }

    pub fn with_hand(self, hand: ClockHand) -> Self {
        Self { hand, ..self }.checked().unwrap_or(self)
    }

    /// The clock with `rule` added, or why that is not a valid clock.
    pub fn with(self, rule: ClockRule) -> Result<Self, ClockRuleError> {
        if !self.has_room_at(rule.place()) {
            return Err(ClockRuleError::TooMany);
        }
        self.with_rules(self.rules().into_iter().chain([rule]))
    }

    /// A rule like `kind` that can be added to this clock: `kind` itself, or else the same rule
    /// with a parameter changed, such as "2nd" if the clock has "1st" already. Falls back to
    /// `kind`.
    pub fn fitting(self, kind: ClockRule) -> ClockRule {
        let settings =
            kind.parameters().into_iter().flat_map(|(_, settings)| settings).map(|(_, rule)| rule);
        [kind].into_iter().chain(settings).find(|&rule| self.with(rule).is_ok()).unwrap_or(kind)
    }

    /// The clock with the rule `old` replaced by `new`, or removed if `new` is `None`.
    pub fn replacing(self, old: ClockRule, new: Option<ClockRule>) -> Result<Self, ClockRuleError> {
        self.with_rules(
            self.rules().into_iter().filter_map(|rule| if rule == old { new } else { Some(rule) }),
        )
    }

    fn with_rules(self, rules: impl Iterator<Item = ClockRule>) -> Result<Self, ClockRuleError> {
        let mut clock = Self { centre: Default::default(), symbols: Default::default(), ..self };
        for rule in rules {
            let is_full = match rule {
                ClockRule::Centre(rule) => clock.centre.try_push(rule).is_some(),
                ClockRule::At(at, symbol) => clock.symbols.try_push((at, symbol)).is_some(),
            };
            if is_full {
                return Err(ClockRuleError::TooMany);
            }
        }
        clock.checked()
    }

    /// Validates the clock by writing it out and parsing it again. The parser has all the checks,
    /// and also recognises a built-in clock, and gives it its id.
    fn checked(self) -> Result<Self, ClockRuleError> {
        self.written_out().parse().map_err(|error| match error {
            ParseClockError::Cell(.., error) => error,
            ParseClockError::TooLong | ParseClockError::Cells(_) => ClockRuleError::TooMany,
        })
    }
}
