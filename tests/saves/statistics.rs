//! Counting matches, and merging the statistics of several devices.

use serde_json::{Value, json};
use tell_time::engine::{Chance, Seat, SeatSet, Table, Teamwork, Viewer};
use tell_time::games::take_time::{Dial, Setup, TakeTime};
use tell_time::save::bluff_stats::BluffStats;
use tell_time::save::replay::ReplaySummary;
use tell_time::save::statistics::{
    CountedMatch, Counts, ResultHistory, Statistics, StatisticsUpdate,
};
use tell_time::save::{Origin, decode, encode};

use crate::support::*;

fn summary(id: u32, winners: SeatSet) -> ReplaySummary {
    let (origin, played_at, puzzle) = Default::default();
    ReplaySummary { game: "game".into(), id, origin, played_at, lineup: lineup(3), winners, puzzle }
}

fn outcome(summary: &ReplaySummary) -> CountedMatch {
    CountedMatch::of(summary, None, &[], SeatSet::EMPTY)
}

/// A match in which the winner told `id` lies, so that the total of lies shows which matches have
/// been counted.
pub fn game(id: u32) -> CountedMatch {
    let bluff_stats = BluffStats { lies: id, ..BluffStats::default() };
    CountedMatch::of(&summary(id, SeatSet::only(Seat::FIRST)), None, &[bluff_stats], SeatSet::EMPTY)
}

fn after(mut statistics: Statistics, ids: impl IntoIterator<Item = u32>) -> Statistics {
    for id in ids {
        statistics.count(game(id));
    }
    decode(&encode(&statistics)).unwrap()
}

fn of(ids: impl IntoIterator<Item = u32>) -> Statistics {
    after(Statistics::default(), ids)
}

fn totals(statistics: &Statistics) -> Counts {
    statistics.totals(&str::to_owned)
}

#[track_caller]
fn assert_counts(statistics: &Statistics, ids: impl IntoIterator<Item = u32>) {
    let ids: Vec<u32> = ids.into_iter().collect();
    let lies = totals(statistics).games.first().map_or(0, |game| game.players[0].bluff_stats.lies);
    assert_eq!((statistics.played(), lies), (ids.len() as u32, ids.iter().sum()));
}

fn rows(counts: &Counts) -> Vec<(&str, bool, u32, u32)> {
    let players = counts.games[0].players.iter();
    players.map(|player| (player.name.as_str(), player.is_bot, player.played, player.won)).collect()
}

#[test]
fn a_game_is_counted_once_by_player_and_by_clock() {
    let (mut statistics, all) = (Statistics::default(), SeatSet::all(3));
    let reborn = Dial::with_handicaps(clock("2-4"), handicaps(1, clock("2-4")));
    for (id, dial, winners, origin) in [
        (1, dial("2-4"), all, Origin::Campaign),
        (1, dial("2-4"), all, Origin::Campaign),
        (2, dial("2-4"), SeatSet::EMPTY, Origin::Campaign),
        (3, reborn, all, Origin::Rebirth),
        (1, dial("2-4"), all, Origin::Campaign),
    ] {
        let setup = Setup { handicaps: dial.handicaps, ..setup("2-4", 3) };
        let view = Table::<TakeTime>::deal(setup, 0.into()).view(Viewer::Public);
        let puzzle = TakeTime::puzzle(&view).map(|puzzle| puzzle.name);
        let summary = ReplaySummary { origin: Some(origin), ..summary(id, winners) };
        statistics.count(CountedMatch::of(&summary, puzzle, &[], SeatSet::EMPTY));
    }
    let totals = totals(&statistics);
    let clocks: Vec<_> = totals
        .puzzles
        .iter()
        .map(|puzzle| (puzzle.name.as_str(), puzzle.attempts, puzzle.passes))
        .collect();
    assert_eq!(clocks, [("2-4 rebirth", 1, 1), ("2-4", 2, 1)]);
    assert_eq!(rows(&totals), [("P0", false, 3, 2), ("P1", true, 3, 2), ("P2", true, 3, 2)]);
}

