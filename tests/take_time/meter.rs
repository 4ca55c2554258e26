//! The meter that says how often a plan would pass, and a daily deal's par.

use tell_time::bots::take_time::planner::stored_plan;
use tell_time::bots::take_time::{PlanTrial, par};
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Level, Playable, PlayerKind, Table, Viewer};
use tell_time::games::take_time::*;

use crate::support::*;

fn trial(name: &str, segments: &str) -> PlanTrial {
    let plan = format!("{segments} from=1 end=0 starter=1-12 lead=ends show=0 graded=false");
    let team = [PlayerKind::Bot(Level::Easy); 3].into_iter().collect();
    PlanTrial { dial: dial(name), bonus: Bonus::NONE, plan: plan.parse().unwrap(), team }
}

const FAIR: &str = "1-3=2 5-7=6 9-11=10 9-11,2-4=13 8-10,5-7,1-3=17 10-12,7-9,1-3,1-3=23";
const BACKWARDS: &str = "1-3=2 9-11,2-4=13 5-7=6 9-11=10 8-10,5-7,1-3=17 10-12,7-9,1-3,1-3=23";

#[test]
fn the_meter_is_near_what_real_bots_make_of_the_plan() {
    for trial in [trial("1-2", FAIR), trial("2-4", FAIR), trial("2-4", BACKWARDS)] {
        let setup = Setup {
            clock: trial.dial.clock,
            plan: Plan::default().with(trial.plan),
            ..setup("plain", 3)
        };
        let passes = |&seed: &u64| {
            let (mut table, mut chance) =
                (Table::<TakeTime>::deal(setup, seed.into()), Chance::new(0.into()));
            while let Some(seat) = table.awaited().first() {
                table
                    .answer(seat, TakeTime::EASY(&Knowledge::of(&table, seat), &mut chance))
                    .unwrap();
            }
            !TakeTime::winners(&table.view(Viewer::Public)).is_empty()
        };
        let percent = (0..500).filter(passes).count() as u8 / 5;
        assert!(trial.reading().percent.abs_diff(percent) <= 7, "{percent}: {:?}", trial.reading());
    }
}

#[test]
fn the_meter_points_at_the_segments_that_are_out_of_order() {
    let (fair, backwards) = (trial("2-4", FAIR).reading(), trial("2-4", BACKWARDS).reading());
    assert!(backwards.percent + 15 < fair.percent, "{backwards:?} {fair:?}");
    assert_eq!(
        backwards.weak_spot,
        Some(Trouble { segment: Segment::at(3), kind: TroubleKind::Falls })
    );
}

#[test]
fn any_plan_that_edits_can_reach_is_played_to_its_end() {
    let mut chance = Chance::new(3.into());
    for clock in sample(4, ClockId::all()) {
        let dial = Dial::new(clock);
        let mut plan =
            *chance.pick(&[ProposedPlan::blank(dial), stored_plan(dial).unwrap()]).unwrap();
        for _ in 0..40 {
            plan = any_plan_edit(&mut chance).applied_to(plan, dial).unwrap_or(plan);
        }
        assert_eq!(plan.to_string().parse(), Ok(plan));
        let team = [PlayerKind::Person, PlayerKind::Bot(Level::Expert)].into_iter().collect();
        let reading = PlanTrial { dial, bonus: Bonus::NONE, plan, team }.reading();
        assert!(reading.percent > 50 || reading.weak_spot.is_some(), "{clock}: {plan}");
    }
}

#[test]
fn par_is_of_the_deal_and_not_only_of_its_clock() {
    // A list of gentle clocks comes round again after 59 days.
    let deal =
        |lap: i32| DailyDeal { day: Day::FIRST.after(59 * lap), difficulty: Difficulty::Gentle };
    let pars: Vec<u8> = (0..6).map(|lap| par(deal(lap)).unwrap()).collect();
    assert!(pars.iter().max().unwrap() - pars.iter().min().unwrap() > 15, "{pars:?}");
    assert_eq!(par(deal(0)), Some(pars[0]));
}
