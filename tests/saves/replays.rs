//! Move logs and replays, and the awards that are worked out from them.

use serde_json::Value;
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::Bluffing;
use tell_time::engine::*;
use tell_time::games::bluff::Bluff;
use tell_time::games::office::Office;
use tell_time::games::shedding::{self, Shedding};
use tell_time::games::take_time::{Action, ClockId, TakeTime};
use tell_time::games::time_bluff::TimeBluff;

use tell_time::save::bluff_stats::{Award, BluffStats, MatchFacts, Victory};
use tell_time::save::replay::{Replay, ReplaySummary};
use tell_time::save::take_time::TakeTimeSave;
use tell_time::save::*;

use crate::saves::campaign::play_out;
use crate::support::*;

/// The game's tutorial, played to its end. It is scripted, so every lie in it is known.
fn tutorial<G: Playable>() -> Match<G> {
    let Tutorial { game, steps } = G::tutorial();
    let (lineup, table) = (lineup(game.players()), Table::with_game(game, Chance::new(0.into())));
    let mut current_match = Match::from_table(table, lineup, Origin::Tutorial, seeds(0));
    for step in steps {
        let (seat, action) = match step {
            TutorialStep::Read => continue,
            TutorialStep::Move(action) => (Seat::FIRST, action),
            TutorialStep::Other(seat, action) => (seat, action),
        };

        current_match
            .submit(Input { prompt: current_match.table.prompt(), seat, action }, false)
            .unwrap();
    }
    current_match
}

fn replay<G: Playable>() -> Replay<G> {
    let current_match = tutorial::<G>();
    Replay::of(&current_match.move_log.unwrap(), current_match.lineup).unwrap()
}

/// Each claim as its seat, then `t` for true or `l` for a lie, then the seat of any challenger.
fn claims<G: Playable>() -> String {
    let claims = replay::<G>().claims().into_iter().map(|claim| {
        let challenger = claim.challenger.map(|seat| seat.index().to_string()).unwrap_or_default();
        format!("{}{}{challenger}", claim.by.index(), if claim.is_lie { 'l' } else { 't' })
    });
    claims.collect::<Vec<_>>().join(" ")
}

#[test]
fn every_lie_is_marked_caught_or_not() {
    assert_eq!(claims::<Shedding<Bluff>>(), "0t 1t 2l0 0l 2t 2t 0t1");
    assert_eq!(claims::<Shedding<Office>>(), "0t 1l0 0t 1t 0l 1t 0t");
    assert_eq!(claims::<TimeBluff>(), "0t 1l0 0l 1t 0t1");
    assert_eq!(claims::<TakeTime>(), "");
}

#[test]
fn the_awards_go_to_those_who_earned_them() {
    let all = BluffStats::of(&replay::<Shedding<Bluff>>().claims(), 3);
    assert_eq!(
        all[seat(0)],
        BluffStats { plays: 3, lies: 1, caught: 0, challenges: 1, right_challenges: 1 }
    );
    let winners = |all: &BySeat<BluffStats>| {
        Award::ALL.map(|award| {
            award.winners(all).map(|(seats, _)| seats.iter().map(Seat::index).collect::<Vec<_>>())
        })
    };
    assert_eq!(winners(&all), [Some(vec![0, 2]), Some(vec![0]), Some(vec![0])]);

    // Challenging everything exposes the most lies, but does not earn the award.
    let challenger = |challenges, right_challenges| BluffStats {
        challenges,
        right_challenges,
        ..BluffStats::default()
    };
    let all = [challenger(9, 4), challenger(2, 2), challenger(0, 0)].into_iter().collect();
    assert_eq!(winners(&all), [None, None, Some(vec![1])]);
}

