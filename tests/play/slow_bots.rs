//! A bot is the one that it is said to be, however slow or broken its worker is.

use tell_time::engine::{Level, PlayerKind};
use tell_time::games::take_time::{Action, DailyDeal, Day, TakeTime};
use tell_time::play::*;
use tell_time::save::take_time::{TakeTimeChange, TakeTimeSave};

use crate::play::simulator::*;
use crate::support::seat;

fn daily() -> Simulator<TakeTime> {
    let deal =
        |_, _| TakeTimeChange::daily(DailyDeal::of(Day::FIRST)[0], Day::FIRST, "P0".to_owned());
    Simulator::local(
        Scenario { new_save: TakeTimeSave::practice, deal, ..TAKE_TIME },
        1,
        people_and_bots(1, 2),
    )
}

fn delay<G: TableGame>(sim: &Simulator<G>) -> Option<BotDelay> {
    sim.devices[0].status().bot_delay
}

#[test]
fn a_daily_deal_waits_for_its_bots_and_they_then_make_the_same_moves() {
    let [quick, slow, broken] = [(0, false), (60_000, false), (0, true)].map(|(lag, is_dead)| {
        let mut sim = daily();
        (sim.devices[0].worker_lag, sim.devices[0].has_dead_worker) = (lag, is_dead);
        sim.tap(0, seat(0), Action::Look);
        sim.run_for(30_000);
        if lag > 0 || is_dead {
            let delay = delay(&sim).unwrap();
            assert_eq!((delay.has_failed, delay.offers_simple_bots), (is_dead, false));
            sim.gesture(0, Gesture::UseSimpleBots);
            sim.run_for(10_000);
            assert_eq!(sim.moves(), 1);
        }
        (sim.devices[0].worker_lag, sim.devices[0].has_dead_worker) = (0, false);
        sim.run_until(|sim| sim.client(0).seats().mover().is_some());
        assert_eq!(delay(&sim), None);
        sim.current_match().table.clone()
    });
    assert!(quick == slow && quick == broken);
}

#[test]
fn players_who_choose_not_to_wait_get_bots_that_are_called_easy_for_that_game() {
    let mut sim = Simulator::local(OFFICE, 1, people_and_bots(1, 2));
    sim.devices[0].has_dead_worker = true;
    sim.run_for(60_000);
    assert_eq!((sim.moves(), delay(&sim).unwrap().offers_simple_bots), (0, true));
    sim.gesture(0, Gesture::UseSimpleBots);
    sim.reload(0);
    sim.play_to_end();
    assert_eq!(sim.current_match().lineup[seat(1)].kind, PlayerKind::Bot(Level::Easy));
    sim.change(tell_time::save::series::SeriesChange::Deal);
    assert_eq!(sim.current_match().lineup[seat(1)].kind, PlayerKind::Bot(Level::Normal));
}
