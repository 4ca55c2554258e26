//! Measures and cross-checks the rules and bots that the page uses. See `docs/lab.md`.

mod arena;
mod attempt;
mod backup;
mod judge;
mod sketch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Measures and cross-checks Tell Time's rules and bots.
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Plays bots against each other, and prints one JSON line of results.
    Arena(arena::Options),
    /// Judges Take Time attempts from standard input, one JSON object a line.
    Judge,
    /// Internal: remakes the source of the Take Time bot's sketches.
    #[command(hide = true)]
    Sketch,
    /// Internal: checks an exported file, and prints what an import would find in it.
    #[command(hide = true)]
    Backup { file: PathBuf },
}

/// The status that `clap` also gives to bad arguments.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Arena(options) => arena::run(&options),
        Command::Judge => judge::run(std::io::stdin().lock(), std::io::stdout().lock()),
        Command::Backup { file } => backup::run(&file),
        Command::Sketch => {
            sketch::run();
            Ok(())
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::from(BAD_INPUT)
        }
    }
}
