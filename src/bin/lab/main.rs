//! `lab`, the command-line tool that measures and cross-checks the page's rules and bots. See
//! `docs/lab.md`.

// `println!` and `eprintln!` panic on a closed or full stream. Use the `output` module instead.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod arena;
mod attempt;
mod backup;
mod clocks;
mod judge;
mod meter;
mod output;
mod reviews;
mod train;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use tell_time::games::take_time::Clock;

/// Measures and cross-checks Tell Time's rules and bots.
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Plays bots against each other, and prints one JSON line of results.
    Arena(arena::Options),
    /// Judges Take Time attempts from standard input, one JSON object a line.
    Judge,
    /// Internal: trains a game's bots again, and writes their weights into src/bots.
    #[command(hide = true)]
    Train(train::Options),
    /// Internal: trains a bot to beat a bluffing game's experts, and prints how often it does.
    #[command(hide = true)]
    BestResponse(train::ResponseOptions),
    /// Internal: prints how many deals a second the Take Time expert tries, on one thread.
    #[command(hide = true)]
    Speed,
    /// Internal: reviews bots' attempts at Take Time, and prints a JSON line for each move.
    #[command(hide = true)]
    Reviews(reviews::Options),
    /// Internal: plays Take Time plans, and prints a JSON line for each with what the meter said.
    #[command(hide = true)]
    Meter(meter::Options),
    /// Internal: prints the worker's job of making a plan for a clock.
    #[command(hide = true)]
    PlanJob { clock: Clock },
    /// Internal: rates clocks as the workshop does.
    #[command(hide = true)]
    Rate(clocks::RateOptions),
    /// Internal: has three experts play the daily deals.
    #[command(hide = true)]
    Daily(clocks::DailyOptions),
    /// Internal: checks an exported file, and prints what an import would find in it.
    #[command(hide = true)]
    Backup { file: PathBuf },
}

/// The exit status for any failure. `clap` gives the same one to bad arguments.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Arena(options) => arena::run(&options),
        Command::Judge => judge::run(std::io::stdin().lock()),
        Command::Backup { file } => backup::run(&file),
        Command::Speed => {
            let started = Instant::now();
            let deals = tell_time::bots::take_time::run_benchmark() as f64;
            output::result(format!("{:.0}", deals / started.elapsed().as_secs_f64()))
        }
        Command::Reviews(options) => reviews::run(&options),
        Command::Meter(options) => meter::run(&options),
        Command::PlanJob { clock } => reviews::plan_job(clock),
        Command::Rate(options) => clocks::rate(&options),
        Command::Daily(options) => clocks::daily(&options),
        Command::Train(options) => train::run(&options),
        Command::BestResponse(options) => train::best_response(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            output::note(format!("error: {cause}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}
