//! How hard a clock is: the share of first attempts that three practised players pass.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::planner::{Brief, Planner, can_pass, known};
use super::policy_net::TRAINED;
use super::{Rules, Setting, Style, World};
use crate::bots::odds::Dice;
use crate::engine::Chance;
use crate::games::take_time::{Bonus, Card, Clock, ClockId, Dial, Difficulty, ProposedPlan};

/// For each round: the planner's patience if it plans afresh, and the deals that are played.
const ROUNDS: [(Option<f32>, u32); 4] =
    [(Some(0.05), 250), (Some(0.5), 750), (None, 1000), (None, 1250)];

/// The rating of each printed clock, in percent. `lab rate` prints them, and a test holds them to it.
pub const PRINTED: [u8; ClockId::COUNT] = [
    98, 99, 93, 71, 85, 88, 83, 83, 83, 79, 82, 66, 89, 75, 63, 48, 94, 65, 58, 69, 61, 48, 39, 35,
    78, 71, 40, 52, 72, 64, 85, 77, 79, 56, 17, 22, 85, 69, 59, 19,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    round: usize,
    pub sketch: ProposedPlan,
    /// Whether the sketch passes if it is followed exactly.
    pub can_be_planned: bool,
    pub deals: u32,
    passed: u32,
}

impl Rating {
    /// A rough figure, for little work.
    pub fn first(clock: Clock) -> Self {
        Self::of(clock, 0, None)
    }

    /// A better one, unless this [is the last](Self::is_final).
    pub fn sharpened(self, clock: Clock) -> Self {
        if self.is_final() { self } else { Self::of(clock, self.round + 1, Some(self)) }
    }

    /// The last figure.
    pub fn settled(clock: Clock) -> Self {
        (1..ROUNDS.len()).fold(Self::first(clock), |rating, _| rating.sharpened(clock))
    }

    fn of(clock: Clock, round: usize, earlier: Option<Self>) -> Self {
        let (rules, (patience, deals)) = (Rules::new(Dial::new(clock)), ROUNDS[round]);
        let to_beat = earlier.map(|it| it.sketch);
        let plan = || {
            let planner = Planner::new(&rules, Brief { to_beat, ..Brief::default() });
            let cost = if rules.draws == 0 { 1.0 } else { 2.0 };
            planner.plan(&TRAINED, patience.unwrap_or_default() / cost)
        };
        let sketch =
            known(rules.dial).or(to_beat.filter(|_| patience.is_none())).unwrap_or_else(plan);
        let (setting, mut deck) = (Setting::new(&rules, &sketch), Card::deck());
        let dice = &mut Dice::new(&mut Chance::new((round as u64).into()));
        let passes = |_: &u32| {
            dice.shuffle(&mut deck);
            let mut world = World::deal(&setting, 3, Bonus::NONE, &deck);
            world.play_out(&setting, &[Style::Practised(&*TRAINED); 4], dice) == 0
        };
        let passed = (0..deals).filter(passes).count() as u32;
        let same = earlier.filter(|it| it.sketch == sketch);
        Self {
            round,
            sketch,
            can_be_planned: can_pass(&setting),
            deals: deals + same.map_or(0, |it| it.deals),
            passed: passed + same.map_or(0, |it| it.passed),
        }
    }

    pub fn is_final(&self) -> bool {
        self.round + 1 >= ROUNDS.len()
    }

    /// Neither a plan nor luck has given a pass.
    pub fn has_found_no_pass(&self) -> bool {
        !self.can_be_planned && self.passed == 0
    }

    pub fn percent(&self) -> u8 {
        ((100 * self.passed + self.deals / 2) / self.deals.max(1)) as u8
    }

    /// The printed clock that is about as hard. `None` if this is far harder than any.
    pub fn like(&self) -> Option<ClockId> {
        let distance = |clock: &ClockId| PRINTED[clock.index()].abs_diff(self.percent());
        let is_beyond = PRINTED.iter().all(|&it| self.percent() < it / 2);
        ClockId::all().min_by_key(distance).filter(|_| !is_beyond)
    }

    /// The ratings that count as `difficulty`.
    pub fn band(difficulty: Difficulty) -> RangeInclusive<u8> {
        match difficulty {
            Difficulty::Gentle => 78..=100,
            Difficulty::Tricky => 59..=74,
            Difficulty::Fiendish => 36..=54,
        }
    }
}
