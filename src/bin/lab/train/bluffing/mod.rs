//! Trains a bluffing game's expert by playing the real game against the baselines (fixed, simple
//! bots), the other bot levels and itself.

mod actor_critic;
mod trainable;
mod trainable_net;

use std::path::Path;

use clap::ValueEnum;
use tell_time::bots::brain::{BluffPolicy, WEIGHT_SCALE};
use tell_time::bots::probability::FastRng;
use tell_time::bots::{Knowledge, Strategy, Temperament};
use tell_time::engine::{Bluffing, Chance, Seat, Table, Viewer};

use crate::arena::{GameName, bot_named};
use actor_critic::{ActorCritic, RecordedDecision};
use trainable::Trainable;

/// The number of games between updates of the weights.
const GAMES_PER_STEP: usize = 16;
/// A game is stopped after this many turns, and counts as a loss for everyone.
const TURN_LIMIT: u32 = 300;
/// The learning rate at the start and at the end of training.
const LEARNING_RATE: (f32, f32) = (0.002, 0.0001);
/// The weight of the entropy bonus at the start and at the end of training.
const ENTROPY_WEIGHT: (f32, f32) = (0.006, 0.0015);

const ITSELF: &str = "itself";
const MIXED: &str = "mixed";
/// The opponents that training cycles through, one kind for each game. In a mixed game, each
/// opponent is drawn from the rest of this list.
const OPPONENTS: [&str; 14] = [
    "honest", "casual", "liar", "doubter", "normal", MIXED, ITSELF, //
    "honest", "casual", "easy", "casual", "normal", MIXED, "honest",
];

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
    // American Bluff has the least room for error, and keeps improving for longest.
    let games = if game == GameName::BluffAmerican { 480_000 } else { 160_000 };
    let mut chance = Chance::new(1.into());
    let mut actor_critic = ActorCritic::new(&mut FastRng::new(&mut chance));
    let mut wins = [(0.0, 0.0); OPPONENTS.len()];
    for index in 0..games {
        let interpolate = |(from, to): (f32, f32)| from + (to - from) * index as f32 / games as f32;
        let (fewest, most) = G::PLAYERS.into_inner();
        let any_size = fewest + chance.below((most - fewest + 1).into()) as u8;
        let players = if chance.percent(75) { 4 } else { any_size };
        let kind = index % OPPONENTS.len();
        let seats: Vec<&str> = (0..players)
            .map(|seat| match OPPONENTS[kind] {
                _ if seat == 0 => ITSELF,
                MIXED => chance
                    .pick(&OPPONENTS)
                    .copied()
                    .filter(|&name| name != MIXED)
                    .unwrap_or("random"),
                name => name,
            })
            .collect();
        let table = Table::<G>::deal(G::training_setup(game, players), chance.seed());
        let share =
            play(&mut actor_critic, table, &seats, interpolate(ENTROPY_WEIGHT), &mut chance);
        if players == 4 {
            let (won, played) = &mut wins[kind];
            *won += share;
            *played += 1.0;
        }
        if (index + 1).is_multiple_of(GAMES_PER_STEP) {
            actor_critic.step(interpolate(LEARNING_RATE));
        }
        if (index + 1).is_multiple_of(games / 10) {
            let shares = OPPONENTS.iter().zip(std::mem::take(&mut wins)).take(7);
            let shares =
                shares.map(|(name, (won, played))| format!("{name} {:.0}%", 100.0 * won / played));
            crate::output::note(format!(
                "{} games: {}",
                index + 1,
                shares.collect::<Vec<_>>().join(", ")
            ));
        }
    }
    actor_critic.into_policy()
}

/// Plays one game and learns from it. Returns the first seat's share of the win.
fn play<G: Trainable>(
    actor_critic: &mut ActorCritic,
    mut table: Table<G>,
    seats: &[&str],
    entropy_weight: f32,
    chance: &mut Chance,
) -> f64 {
    let strategies: Vec<Option<Strategy<G>>> =
        seats.iter().map(|name| bot_named(name).ok()).collect();
    let mut decisions: Vec<Vec<RecordedDecision>> = seats.iter().map(|_| Vec::new()).collect();
    let (mut rng, mut turns, mut was_lie) = (FastRng::new(chance), 0, false);
    while let Some(seat) = chance.seat_among(table.awaited()).filter(|_| turns < TURN_LIMIT) {
        // Copying the history is most of the work, so skip it for the bots that do not read it.
        let (viewer, remembers) =
            (Viewer::Seat(seat), [ITSELF, "normal"].contains(&seats[seat.index()]));
        let history = if remembers { table.history(viewer) } else { Vec::new() };
        let knowledge =
            Knowledge { seat, view: table.view(viewer), history, temperament: Temperament::Steady };
        let action = match strategies[seat.index()] {
            Some(strategy) => strategy(&knowledge, chance),
            None => {
                let (action, decision) =
                    actor_critic.sample_action(G::policy_input(&knowledge), was_lie, &mut rng);
                if let Some(mut decision) = decision {
                    decision.total_reward = G::total_reward(&knowledge.view, seat);
                    decisions[seat.index()].push(decision);
                }
                action
            }
        };
        was_lie = G::Bluffing::is_lie(&knowledge.view, &action).unwrap_or(was_lie);
        turns += u32::from(G::is_turn(&action));
        table.answer(seat, action).expect("bots make legal moves");
    }
    let end = table.view(Viewer::Public);
    for seat in Seat::all(table.players()) {
        actor_critic.learn_from_game(
            &decisions[seat.index()],
            G::total_reward(&end, seat),
            entropy_weight,
        );
    }
    if table.is_over() { G::win_share(&end, Seat::FIRST) } else { 0.0 }
}
