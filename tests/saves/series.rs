//! The saves of games that are played as a series.

use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Input, Lineup, SeriesGame, Viewer};
use tell_time::games::AllGames;
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::office::Office;
use tell_time::games::shedding::{Phase, Shedding, SheddingGame};
use tell_time::games::time_bluff::{self, TimeBluff};
use tell_time::save::office::PartyMode;
use tell_time::save::series::{ChallengeTimeLimit, Series, SeriesChange, SeriesGoal, Standings};
use tell_time::save::{GameSave, Loss, SaveEntry, Store, decode, encode};

use crate::saves::format::{each_mutant, version_1};
use crate::saves::import::import_entries;
use crate::support::browser::FakeStorage;
use crate::support::*;

type BluffSeries = Series<Shedding<Bluff>>;
type OfficeSeries = Series<Shedding<Office>>;

fn play_out<G: SeriesGame + Bots>(series: &mut Series<G>) {
    while let Some(current_match) = &series.current_match
        && let Some(seat) = current_match.first_bot(current_match.table.awaited())
    {
        let knowledge = Knowledge::of(&current_match.table, seat);
        let action = G::NORMAL(&knowledge, &mut current_match.bot_chance(seat));
        series.submit(Input { prompt: current_match.table.prompt(), seat, action }, false).unwrap();
    }
    assert!(decode::<Series<G>>(&encode(series)).is_ok());
}

fn played<G: SeriesGame + Bots>(seed: u64) -> Series<G> {
    let mut series =
        Series::new(Standings::new(lineup(4), Some(seat(2)), ChallengeTimeLimit::Usual));
    series.change(SeriesChange::Deal, None, seeds(seed));
    play_out(&mut series);
    series
}

fn phase<K: SheddingGame>(series: &Series<Shedding<K>>) -> Phase {
    series.current_match.as_ref().unwrap().table.view(Viewer::Public).phase
}

#[test]
fn in_bluff_the_last_winner_starts_and_the_table_keeps_a_tally() {
    for seed in 0..8 {
        let mut series: BluffSeries = played(seed);
        let Phase::Won(winner) = phase(&series) else { panic!() };
        assert_eq!(
            (series.standings.wins[winner], series.standings.wins.values().iter().sum()),
            (1, 1_u16)
        );
        series.change(SeriesChange::Deal, None, seeds(99));
        assert_eq!(phase(&series), Phase::Turn(winner));
    }
}

#[test]
fn in_office_the_last_hired_starts_every_game() {
    for seed in 0..8 {
        let mut series: OfficeSeries = played(seed);
        series.change(SeriesChange::Deal, None, seeds(99));
        assert_eq!(phase(&series), Phase::Turn(seat(2)));
    }
}

#[test]
fn wins_and_the_start_follow_a_name_to_its_new_seat() {
    let mut series: BluffSeries = played(1);
    let Phase::Won(winner) = phase(&series) else { panic!() };
    series.standings.reseat(lineup(5).values().iter().rev().cloned().collect::<Lineup>());
    let moved = seat(4 - winner.index() as u8);
    assert_eq!((series.standings.starter, series.standings.wins[moved]), (Some(moved), 1));
}

#[test]
fn a_round_that_is_dealt_from_set_up_keeps_the_tally_and_in_bluff_the_winners_start() {
    let reversed: Lineup = lineup(4).values().iter().rev().cloned().collect();
    let chosen = || Standings::new(reversed.clone(), Some(seat(1)), ChallengeTimeLimit::Unlimited);
    for seed in 0..8 {
        let mut next: BluffSeries = played(seed);
        let Phase::Won(winner) = phase(&next) else { panic!() };
        let moved = seat(3 - winner.index() as u8);
        next.change(SeriesChange::Start(chosen(), next.options), None, seeds(99));
        assert_eq!((phase(&next), next.standings.wins[moved]), (Phase::Turn(moved), 1));
    }
    let mut next: OfficeSeries = played(0);
    next.change(SeriesChange::Start(chosen(), ()), None, seeds(99));
    assert_eq!(
        (next.standings.starter, next.standings.time_limit),
        (Some(seat(1)), ChallengeTimeLimit::Unlimited)
    );
}

#[test]
fn the_window_lasts_a_minute_unless_a_device_is_shared_or_the_table_chooses() {
    assert_eq!(
        [true, false].map(|is_spread_out| ChallengeTimeLimit::Usual.seconds(is_spread_out)),
        [Some(60), None]
    );
    assert_eq!(
        (
            ChallengeTimeLimit::Seconds(6).seconds(false),
            ChallengeTimeLimit::Unlimited.seconds(true)
        ),
        (Some(6), None)
    );
}

#[test]
fn version_1_series_load_without_loss() {
    let bluff: BluffSeries = decode_without_loss(&version_1("bluff:1"));
    assert_eq!(
        (bluff.options, bluff.standings.time_limit),
        (Variant::American, ChallengeTimeLimit::Seconds(15))
    );
    assert!(matches!(phase(&bluff), Phase::Window(_)) && bluff.standings.countdown.is_some());

    let office: OfficeSeries = decode_without_loss(&version_1("office:1"));
    assert!(office.is_in_play());
    let time_bluff: Series<TimeBluff> = decode_without_loss(&version_1("time-bluff:1"));
    let phase = time_bluff.current_match.as_ref().unwrap().table.view(Viewer::Public).phase;
    assert!(matches!(phase, time_bluff::Phase::Steering(..)));
    let party: PartyMode = decode_without_loss(&version_1(PartyMode::KEY));
    assert_eq!(party, PartyMode { is_on: true, with_sips: false, forfeits: vec!["Sing.".into()] });
}

