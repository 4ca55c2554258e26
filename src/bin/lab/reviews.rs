//! `lab reviews`: failed Take Time attempts, as the page would hand them to the solver.

use std::time::Instant;

use clap::Args;
use serde_json::json;
use tell_time::bots::job::{Worker, study};
use tell_time::bots::take_time::Sketch;
use tell_time::bots::take_time::solver::{Finding, Review};
use tell_time::bots::{Knowledge, Strategy};
use tell_time::engine::{Chance, Table, Viewer};
use tell_time::games::AllGames;
use tell_time::games::take_time::{Bonus, ClockId, Dial, Handicap, Handicaps, TakeTime};

use crate::arena::{bot_named, parse_clock, parse_handicap};

#[derive(Args)]
pub struct Options {
    /// How many for each clock.
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    attempts: u32,
    #[arg(long)]
    seed: u64,
    #[arg(long, value_parser = parse_handicap, value_delimiter = ',')]
    handicaps: Vec<Handicap>,
    /// These clocks alone.
    #[arg(long, value_parser = parse_clock, value_delimiter = ',')]
    clocks: Vec<ClockId>,
    /// Prints the jobs, one to a line, in place of solving them.
    #[arg(long)]
    jobs: bool,
}

pub fn run(options: &Options) -> Result<(), String> {
    // Careless teams leave the solver the most to rule out.
    let teams = ["normal", "easy", "home", "random"].map(bot_named::<TakeTime>);
    let teams = teams.into_iter().collect::<Result<Vec<_>, _>>()?;
    let is_wanted = |clock: &ClockId| options.clocks.is_empty() || options.clocks.contains(clock);
    for clock in ClockId::all_and_plain().filter(is_wanted) {
        let dial =
            Dial::under(clock, options.handicaps.iter().copied().collect::<Handicaps>().on(clock));
        let mut chance = Chance::branch(options.seed.into(), clock.index() as u64);
        let attempts = (0..).filter_map(|index| {
            failure(dial, 2 + (index % 3) as u8, teams[index % 4], &mut chance)
        });
        let jobs: Vec<String> = attempts
            .take(options.attempts as usize)
            .map(|it| study::<TakeTime>(&json!(it).to_string()))
            .collect();
        crate::output::result(if options.jobs { jobs.join("\n") } else { timed(clock, &jobs)? })?;
    }
    Ok(())
}

fn failure(
    dial: Dial,
    players: u8,
    team: Strategy<TakeTime>,
    chance: &mut Chance,
) -> Option<Review> {
    let mut table =
        Table::<TakeTime>::deal(Sketch::setup(dial, players, Bonus::NONE), chance.seed());
    let opening = table.game().clone();
    while let Some(seat) = table.awaited().first() {
        table
            .answer(seat, team(&Knowledge::of(&table, seat), chance))
            .expect("bots make legal moves");
    }
    Review::of(&opening, &table.view(Viewer::Public))
}

fn timed(clock: ClockId, jobs: &[String]) -> Result<String, String> {
    let (mut millis, mut unwinnable, mut out_of_time) = (Vec::new(), 0, 0);
    for job in jobs {
        let started = Instant::now();
        let answer = AllGames::work(job, &|| started.elapsed().as_secs_f64() * 1000.0);
        millis.push(started.elapsed().as_millis() as u64);
        match answer.and_then(|it| serde_json::from_str(&it)).map_err(|error| error.to_string())? {
            Finding::Winnable { .. } => {}
            Finding::Unwinnable => unwinnable += 1,
            Finding::OutOfTime => out_of_time += 1,
        }
    }
    millis.sort_unstable();
    let ms_p95 = millis[millis.len() * 95 / 100];
    Ok(json!({ "clock": clock, "ms_p95": ms_p95, "unwinnable": unwinnable, "out_of_time": out_of_time }).to_string())
}
