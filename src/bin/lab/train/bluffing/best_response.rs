//! Trains a policy to beat three experts, who do not change. The more than a quarter of its games
//! that it then wins, the further the expert can be exploited.

use tell_time::bots::brain::BluffPolicy;
use tell_time::bots::probability::FastRng;
use tell_time::engine::{Chance, Table, Viewer};

use super::actor_critic::ActorCritic;
use super::trainable::Trainable;
use super::training_game::{GAMES_PER_STEP, play, scheduled};
use crate::arena::{GameName, bot_named};

/// The learning rate, and the weight of the entropy bonus, at the start and at the end.
const LEARNING_RATE: (f32, f32) = (0.001, 0.0001);
const ENTROPY_WEIGHT: (f32, f32) = (0.003, 0.0005);
/// The games in which only the critic learns. Its first guesses would spoil the policy.
const WARM_UP_GAMES: usize = 3000;
/// How many further games the result is measured on, with nothing more learnt.
const TEST_GAMES: u32 = 4000;

/// Trains for so many `games`, starting from the expert's own weights, and prints how many of the test
/// games the result wins.
pub fn run<G: Trainable>(game: GameName, games: usize) -> Result<(), String> {
    let mut chance = Chance::new(2026.into());
    let expert = bot_named::<G>("expert")?;
    let seats = [None, Some(&expert), Some(&expert), Some(&expert)];
    let deal = |chance: &mut Chance| Table::<G>::deal(G::training_setup(game, 4), chance.seed());
    let policy = BluffPolicy::read(G::weights(&deal(&mut chance).view(Viewer::Public)));
    let mut learner = ActorCritic::starting_from(policy, &mut FastRng::new(&mut chance));

    let (report_every, mut wins) = (games.div_ceil(10), 0.0);
    for played in 1..=games {
        let done = played as f32 / games as f32;
        wins += play(
            &mut learner,
            deal(&mut chance),
            &seats,
            scheduled(ENTROPY_WEIGHT, done),
            &mut chance,
        );
        if played.is_multiple_of(GAMES_PER_STEP) {
            learner.step(scheduled(LEARNING_RATE, done), played <= WARM_UP_GAMES);
        }
        if played.is_multiple_of(report_every) {
            let percent = 100.0 * std::mem::take(&mut wins) / report_every as f64;
            crate::output::note(format!("{played} games: {percent:.1}%"));
        }
    }
    let test_game = |_| play(&mut learner, deal(&mut chance), &seats, 0.0, &mut chance);
    let wins: f64 = (0..TEST_GAMES).map(test_game).sum();
    crate::output::result(format!(r#"{{"games":{TEST_GAMES},"wins":[{wins:.1}]}}"#))
}
