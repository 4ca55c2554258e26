//! `lab train`: regenerates the bots' learned weights and stored plans, from fixed seeds.

mod adam;
mod bluffing;
mod take_time;

use std::path::Path;

use clap::Args;
use tell_time::games::bluff::Bluff;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::ClockId;
use tell_time::games::time_bluff::TimeBluff;

use crate::arena::{GameName, parse_clock};

/// The command-line options of `lab train`.
#[derive(Args)]
pub struct Options {
    game: GameName,
    /// Take Time: works out the named clocks' plans, in place of training the network.
    #[arg(long)]
    plans: bool,
    /// The plans of these clocks alone.
    #[arg(long, value_parser = parse_clock, value_delimiter = ',', requires = "plans")]
    clocks: Vec<ClockId>,
    /// Take Time: starts from random weights or from new drafts, and not from what is stored.
    #[arg(long)]
    afresh: bool,
}

pub fn run(&Options { game, plans, ref clocks, afresh }: &Options) -> Result<(), String> {
    let bots = Path::new("src/bots");
    if !bots.is_dir() {
        return Err("run this from the project's folder, where src/bots is".to_owned());
    }
    let written = match game {
        GameName::TakeTime if plans => {
            let all: Vec<ClockId> = ClockId::all_and_plain().collect();
            let clocks = if clocks.is_empty() { &all } else { clocks };
            take_time::plans(clocks, &bots.join("take_time"), afresh)
        }
        GameName::TakeTime => take_time::train_policy_net(&bots.join("take_time"), afresh),
        GameName::BluffChinese | GameName::BluffAmerican => {
            bluffing::expert::run::<Shedding<Bluff>>(game, bots)
        }
        GameName::Office => bluffing::expert::run::<Shedding<Office>>(game, bots),
        GameName::TimeBluff => bluffing::expert::run::<TimeBluff>(game, bots),
    };
    written.map_err(|error| format!("cannot write the weights: {error}"))
}

/// The command-line options of `lab best-response`.
#[derive(Args)]
pub struct ResponseOptions {
    game: GameName,
    /// The number of games to train for.
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
}

pub fn best_response(&ResponseOptions { game, games }: &ResponseOptions) -> Result<(), String> {
    let run = match game {
        GameName::TakeTime => return Err("this is for the bluffing games".to_owned()),
        GameName::BluffChinese | GameName::BluffAmerican => {
            bluffing::best_response::run::<Shedding<Bluff>>
        }
        GameName::Office => bluffing::best_response::run::<Shedding<Office>>,
        GameName::TimeBluff => bluffing::best_response::run::<TimeBluff>,
    };
    run(game, games as usize)
}
