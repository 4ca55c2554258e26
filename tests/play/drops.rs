//! A move that is made by dropping a card.

use tell_time::bots::{Bots, Knowledge};
use tell_time::games::bluff::Bluff;
use tell_time::games::shedding::Shedding;
use tell_time::play::*;

use crate::rig::*;

type Table = Rig<Shedding<Bluff>>;

/// Plays on to a turn at device `index`, and drops a move there. Gives how many came before it.
fn drop_a_move(rig: &mut Table, index: usize) -> usize {
    rig.let_play(true);
    rig.run_until(|it| {
        it.client(index).seats().mover().is_some() && it.client(index).doubt().is_none()
    });
    rig.let_play(false);
    rig.run_for(0);
    let seat = rig.client(index).seats().mover().unwrap();
    let knows = Knowledge::of(&rig.sitting().table, seat);
    let action = Box::new(Shedding::<Bluff>::NORMAL(&knows, &mut rig.chance));
    rig.send(index, Event::Drop(Tap { pressed_at: rig.now, seat, action }));
    assert!(rig.client(index).dropped().is_some());
    rig.moves()
}

#[test]
fn a_drop_counts_after_its_grace_and_not_before_at_any_table() {
    for (mut rig, index) in [(Rig::local(BLUFF, 1, seating(1, 3)), 0), (Rig::online(BLUFF, 1), 1)] {
        let moves = drop_a_move(&mut rig, index);
        rig.run_for(u64::from(GRACE) - 1);
        assert_eq!(rig.moves(), moves);
        rig.run_for(200);
        assert_eq!((rig.moves(), rig.client(index).dropped()), (moves + 1, None));
    }
}

#[test]
fn a_drop_that_is_taken_back_or_reloaded_never_counts() {
    let undoings: [fn(&mut Table); 2] = [|it| it.gesture(0, Gesture::TakeBack), |it| it.reload(0)];
    for undo in undoings {
        let mut rig = Rig::local(BLUFF, 1, seating(1, 3));
        let moves = drop_a_move(&mut rig, 0);
        rig.run_for(2000);
        undo(&mut rig);
        rig.run_for(60_000);
        assert_eq!(rig.moves(), moves);
    }
}

#[test]
fn the_grace_stands_still_under_a_sheet() {
    let mut rig = Rig::local(BLUFF, 1, seating(1, 3));
    let moves = drop_a_move(&mut rig, 0);
    rig.attend(0, |it| it.is_covered = true);
    rig.run_for(60_000);
    assert_eq!((rig.moves(), rig.client(0).dropped().is_some()), (moves, true));
}
