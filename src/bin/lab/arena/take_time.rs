//! How the arena sets up, scores and records Take Time.

use std::sync::OnceLock;

use serde::Serialize;
use tell_time::bots::take_time::planner::{opening_plan, propose};
use tell_time::engine::{Chance, Seat, Seed};
use tell_time::games::take_time::{
    Action, Bonus, Card, ClockId, Dial, Face, Handicaps, Placement, Plan, PlanStatus, Setup,
    TakeTime, View,
};

use super::Options;
use super::game_runner::ArenaGame;
use crate::attempt::{Attempt, Move};

/// One line of the `--records` file: an attempt and its result.
#[derive(Serialize)]
struct AttemptWithResult {
    #[serde(flatten)]
    attempt: Attempt,
    passed: bool,
}

/// The plan that a team would agree on, with the changes that the options ask for.
fn plan(options: &Options, dial: Dial) -> Plan {
    let mut plan = opening_plan(dial);
    plan = plan.with(propose(dial, &plan));
    if let Some(start) = options.point {
        plan.start = start;
        plan = plan.with(propose(dial, &plan));
    }
    Plan { stage: if options.no_plan { PlanStatus::Declined } else { plan.stage }, ..plan }
}

impl ArenaGame for TakeTime {
    fn setup(options: &Options, index: u32) -> Setup {
        let in_turn = || ClockId::all().nth(index as usize % ClockId::COUNT);
        let clock = options.clock.unwrap_or_else(|| in_turn().unwrap_or(ClockId::FIRST).into());
        let bonus = options.bonus.and_then(|tokens| Bonus::try_from(tokens).ok());
        let players = options.seats.len() as u8;
        let handicaps = options.handicaps.iter().copied().collect::<Handicaps>().allowed_on(clock);
        // A plan takes seconds to work out, and is the same for every game on its clock.
        static PLANS: [OnceLock<Plan>; ClockId::COUNT + 1] =
            [const { OnceLock::new() }; ClockId::COUNT + 1];
        let plan = *PLANS[clock.id_or_plain().index()]
            .get_or_init(|| plan(options, Dial::with_handicaps(clock, handicaps)));
        Setup { clock, handicaps, players, bonus: bonus.unwrap_or_default(), plan }
    }

    fn is_turn(action: &Action) -> bool {
        matches!(action, Action::Place { .. } | Action::Direct(_))
    }

    fn win_share(end: &View, _: Seat) -> f64 {
        end.verdict().is_some_and(|verdict| verdict.passed()).into()
    }

    fn record(end: &View, seed: Seed) -> Option<String> {
        let moves = end.layout()?.placements.into_iter().map(|placement| {
            let Placement { seat, card, segment, face } = placement;
            Move { seat, card, segment, up: face == Face::Up }
        });
        let attempt = Attempt {
            clock: end.clock(),
            players: end.players(),
            bonus: end.bonus,
            deck: Card::shuffled(&mut Chance::new(seed)),
            moves: moves.collect(),
        };
        serde_json::to_string(&AttemptWithResult { attempt, passed: end.verdict()?.passed() }).ok()
    }
}
