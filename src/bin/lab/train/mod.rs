//! `lab train`: makes the bots' learned weights again, from fixed seeds.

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

#[derive(Args)]
pub struct Options {
    game: GameName,
    /// Take Time: trains these clocks alone.
    #[arg(long, value_parser = parse_clock, value_delimiter = ',')]
    clocks: Vec<ClockId>,
    /// Take Time: makes the plans for Rebirth's handicaps, from the habits that are built in.
    #[arg(long)]
    rebirth: bool,
}

pub fn run(&Options { game, ref clocks, rebirth }: &Options) -> Result<(), String> {
    let bots = Path::new("src/bots");
    if !bots.is_dir() {
        return Err("run this from the project's folder, where src/bots is".to_owned());
    }
    let written = match game {
        GameName::TakeTime => {
            let all: Vec<ClockId> = ClockId::all_and_plain().collect();
            let train = if rebirth { take_time::adapt } else { take_time::run };
            train(if clocks.is_empty() { &all } else { clocks }, &bots.join("take_time"))
        }
        GameName::BluffChinese | GameName::BluffAmerican => {
            bluffing::run::<Shedding<Bluff>>(game, bots)
        }
        GameName::Office => bluffing::run::<Shedding<Office>>(game, bots),
        GameName::TimeBluff => bluffing::run::<TimeBluff>(game, bots),
    };
    written.map_err(|error| format!("cannot write the weights: {error}"))
}