#[test]
fn a_very_long_game_keeps_its_latest_moves_within_one_packet() {
    let setup = shedding::Setup { options: (), players: 12, starter: None };
    let (mut current_match, mut chance) = (
        Match::<Shedding<Office>>::deal(setup, lineup(12), Origin::Series, seeds(1)),
        Chance::new(1.into()),
    );
    let (mut largest, mut restarts, mut before) = (0, 0, 0);
    for step in 0.. {
        let Some(seat) = current_match.table.awaited().first() else { break };
        let view = current_match.table.view(Viewer::Seat(seat));
        // Big lies that are always challenged make the largest moves, and never end the match.
        let mut cards = view.hand.clone();
        chance.shuffle(&mut cards);
        cards.pop();
        let action = match view.challengeable_play() {
            _ if step > 4000 || cards.is_empty() => {
                Shedding::<Office>::EASY(&Knowledge::of(&current_match.table, seat), &mut chance)
            }
            Some(_) => shedding::CHALLENGE,
            None => shedding::Action::Play { cards, claim: view.turn_rules.claim.unwrap() },
        };
        current_match
            .submit(Input { prompt: current_match.table.prompt(), seat, action }, false)
            .unwrap();
        let length = current_match.move_log.as_ref().unwrap().moves().count();
        restarts += usize::from(length < std::mem::replace(&mut before, length));
        largest = largest.max(if length % 8 == 7 {
            json(&json(&current_match.move_log)).len()
        } else {
            0
        });
    }
    assert!(restarts > 0 && (32_000..60_000).contains(&largest), "{restarts}, {largest}");
    let replay = Replay::of(&current_match.move_log.unwrap(), current_match.lineup).unwrap();
    assert!(replay.is_partial && !self::replay::<TimeBluff>().is_partial);
    assert!(replay.frames.len() > 100);
}

#[test]
fn a_mutated_move_log_or_replay_is_refused_or_can_be_stepped_through() {
    fn check<G: Playable>() {
        let go_through = |replay: Replay<G>| {
            BluffStats::of(&replay.claims(), replay.lineup.players());
            for frame in &replay.frames {
                frame.game.view(Viewer::Seat(Seat::SECOND));
            }
            G::winners(&replay.end())
        };
        let (current_match, mut opened) = (tutorial::<G>(), 0);
        for text in mutants(&json(&current_match.move_log), 400) {
            let replay = read(&text)
                .ok()
                .and_then(|move_log| Replay::of(&move_log, current_match.lineup.clone()));
            opened += replay.map(go_through).iter().count();
        }
        for text in mutants(&encode(&replay::<G>()), 200) {
            opened += decode(&text).map(go_through).iter().count();
        }
        assert!((10..500).contains(&opened), "{opened} opened");
    }
    check::<TakeTime>();
    check::<TimeBluff>();
    check::<Shedding<Bluff>>();
    check::<Shedding<Office>>();
}

#[test]
fn a_replay_with_no_move_is_refused() {
    let mut replay = replay::<Shedding<Bluff>>();
    replay.frames.drain(..replay.frames.len() - 1);
    assert_eq!(replay.validate(), Err(ValidationError("moves")));
}

#[test]
fn a_move_log_knows_the_seats_in_which_a_bot_has_made_a_move() {
    let mut current_match =
        Match::<TakeTime>::deal(setup("1-1", 3), lineup(3), Origin::Series, seeds(1));
    for (by, stand_ins) in
        [(0, SeatSet::only(seat(1))), (2, SeatSet::only(seat(2))), (1, SeatSet::EMPTY)]
    {
        current_match.stand_ins = stand_ins;
        let (prompt, action) = (current_match.table.prompt(), Action::Look);
        current_match.submit(Input { prompt, seat: seat(by), action }, false).unwrap();
    }
    let move_log: MoveLog<TakeTime> = read(&json(&current_match.move_log)).unwrap();
    assert_eq!(move_log.stood_in, SeatSet::only(seat(2)));
    assert_eq!(move_log.stand_in_moves().collect::<Vec<_>>(), [false, true, false]);
}

