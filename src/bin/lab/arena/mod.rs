//! `lab arena`: plays many games between bots, and reports the results.

mod bot_names;
mod game_runner;
mod shedding;
mod take_time;
mod time_bluff;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use clap::{Args, ValueEnum};
use rayon::prelude::*;
use serde::Serialize;

use tell_time::games::bluff::Bluff;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::{Clock, ClockId, Handicap, Segment, TakeTime};
use tell_time::games::time_bluff::TimeBluff;

pub use bot_names::{NamedBot, bot_named};
pub use game_runner::ArenaGame;
use game_runner::{BluffCounts, Outcome};
pub use shedding::NamedVariant;

/// The command-line options of `lab arena`.
#[derive(Args)]
pub struct Options {
    #[arg(long)]
    game: GameName,
    /// The bots, with commas between. They rotate through the seats from game to game.
    #[arg(long, required = true, value_delimiter = ',', value_name = "BOT,BOT,…")]
    seats: Vec<String>,
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    #[arg(long)]
    seed: u64,
    /// Take Time: the clock, such as 3-2, or one written out. Without it, the games go round all 40.
    #[arg(long)]
    clock: Option<Clock>,
    /// Take Time: Bonus tokens.
    #[arg(long, value_parser = clap::value_parser!(u8).range(0..=3))]
    bonus: Option<u8>,
    /// Take Time: Rebirth's handicaps. One that does not go with a clock is left out for it.
    #[arg(long, value_parser = parse_handicap, value_delimiter = ',', conflicts_with = "records")]
    handicaps: Vec<Handicap>,
    /// Take Time: the team points a free hand at this segment, and the bots fit their plan to that.
    #[arg(long, value_parser = parse_segment, value_name = "SEGMENT")]
    point: Option<Segment>,
    /// Take Time: the team says "no plan".
    #[arg(long)]
    no_plan: bool,
    /// Take Time: writes each attempt to this file, in the form that `judge` reads.
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
    /// By default, one a core. The counts do not depend on it.
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

/// A game, or a variant of one, as it is named on the command line.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum GameName {
    TakeTime,
    TimeBluff,
    BluffChinese,
    BluffAmerican,
    Office,
}

/// The line of JSON that `lab arena` prints. `docs/lab.md` defines the fields.
#[derive(Serialize)]
struct Report {
    games: u32,
    unfinished: usize,
    wins: Vec<serde_json::Number>,
    mean_turns: f64,
    decision_ms_p95: f64,
    turns_p99: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    bluffing: Option<Vec<BluffCounts>>,
}

pub fn parse_clock(name: &str) -> Result<ClockId, &'static str> {
    ClockId::parse(name).ok_or("the clocks are 1-1 to 10-4")
}

fn parse_segment(number: &str) -> Result<Segment, &'static str> {
    number
        .parse::<u8>()
        .ok()
        .and_then(|number| Segment::try_from(number).ok())
        .ok_or("the segments are 1 to 6")
}

fn parse_handicap(name: &str) -> Result<Handicap, String> {
    const NAMES: [&str; 6] = [
        "pass-a-card",
        "second-hand",
        "solar-first",
        "narrow-spread",
        "high-cards-shrink",
        "fewer-eyes",
    ];
    let place = NAMES.iter().position(|known| *known == name);
    place
        .map(|place| Handicap::ALL[place])
        .ok_or_else(|| format!("the handicaps are {}", NAMES.join(", ")))
}

pub fn run(options: &Options) -> Result<(), String> {
    let Options { game, clock, bonus, records, .. } = options;
    if *game != GameName::TakeTime
        && (clock.is_some() || bonus.is_some_and(|tokens| tokens > 0) || records.is_some())
    {
        return Err("--clock, --bonus and --records are for take-time alone".to_owned());
    }
    if *game != GameName::TakeTime && !options.handicaps.is_empty() {
        return Err("--handicaps is for take-time alone".to_owned());
    }
    if *game != GameName::TakeTime && (options.point.is_some() || options.no_plan) {
        return Err("--point and --no-plan are for take-time alone".to_owned());
    }
    let report = match game {
        GameName::TakeTime => measure::<TakeTime>(options),
        GameName::BluffChinese | GameName::BluffAmerican => measure::<Shedding<Bluff>>(options),
        GameName::TimeBluff => measure::<TimeBluff>(options),
        GameName::Office => measure::<Shedding<Office>>(options),
    }?;
    crate::output::result(serde_json::to_string(&report).map_err(|error| error.to_string())?)
}

