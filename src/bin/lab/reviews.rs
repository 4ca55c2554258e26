//! `lab reviews`, which gives the data for checking Take Time's review. The review judges each move
//! of a finished attempt, and estimates the odds of passing after it.

use clap::Args;
use rayon::prelude::*;
use serde_json::json;
use tell_time::bots::Knowledge;
use tell_time::bots::job::{Job, query_job};
use tell_time::bots::take_time::planner::setup;
use tell_time::bots::take_time::{TakeTimeQuery, review::MoveToReview};
use tell_time::engine::{Chance, Level, Playable, PlayerKind, Seat, Table, Viewer};
use tell_time::games::take_time::{Action, Bonus, Clock, ClockId, Dial, Phase, TakeTime};

use crate::arena::{NamedBot, bot_named};

/// The teams that play the attempts. The bots `easy` and `slip` (an `easy` that sometimes errs) are
/// presented to the review as people, so it has to infer how they play.
const TEAMS: [&[&str]; 5] = [
    &["slip", "expert", "expert"],
    &["easy", "expert"],
    &["expert", "expert", "expert"],
    &["easy", "normal", "normal"],
    &["slip", "easy", "expert", "normal"],
];

/// The command-line options of `lab reviews`.
#[derive(Args)]
pub struct Options {
    /// They go round the 40 clocks.
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    attempts: u32,
    #[arg(long)]
    seed: u64,
    /// Prints each attempt's jobs as a JSON list, in place of judging them.
    #[arg(long)]
    jobs: bool,
}

/// Prints a line of JSON for each move: its odds, the cards left, whether it is a mistake, whether
/// a person made it, whether fresh play-outs confirm the reason for a mistake, and whether the team passed.
pub fn run(options: &Options) -> Result<(), String> {
    let lines = |index: u32| {
        let (cases, passed) = attempt(options.seed, index)?;
        if options.jobs {
            let job = |case: MoveToReview| {
                query_job::<TakeTime>(&json!(TakeTimeQuery::Judge(Box::new(case))).to_string())
            };
            return Ok(vec![json!(cases.into_iter().map(job).collect::<Vec<_>>()).to_string()]);
        }
        let line = |case: &MoveToReview| {
            let (judgement, left) = (
                case.judge().ok_or("a move could not be judged")?,
                case.knowledge.view.cards_left(),
            );
            let is_person = case.kinds[judgement.seat] == PlayerKind::Person;
            let is_confirmed = case.confirms(&judgement, 1.into()) == Some(true);
            Ok(json!({ "is_confirmed": is_confirmed, "odds": judgement.odds, "left": left, "is_mistake": judgement.is_mistake, "is_person": is_person, "passed": passed }).to_string())
        };
        cases.iter().map(line).collect()
    };
    let all: Result<Vec<Vec<String>>, String> =
        (0..options.attempts).into_par_iter().with_max_len(1).map(lines).collect();
    crate::output::result(all?.concat().join("\n"))
}

/// Plays the `index`th attempt. Returns its moves, ready for review, and whether it passed.
fn attempt(seed: u64, index: u32) -> Result<(Vec<MoveToReview>, bool), String> {
    let mut chance = Chance::branch(seed.into(), index.into());
    let mut team = chance.pick(&TEAMS).map(|team| team.to_vec()).unwrap_or_default();
    chance.shuffle(&mut team);
    let strategies: Vec<NamedBot<TakeTime>> =
        team.iter().map(|name| bot_named::<TakeTime>(name)).collect::<Result<_, _>>()?;
    let kind = |name: &&str| match *name {
        "expert" => PlayerKind::Bot(Level::Expert),
        "normal" => PlayerKind::Bot(Level::Normal),
        _ => PlayerKind::Person,
    };
    let clock = ClockId::all().nth(index as usize % ClockId::COUNT).unwrap_or(ClockId::FIRST);
    let mut table = Table::<TakeTime>::deal(
        setup(Dial::new(clock), team.len() as u8, Bonus::NONE),
        chance.seed(),
    );
    let mut cases = Vec::new();
    while let Some(seat) = table.awaited().first() {
        let knowledge = Knowledge::of(&table, seat);
        let action = strategies[seat.index()](&knowledge, &mut chance);
        if !matches!(knowledge.view.phase, Phase::Discussion(_)) && action != Action::Wait {
            cases.push(MoveToReview { knowledge, action, kinds: team.iter().map(kind).collect() });
        }
        table.answer(seat, action).expect("bots make legal moves");
    }
    Ok((cases, !TakeTime::winners(&table.view(Viewer::Public)).is_empty()))
}

/// `lab plan-job`: prints the job with which the page asks the worker for a plan.
pub fn plan_job(clock: Clock) -> Result<(), String> {
    let table = Table::<TakeTime>::deal(setup(Dial::new(clock), 3, Bonus::NONE), 0.into());
    crate::output::result(
        json!(Job::new(Level::Expert, Knowledge::of(&table, Seat::FIRST), 0.into())).to_string(),
    )
}
