//! A bot is the one that it is said to be, however slow or broken its worker is.

use tell_time::engine::{Level, PlayerKind};
use tell_time::games::take_time::{Action, DailyDeal, Day, TakeTime};
use tell_time::play::*;
use tell_time::save::take_time::{TakeTimeChange, TakeTimeSave};

use crate::play::simulator::*;
use crate::support::seat;

fn daily() -> Rig<TakeTime> {
    let deal =
        |_, _| TakeTimeChange::daily(DailyDeal::of(Day::FIRST)[0], Day::FIRST, "P0".to_owned());
    Rig::local(Plan { save: TakeTimeSave::practice, deal, ..TAKE_TIME }, 1, seating(1, 2))
}

fn delay<G: Registered>(rig: &Rig<G>) -> Option<BotDelay> {
    rig.devices[0].status().bot_delay
}

#[test]
fn a_daily_deal_waits_for_its_bots_and_they_then_make_the_same_moves() {
    let [quick, slow, broken] = [(0, false), (60_000, false), (0, true)].map(|(lag, is_dead)| {
        let mut rig = daily();
        (rig.devices[0].worker_lag, rig.devices[0].has_dead_worker) = (lag, is_dead);
        rig.tap(0, seat(0), Action::Look);
        rig.run_for(30_000);
        if lag > 0 || is_dead {
            let delay = delay(&rig).unwrap();
            assert_eq!((delay.has_failed, delay.offers_simple_bots), (is_dead, false));
            rig.gesture(0, Gesture::UseSimpleBots);
            rig.run_for(10_000);
            assert_eq!(rig.moves(), 1);
        }
        (rig.devices[0].worker_lag, rig.devices[0].has_dead_worker) = (0, false);
        rig.run_until(|rig| rig.client(0).seats().mover().is_some());
        assert_eq!(delay(&rig), None);
        rig.current_match().table.clone()
    });
    assert!(quick == slow && quick == broken);
}

#[test]
fn players_who_choose_not_to_wait_get_bots_that_are_called_easy_for_that_game() {
    let mut rig = Rig::local(OFFICE, 1, seating(1, 2));
    rig.devices[0].has_dead_worker = true;
    rig.run_for(60_000);
    assert_eq!((rig.moves(), delay(&rig).unwrap().offers_simple_bots), (0, true));
    rig.gesture(0, Gesture::UseSimpleBots);
    rig.reload(0);
    rig.finish();
    assert_eq!(rig.current_match().lineup[seat(1)].kind, PlayerKind::Bot(Level::Easy));
    rig.change(tell_time::save::series::SeriesChange::Deal);
    assert_eq!(rig.current_match().lineup[seat(1)].kind, PlayerKind::Bot(Level::Normal));
}
