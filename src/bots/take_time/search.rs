//! Tries each move in many possible deals, and drops the worse half of the moves after each round.

use super::belief::Belief;
use super::setting::Setting;
use super::sight::Sight;
use super::style::{Move, Style, hidden_passes};
use super::world::World;
use crate::bots::odds::Dice;

/// For each round: how many moves are still tried, and in how many more deals.
pub const ROUNDS: [(usize, usize); 5] = [(32, 24), (16, 40), (8, 96), (4, 160), (2, 240)];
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
    passes: usize,
}

pub struct Found {
    pub made: Move,
    /// The percentage of the deals tried in which the team then passed. `None` with no choice.
    pub odds: Option<u8>,
    pub play_outs: usize,
}

pub fn search(
    sight: &Sight,
    style: Style,
    belief: &mut Belief,
    rounds: &[(usize, usize)],
    dice: &mut Dice,
) -> Found {
    let setting = sight.setting;
    let mut trials = trials(sight, style);
    let (mut deals, mut play_outs) = (0, 0);
    for &(kept, more) in rounds {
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
                let shortfall = world.shortfall(setting);
                trial.sum += worth(setting, &world, shortfall);
                trial.passes += usize::from(shortfall == 0);
            }
        }
        (deals, play_outs) = (deals + more, play_outs + more * trials.len());
        // The prior also stands in for the deals that have not been tried.
        let merit = |it: &Trial| it.sum + it.prior * (LOYALTY * deals as f32 + 2.0);
        trials.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
    }
    let odds = (100 * trials[0].passes).checked_div(deals).map(|percent| percent as u8);
    Found { made: trials[0].made, odds, play_outs }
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
    let mut moves = Vec::new();
    for slot in 0..sight.hand.len() {
        for at in sight.segments_for(slot) {
            moves.extend(faces.iter().map(|&shows| Move { slot, at, shows }));
        }
    }
    if sight.setting.passes {
        // Whoever is passed a card face up takes the segment that fits it best.
        let fit = |slot: usize, at: usize| style.score(sight, slot, at);
        let is_best = |it: &Move| {
            sight.segments_for(it.slot).all(|at| fit(it.slot, at) <= fit(it.slot, it.at))
        };
        moves.retain(|it| it.shows && is_best(it));
        moves.extend(hidden_passes(sight));
    }
    let trial = |made: Move| {
        let place = 1.0 / (1.0 + (top - style.score(sight, made.slot, made.at)).max(0.0) / 2.0);
        let prior = place * if made.shows == usual.shows { 1.0 } else { 0.7 };
        Trial { made, prior, sum: 0.0, passes: 0 }
    };
    let mut trials: Vec<Trial> = moves.into_iter().map(trial).collect();
    trials.sort_by(|one, other| other.prior.total_cmp(&one.prior));
    trials
}

/// 1 for a pass. A near miss counts for a little, since real teammates often mend one.
fn worth(setting: &Setting, end: &World, shortfall: u32) -> f32 {
    let off_target = |at: usize| Some(setting.asked[at]?.abs_diff(end.tally.measure(setting, at)));
    let disobedience = DISOBEDIENCE * (0..6).filter_map(off_target).map(f32::from).sum::<f32>();
    match shortfall {
        0 => 1.0 - disobedience,
        pips => 0.1 / (1.0 + pips as f32) - disobedience,
    }
}
