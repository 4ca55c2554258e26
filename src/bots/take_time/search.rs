//! Tries each move in many possible deals, and drops the worse half of the moves after each round.

use super::belief::Belief;
use super::decision::Decision;
use super::policy_net::TRAINED;
use super::sight::Move;
use super::style::Style;
use crate::bots::odds::Dice;

/// For each round: how many moves are still tried, and in how many more deals.
const ROUNDS: [(usize, usize); 4] = [(14, 24), (7, 56), (4, 130), (2, 260)];
/// Below this share of passes, the moves differ by so little that it takes more deals to tell.
const GRIM: f32 = 0.45;
const GRIM_EFFORT: usize = 3;
/// Above this share, there is nothing left to gain.
const SAFE: f32 = 0.98;
/// A move that leaves the plan has to be better by this share of passes.
const LOYALTY: f32 = 0.03;
/// Teammates read a move as the usual one, so another has to be better by this share.
const CUSTOM: f32 = 0.015;
/// What it costs to miss by one more a target that the team has set itself.
const DISOBEDIENCE: f32 = 0.02;

#[derive(Clone)]
pub struct Trial {
    pub made: Move,
    pub keeps_plan: bool,
    /// How much the instinct likes it: 1 for its favourite.
    prior: f32,
    worth: f32,
    /// For each deal that it was tried in.
    pub passed: Vec<bool>,
}

impl Trial {
    pub fn new(decision: &Decision, made: Move) -> Self {
        Self {
            made,
            keeps_plan: decision.keeps_plan(made),
            prior: 0.0,
            worth: 0.0,
            passed: Vec::new(),
        }
    }

    pub fn share(&self) -> f32 {
        self.passed.iter().filter(|&&passed| passed).count() as f32
            / self.passed.len().max(1) as f32
    }

    fn merit(&self) -> f32 {
        // The prior also stands in for the deals that have not been tried.
        let deals = self.passed.len() as f32;
        self.worth
            + deals * LOYALTY * f32::from(self.keeps_plan)
            + self.prior * (CUSTOM * deals + 2.0)
    }
}

/// The best moves, best first. The best that keeps the plan is among them.
pub fn search(decision: &Decision, belief: &mut Belief, dice: &mut Dice) -> Vec<Trial> {
    let mut ranked = decision.ranked(Style::Practised(&*TRAINED));
    let (top, by_words) = (ranked[0].1, decision.by_words());
    if ranked.iter().all(|it| decision.action(it.0) != decision.action(by_words)) {
        ranked.push((by_words, top));
    }
    let trial = |(made, score): (Move, f32)| Trial {
        prior: 2.0 / (2.0 + top - score),
        ..Trial::new(decision, made)
    };
    let mut trials: Vec<Trial> = ranked.into_iter().map(trial).collect();
    for (round, (kept, deals)) in ROUNDS.into_iter().enumerate() {
        let outlook = if round == 0 { GRIM } else { trials[0].share() };
        if round > 0 && (trials.len() == 1 || outlook > SAFE && trials[0].keeps_plan) {
            break;
        }
        if let Some(loyal) = trials.iter().position(|it| it.keeps_plan).filter(|&it| it >= kept) {
            trials.swap(kept - 1, loyal);
        }
        trials.truncate(kept);
        try_out(
            decision,
            &mut trials,
            if outlook < GRIM { GRIM_EFFORT * deals } else { deals },
            belief,
            dice,
        );
        trials.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
    }
    trials
}

/// Plays each of `trials` out in the same so many `deals`.
pub fn try_out(
    decision: &Decision,
    trials: &mut [Trial],
    deals: usize,
    belief: &mut Belief,
    dice: &mut Dice,
) {
    let (setting, marks) = (&decision.setting, decision.view.plan.targets.values());
    for _ in 0..deals {
        let guess = belief.guess(dice);
        for trial in &mut *trials {
            let mut world = guess.world;
            world.play(setting, trial.made);
            let shortfall = world.play_out(setting, &guess.styles, &mut dice.clone());
            let off_target = |at: usize| {
                Some(marks[at]?.abs_diff(world.tally.readings(&setting.rules).measures[at]))
            };
            // A near miss counts for a little, since real teammates often mend one.
            trial.worth += if shortfall == 0 { 1.0 } else { 0.1 / (1.0 + shortfall as f32) };
            trial.worth -= DISOBEDIENCE * (0..6).filter_map(off_target).map(f32::from).sum::<f32>();
            trial.passed.push(shortfall == 0);
        }
    }
}
