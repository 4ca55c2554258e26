//! Learns one clock's habits by self-play, with REINFORCE.

use tell_time::bots::odds::{Dice, logistic, softmax};
use tell_time::bots::take_time::habits::{self, Features, Habits, PLACE_FEATURES, SIZE};
use tell_time::bots::take_time::{Move, Setting, Sketch, Style, World};
use tell_time::games::take_time::{Card, Centre, ClockId, Dial, Segment};

use super::wording::Census;
use crate::train::adam::Adam;

/// Each deal is played this often, and a play is judged against the others of its deal.
const PLAYS_A_DEAL: usize = 4;
const DEALS_A_STEP: usize = 96;

#[derive(Clone, Copy)]
pub struct Course {
    pub games: usize,
    /// Each at the start and at the end.
    pub rate: (f32, f32),
    /// The reward for keeping several moves likely.
    pub curiosity: (f32, f32),
    /// The share of deals in which one seat follows the plan's words.
    pub with_follower: f32,
    /// How much of the reward for coming close is given.
    pub consolation: f32,
    /// Whether the sketch is still being read from the play, with the hand held where it starts.
    pub is_drafting: bool,
}

#[derive(Clone)]
pub struct Learner {
    pub clock: ClockId,
    pub sketch: Sketch,
    pub habits: Habits,
    pub dice: Dice,
    adam: Adam,
    /// The mean reward of late.
    pub form: f32,
}

/// How a feature's weight moves: by `with_reward` times the play's advantage, plus `anyway`.
struct Push {
    features: Features<PLACE_FEATURES>,
    used: usize,
    with_reward: f32,
    anyway: f32,
    play: usize,
}

#[derive(Default)]
struct Notes {
    pushes: Vec<Push>,
    play: usize,
    moves: Vec<(usize, usize, Features<PLACE_FEATURES>)>,
    chances: Vec<f32>,
}

impl Notes {
    fn push(&mut self, some: &[u16], with_reward: f32, anyway: f32) {
        let mut features = [0; PLACE_FEATURES];
        features[..some.len()].copy_from_slice(some);
        self.pushes.push(Push { features, used: some.len(), with_reward, anyway, play: self.play });
    }
}

/// The setting of a team that takes `sketch` as it is.
pub fn setting(dial: Dial, players: u8, sketch: &Sketch) -> Setting {
    Setting::new(dial, players, sketch, &sketch.plan())
}

pub fn allowance(setting: &Setting, bonus: usize) -> u8 {
    if setting.rules.says(Centre::NoFaceUp) { 0 } else { (setting.players + bonus) as u8 }
}

/// 1 for a pass, and less than half for coming close.
pub fn reward(shortfall: u32) -> f32 {
    if shortfall == 0 { 1.0 } else { 0.5 / (1.0 + shortfall as f32 / 4.0) }
}

impl Learner {
    pub fn new(clock: ClockId, start: Segment, dice: Dice) -> Self {
        let (habits, adam) = (Habits(vec![0.0; SIZE]), Adam::new(SIZE));
        Self { clock, sketch: Census::first_sketch(start), habits, dice, adam, form: 0.0 }
    }

    pub fn study(&mut self, course: Course) {
        let steps = course.games / (PLAYS_A_DEAL * DEALS_A_STEP);
        let (mut deck, mut notes, mut census) = (Card::deck(), Notes::default(), Census::default());
        for step in 0..steps {
            let now = |(from, to): (f32, f32)| from + (to - from) * step as f32 / steps as f32;
            let mut settings =
                [2, 3, 4].map(|players| setting(Dial::new(self.clock), players, &self.sketch));
            for setting in settings.iter_mut().filter(|_| course.is_drafting) {
                setting.start = setting.start.or(Some(self.sketch.start.index()));
            }
            for deal in 0..DEALS_A_STEP {
                let setting = &settings[[1, 0, 1, 2, 1, 1][deal % 6]];
                let bonus = if self.dice.happens(0.1) { 1 + self.dice.below(3) } else { 0 };
                let has_follower = self.dice.happens(course.with_follower);
                let follower = has_follower.then(|| self.dice.below(setting.players));
                self.dice.shuffle(&mut deck);
                let dealt = World::deal(setting, allowance(setting, bonus), &deck);
                let rewards: [f32; PLAYS_A_DEAL] = std::array::from_fn(|play| {
                    notes.play = play;
                    let shortfall = self.play(setting, dealt, follower, &mut notes, &mut census);
                    reward(shortfall) * if shortfall == 0 { 1.0 } else { course.consolation }
                });
                self.learn(&mut notes, rewards, now(course.curiosity));
            }
            self.adam.step(&mut self.habits.0, now(course.rate), 0.1);
            if course.is_drafting && step % 20 == 19 {
                self.sketch = std::mem::take(&mut census).sketch(self.sketch);
            }
        }
    }