#[test]
fn a_game_that_a_bot_has_played_for_a_person_is_not_theirs() {
    let (mut statistics, first) = (of([1]), SeatSet::only(Seat::FIRST));
    statistics.count(CountedMatch::of(&summary(2, first), None, &[], first));
    let totals = totals(&statistics);
    assert_eq!(rows(&totals), [("P1", true, 2, 0), ("P2", true, 2, 0), ("P0", false, 1, 1)]);
}

#[test]
fn names_that_read_alike_share_a_row() {
    let mut statistics = Statistics::default();
    for (id, name) in (0..).zip(["Zoé", "Zoe\u{301}", "ZOÉ", "Zoe"]) {
        let mut summary = summary(id, SeatSet::EMPTY);
        summary.lineup[Seat::FIRST].name = name.into();
        statistics.count(outcome(&summary));
    }
    let totals = totals(&statistics);
    let people: Vec<_> = rows(&totals).into_iter().filter(|&(_, is_bot, ..)| !is_bot).collect();
    assert_eq!(people, [("Zoe", false, 1, 0), ("Zoé", false, 3, 0)]);
}

#[test]
fn the_statistics_keep_regulars_and_stop_growing() {
    let (mut statistics, mut sizes) = (Statistics::default(), Vec::new());
    for id in 10_000..12_400 {
        let mut summary = summary(id, SeatSet::only(Seat::FIRST));
        summary.lineup[Seat::SECOND].name = format!("Guest {id}");
        statistics.count(outcome(&summary));
        sizes.extend((id % 1200 == 399).then(|| encode(&statistics).len()));
    }
    let players = &totals(&decode(&encode(&statistics)).unwrap()).games[0].players;
    assert_eq!((players.len(), players[0].won), (Counts::MAX_PLAYERS, 2400));
    assert!(sizes.len() == 2 && sizes[1] == sizes[0], "{sizes:?}");
}

#[test]
fn two_devices_add_up_and_a_game_that_both_saw_is_counted_once() {
    let (one, other) = (of([1, 2, 50]), of([3, 4, 50]));
    let sum = one.clone().merged_with(other.clone()).unwrap();
    assert_counts(&sum, [1, 2, 3, 4, 50]);
    assert_eq!(sum.clone().merged_with(other.clone()).unwrap(), sum);
    assert_counts(&other.merged_with(sum).unwrap(), [1, 2, 3, 4, 50]);
}

#[test]
fn one_deal_that_ends_in_two_ways_on_two_devices_is_two_games() {
    let mut lost = Statistics::default();
    lost.count(outcome(&summary(1, SeatSet::EMPTY)));
    assert_eq!(of([1]).merged_with(lost).unwrap().played(), 2);
}

#[test]
fn an_old_backup_adds_nothing_however_old_it_is() {
    let old = of(1..=5);
    for last in [6, 150, 1500] {
        let now = after(old.clone(), 6..=last);
        assert_eq!(now.clone().merged_with(old.clone()).unwrap(), now);
        assert_counts(&old.clone().merged_with(now).unwrap(), 1..=last);
    }
}

#[test]
fn two_diverged_copies_count_their_common_games_once() {
    let past = of(1..=250);
    let (one, other) = (after(past.clone(), 251..=260), after(past, 261..=263));
    let sum = one.merged_with(other.clone()).unwrap();
    assert_counts(&sum, 1..=263);
    assert_counts(&sum.merged_with(other).unwrap(), 1..=263);
}

