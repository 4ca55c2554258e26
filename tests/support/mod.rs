//! Helpers that the test suites share.

pub mod browser;
pub mod shape;

use serde_json::Value;
use tell_time::bots::take_time::CompiledRules;
use tell_time::bots::take_time::planner::{opening_plan, plan_in_force};
use tell_time::engine::{Chance, Level, Lineup, Player, PlayerKind, Seat, Table, Viewer};
use tell_time::games::take_time::*;
use tell_time::save::take_time::TakeTimeSave;
use tell_time::save::{CampaignId, Seeds, Stored, decode, encode};

pub fn seat(index: u8) -> Seat {
    index.try_into().unwrap()
}

pub fn clock(name: &str) -> ClockId {
    ClockId::parse(name).unwrap()
}

pub fn day(text: &str) -> Day {
    text.parse().unwrap()
}

pub fn dial(name: &str) -> Dial {
    Dial::new(clock(name))
}

/// The handicaps whose bits are set in `mix`, without those that are not allowed on `clock`.
pub fn handicaps(mix: usize, clock: ClockId) -> Handicaps {
    let picked = Handicap::ALL.into_iter().enumerate().filter(|(bit, _)| mix >> bit & 1 == 1);
    let mut all: Handicaps = picked.map(|(_, handicap)| handicap).collect();
    all.second_hand = all.second_hand.map(|_| Segment::ALL[mix % 5]);
    all.allowed_on(clock)
}

/// A valid clock with random rules, which may well be impossible to pass.
pub fn any_clock(chance: &mut Chance) -> Clock {
    let centre = "no cap,no face-up,play highest,play lowest,play leftmost,pairs,differences,spread 5,hour at 3,second hand";
    let symbols = "1 card,4 cards,2S+1L,3L,sum 5-9,near 11,1st,2nd,3rd,last,no 1/2/7,low,high,low S,high L,draw,turn CW,turn CCW,blocked,gap 3 to 1,equal to 4";
    let some = |words: &'static str, chance: &mut Chance| {
        let words: Vec<&str> = words.split(',').collect();
        (0..chance.below(3)).map(|_| *chance.pick(&words).unwrap()).collect::<Vec<_>>().join(", ")
    };
    loop {
        let first =
            format!("{}, {}", chance.pick(&["fixed", "free"]).unwrap(), some(centre, chance));
        let cells = [first].into_iter().chain((0..6).map(|_| some(symbols, chance)));
        if let Ok(clock) = cells.collect::<Vec<_>>().join(" | ").parse() {
            return clock;
        }
    }
}

pub fn card(name: &str) -> Card {
    name.to_owned().try_into().unwrap()
}

pub fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

pub fn bonus(tokens: u8) -> Bonus {
    tokens.try_into().unwrap()
}

pub fn seeds(number: u64) -> Seeds {
    Seeds { id: number as u32, deal: number.into(), bots: (!number).into() }
}

/// One person in the first seat, and `normal` bots in the others.
pub fn lineup(players: u8) -> Lineup {
    let kind = |index| if index == 0 { PlayerKind::Person } else { PlayerKind::Bot(Level::Normal) };
    (0..players).map(|index| Player { name: format!("P{index}"), kind: kind(index) }).collect()
}

/// A new campaign, whose id is derived from its name.
pub fn campaign(name: &str, players: u8) -> TakeTimeSave {
    TakeTimeSave::campaign(CampaignId::of(name.as_bytes()), name.into(), lineup(players))
}

/// Decodes a save in an earlier format, and asserts that encoding it again loses none of its data.
pub fn decode_without_loss<T: Stored>(text: &str) -> T {
    fn is_within(old: &Value, new: &Value) -> bool {
        match old {
            Value::Object(fields) => fields.iter().all(|(name, old)| is_within(old, &new[name])),
            Value::Array(items) => {
                let is_kept =
                    |new: &Vec<Value>| new.iter().zip(items).all(|(new, old)| is_within(old, new));
                new.as_array().is_some_and(|new| new.len() == items.len() && is_kept(new))
            }
            _ => old == new,
        }
    }
    let value = decode(text).unwrap();
    let [old, new] =
        [text, &encode(&value)].map(|json| json.parse::<Value>().unwrap()["data"].take());
    assert!(is_within(&old, &new), "{old}\n{new}");
    value
}

pub fn setup(name: &str, players: u8) -> Setup {
    let (handicaps, plan) = Default::default();
    Setup { clock: clock(name).into(), handicaps, players, bonus: Bonus::NONE, plan }
}

/// Adds a plan to `setup` without searching: the stored plan for its clock, or else the fallback
/// that the page uses when the worker fails.
pub fn with_quick_plan(setup: Setup) -> Setup {
    let dial = Dial::with_handicaps(setup.clock, setup.handicaps);
    Setup {
        plan: Plan::default().with(plan_in_force(&CompiledRules::new(dial), &opening_plan(dial))),
        ..setup
    }
}