    fn learn(&mut self, notes: &mut Notes, rewards: [f32; PLAYS_A_DEAL], curiosity: f32) {
        let mean = rewards.iter().sum::<f32>() / PLAYS_A_DEAL as f32;
        self.form += (mean - self.form) / 4000.0;
        for Push { features, used, with_reward, anyway, play } in notes.pushes.drain(..) {
            let slope = with_reward * (rewards[play] - mean) + anyway * curiosity * self.form;
            features[..used].iter().for_each(|&it| self.adam.gradient[usize::from(it)] += slope);
        }
    }

    /// Plays a deal, and gives its shortfall.
    fn play(
        &mut self,
        setting: &Setting,
        mut world: World,
        follower: Option<usize>,
        notes: &mut Notes,
        census: &mut Census,
    ) -> u32 {
        while !world.is_over() {
            let seats_left =
                if world.board.down == 0 { setting.players - 1 - world.turn } else { 0 };
            let made = if follower == Some(world.turn) {
                let sight = world.sight(setting);
                (!Style::Follower.waits(&sight, seats_left)).then(|| Style::Follower.choose(&sight))
            } else {
                self.try_move(setting, &world, seats_left, notes)
            };
            let Some(made) = made else {
                world.turn += 1;
                continue;
            };
            let card = world.players[world.turn].row()[made.slot];
            census.count(made.at, world.board.counts[made.at], card.value());
            world.play(setting, made);
        }
        census.games += 1;
        world.shortfall(setting)
    }

    /// Draws a move by its chance, or `None` to wait, and notes what would make it likelier.
    fn try_move(
        &mut self,
        setting: &Setting,
        world: &World,
        seats_left: usize,
        notes: &mut Notes,
    ) -> Option<Move> {
        let sight = world.sight(setting);
        notes.moves.clear();
        notes.chances.clear();
        for slot in 0..sight.hand.len() {
            for at in sight.segments_for(slot) {
                let features = habits::of_placing(&sight, slot, at);
                notes.chances.push(self.habits.score(&features));
                notes.moves.push((slot, at, features));
            }
        }
        let waiting = [habits::of_waiting(seats_left)];
        notes.chances.extend((seats_left > 0).then(|| self.habits.score(&waiting)));
        softmax(&mut notes.chances);
        let chosen = self.dice.draw(&notes.chances);
        // The slope of 1 - Σp², which spreads the chances as entropy would, with no logarithms.
        let squares: f32 = notes.chances.iter().map(|chance| chance * chance).sum();
        for index in 0..notes.chances.len() {
            let chance = notes.chances[index];
            let (with_reward, anyway) =
                (f32::from(index == chosen) - chance, chance * (squares - chance));
            match notes.moves.get(index) {
                _ if with_reward.abs() < 0.002 => {}
                Some(&(.., features)) => notes.push(&features, with_reward, anyway),
                None => notes.push(&waiting, with_reward, anyway),
            }
        }

        let &(slot, at, _) = notes.moves.get(chosen)?;
        let mut shows = sight.can_show_all();
        if !shows && sight.board.allowance > 0 {
            let features = habits::of_showing(&sight, slot, at);
            let chance = logistic(self.habits.score(&features));
            shows = self.dice.happens(chance);
            let anyway = 0.3 * chance * (1.0 - chance) * (1.0 - 2.0 * chance);
            notes.push(&features, f32::from(shows) - chance, anyway);
        }
        Some(Move { slot, at, shows })
    }
}
