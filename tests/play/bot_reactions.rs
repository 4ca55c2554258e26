//! The moods that bots show during a match, and which of them speaks.

use std::cell::RefCell;

use tell_time::engine::Bluffing;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::play::*;

use crate::play::simulator::*;
use crate::support::seat;

/// The moods that are on show at device 0.
fn moods<G: TableGame>(sim: &Simulator<G>) -> Vec<Mood> {
    sim.client(0).reactions().moods.values().iter().flatten().copied().collect()
}

#[test]
fn take_time_is_silent_and_straight_faced_until_its_last_card_is_turned() {
    for seed in 0..6 {
        let mut sim = Simulator::local(TAKE_TIME, seed, people_and_bots(1, 2));
        sim.set_autoplay(true);
        sim.run_until(|sim| !moods(sim).is_empty());
        assert!(
            sim.client(0).queue.has_played_finale() && sim.client(0).reactions().speaker.is_some()
        );
        let passed = sim.client(0).view().verdict().unwrap().passed();
        assert_eq!(moods(&sim), [if passed { Mood::Passed } else { Mood::Failed }; 2]);
        sim.run_for(5000);
        assert_eq!((sim.client(0).reactions().speaker, moods(&sim).len()), (None, 2));
    }
}

#[test]
fn a_challenge_gives_nothing_away_before_its_cards_and_people_are_given_no_moods() {
    let seen = RefCell::new(Vec::new());
    for seed in 0..8 {
        let mut sim = Simulator::local(OFFICE, seed, people_and_bots(1, 3));
        sim.set_autoplay(true);
        sim.run_until(|sim| {
            let (client, moods) = (sim.client(0), moods(sim));
            let is_turning = client
                .queue
                .animated()
                .iter()
                .any(|event| Shedding::<Office>::challenge_result(event).is_some());
            assert!(!is_turning || moods.iter().all(|&mood| mood == Mood::Calls), "{moods:?}");
            assert_eq!(client.reactions().moods[seat(0)], None);
            let said = client
                .reactions()
                .speaker
                .map(|speaker| client.reactions().moods[speaker].unwrap());
            seen.borrow_mut().extend(said);
            client.queue.has_played_finale()
        });
    }
    use Mood::*;
    for mood in [Claims, Calls, CaughtALie, WasCaught, WasTruthful, CalledWrongly, Won] {
        assert!(seen.borrow().contains(&mood), "{mood:?}");
    }
}
