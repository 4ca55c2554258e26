//! Trains an expert at a bluffing game, on the real rules, against every kind of table.

mod pupil;
mod student;
mod trainable;

use std::path::Path;

use clap::ValueEnum;
use tell_time::bots::brain::{Brain, STEP};
use tell_time::bots::odds::Dice;
use tell_time::bots::{Knowledge, Strategy, Temperament};
use tell_time::engine::{Bluffing, Chance, Seat, Table, Viewer};

use crate::arena::{GameName, bot_named};
use student::{Step, Student};
use trainable::Trainable;

const GAMES_A_STEP: usize = 16;
/// A game is broken off here, as a loss for all.
const MOST_TURNS: u32 = 300;
/// At the start and at the end.
const RATE: (f32, f32) = (0.002, 0.0001);
const CURIOSITY: (f32, f32) = (0.006, 0.0015);

const ITSELF: &str = "itself";
const MIXED: &str = "mixed";
/// The tables that it sits at in turn. At a mixed one, each seat is any of the others.
const TABLES: [&str; 14] = [
    "honest", "casual", "liar", "doubter", "normal", MIXED, ITSELF, //
    "honest", "casual", "easy", "casual", "normal", MIXED, "honest",
];

/// Trains the expert for `game`, and writes its weights under `bots`.
pub fn run<G: Trainable>(game: GameName, bots: &Path) -> std::io::Result<()> {
    let Brain { suspects, calls, plays } = train::<G>(game);
    let weights = [suspects.0, calls.0, plays.0].concat();
    let bytes = weights.iter().flat_map(|weight| ((weight / STEP).round() as i16).to_le_bytes());
    let name = game.to_possible_value().map(|it| it.get_name().to_owned()).unwrap_or_default();
    std::fs::write(bots.join(format!("brain/{name}.bin")), bytes.collect::<Vec<u8>>())
}

fn train<G: Trainable>(game: GameName) -> Brain {
    // The American game has the least room for error, and goes on gaining for longest.
    let games = if game == GameName::BluffAmerican { 480_000 } else { 160_000 };
    let mut chance = Chance::new(1.into());
    let mut student = Student::new(&mut Dice::new(&mut chance));
    let mut wins = [(0.0, 0.0); TABLES.len()];
    for index in 0..games {
        let now = |(from, to): (f32, f32)| from + (to - from) * index as f32 / games as f32;
        let (fewest, most) = G::PLAYERS.into_inner();
        let any_size = fewest + chance.below((most - fewest + 1).into()) as u8;
        let players = if chance.percent(75) { 4 } else { any_size };
        let kind = index % TABLES.len();
        let seats: Vec<&str> = (0..players)
            .map(|seat| match TABLES[kind] {
                _ if seat == 0 => ITSELF,
                MIXED => {
                    chance.pick(&TABLES).copied().filter(|&it| it != MIXED).unwrap_or("random")
                }
                name => name,
            })
            .collect();
        let table = Table::<G>::deal(G::training_setup(game, players), chance.seed());
        let share = play(&mut student, table, &seats, now(CURIOSITY), &mut chance);
        if players == 4 {
            wins[kind] = (wins[kind].0 + share, wins[kind].1 + 1.0);
        }
        if (index + 1).is_multiple_of(GAMES_A_STEP) {
            student.step(now(RATE));
        }
        if (index + 1).is_multiple_of(games / 10) {
            let shares = TABLES.iter().zip(std::mem::take(&mut wins)).take(7);
            let shares = shares.map(|(name, (won, of))| format!("{name} {:.0}%", 100.0 * won / of));
            crate::output::note(format!(
                "{} games: {}",
                index + 1,
                shares.collect::<Vec<_>>().join(", ")
            ));
        }
    }
    student.brain()
}

/// Plays one game and learns from it. Gives the first seat's share of the win.
fn play<G: Trainable>(
    student: &mut Student,
    mut table: Table<G>,
    seats: &[&str],
    curiosity: f32,
    chance: &mut Chance,
) -> f64 {
    let strategies: Vec<Option<Strategy<G>>> = seats.iter().map(|it| bot_named(it).ok()).collect();
    let mut steps: Vec<Vec<Step>> = seats.iter().map(|_| Vec::new()).collect();
    let (mut dice, mut turns, mut was_lie) = (Dice::new(chance), 0, false);
    while let Some(seat) = chance.seat_among(table.awaited()).filter(|_| turns < MOST_TURNS) {
        // Copying the history is most of the work, and only these read it.
        let (viewer, remembers) =
            (Viewer::Seat(seat), [ITSELF, "normal"].contains(&seats[seat.index()]));
        let history = if remembers { table.history(viewer) } else { Vec::new() };
        let knows =
            Knowledge { seat, view: table.view(viewer), history, temperament: Temperament::Steady };
        let action = match strategies[seat.index()] {
            Some(strategy) => strategy(&knows, chance),
            None => {
                let (action, step) = student.answer(G::question(&knows), was_lie, &mut dice);
                steps[seat.index()].extend(step.map(|mut step| {
                    step.standing = G::standing(&knows.view, seat);
                    step
                }));
                action
            }
        };
        was_lie = G::Bluffing::is_lie(&knows.view, &action).unwrap_or(was_lie);
        turns += u32::from(G::is_turn(&action));
        table.answer(seat, action).expect("bots make legal moves");
    }
    let end = table.view(Viewer::Public);
    for seat in Seat::all(table.players()) {
        student.review(&steps[seat.index()], G::standing(&end, seat), curiosity);
    }
    if table.is_over() { G::share(&end, Seat::FIRST) } else { 0.0 }
}
