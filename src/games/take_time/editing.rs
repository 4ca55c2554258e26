//! Building a clock, a rule at a time.

use super::{
    CellFault, Centre, Clock, Direction, End, Hand, MustPlay, NotAClock, Segment, Suit, Symbol,
};

/// One thing that is printed on a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Centre(Centre),
    At(Segment, Symbol),
}

/// Something about a rule that can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Cards,
    Solar,
    Lunar,
    From,
    To,
    Total,
    Place,
    Values,
    Suit,
    Difference,
    Segment,
}

impl Rule {
    /// As many as the dial has room to draw, at a segment or at the centre.
    pub const MOST_IN_ONE_PLACE: usize = 2;

    /// `None` at the centre.
    pub fn place(self) -> Option<Segment> {
        if let Self::At(segment, _) = self { Some(segment) } else { None }
    }

    /// One of each kind of printed symbol that can go at `place`.
    pub fn kinds(place: Option<Segment>) -> Vec<Self> {
        let Some(at) = place else {
            let plays =
                [MustPlay::Highest, MustPlay::Lowest, MustPlay::Leftmost].map(Centre::MustPlay);
            let orders = [Centre::Spread(12), Centre::Hour(Segment::FIRST), Centre::SecondHand];
            let others = [Centre::NoCap, Centre::NoFaceUp, Centre::Pairs, Centre::Differences];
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
            Symbol::Extreme(End::Low, None),
            Symbol::Extreme(End::High, None),
            Symbol::Draw,
            Symbol::Turn(Direction::Clockwise),
            Symbol::Turn(Direction::Anticlockwise),
            Symbol::Blocked,
            Symbol::Gap(2, at.turned(1)),
            Symbol::Equal(at.turned(1)),
        ];
        symbols.map(|symbol| Self::At(at, symbol)).into()
    }

    /// Each knob, with every number that it can be set to and the rule that this makes.
    pub fn knobs(self) -> Vec<(Knob, Vec<(u8, Self)>)> {
        let (at, symbol) = match self {
            Self::At(at, symbol) => (at, symbol),
            Self::Centre(Centre::Spread(_)) => {
                let spread = |limit: u8| (limit, Self::Centre(Centre::Spread(limit)));
                return vec![(Knob::Difference, (1..=20).map(spread).collect())];
            }
            Self::Centre(Centre::Hour(_)) => {
                let hour = |at: Segment| (at.number(), Self::Centre(Centre::Hour(at)));
                return vec![(Knob::Segment, Segment::ALL.map(hour).into())];
            }
            Self::Centre(_) => return Vec::new(),
        };
        let knob = |knob: Knob, from: u8, to: u8, set: &dyn Fn(u8) -> Symbol| {
            let settings = (from..=to).filter(|&it| knob != Knob::Segment || it != at.number());
            (knob, settings.map(|it| (it, Self::At(at, set(it)))).collect())
        };
        let extreme = |end: End| {
            let suits = [None, Some(Suit::Solar), Some(Suit::Lunar)];
            vec![knob(Knob::Suit, 1, 3, &|it| Symbol::Extreme(end, suits[usize::from(it) - 1]))]
        };
        match symbol {
            Symbol::Count(_) => vec![knob(Knob::Cards, 1, 5, &Symbol::Count)],
            Symbol::Suits { solar, lunar } => vec![
                knob(Knob::Solar, (lunar == 0).into(), 2, &|solar| Symbol::Suits { solar, lunar }),
                knob(Knob::Lunar, (solar == 0).into(), 2, &|lunar| Symbol::Suits { solar, lunar }),
            ],
            Symbol::Sum(from, to) => vec![
                knob(Knob::From, 1, 36, &|from| Symbol::Sum(from, to.max(from))),
                knob(Knob::To, 1, 36, &|to| Symbol::Sum(from.min(to), to)),
            ],
            Symbol::Near(_) => vec![knob(Knob::Total, 1, 30, &Symbol::Near)],
            Symbol::Nth(_) => vec![knob(Knob::Place, 1, 3, &Symbol::Nth)],
            Symbol::Without(..) => {
                vec![knob(Knob::Values, 1, 4, &|it| Symbol::Without(3 * it - 2, 3 * it))]
            }
            Symbol::Extreme(end, _) => extreme(end),
            Symbol::LowWith(_) => extreme(End::Low),
            Symbol::Gap(gap, other) => vec![
                knob(Knob::Difference, 1, 12, &|gap| Symbol::Gap(gap, other)),
                knob(Knob::Segment, 1, 6, &|it| Symbol::Gap(gap, Segment::at(it))),
            ],
            Symbol::Equal(_) => {
                vec![knob(Knob::Segment, 1, 6, &|it| Symbol::Equal(Segment::at(it)))]
            }
            Symbol::Last | Symbol::Draw | Symbol::Turn(_) | Symbol::Blocked => Vec::new(),
        }
    }
}

impl Clock {
    /// The centre's first, and then each segment's.
    pub fn rules(&self) -> Vec<Rule> {
        let symbols = self.symbols.iter().map(|&(at, symbol)| Rule::At(at, symbol));
        self.centre.iter().copied().map(Rule::Centre).chain(symbols).collect()
    }

    pub fn has_room_at(&self, place: Option<Segment>) -> bool {
        self.rules().iter().filter(|rule| rule.place() == place).count() < Rule::MOST_IN_ONE_PLACE
    }

    pub fn with_hand(self, hand: Hand) -> Self {
        Self { hand, ..self }.checked().unwrap_or(self)
    }

    pub fn with(self, rule: Rule) -> Result<Self, CellFault> {
        if !self.has_room_at(rule.place()) {
            return Err(CellFault::TooMany);
        }
        self.printing(self.rules().into_iter().chain([rule]))
    }

    /// `kind`, or another setting of it if the clock has that one already, as 2nd after 1st.
    pub fn fitting(self, kind: Rule) -> Rule {
        let settings = kind.knobs().into_iter().flat_map(|(_, settings)| settings).map(|it| it.1);
        [kind].into_iter().chain(settings).find(|&it| self.with(it).is_ok()).unwrap_or(kind)
    }

    /// With `new` in the place of `old`, or with nothing there.
    pub fn replacing(self, old: Rule, new: Option<Rule>) -> Result<Self, CellFault> {
        self.printing(
            self.rules().into_iter().filter_map(|it| if it == old { new } else { Some(it) }),
        )
    }

    fn printing(self, rules: impl Iterator<Item = Rule>) -> Result<Self, CellFault> {
        let mut clock = Self { centre: Default::default(), symbols: Default::default(), ..self };
        for rule in rules {
            let is_full = match rule {
                Rule::Centre(rule) => clock.centre.try_push(rule).is_some(),
                Rule::At(at, symbol) => clock.symbols.try_push((at, symbol)).is_some(),
            };
            if is_full {
                return Err(CellFault::TooMany);
            }
        }
        clock.checked()
    }

    /// Every clock is made by the notation's reader, which has the checks and knows the names.
    fn checked(self) -> Result<Self, CellFault> {
        self.written_out().parse().map_err(|fault| match fault {
            NotAClock::Cell(.., fault) => fault,
            NotAClock::TooLong | NotAClock::Cells(_) => CellFault::TooMany,
        })
    }
}
