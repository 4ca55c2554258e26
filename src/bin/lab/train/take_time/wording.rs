//! Puts learned play into a sketch that a person can follow.

use tell_time::bots::odds::Dice;
use tell_time::bots::take_time::habits::Habits;
use tell_time::bots::take_time::{DEPTH, Lead, Sketch, Style, World, of_readings};
use tell_time::games::take_time::{Card, Clock, ClockId, Dial, Segment};

use super::learner::{allowance, reward, setting};

/// What has been played as each segment's first, second and later cards.
#[derive(Default)]
pub struct Census {
    pub games: u32,
    counts: [[u32; DEPTH]; 6],
    sums: [[u32; DEPTH]; 6],
}

impl Census {
    /// Pairs that rise evenly from `start`.
    pub fn first_sketch(start: Segment) -> Sketch {
        let wishes =
            Segment::ALL.map(|at| 2 * at.steps_from(start)).map(|it| [it + 2, it + 1, 0, 0]);
        Sketch { start, lead: Lead::Closest, show_from: 3, wishes }
    }

    pub fn count(&mut self, at: usize, nth: u8, value: u8) {
        if let Some(count) = self.counts[at].get_mut(usize::from(nth)) {
            *count += 1;
            self.sums[at][usize::from(nth)] += u32::from(value);
        }
    }

    /// `before`, with the mean values of the places that are most often filled.
    pub fn sketch(&self, before: Sketch) -> Sketch {
        let mut places: Vec<(usize, usize)> =
            (0..DEPTH).flat_map(|nth| (0..6).map(move |at| (at, nth))).collect();
        places.sort_by_key(|&(at, nth)| (nth > 0, std::cmp::Reverse(self.counts[at][nth])));
        let cards = self.counts.as_flattened().iter().sum::<u32>();
        let mut sketch = Sketch { wishes: [[0; DEPTH]; 6], ..before };
        for (at, nth) in places.into_iter().take(rounded(cards, self.games).max(12).into()) {
            sketch.wishes[at][nth] = rounded(self.sums[at][nth], self.counts[at][nth]).max(1);
        }
        sketch
    }
}

fn rounded(sum: u32, count: u32) -> u8 {
    ((sum + count / 2) / count.max(1)) as u8
}

/// Climbs from `sketch` to the one with which a follower and two practised players do best.
pub fn polish(clock: ClockId, mut sketch: Sketch, habits: &Habits, dice: &Dice) -> Sketch {
    let dial = Dial::new(clock);
    let merit = |sketch: &Sketch| {
        trial(dial, sketch, habits, 1, 2400, dice.clone()).0 - 0.05 * flaws(dial, sketch) as f32
    };
    if Clock::from(clock).can_turn() {
        // The hand that drafting held has turned with the dial.
        let pointed = Segment::ALL.map(|start| Sketch { start, ..sketch });
        sketch = pointed.into_iter().min_by_key(|it| flaws(dial, it)).unwrap_or(sketch);
    }
    let mut top = merit(&sketch);
    for _ in 0..3 {
        for change in 0..changes(clock, &sketch).len() {
            let Some(&Some(other)) = changes(clock, &sketch).get(change) else { continue };
            let merit = merit(&other);
            if merit > top + 0.002 {
                (sketch, top) = (other, merit);
            }
        }
    }
    sketch
}

pub fn changes(clock: ClockId, sketch: &Sketch) -> Vec<Option<Sketch>> {
    let has_choice = Clock::from(clock).must_play().is_none();
    let mut changes =
        Lead::ALL.map(|lead| has_choice.then_some(Sketch { lead, ..*sketch })).to_vec();
    changes.extend((1..=4).map(|show_from| Some(Sketch { show_from, ..*sketch })));
    for segment in Segment::ALL {
        for (nth, &wish) in sketch.wishes_at(segment).iter().enumerate() {
            changes.extend([1, -1, 3, -3, 4, -4].map(|step| {
                let mut other = *sketch;
                let moved = wish.saturating_add_signed(step);
                other.wishes[segment.index()][nth] = moved;
                (1..=Card::TOP_VALUE).contains(&moved).then_some(other)
            }));
        }
    }
    changes
}

/// How far the sketch's own figures are from obeying the clock, which would puzzle its reader.
pub fn flaws(dial: Dial, sketch: &Sketch) -> u32 {
    let mut setting = setting(dial, 3, sketch);
    if setting.can_turn {
        // Where the symbols will end up is not known, so it is read as a plain clock.
        setting.rules = ClockId::FIRST.into();
    }
    setting.start = Some(sketch.start.index());
    let measures = Segment::ALL.map(|at| sketch.target(dial, at));
    let (totals, firsts) =
        (Segment::ALL.map(|at| sketch.total(dial, at)), sketch.wishes.map(|it| it[0]));
    let is_banned = |at: usize, wish: u8| setting.welcome[usize::from(wish)] >> at & 1 == 0;
    let banned = (0..6).map(|at| sketch.wishes[at].iter().filter(|&&it| is_banned(at, it)).count());
    of_readings(&setting, &measures, &totals, &firsts, 0) + 3 * banned.sum::<usize>() as u32
}

/// The mean reward and the share of passes of three players, so many of whom are followers.
pub fn trial(
    dial: Dial,
    sketch: &Sketch,
    habits: &Habits,
    followers: usize,
    deals: usize,
    mut dice: Dice,
) -> (f32, f32) {
    let (setting, mut deck) = (setting(dial, 3, sketch), Card::deck());
    let (mut rewards, mut passes) = (0.0, 0.0);
    for deal in 0..deals {
        let follows = |seat: usize| (seat + deal) % 3 < followers;
        let styles = [0, 1, 2, 3]
            .map(|seat| if follows(seat) { Style::Follower } else { Style::Practised(habits) });
        dice.shuffle(&mut deck);
        let mut world = World::deal(&setting, allowance(&setting, 0), &deck);
        while styles[world.turn].waits(&world.sight(&setting), 2 - world.turn) {
            world.turn += 1;
        }
        world.play_out(&setting, &styles);
        let shortfall = world.shortfall(&setting);
        (rewards, passes) = (rewards + reward(shortfall), passes + f32::from(shortfall == 0));
    }
    (rewards / deals as f32, passes / deals as f32)
}