/// Real entries, from `localStorage` and from IndexedDB.
#[test]
fn version_1_replays_load_without_loss() {
    fn reopened<T: Stored>(key: &str) -> T {
        let entries: Value = serde_json::from_str(&fixture("saves/v1-history.json")).unwrap();
        decode_without_loss(entries[key].as_str().unwrap())
    }
    fn check<G: Playable>(game: &str) {
        let replay: Replay<G> = reopened(&format!("record:{game}"));
        assert_eq!(replay.decisions().count(), 0);
        // A summary's dial has become its puzzle.
        let entries: Value = fixture("saves/v1-history.json").parse().unwrap();
        let text = entries[format!("summary:{game}")].as_str().unwrap();
        let (summary, mut old) =
            (decode::<ReplaySummary>(text).unwrap(), text.parse::<Value>().unwrap());
        let dial =
            old["data"].as_object_mut().unwrap().remove("dial").filter(|dial| !dial.is_null());
        decode_without_loss::<ReplaySummary>(&old.to_string());
        assert_eq!(summary.puzzle.map(|details| details.parse::<Value>().unwrap()), dial);
        assert_eq!(
            (G::winners(&replay.end()), dial.is_some()),
            (summary.winners, game == "take-time")
        );
    }
    check::<TakeTime>("take-time");
    check::<TimeBluff>("time-bluff");
    check::<Shedding<Bluff>>("bluff");
    check::<Shedding<Office>>("office");
    assert_eq!(reopened::<SeenTutorials>(SeenTutorials::KEY).games, ["bluff"]);
    assert_eq!(reopened::<Settings>(Settings::KEY).language, Some(Language::En));

    let mut save: TakeTimeSave = reopened("take-time:1");
    assert!(save.overview().is_rebirth() && save.in_play().unwrap().passing.is_some());
    assert!(save.progress().unwrap().was_hinted(ClockId::FIRST));
    play_out(&mut save);
}

#[test]
fn a_victory_is_classified_by_how_its_winner_played() {
    use Victory::*;
    let told = |plays: &[(bool, bool)]| {
        let claim =
            |&(is_lie, is_challenged): &(bool, bool)| tell_time::save::replay::ClaimOutcome {
                frame: 0,
                by: seat(0),
                is_lie,
                facts: Some(ClaimFacts {
                    player: seat(0),
                    cards: 1,
                    value: 1,
                    pile_before: 0,
                    cards_left: 0,
                }),
                was_open: true,
                challenger: is_challenged.then_some(seat(1)),
            };
        let facts =
            MatchFacts { claims: plays.iter().map(claim).collect(), ..MatchFacts::default() };
        Victory::of(&facts, seat(0), 2)
    };
    let [truth, challenged, lie, caught] =
        [(false, false), (false, true), (true, false), (true, true)];
    assert_eq!(told(&[]), None);
    assert_eq!(told(&[truth, challenged]), Some(Honest));
    assert_eq!(told(&[caught, lie]), Some(LastLie));
    assert_eq!(told(&[lie, challenged]), Some(LastTruth));
    assert_eq!(told(&[lie, lie, truth]), Some(Uncaught(2)));
    assert_eq!(told(&[lie, caught, truth]), Some(Comeback(1)));
}

#[test]
fn a_match_is_said_to_end_on_a_lie_only_if_that_lie_emptied_the_winners_hand() {
    use tell_time::games::time_bluff::{Event, Options};
    let mut endings = [0; 2];
    for seed in 0..80 {
        let setup = TimeBluff::setup(Options { target: 0, ..Options::default() }, 6, None);
        let mut current_match =
            Match::<TimeBluff>::deal(setup, lineup(6), Origin::Series, seeds(seed));
        let replay = crate::saves::links::play_out(&mut current_match);
        let has_run_out =
            current_match.table.log().any(|(_, _, event)| *event == Event::RoundOver(None));
        let winner = TimeBluff::winners(&replay.end()).first().unwrap();
        let told = Victory::of(&replay.facts(), winner, 6);
        assert_eq!(told == Some(Victory::OutOfCards), has_run_out, "{seed}");
        if told == Some(Victory::LastLie) {
            let last = *replay.claims().last().unwrap();
            let after = replay.frames[last.frame..].iter();
            let mut statuses =
                after.map(|frame| TimeBluff::challenge_status(&frame.game.view(Viewer::Public)));
            assert!(
                last.by == winner
                    && statuses.any(|status| status == Some(ChallengeStatus::LastCards)),
                "{seed}"
            );
        }
        endings[usize::from(has_run_out)] += 1;
    }
    assert!(endings.iter().all(|&count| count > 3), "{endings:?}");
}

#[test]
fn a_partial_replay_never_calls_a_victory_honest() {
    let whole = replay::<Shedding<Bluff>>().facts();
    let told = |is_partial| Victory::of(&MatchFacts { is_partial, ..whole.clone() }, seat(1), 3);
    assert_eq!([false, true].map(told), [Some(Victory::Honest), None]);
}
