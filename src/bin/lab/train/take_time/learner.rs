//! Teaches the instinct by self-play, with REINFORCE.

use rayon::prelude::*;
use tell_time::bots::odds::{Dice, softmax};
use tell_time::bots::take_time::policy_net::{
    Layer, OUTPUT, PolicyNet, Rows, STEP, Sharers, WIDTH, Watcher,
};
use tell_time::bots::take_time::{Move, SLIP, Setting, Sight, Style, World, reward};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Bonus, Card};

use crate::train::adam::Adam;

/// Each deal is played this often, and a play is judged against the others of its deal.
const PLAYS_A_DEAL: usize = 4;
/// A step's deals are played in so many parts, whatever the number of cores.
const PARTS: usize = 2;
const DEALS_A_PART: usize = 96;
/// What it costs, in passes, to leave the plan's words altogether for one move.
const LOYALTY: f32 = 0.005;
/// The follower's score at which a move has left them altogether.
const FAR_FROM_WORDS: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Course {
    pub games: usize,
    /// Each at the start and at the end.
    pub rate: (f32, f32),
    /// The reward for keeping several moves likely.
    pub curiosity: (f32, f32),
}

pub fn untaught(dice: &mut Dice) -> PolicyNet {
    let mut row = |size: f32| std::array::from_fn(|_| size * (2.0 * dice.unit() - 1.0));
    PolicyNet((0..=OUTPUT).map(|nth| row(if nth == OUTPUT { 0.5 } else { 0.06 })).collect())
}

/// Each deal is at one of `tables`, drawn evenly.
pub fn teach(instinct: &mut PolicyNet, tables: &[&Setting], course: Course, chance: &mut Chance) {
    let steps = course.games / (PARTS * DEALS_A_PART * PLAYS_A_DEAL);
    let mut adam = Adam::new(instinct.0.len() * WIDTH);
    let mut pupils: Vec<Pupil> = (0..PARTS).map(|_| Pupil::new(Dice::new(chance))).collect();
    for step in 0..steps {
        let now = |(from, to): (f32, f32)| from + (to - from) * step as f32 / steps as f32;
        pupils.par_iter_mut().for_each(|pupil| {
            for _ in 0..DEALS_A_PART {
                let setting = tables[pupil.dice.below(tables.len())];
                pupil.study(instinct, setting, now(course.curiosity));
            }
        });
        for pupil in &mut pupils {
            let own = pupil.gradient.as_flattened_mut();
            adam.gradient.iter_mut().zip(own).for_each(|(sum, own)| *sum += std::mem::take(own));
        }
        let warmth = (step as f32 / 100.0).min(1.0);
        adam.step(instinct.0.as_flattened_mut(), warmth * now(course.rate), 0.02);
        instinct
            .0
            .as_flattened_mut()
            .iter_mut()
            .for_each(|it| *it = it.clamp(-127.0 * STEP, 127.0 * STEP));
        if (step + 1).is_multiple_of(steps.div_ceil(20)) {
            let (passes, plays) = std::mem::take(&mut pupils[0].form);
            crate::output::note(format!(
                "step {} of {steps}: {:.3} pass",
                step + 1,
                passes / plays
            ));
        }
    }
}

struct Pupil {
    dice: Dice,
    gradient: Vec<Layer>,
    /// The decisions of a deal's plays. Only the first `made` are this deal's.
    decisions: Vec<Decision>,
    made: usize,
    /// Passes and plays of late.
    form: (f32, f32),
}

#[derive(Default)]
struct Decision {
    play: usize,
    /// Those of all moves, of each slot and of each segment.
    shared: [Rows; 13],
    options: Vec<Candidate>,
    chosen: usize,
}

struct Candidate {
    made: Move,
    rows: Rows,
    sums: Layer,
    by_words: f32,
    chance: f32,
}

fn place(by: Sharers) -> usize {
    match by {
        Sharers::All => 0,
        Sharers::Slot(slot) => 1 + slot,
        Sharers::Segment(at) => 7 + at,
    }
}

impl Watcher for Decision {
    fn shared(&mut self, by: Sharers, rows: &Rows) {
        self.shared[place(by)] = *rows;
    }

    fn scored(&mut self, made: Move, rows: &Rows, sums: &Layer, by_words: f32) {
        self.options.push(Candidate { made, rows: *rows, sums: *sums, by_words, chance: 0.0 });
    }
}

impl Pupil {
    fn new(dice: Dice) -> Self {
        let gradient = vec![[0.0; WIDTH]; OUTPUT + 1];
        Self { dice, gradient, decisions: Vec::new(), made: 0, form: (0.0, 0.0) }
    }

