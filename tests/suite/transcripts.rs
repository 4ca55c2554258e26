//! Plays one short game of each kind and writes it out, so that a change to the rules shows as a
//! diff in `tests/fixtures/transcripts`.

use serde::Serialize;
use serde_json::Value;
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Audience, Chance, Seat, SeriesGame, Table, Viewer};
use tell_time::games::bluff::Bluff;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::TakeTime;
use tell_time::games::time_bluff::{Options, TimeBluff};
use tell_time::save::{json, read};

use crate::support::{assert_recorded, fixture, setup};

const NAMES: [&str; 3] = ["Ann", "Ben", "Cal"];

/// Formats `value` as compact text, without quotes and without null or empty fields.
fn plain(value: &impl Serialize) -> String {
    match serde_json::to_value(value).unwrap() {
        Value::String(text) => text,
        Value::Array(items) => {
            format!("[{}]", items.iter().map(plain).collect::<Vec<_>>().join(" "))
        }
        Value::Object(fields) => {
            let has_content = |&(_, field): &(&String, &Value)| {
                !field.is_null() && *field != Value::Array(Vec::new())
            };
            let shown = fields
                .iter()
                .filter(has_content)
                .map(|(name, field)| format!("{name} {}", plain(field)));
            let shown = shown.collect::<Vec<_>>().join(", ");
            if fields.len() == 1 { shown } else { format!("({shown})") }
        }
        Value::Null => "-".to_owned(),
        other => other.to_string(),
    }
}

/// Plays a game and compares its transcript with the fixture. The moves are read from the fixture,
/// so that a change to the bots has no effect. To record a new game, empty the fixture, and the
/// bots will choose the moves.
fn check<G: Bots>(setup: G::Setup, seed: u64) {
    let name = format!("transcripts/{}.txt", G::SLUG);
    let (recorded, mut table) = (fixture(&name), Table::<G>::deal(setup, seed.into()));
    let mut moves = recorded.lines().filter_map(|line| {
        let (player, action) = line.split_once(": ")?;
        let seat = NAMES.iter().position(|name| *name == player)? as u8;
        Some((Seat::try_from(seat).unwrap(), read(action).unwrap()))
    });
    let (mut lines, mut chance) = (Vec::new(), Chance::new(seed.into()));
    let views = |table: &Table<G>| {
        let sees = |seat| {
            format!(
                "  {} sees {}",
                NAMES[Seat::index(seat)],
                plain(&table.view(Viewer::Seat(seat)))
            )
        };
        Seat::all(table.players()).map(sees).collect::<Vec<_>>()
    };
    lines.push("The deal. Seats count from 0.".to_owned());
    lines.extend(views(&table));
    while let Some(first) = table.awaited().first() {
        let bots_move = || (first, G::NORMAL(&Knowledge::of(&table, first), &mut chance));
        let (seat, action) = moves.next().unwrap_or_else(bots_move);
        lines.push(format!("{}: {}", NAMES[seat.index()], json(&action)));
        match table.answer(seat, action) {
            Err(why) => lines.push(format!("  is refused, {why:?}")),
            Ok(events) => {
                lines.extend(events.with_audiences().map(|(audience, event)| match audience {
                    Audience::All => format!("  {}", plain(event)),
                    Audience::Only(seat) => {
                        format!("  to {} alone, {}", NAMES[seat.index()], plain(event))
                    }
                }))
            }
        }
    }
    let winners: Vec<_> =
        G::winners(&table.view(Viewer::Public)).iter().map(|seat| NAMES[seat.index()]).collect();
    lines.push(format!("The end. Won by {}.", plain(&winners)));
    lines.extend(views(&table));
    assert_recorded(&name, &(lines.join("\n") + "\n"));
}

#[test]
fn take_time() {
    check::<TakeTime>(setup("7-3", 3), 1);
}

#[test]
fn time_bluff() {
    check::<TimeBluff>(TimeBluff::setup(Options { target: 0, ..Options::default() }, 2, None), 1);
}

#[test]
fn bluff() {
    let setup = Shedding::<Bluff>::setup(Default::default(), 3, Some(Seat::FIRST));
    check::<Shedding<Bluff>>(setup, 113);
}

#[test]
fn office() {
    check::<Shedding<Office>>(Shedding::<Office>::setup((), 2, Some(Seat::FIRST)), 1);
}