/// A table whose deck starts with the cards named in `top`. The others follow: Solar and then
/// Lunar, each in rising order.
pub fn table_with_deck(setup: Setup, top: &str) -> Table<TakeTime> {
    let mut deck = cards(top);
    deck.extend(Card::deck().into_iter().filter(|card| !cards(top).contains(card)));
    Table::with_game(TakeTime::from_deck(setup, &deck).unwrap(), Chance::new(0.into()))
}

pub fn view_of(table: &Table<TakeTime>, index: u8) -> View {
    table.view(Viewer::Seat(seat(index)))
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// Asserts that `text` equals the fixture called `name`. Also writes it to `target/tmp`, for
/// diffing.
#[track_caller]
pub fn assert_recorded(name: &str, text: &str) {
    let copy = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
    std::fs::write(&copy, text).unwrap();
    assert!(text == fixture(name), "tests/fixtures/{name} differs from {}", copy.display());
}

/// Calls `visit` on `value` and on everything inside it.
pub fn walk(value: &mut Value, visit: &mut dyn FnMut(&mut Value)) {
    visit(value);
    match value {
        Value::Array(items) => {
            for item in items {
                walk(item, visit);
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                walk(field, visit);
            }
        }
        _ => {}
    }
}

/// Yields `count` copies of `json`, each corrupted in one random place.
pub fn mutants(json: &str, count: usize) -> impl Iterator<Item = String> + use<> {
    let original: Value = serde_json::from_str(json).unwrap();
    let mut parts = Vec::new();
    walk(&mut original.clone(), &mut |part| parts.push(part.clone()));
    let extremes = [0, 1, 2, 3, 11, 13, 255, 65_535, u32::MAX.into(), u64::MAX].map(Value::from);

    let mut chance = Chance::new(7.into());
    (0..count).map(move |_| {
        let (mut save, mut countdown) =
            (original.clone(), i64::from(chance.below(parts.len() as u32)));
        walk(&mut save, &mut |part| {
            countdown -= 1;
            match (countdown, chance.below(2), part) {
                (-1, 0, Value::Array(items)) if !items.is_empty() => items.push(items[0].clone()),
                (-1, 0, part @ Value::Number(_)) => *part = chance.pick(&extremes).unwrap().clone(),
                (-1, _, part) => *part = chance.pick(&parts).unwrap().clone(),
                _ => {}
            }
        });
        save.to_string()
    })
}

/// The path and text of each Rust file under `src/<folder>`.
pub fn sources(folder: &str) -> Vec<(String, String)> {
    let mut paths = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)];
    let mut found = Vec::new();
    while let Some(path) = paths.pop() {
        match path.read_dir() {
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) if path.extension().is_none_or(|extension| extension != "rs") => {}
            Err(_) => {
                found.push((path.display().to_string(), std::fs::read_to_string(path).unwrap()))
            }
        }
    }
    found
}

/// A layout of face-down cards. `segments` lists the cards of the six segments, separated by `|`,
/// and the cards are played in the order written.
pub fn laid_out(dial: Dial, segments: &str) -> Layout {
    let placements =
        Segment::ALL.into_iter().zip(segments.split('|')).flat_map(|(segment, names)| {
            cards(names).into_iter().map(move |card| Placement {
                seat: seat(0),
                card,
                segment,
                face: Face::Down,
            })
        });
    Layout::new(dial, placements.collect())
}

/// The size of a sweep: `quick` in an everyday run, or `full` if `TELL_TIME_FULL_SWEEPS` is set, as
/// `./x bench` does.
pub fn sweep<T>(quick: T, full: T) -> T {
    if std::env::var_os("TELL_TIME_FULL_SWEEPS").is_some() { full } else { quick }
}

/// Every `step`th of the `cases` in an everyday run, or all of them in a [full sweep](sweep).
pub fn sample<T>(step: usize, cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().step_by(sweep(step, 1))
}

/// A random change to a plan, which may be impossible.
pub fn any_plan_edit(chance: &mut Chance) -> PlanEdit {
    let [segment, other] = [(); 2].map(|()| *chance.pick(&Segment::ALL).unwrap());
    let place = OutlinePlace { segment, index: chance.below(3) as u8 };
    let outline = Outline::between(1 + chance.below(12) as u8, 1 + chance.below(12) as u8);
    let edits = [
        PlanEdit::Set(place, outline),
        PlanEdit::Add(segment),
        PlanEdit::Remove(place),
        PlanEdit::Move(place, other),
        PlanEdit::Start(segment),
        PlanEdit::DialEnd(chance.below(7) as u8),
        PlanEdit::Starter(outline),
    ];
    *chance.pick(&edits).unwrap()
}

/// Calls `run` in parallel with each seed below `games`, or only with `TELL_TIME_SEED` if that is set. It
/// names the seeds of the runs that fail.
pub fn for_each_seed(games: u64, run: impl Fn(u64) + Sync + std::panic::RefUnwindSafe) {
    use rayon::prelude::*;
    if let Ok(seed) = std::env::var("TELL_TIME_SEED") {
        return run(seed.parse().unwrap());
    }
    let fails = |&seed: &u64| std::panic::catch_unwind(|| run(seed)).is_err();
    let failed: Vec<u64> = (0..games).into_par_iter().filter(fails).collect();
    assert!(failed.is_empty(), "the runs with these seeds have failed: {failed:?}");
}
