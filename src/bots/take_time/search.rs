//! Tries each move in many possible deals, and drops the worse half of the moves after each round.

use super::belief::Belief;
use super::setting::Setting;
use super::sight::Sight;
use super::style::{Move, Style};
use super::world::World;
use crate::bots::odds::Dice;

/// For each round: how many moves are still tried, and in how many more deals.
const ROUNDS: [(usize, usize); 5] = [(32, 24), (16, 40), (8, 96), (4, 160), (2, 240)];
/// Below this share of passes, the moves differ by so little that it takes more deals to tell.
const GRIM: f32 = 0.45;
const GRIM_EFFORT: usize = 4;
/// Above this share, there is nothing left to gain.
const SAFE: f32 = 0.98;
/// Teammates read a move as the usual one, so another has to be better by this share of passes.
const LOYALTY: f32 = 0.02;
/// What it costs to miss by one more a target that the team has set itself.
const DISOBEDIENCE: f32 = 0.2;

struct Trial {
    made: Move,
    prior: f32,
    sum: f32,
}

/// The best move, and the number of play-outs that it took.
pub fn search(sight: &Sight, style: Style, belief: &mut Belief, dice: &mut Dice) -> (Move, usize) {
    let setting = sight.setting;
    let mut trials = trials(sight, style);
    let (mut deals, mut play_outs) = (0, 0);
    for (kept, more) in ROUNDS {
        trials.truncate(kept);
        let outlook = if deals == 0 { GRIM } else { trials[0].sum / deals as f32 };
        if trials.len() == 1 || outlook > SAFE {
            break;
        }
        let more = if outlook < GRIM { GRIM_EFFORT * more } else { more };
        for _ in 0..more {
            let guess = belief.guess(dice);
            for trial in &mut trials {
                let mut world = guess.world;
                world.play(setting, trial.made);
                world.play_out(setting, &guess.styles);
                trial.sum += worth(setting, &world);
            }
        }
        (deals, play_outs) = (deals + more, play_outs + more * trials.len());
        // The prior also stands in for the deals that have not been tried.
        let merit = |it: &Trial| it.sum + it.prior * (LOYALTY * deals as f32 + 2.0);
        trials.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
    }
    (trials[0].made, play_outs)
}

/// The moves to try, likeliest first.
fn trials(sight: &Sight, style: Style) -> Vec<Trial> {
    let usual = style.choose(sight);
    let top = style.score(sight, usual.slot, usual.at);
    let faces: &[bool] = match sight.board.allowance {
        0 => &[false],
        _ if sight.can_show_all() => &[true],
        _ => &[false, true],
    };
    let mut trials = Vec::new();
    for slot in 0..sight.hand.len() {
        for at in sight.segments_for(slot) {
            let place = 1.0 / (1.0 + (top - style.score(sight, slot, at)) / 2.0);
            for &shows in faces {
                let prior = place * if shows == usual.shows { 1.0 } else { 0.7 };
                trials.push(Trial { made: Move { slot, at, shows }, prior, sum: 0.0 });
            }
        }
    }
    trials.sort_by(|one, other| other.prior.total_cmp(&one.prior));
    trials
}

/// 1 for a pass. A near miss counts for a little, since real teammates often mend one.
fn worth(setting: &Setting, end: &World) -> f32 {
    let off_target = |at: usize| Some(setting.asked[at]?.abs_diff(end.tally.measure(setting, at)));
    let disobedience = DISOBEDIENCE * (0..6).filter_map(off_target).map(f32::from).sum::<f32>();
    match end.shortfall(setting) {
        0 => 1.0 - disobedience,
        pips => 0.1 / (1.0 + pips as f32) - disobedience,
    }
}
