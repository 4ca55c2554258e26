//! Plays one game in which some seats learn.

use tell_time::bots::Knowledge;
use tell_time::bots::probability::FastRng;
use tell_time::engine::{Bluffing, Chance, Seat, Table, Viewer};

use super::actor_critic::{ActorCritic, RecordedDecision};
use super::trainable::Trainable;
use crate::arena::NamedBot;

/// The number of games between updates of the weights.
pub const GAMES_PER_STEP: usize = 16;
/// A game is stopped after this many turns, and counts as a loss for everyone.
const TURN_LIMIT: u32 = 300;

/// The value that is `done` of the way, from 0 to 1, between a schedule's first and last values.
pub fn scheduled((first, last): (f32, f32), done: f32) -> f32 {
    first + (last - first) * done
}

/// Plays one game and gathers what `learner` can learn from it. It plays each of the `seats` that has
/// no bot. Returns the first seat's share of the win.
pub fn play<G: Trainable>(
    learner: &mut ActorCritic,
    mut table: Table<G>,
    seats: &[Option<&NamedBot<G>>],
    entropy_weight: f32,
    chance: &mut Chance,
) -> f64 {
    let mut decisions: Vec<Vec<RecordedDecision>> = seats.iter().map(|_| Vec::new()).collect();
    let (mut rng, mut turns, mut was_lie) = (FastRng::new(chance), 0, false);
    while let Some(seat) = chance.seat_among(table.awaited()).filter(|_| turns < TURN_LIMIT) {
        let knowledge = Knowledge::of(&table, seat);
        let action = match seats[seat.index()] {
            Some(bot) => bot(&knowledge, chance),
            None => {
                let (action, decision) =
                    learner.sample_action(G::policy_input(&knowledge), was_lie, &mut rng);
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
        let reward = G::total_reward(&end, seat);
        learner.learn_from_game(&decisions[seat.index()], reward, entropy_weight);
    }
    if table.is_over() { G::win_share(&end, Seat::FIRST) } else { 0.0 }
}
