//! `lab judge`: plays recorded Take Time attempts through the real rules.

use std::io::{BufRead, Read};

use serde::Serialize;
use serde_path_to_error::Segment;
use tell_time::engine::{Chance, Rejection, Seat, Table, ValidationError, Viewer};
use tell_time::games::take_time::{Action, Face, Handicaps, Phase, Plan, Setup, TakeTime};

use crate::attempt::{Attempt, Move};
use crate::output;

/// The longest line that is read, in bytes. A real attempt is under 2 KB.
const LINE_LIMIT: u64 = 1 << 20;

/// The line of JSON that `lab judge` prints for one attempt.
#[derive(Serialize)]
struct Ruling {
    legal: bool,
    passed: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    why: Vec<String>,
}

pub fn run(mut input: impl BufRead) -> Result<(), String> {
    for number in 1.. {
        let with_line_number = |cause: String| format!("line {number}: {cause}");
        let Some(line) = read_line(&mut input).map_err(with_line_number)? else { break };
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        let ruling = parse(line).and_then(|attempt| judge(&attempt)).map_err(with_line_number)?;
        output::result(serde_json::to_string(&ruling).map_err(|error| error.to_string())?)?;
    }
    Ok(())
}

fn read_line(input: &mut impl BufRead) -> Result<Option<String>, String> {
    let mut bytes = Vec::new();
    input.take(LINE_LIMIT + 1).read_until(b'\n', &mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > LINE_LIMIT {
        return Err(format!("longer than {LINE_LIMIT} bytes"));
    }
    let line = String::from_utf8(bytes).map_err(|_| "not UTF-8 text")?;
    Ok((!line.is_empty()).then_some(line))
}

fn parse(line: &str) -> Result<Attempt, String> {
    let mut json = serde_json::Deserializer::from_str(line);
    // serde_json counts lines within the text that it was given, which is always one line.
    let describe = |error: &serde_json::Error| error.to_string().replace("line 1 column", "column");
    let attempt = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        match error.path().iter().next().filter(|step| !matches!(step, Segment::Unknown)) {
            Some(_) => format!("{}: {}", error.path(), describe(error.inner())),
            None => describe(error.inner()),
        }
    })?;
    json.end().map_err(|error| describe(&error))?;
    Ok(attempt)
}

fn judge(attempt: &Attempt) -> Result<Ruling, String> {
    let &Attempt { clock, players, bonus, .. } = attempt;
    let setup =
        Setup { clock, handicaps: Handicaps::default(), players, bonus, plan: Plan::default() };
    let game = TakeTime::from_deck(setup, &attempt.deck).map_err(|error| match error {
        ValidationError("players") => format!("players is {players}, and must be 2, 3 or 4"),
        _ => "deck must hold each of the 24 cards once".to_owned(),
    })?;
    if let Some(index) = attempt.moves.iter().position(|step| !step.seat.exists_for(players)) {
        return Err(format!("moves[{index}].seat: must be from 0 to {}", players - 1));
    }

    let mut table = Table::with_game(game, Chance::new(0.into()));
    let illegal = |why: String| Ruling { legal: false, passed: false, why: vec![why] };
    if let Err(why) = replay(&mut table, &attempt.moves) {
        return Ok(illegal(why));
    }
    Ok(match table.view(Viewer::Public).verdict() {
        None => illegal("the moves stop early".to_owned()),
        Some(verdict) => {
            let violations = verdict.violations.iter();
            let why = violations.map(|violation| {
                format!("segment {}: {:?}", violation.segment.number(), violation.kind)
            });
            Ruling { legal: true, passed: verdict.passed(), why: why.collect() }
        }
    })
}

fn replay(table: &mut Table<TakeTime>, moves: &[Move]) -> Result<(), String> {
    for seat in Seat::all(table.players()) {
        table.answer(seat, Action::Look).expect("every seat may look");
    }
    for (index, &Move { seat, card, segment, up }) in moves.iter().enumerate() {
        while let Phase::Offer(offered) = table.view(Viewer::Public).phase
            && offered != seat
        {
            table.answer(offered, Action::Wait).expect("the offered seat may wait");
        }
        let face = if up { Face::Up } else { Face::Down };
        table.answer(seat, Action::Place { card, segment, face }).map_err(|rejection| {
            match rejection {
                Rejection::Refused(refusal) => format!("move {}: {refusal:?}", index + 1),
                Rejection::NotAwaited | Rejection::Stale => {
                    format!("move {}: out of turn", index + 1)
                }
            }
        })?;
    }
    Ok(())
}