fn measure<G: ArenaGame>(options: &Options) -> Result<Report, String> {
    let entries = entries::<G>(&options.seats)?;
    let cannot_record =
        |error: std::io::Error| format!("--records: cannot write the file: {error}");
    let file = options.records.as_ref().map(std::fs::File::create).transpose();
    let file = file.map_err(cannot_record)?;

    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from));
    let played = AtomicU32::new(0);
    let play = |index: u32| {
        let outcome = game_runner::play::<G>(options, &entries, index);
        let done = played.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(options.games.div_ceil(10)) {
            crate::output::note(format!("{done} of {} games", options.games));
        }
        outcome
    };
    let outcomes: Vec<Outcome> = pool
        .build()
        .map_err(|error| format!("--threads: {error}"))?
        .install(|| (0..options.games).into_par_iter().map(play).collect());

    if let Some(mut file) = file {
        let lines = outcomes.iter().filter_map(|outcome| outcome.record.as_deref());
        let text: String = lines.flat_map(|line| [line, "\n"]).collect();
        file.write_all(text.as_bytes()).map_err(cannot_record)?;
    }
    let bluffing_of = |entry: usize| {
        let games = outcomes.iter().map(|outcome| outcome.bluffing[entry]);
        games.fold(BluffCounts::default(), BluffCounts::plus)
    };
    let has_claims = options.game != GameName::TakeTime;
    let bluffing = has_claims.then(|| (0..entries.len()).map(bluffing_of).collect());
    Ok(Report { bluffing, ..report(&outcomes, entries.len()) })
}

/// The bot for each name in `--seats`.
fn entries<G: ArenaGame>(names: &[String]) -> Result<Vec<NamedBot<G>>, String> {
    let (fewest, most) = G::PLAYERS.into_inner();
    if !(usize::from(fewest)..=usize::from(most)).contains(&names.len()) {
        return Err(format!("--seats: this game needs {fewest} to {most}, not {}", names.len()));
    }
    names.iter().map(|name| bot_named::<G>(name.trim())).collect()
}

fn report(outcomes: &[Outcome], entries: usize) -> Report {
    let wins = (0..entries).map(|entry| {
        let wins = rounded(outcomes.iter().map(|outcome| outcome.shares[entry]).sum());
        let exact = serde_json::Number::from_f64(wins).filter(|_| wins.fract() != 0.0);
        exact.unwrap_or((wins as u64).into())
    });
    let turns: u64 = outcomes.iter().map(|outcome| u64::from(outcome.turns)).sum();
    let mut decisions: Vec<f32> =
        outcomes.iter().flat_map(|outcome| outcome.decision_ms.iter().copied()).collect();
    let mut lengths: Vec<u32> = outcomes.iter().map(|outcome| outcome.turns).collect();
    lengths.sort_unstable();
    let rank = decisions.len() * 95 / 100;
    let (_, &mut decision_ms_p95, _) = decisions.select_nth_unstable_by(rank, f32::total_cmp);
    Report {
        games: outcomes.len() as u32,
        unfinished: outcomes.iter().filter(|outcome| !outcome.finished).count(),
        wins: wins.collect(),
        mean_turns: rounded(turns as f64 / outcomes.len() as f64),
        turns_p99: lengths[lengths.len() * 99 / 100],
        decision_ms_p95: rounded(decision_ms_p95.into()),
        bluffing: None,
    }
}

/// Rounds to three decimal places.
fn rounded(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}