#[test]
fn devices_that_play_apart_and_together_and_swap_backups_count_each_game_once() {
    for seed in 0..6 {
        let mut chance = Chance::new(seed.into());
        let mut devices = vec![(Statistics::default(), Vec::<u32>::new()); 3];
        for id in 1..700 {
            let [one, other] = [0; 2].map(|_| chance.below(3) as usize);
            for device in if chance.percent(20) { vec![one, other] } else { vec![one] } {
                let (statistics, ids) = &mut devices[device];
                statistics.count(game(id));
                ids.push(id);
            }
            if chance.percent(15) {
                let (theirs, their_ids) = devices[other].clone();
                let (ours, ids) = &mut devices[one];
                *ours = ours.clone().merged_with(theirs).unwrap();
                ids.extend(their_ids);
                ids.sort_unstable();
                ids.dedup();
                assert_counts(ours, ids.clone());
            }
        }
    }
}

#[test]
fn cleared_games_are_not_counted_again_but_a_backup_brings_them_back() {
    let backup = of([1, 2]);
    let mut statistics = backup.clone();
    statistics.clear();
    let statistics = after(statistics, [2, 3]);
    assert_counts(&statistics, [3]);
    assert_counts(&statistics.merged_with(backup).unwrap(), [1, 2, 3]);
}

#[test]
fn statistics_are_not_added_beyond_what_an_entry_can_hold() {
    let device = |number: u32| of(number * 1000..number * 1000 + 100);
    let sums = (1..200).scan(device(0), |sum, number| {
        *sum = sum.clone().merged_with(device(number))?;
        Some(encode(sum).len())
    });
    let largest = sums.last().unwrap();
    assert!((Statistics::IMPORT_LIMIT - 20_000..=Statistics::IMPORT_LIMIT).contains(&largest));
}

fn version_1() -> Value {
    let entries: Value = fixture("saves/v1-history.json").parse().unwrap();
    entries[Statistics::KEY].as_str().unwrap().parse().unwrap()
}

#[test]
fn version_1_statistics_load_without_loss_and_are_not_counted_twice() {
    let old: Statistics = decode(&version_1().to_string()).unwrap();
    for part in ["games", "clocks"] {
        assert_eq!(json!(totals(&old))[part], version_1()["data"][part]);
    }
    let now = after(old.clone(), 1..=3);
    assert_eq!(now.clone().merged_with(old.clone()).unwrap().played(), old.played() + 3);

    let mut elsewhere = version_1();
    elsewhere["data"]["latest"] = (100..100 + old.played()).collect();
    let sum = now.merged_with(decode(&elsewhere.to_string()).unwrap()).unwrap();
    assert_eq!(sum.played(), 2 * old.played() + 3);
}

#[test]
fn mutated_statistics_are_refused_or_add_up() {
    let sum = of(1..=3).merged_with(decode(&version_1().to_string()).unwrap()).unwrap();
    let texts = mutants(&encode(&sum), 1000).chain(mutants(&version_1().to_string(), 1000));
    let opened = texts.filter_map(|text| decode::<Statistics>(&text).ok()).map(|mutant| {
        let added = after(mutant.merged_with(sum.clone()).unwrap(), 7..=9);
        assert!(totals(&added).played() >= 3);
    });
    assert!((100..1900).contains(&opened.count()));
}

#[test]
fn results_over_time_are_each_persons_own_and_leave_out_what_was_undone() {
    let mut statistics = Statistics::default();
    for id in 0..12 {
        let winner = if id < 2 { Seat::FIRST } else { Seat::SECOND };
        statistics.count(outcome(&summary(id, SeatSet::only(winner))));
    }
    let real = |id, passed| CountedMatch::with_real_cards("team", id, "1-1".into(), passed);
    for (id, passed) in [(20, false), (21, false), (22, true)] {
        statistics.count(real(id, passed));
    }
    statistics.apply(StatisticsUpdate::Undo(real(21, false)));

    let [person] = &statistics.histories("game", &str::to_lowercase)[..] else { panic!() };
    assert_eq!(person.player.as_deref(), Some("p0"));
    assert_eq!(person.trend(), [100, 100, 66, 50, 40, 33, 28, 25, 22, 20, 10, 0]);
    let team = ResultHistory { player: None, wins: vec![false, true] };
    assert_eq!(statistics.histories("team", &str::to_owned), [team]);
}