#[test]
fn a_mutated_series_is_refused_or_plays_to_the_end() {
    each_mutant("bluff:1", |mut series: BluffSeries| play_out(&mut series));
    each_mutant("office:1", |mut series: OfficeSeries| play_out(&mut series));
    each_mutant("time-bluff:1", |mut series: Series<TimeBluff>| play_out(&mut series));
}

#[test]
fn a_series_does_not_grow_with_the_games_played() {
    fn largest<G: SeriesGame + Bots>() -> usize {
        let mut series: Series<G> = played(0);
        let sizes = (1..60).map(|seed| {
            series.change(SeriesChange::Deal, None, seeds(seed));
            play_out(&mut series);
            encode(&series).len()
        });
        sizes.max().unwrap()
    }
    let sizes =
        [largest::<Shedding<Bluff>>(), largest::<Shedding<Office>>(), largest::<TimeBluff>()];
    assert!(sizes.iter().all(|&size| size < 48 * 1024), "{sizes:?}");
}

#[test]
fn a_player_who_corrects_their_name_keeps_their_wins() {
    let mut series: BluffSeries = played(1);
    let (Phase::Won(winner), mut renamed) = (phase(&series), lineup(4)) else { panic!() };
    renamed[winner].name = "Corrected".into();
    series.change(SeriesChange::Reseat(renamed), None, seeds(2));
    assert_eq!(series.standings.wins[winner], 1);
}

#[test]
fn a_deal_is_a_loss_only_in_place_of_a_game_in_play() {
    let mut series: BluffSeries = played(1);
    for expected in [None, Some(Loss::Game)] {
        let start = SeriesChange::Start(series.standings.clone(), series.options);
        assert_eq!(BluffSeries::loss(&series.overview(), &start), expected);
        series.change(start, None, seeds(2));
    }
}

#[test]
fn a_series_that_is_imported_over_another_keeps_both_and_comes_in_once() {
    let [ours, theirs] = [1, 2].map(|seed| {
        let mut series: BluffSeries = played(seed);
        series.change(SeriesChange::Deal, None, seeds(seed + 10));
        encode(&series)
    });
    let (browser, file) =
        (FakeStorage::default(), [SaveEntry::decode::<AllGames>("bluff:1", &theirs).unwrap()]);
    let mut store = Store::new(&browser);
    store.put("bluff:1", ours.clone());
    assert_eq!([0; 2].map(|_| import_entries(&mut store, &file, None)), [1, 0]);
    assert_eq!([store.raw("bluff:1"), store.raw("bluff:2")], [Some(ours), Some(theirs)]);
}

#[test]
fn choices_are_kept_for_the_next_deal_and_leave_the_match_in_play() {
    let mut series: BluffSeries = played(1);
    let wins = series.standings.wins.values().to_vec();
    series.change(SeriesChange::Deal, None, seeds(2));
    let before = series.current_match.as_ref().unwrap().table.clone();

    let chosen = Standings::new(lineup(5), None, ChallengeTimeLimit::Seconds(15));
    let change = SeriesChange::Choose(chosen, Variant::American);
    assert_eq!(BluffSeries::loss(&series.overview(), &change), None);
    series.change(change, None, seeds(3));
    let mut series: BluffSeries = decode(&encode(&series)).unwrap();
    assert_eq!(series.current_match.as_ref().unwrap().table, before);
    assert_eq!(series.standings.wins.values(), [wins, vec![0]].concat());

    play_out(&mut series);
    series.change(SeriesChange::Deal, None, seeds(4));
    let view = series.current_match.unwrap().table.view(Viewer::Public);
    assert_eq!((view.players(), view.turn_rules.rank_advances), (5, true));
}

fn deal_and_play<G: SeriesGame + Bots>(series: &mut Series<G>, seed: u64) {
    series.change(SeriesChange::Deal, None, seeds(seed));
    play_out(series);
}

fn total_wins<G: SeriesGame>(series: &Series<G>) -> u16 {
    series.standings.wins.values().iter().sum()
}

/// A new series of Office, played until it has a winner.
fn won_series() -> OfficeSeries {
    let mut series = OfficeSeries::usual(lineup(3), ());
    for seed in 0.. {
        assert_eq!(
            series.standings.wins.values().contains(&3),
            series.standings.champion().is_some()
        );
        if series.standings.champion().is_some() {
            break;
        }
        deal_and_play(&mut series, seed);
        assert_eq!(u64::from(total_wins(&series)), seed + 1);
    }
    series
}

#[test]
fn the_first_to_three_wins_takes_the_series_and_the_next_deal_starts_another() {
    let mut series = won_series();
    assert_eq!(Some(phase(&series)), series.standings.champion().map(Phase::Won));
    deal_and_play(&mut series, 50);
    assert_eq!((total_wins(&series), series.standings.champion()), (1, None));
}

#[test]
fn a_series_that_has_been_won_is_over_even_if_its_winner_leaves() {
    let mut series = won_series();
    let champion = series.standings.champion().unwrap();
    let stayers = series.standings.lineup.iter().filter(|&(seat, _)| seat != champion);
    let stayers = stayers.map(|(_, player)| player.clone()).collect();
    assert!(total_wins(&series) > 3);
    series.change(SeriesChange::Reseat(stayers), None, seeds(0));
    assert_eq!(total_wins(&series), 0);
}

#[test]
fn a_series_from_an_old_save_has_no_end_and_time_bluff_s_has_none_either() {
    let mut series: BluffSeries = decode(&version_1("bluff:1")).unwrap();
    let before = total_wins(&series);
    for seed in 0..12 {
        deal_and_play(&mut series, seed);
    }
    assert_eq!((total_wins(&series), series.standings.champion()), (before + 12, None));
    assert_eq!(
        Series::<TimeBluff>::usual(lineup(3), Default::default()).standings.goal,
        SeriesGoal::Endless
    );
}
