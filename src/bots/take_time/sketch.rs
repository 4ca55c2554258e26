//! The plan that the bots propose for a clock, before anyone has seen a value.

use super::sketches::SKETCHES;
use crate::games::take_time::{
    Bonus, Card, Centre, ClockId, Dial, Hand, Handicap, Plan, Segment, Setup,
};

/// The most cards that a sketch asks for in one segment.
pub const DEPTH: usize = 4;

/// The handicaps that change what a good layout is, or how a team can reach one.
pub const ADAPTED_TO: [Handicap; 3] =
    [Handicap::PassACard, Handicap::NarrowSpread, Handicap::HighCardsShrink];
pub const MIXES: usize = (1 << ADAPTED_TO.len()) - 1;
pub const ADAPTED_SIZE: usize = 3 + 6 * DEPTH;
/// Made by `lab train take-time`: a sketch's fields, a byte to a figure, or zeros for none.
static ADAPTED: &[u8] = include_bytes!("adapted.bin");

/// Which cards to play first, among those that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Closest,
    High,
    Low,
    /// The highest and the lowest, which leaves middling cards for the end.
    Ends,
}

impl Lead {
    pub const ALL: [Self; 4] = [Self::Closest, Self::High, Self::Low, Self::Ends];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// Where the order starts.
    pub start: Segment,
    pub lead: Lead,
    /// A card that is this far from its wish goes face up.
    pub show_from: u8,
    /// The values that each segment wants, in the order in which they should come. 0 is padding.
    pub wishes: [[u8; DEPTH]; 6],
}

impl Sketch {
    pub fn of(clock: ClockId) -> &'static Self {
        &SKETCHES[clock.index()]
    }

    /// The clock's own sketch, unless the handicaps call for another.
    pub fn for_dial(dial: Dial) -> Self {
        Self::adapted(dial).unwrap_or(*Self::of(dial.clock.id_or_plain()))
    }

    /// The sketch that is followed in place of the clock's own and its habits, if there is one.
    pub fn adapted(dial: Dial) -> Option<Self> {
        let bytes = &ADAPTED[Self::adapted_index(dial)? * ADAPTED_SIZE..][..ADAPTED_SIZE];
        Some(Self {
            start: Segment::try_from(bytes[0]).ok()?,
            lead: Lead::ALL[usize::from(bytes[1])],
            show_from: bytes[2],
            wishes: std::array::from_fn(|at| {
                std::array::from_fn(|nth| bytes[3 + at * DEPTH + nth])
            }),
        })
    }

    /// Each clock has a place for each mix of the [`ADAPTED_TO`] handicaps.
    pub fn adapted_index(dial: Dial) -> Option<usize> {
        let mix =
            ADAPTED_TO.iter().fold(0, |mix, &it| 2 * mix + usize::from(dial.handicaps.has(it)));
        Some(dial.clock.id_or_plain().index() * MIXES + mix.checked_sub(1)?)
    }

    pub fn wishes_at(&self, segment: Segment) -> &[u8] {
        let wishes = &self.wishes[segment.index()];
        &wishes[..wishes.iter().take_while(|&&wish| wish > 0).count()]
    }

    /// What a segment's wishes come to: their total, or their difference where the clock says so.
    pub fn target(&self, dial: Dial, segment: Segment) -> u8 {
        let wishes = self.wishes[segment.index()];
        if dial.clock.says(Centre::Differences) {
            wishes[0].abs_diff(wishes[1])
        } else {
            self.total(dial, segment)
        }
    }

    pub fn total(&self, dial: Dial, segment: Segment) -> u8 {
        let wishes = self.wishes_at(segment);
        wishes.iter().map(|&wish| dial.pips(wish, wishes.len())).sum()
    }

    /// The plan of a team that has changed nothing.
    pub fn plan(&self) -> Plan {
        Plan::starting_at(self.start)
    }

    /// An attempt that opens with the bots' plan.
    pub fn setup(dial: Dial, players: u8, bonus: Bonus) -> Setup {
        let (Dial { clock, handicaps, .. }, plan) = (dial, Self::for_dial(dial).plan());
        Setup { clock, handicaps, players, bonus, plan }
    }

    /// The sketch turned to where `plan` points a free hand.
    pub fn pointed(mut self, dial: Dial, plan: &Plan) -> Self {
        if dial.clock.hand() == Hand::Free {
            self.wishes.rotate_right(plan.start.steps_from(self.start).into());
            self.start = plan.start;
        }
        self
    }

    /// The sketch as the team has agreed it: pointed, with its wishes moved to meet the targets.
    pub fn agreed(self, dial: Dial, plan: &Plan) -> Self {
        let mut sketch = self.pointed(dial, plan);
        for segment in Segment::ALL {
            let Some(target) = plan.targets[segment] else { continue };
            while let Some(nearer) = sketch.step_towards(dial, segment, target) {
                sketch = nearer;
            }
        }
        sketch
    }

    /// Moves one wish by one, or else adds or drops a wish, if that comes nearer to `target`.
    fn step_towards(self, dial: Dial, segment: Segment, target: u8) -> Option<Self> {
        let miss = |sketch: &Self| sketch.target(dial, segment).abs_diff(target);
        let with = |nth: usize, wish: u8| {
            let mut sketch = self;
            sketch.wishes[segment.index()][nth] = wish;
            sketch
        };
        let wishes = self.wishes_at(segment);
        let mut steps: Vec<(usize, u8)> = Vec::new();
        for (nth, &wish) in wishes.iter().enumerate().rev() {
            steps.extend([(nth, wish - 1), (nth, wish + 1)]);
        }
        steps.retain(|(_, wish)| (1..=Card::TOP_VALUE).contains(wish));
        // Middling values are the easiest to find.
        steps.sort_by_key(|&(_, wish)| (2 * wish).abs_diff(Card::TOP_VALUE + 1));
        if !dial.clock.needs_pairs() {
            steps.extend((wishes.len() < DEPTH).then_some((wishes.len(), 1)));
            steps.extend((wishes.len() > 1).then(|| (wishes.len() - 1, 0)));
        }
        steps.into_iter().map(|(nth, wish)| with(nth, wish)).find(|it| miss(it) < miss(&self))
    }
}