    fn study(&mut self, instinct: &PolicyNet, setting: &Setting, curiosity: f32) {
        let (dice, mut deck) = (&mut self.dice, Card::deck());
        dice.shuffle(&mut deck);
        let players = [3, 2, 3, 4, 3, 3][dice.below(6)];
        let tokens = if dice.happens(0.1) { 1 + dice.below(3) as u8 } else { 0 };
        let dealt =
            World::deal(setting, players, Bonus::try_from(tokens).unwrap_or_default(), &deck);
        // With a follower in some deals, it comes to rely on no habit that a person lacks.
        let follower = dice.happens(0.35).then(|| dice.below(players.into()));
        let (style, slips) =
            (Style::Follower(if dice.happens(0.3) { SLIP } else { 0.0 }), dice.clone());
        self.made = 0;
        let rewards: [f32; PLAYS_A_DEAL] = std::array::from_fn(|play| {
            let (mut world, mut slips) = (dealt, slips.clone());
            while !world.is_over() {
                let sight = world.sight(setting);
                let is_follower = follower == Some(world.turn);
                let made = if is_follower {
                    style.choose(&sight, &mut slips)
                } else {
                    self.try_move(instinct, &sight, play)
                };
                world.play(setting, made);
            }
            let shortfall = world.shortfall(setting);
            self.form = (self.form.0 + f32::from(shortfall == 0), self.form.1 + 1.0);
            reward(shortfall)
        });
        let mean = rewards.iter().sum::<f32>() / PLAYS_A_DEAL as f32;
        for decision in &self.decisions[..self.made] {
            // A clock that is seldom passed has less to pay these with.
            let means = 0.3 + mean;
            decision.learn(
                instinct,
                rewards[decision.play] - mean,
                means * curiosity,
                means * LOYALTY,
                &mut self.gradient,
            );
        }
    }

    /// Draws a move by its chance, and notes how its score came about.
    fn try_move(&mut self, instinct: &PolicyNet, sight: &Sight, play: usize) -> Move {
        if self.made == self.decisions.len() {
            self.decisions.push(Decision::default());
        }
        let decision = &mut self.decisions[self.made];
        decision.options.clear();
        let scored = instinct.watched_scores(sight, decision);
        let mut chances = [0.0; 36];
        let chances = &mut chances[..scored.len()];
        chances.iter_mut().zip(&scored).for_each(|(chance, it)| *chance = it.1);
        softmax(chances);
        decision
            .options
            .iter_mut()
            .zip(&*chances)
            .for_each(|(option, &chance)| option.chance = chance);
        (decision.play, decision.chosen) = (play, self.dice.draw(chances));
        self.made += 1;
        scored[decision.chosen].0
    }
}

impl Decision {
    fn learn(
        &self,
        instinct: &PolicyNet,
        advantage: f32,
        curiosity: f32,
        loyalty: f32,
        gradient: &mut [Layer],
    ) {
        let top = self.options.iter().map(|it| it.by_words).fold(f32::MIN, f32::max);
        // What a move is worth at once: for being unlikely, and for keeping to the words.
        let worth = |it: &Candidate| match it.chance > 1e-4 {
            true => {
                -curiosity * libm::logf(it.chance)
                    - loyalty * ((top - it.by_words) / FAR_FROM_WORDS).min(1.0)
            }
            false => 0.0,
        };
        let mean: f32 = self.options.iter().map(|it| it.chance * worth(it)).sum();
        let add =
            |to: &mut Layer, some: &Layer| to.iter_mut().zip(some).for_each(|(to, it)| *to += it);
        let mut shared: [Option<Layer>; 13] = [None; 13];
        for (index, option) in self.options.iter().enumerate() {
            let slope = advantage * (f32::from(index == self.chosen) - option.chance)
                + option.chance * (worth(option) - mean);
            if slope.abs() < 2e-4 {
                continue;
            }
            let active = option.sums.map(|sum| if sum > 0.0 { slope } else { 0.0 });
            let back: Layer = std::array::from_fn(|unit| active[unit] * instinct.0[OUTPUT][unit]);
            add(
                &mut gradient[OUTPUT],
                &std::array::from_fn(|unit| active[unit] * option.sums[unit]),
            );
            option.rows.iter().for_each(|&row| add(&mut gradient[usize::from(row)], &back));
            for by in
                [Sharers::All, Sharers::Slot(option.made.slot), Sharers::Segment(option.made.at)]
            {
                add(shared[place(by)].get_or_insert([0.0; WIDTH]), &back);
            }
        }
        for (rows, back) in self.shared.iter().zip(&shared) {
            back.iter().for_each(|back| {
                rows.iter().for_each(|&row| add(&mut gradient[usize::from(row)], back))
            });
        }
    }
}
