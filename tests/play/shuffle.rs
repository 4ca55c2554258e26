//! The shuffle that everyone contributes to, and each guest's check of it.

use tell_time::engine::{Chance, Seed};
use tell_time::online::shuffle;
use tell_time::play::*;
use tell_time::save::{GameSave, Seeds, encode};

use crate::play::simulator::*;

fn checks<G: TableGame>(sim: &mut Simulator<G>) -> [Option<ShuffleCheck>; 2] {
    sim.play_to_end();
    [1, 2].map(|index| sim.relay_guest(index).shuffle_check())
}

fn is_checked_as_fair<G: TableGame>(scenario: Scenario<G>) {
    let mut sim = Simulator::online(scenario, 2);
    // The second deal has a starter, or notes, from the first.
    for number in [2, 3] {
        let current = sim.current_match();
        assert!(
            current.shuffle.len() == 3
                && G::is_dealt_from(&current.table, shuffle::seed(&current.shuffle))
        );
        assert!(!G::is_dealt_from(&current.table, 1.into()));
        assert_eq!(sim.relay_guest(1).shuffle_check(), None);
        sim.reload(1);
        assert_eq!(checks(&mut sim), [Some(ShuffleCheck::Fair); 2]);
        sim.set_autoplay(false);
        sim.deal(number);
        sim.run_for(500);
    }
}

#[test]
fn every_player_has_a_part_in_the_seed_and_finds_the_deal_fair() {
    is_checked_as_fair(OFFICE);
    is_checked_as_fair(BLUFF);
    is_checked_as_fair(TIME_BLUFF);
    is_checked_as_fair(TAKE_TIME);
}

/// The host swaps the deal for one from a seed of its own choice. `claim` makes the parts that it will
/// show at the end out of the real ones, and gives that seed.
fn checks_of_rigged_deal(claim: fn(&mut Vec<Seed>) -> Seed) -> [Option<ShuffleCheck>; 2] {
    let mut sim = Simulator::online(COINS, 1);
    let (mut parts, lineup) =
        (sim.current_match().shuffle.clone(), sim.current_match().lineup.clone());
    let seeds = Seeds { deal: claim(&mut parts), ..Seeds::draw(&mut Chance::new(1.into())) };
    let mut rigged = (COINS.new_save)(lineup.clone());
    rigged.change((COINS.deal)(1, lineup), None, seeds);
    rigged.current_match_mut().unwrap().shuffle = parts;
    let entry = sim.relay_host().room().entry.clone();
    sim.devices[0].store.put(&entry, encode(&rigged));
    sim.run_for(1000);
    checks(&mut sim)
}

#[test]
fn a_guest_notices_a_deal_that_the_host_has_chosen() {
    use ShuffleCheck::*;
    assert_eq!(checks_of_rigged_deal(|parts| shuffle::seed(parts)), [Some(Fair); 2]);
    assert_eq!(checks_of_rigged_deal(|_| 7.into()), [Some(Mismatch); 2]);
    let change_own_part = |parts: &mut Vec<Seed>| {
        parts[0] = 7.into();
        shuffle::seed(parts)
    };
    assert_eq!(checks_of_rigged_deal(change_own_part), [Some(Mismatch); 2]);
    let leave_out_cal = |parts: &mut Vec<Seed>| {
        parts.pop();
        shuffle::seed(parts)
    };
    assert_eq!(checks_of_rigged_deal(leave_out_cal), [Some(Mismatch), Some(Unchecked)]);
}

#[test]
fn a_guest_who_falls_silent_before_it_commits_or_reveals_holds_it_up_for_seconds() {
    for delay in [0, 60] {
        let mut sim = Simulator::hosted(COINS, 1);
        sim.join("Ben");
        sim.join("Cal");
        sim.run_for(1000);
        sim.relay.latency = 40;
        sim.ask_for((COINS.deal)(1, sim.relay_host().room().lineup()));
        sim.run_for(delay);
        sim.sleep(2);
        assert!(sim.time_until(|sim| sim.devices[1].client().is_some()) < 5500);
        assert_eq!(sim.current_match().shuffle.len(), 2, "{delay}");
        sim.wake(2);
        sim.run_for(1000);
        assert_eq!(checks(&mut sim), [Some(ShuffleCheck::Fair), Some(ShuffleCheck::Unchecked)]);
    }
}
