//! Trains a bluffing game's expert by playing the real game. Most games are against itself, which
//! leaves little for an opponent to exploit. The rest are against the baselines (fixed, simple bots)
//! and the other levels, from which it learns to exploit others.

use std::path::Path;

use clap::ValueEnum;
use tell_time::bots::brain::{BluffPolicy, WEIGHT_SCALE};
use tell_time::bots::probability::FastRng;
use tell_time::engine::{Chance, Table};

use super::actor_critic::ActorCritic;
use super::trainable::Trainable;
use super::training_game::{GAMES_PER_STEP, play, scheduled};
use crate::arena::{GameName, NamedBot, bot_named};

/// The learning rate, and the weight of the entropy bonus, at the start and at the end.
const LEARNING_RATE: (f32, f32) = (0.002, 0.0001);
const ENTROPY_WEIGHT: (f32, f32) = (0.006, 0.001);
const SELF_PLAY_PERCENT: u32 = 65;
/// The opponents of the other games, each as often as it is listed.
const OPPONENTS: [&str; 10] = [
    "honest", "honest", "casual", "casual", "casual", "liar", "doubter", "easy", "normal", "normal",
];
/// The percentage of those games in which each opponent is drawn apart, and may be the learner.
const MIXED_PERCENT: u32 = 25;

/// Trains the expert for `game`, and writes its weights under the folder `bots`.
pub fn run<G: Trainable>(game: GameName, bots: &Path) -> std::io::Result<()> {
    let BluffPolicy { lie_detector, challenge_net, play_net } = train::<G>(game);
    let weights = [lie_detector.weights, challenge_net.weights, play_net.weights].concat();
    let bytes =
        weights.iter().flat_map(|weight| ((weight / WEIGHT_SCALE).round() as i16).to_le_bytes());
    let name =
        game.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
    std::fs::write(bots.join(format!("brain/{name}.bin")), bytes.collect::<Vec<u8>>())
}

fn train<G: Trainable>(game: GameName) -> BluffPolicy {
    let games: usize = match game {
        // American Bluff has the least room for error, and keeps improving for longest.
        GameName::BluffAmerican => 560_000,
        // A match has several rounds to learn from.
        GameName::TimeBluff => 120_000,
        _ => 240_000,
    };
    let opponents = OPPONENTS.map(|name| bot_named::<G>(name).expect("every bluffing game has it"));
    let mut chance = Chance::new(1.into());
    let mut learner = ActorCritic::new(&mut FastRng::new(&mut chance));
    for played in 1..=games {
        let done = played as f32 / games as f32;
        let seats = draw_seats::<G>(&opponents, &mut chance);
        let table = Table::<G>::deal(G::training_setup(game, seats.len() as u8), chance.seed());
        play(&mut learner, table, &seats, scheduled(ENTROPY_WEIGHT, done), &mut chance);
        if played.is_multiple_of(GAMES_PER_STEP) {
            learner.step(scheduled(LEARNING_RATE, done), false);
        }
        if played.is_multiple_of(games / 10) {
            crate::output::note(format!("{played} of {games} games"));
        }
    }
    learner.into_policy()
}

/// The players of one game, with `None` for the learner. Most tables have three or four.
fn draw_seats<'a, G: Trainable>(
    opponents: &'a [NamedBot<G>],
    chance: &mut Chance,
) -> Vec<Option<&'a NamedBot<G>>> {
    let (fewest, most) = G::PLAYERS.into_inner();
    let any_size = fewest + chance.below((most - fewest + 1).into()) as u8;
    let players = [4, 4, 4, 3, any_size][chance.below(5) as usize];
    let usual = chance.pick(opponents).filter(|_| !chance.percent(SELF_PLAY_PERCENT));
    let is_mixed = usual.is_some() && chance.percent(MIXED_PERCENT);
    let mut other =
        || if is_mixed { chance.pick(opponents).filter(|_| chance.percent(75)) } else { usual };
    (0..players).map(|seat| if seat == 0 { None } else { other() }).collect()
}
