//! Backups, replays and statistics work for [`Coins`], a game that no shared code names.
//! `random_faults.rs` plays it alone, round one device and online.

use tell_time::engine::{Playable, Viewer};
use tell_time::save::import::{ImportCandidate, import};
use tell_time::save::replay::{EncodedReplay, Replay, ReplaySummary};
use tell_time::save::*;

use crate::play::coins::Coins;
use crate::play::simulator::*;

#[test]
fn a_backup_takes_a_match_to_another_device_where_it_is_finished_and_archived() {
    let mut old = Simulator::local(COINS, 1, people_and_bots(1, 2));
    old.set_autoplay(true);
    old.run_until(|sim| sim.moves() == 2);
    let file = Backup::write(&SaveEntry::all(&old.devices[0].store), &[]);

    let backup = Backup::read::<Games>(&file).unwrap();
    assert_eq!(
        backup.entries[0].contents,
        Contents::Series { game: "coins", is_in_play: true, wins: 0 }
    );
    let mut new = Simulator::local(COINS, 2, people_and_bots(1, 1));
    let store = &mut new.devices[0].store;
    store.remove("coins:1");
    let candidates = ImportCandidate::all(store, &backup.entries);
    assert_eq!(import(store, &candidates, &[0]).unwrap().stored, 1);
    new.reload(0);
    assert_eq!((new.current_match().id, new.moves()), (old.current_match().id, 2));

    new.play_to_end();
    let EncodedReplay { summary, replay, .. } = &new.devices[0].archive[0];
    let (summary, replay): (ReplaySummary, Replay<Coins>) =
        (decode(summary).unwrap(), decode(replay).unwrap());
    assert_eq!((summary.game.as_str(), summary.origin), ("coins", Some(Origin::Series)));
    assert_eq!(summary.winners, Coins::winners(&new.current_match().table.view(Viewer::Public)));
    assert_eq!(replay.decisions().count(), new.moves());
    assert_eq!(new.devices[0].statistics().totals(&str::to_owned).games[0].game, "coins");
}

#[test]
fn a_release_without_the_game_names_the_entry_that_it_leaves_out() {
    let sim = Simulator::local(COINS, 1, people_and_bots(1, 2));
    let file = Backup::write(&SaveEntry::all(&sim.devices[0].store), &[]);
    let backup = Backup::read::<tell_time::games::AllGames>(&file).unwrap();
    assert_eq!(backup.unreadable, [("coins:1".to_owned(), LoadError::Unrecognised)]);
}
