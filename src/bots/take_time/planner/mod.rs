//! Where a table's sketch comes from, and what the team's marks do to it.

mod amendment;
mod climb;
mod draft;
mod example;
mod objection;
mod trial;

pub use amendment::{Amendment, Change, Failure};
pub use climb::{Brief, Planner, STARTERS};
pub use example::{can_pass, example};
pub use objection::{Objection, objection};

use super::policy_net::TRAINED;
use super::rules::Rules;
use super::setting::Setting;
use super::wishes::Wishes;
use crate::games::take_time::{
    Bonus, BySegment, Clock, DailyDeal, Dial, Hand, Plan, ProposedPlan, Segment, Setup, Stage, View,
};

/// What the planner found for each named clock, given longer: a line each, in order. Made by
/// `lab train take-time --plans`.
static KNOWN: &str = include_str!("plans.txt");
/// The same for each line of the daily clocks, or `-` for a named one. Made by `lab rate`.
static DAILY: &str = include_str!("daily-plans.txt");
/// As much as fits in three seconds.
const PATIENCE: f32 = 0.65;
/// A change starts from a sketch that is already good.
const PATIENCE_FOR_A_CHANGE: f32 = 0.4;
/// How much longer a game takes where cards are drawn, as it has more and the hands stay full.
const COST_OF_DRAWS: f32 = 1.8;

pub fn known(dial: Dial) -> Option<ProposedPlan> {
    let place = Clock::all_named().position(|it| it == dial.clock && dial.handicaps.is_empty())?;
    KNOWN.lines().nth(place)?.split_once(' ')?.1.parse().ok()
}

/// What a daily deal opens with, so that nobody waits for the planner.
pub fn daily_setup(deal: DailyDeal) -> Setup {
    let setup = setup(Dial::new(deal.clock()), DailyDeal::PLAYERS, Bonus::NONE);
    let sketch = setup.plan.sketch.or_else(|| deal.line_of(DAILY).parse().ok());
    Setup { plan: sketch.map_or(setup.plan, |it| Plan::default().with(it)), ..setup }
}

/// The plan that an attempt opens with. It has no sketch if the bots have yet to work one out.
pub fn opening(dial: Dial) -> Plan {
    known(dial).map_or_else(Plan::default, |sketch| Plan::default().with(sketch))
}

pub fn setup(dial: Dial, players: u8, bonus: Bonus) -> Setup {
    Setup { clock: dial.clock, handicaps: dial.handicaps, players, bonus, plan: opening(dial) }
}

/// What the bots put forward, given the team's marks. This can take seconds.
pub fn propose(dial: Dial, plan: &Plan) -> ProposedPlan {
    let rules = Rules::new(dial);
    let brief = Brief { keeps_habits: plan.sketch.is_some(), ..brief(&rules, plan) };
    let is_as_asked = |it: &ProposedPlan| {
        brief.marks == BySegment::default() && brief.start.is_none_or(|start| start == it.start)
    };
    let patience = if brief.current.is_some() { PATIENCE_FOR_A_CHANGE } else { PATIENCE };
    let patience = if rules.draws == 0 { patience } else { patience / COST_OF_DRAWS };
    known(dial)
        .filter(is_as_asked)
        .map(|known| plan.sketch.map_or(known, |current| known.with_habits_of(&current)))
        .unwrap_or_else(|| Planner::new(&rules, brief).plan(&TRAINED, patience))
}

/// The same in milliseconds, for the simple bots.
pub(super) fn quick_sketch(view: &View) -> ProposedPlan {
    in_force(&Rules::new(view.dial), &view.plan)
}

fn brief(rules: &Rules, plan: &Plan) -> Brief {
    let is_pointed = rules.dial.clock.hand() == Hand::Free
        && (plan.sketch.is_some() || plan.start != Segment::FIRST);
    let current =
        plan.sketch.or(known(rules.dial).filter(|_| plan.targets != BySegment::default()));
    Brief {
        marks: plan.targets,
        start: is_pointed.then_some(plan.start),
        current: current.map(|it| marked(rules, plan, it)),
        keeps_habits: false,
        to_beat: None,
    }
}

/// The sketch that the bots play to.
pub fn in_force(rules: &Rules, plan: &Plan) -> ProposedPlan {
    let is_pointed_alike =
        |it: &ProposedPlan| it.start == plan.start || rules.dial.clock.hand() == Hand::Fixed;
    match plan.sketch.or(known(rules.dial).filter(is_pointed_alike)) {
        Some(sketch) => marked(rules, plan, sketch),
        None => Planner::new(rules, Brief { current: None, ..brief(rules, plan) }).guess(),
    }
}

/// `sketch`, turned to where the team has pointed a free hand, and moved to meet its targets.
fn marked(rules: &Rules, plan: &Plan, mut sketch: ProposedPlan) -> ProposedPlan {
    // With no plan nothing is fitted to a turned hand, and turning the sketch would break symbols.
    let stays = plan.stage == Stage::Declined && !rules.dial.clock.symbols().is_empty();
    if rules.dial.clock.hand() == Hand::Free && !stays {
        let steps = i32::from(plan.start.steps_from(sketch.start));
        (sketch.parts, sketch.start) =
            (BySegment::new(|at| sketch.parts[at.turned(-steps)]), plan.start);
    }
    Segment::ALL.into_iter().fold(sketch, |sketch, at| {
        plan.targets[at].map_or(sketch, |it| aimed(rules, sketch, at, it))
    })
}

/// `sketch`, with one segment's cards moved as near to `target` as they can be.
fn aimed(rules: &Rules, sketch: ProposedPlan, at: Segment, target: u8) -> ProposedPlan {
    if sketch.parts[at].target == target {
        return sketch;
    }
    let (mut wishes, mut aimed) = (Wishes::of(rules, &sketch), sketch);
    wishes.meet(rules, rules.demands(sketch.dial_end), at.index(), target);
    aimed.parts[at] = wishes.worded(rules, &sketch).parts[at];
    if aimed.is_sound() { aimed } else { sketch }
}

/// The setting of a table, with the team's marks.
pub(super) fn setting(view: &View) -> Setting {
    let rules = Rules::new(view.dial);
    Setting::new(&rules, &in_force(&rules, &view.plan))
}
