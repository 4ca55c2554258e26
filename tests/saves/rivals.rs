//! The notes on rivals, and the remark on a person's own habit.

use serde_json::json;
use tell_time::bots::Bots;
use tell_time::bots::rivals::{Cue, Deed, Habit};
use tell_time::engine::*;
use tell_time::games::AllGames;
use tell_time::games::bluff::Bluff;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::time_bluff::TimeBluff;
use tell_time::save::bluff_stats::ClaimOutcome;
use tell_time::save::habits::{HabitRemark, Sightings, SplitTally, Tally};
use tell_time::save::link::SentDeal;
use tell_time::save::rival_notes::{NotesPage, RivalNotes};
use tell_time::save::series::{Series, SeriesChange};
use tell_time::save::*;

use crate::saves::import::import_entries;
use crate::saves::links::play_out;
use crate::support::browser::FakeStorage;
use crate::support::*;

/// Claims from words such as `0:2L1`: seat 0 played two cards, it was a lie (`T` if true), and seat 1
/// called it. Each leaves five cards in the hand, and is played on an empty pile.
fn claims(text: &str) -> Vec<ClaimOutcome> {
    let claim = |word: &str| {
        let digit = |index: usize| word.as_bytes().get(index).map(|digit| digit - b'0');
        let by = seat(digit(0).unwrap());
        let facts = ClaimFacts {
            player: by,
            cards: digit(2).unwrap(),
            value: 1,
            pile_before: 0,
            cards_left: 5,
        };
        ClaimOutcome {
            frame: 0,
            by,
            is_lie: word.contains('L'),
            facts: Some(facts),
            was_open: true,
            challenger: digit(4).map(seat),
        }
    };
    text.split_whitespace().map(claim).collect()
}

fn tally(done: u16, occasions: u16) -> Tally {
    Tally { done, occasions }
}

const LIES_WITH_ONE: Habit = Habit {
    deed: Deed::Lie,
    cue: Cue::CardsAtLeast(2),
    on_cue: Some(false),
    otherwise: Some(true),
};

#[test]
fn the_notes_count_only_the_lies_that_were_turned_over_and_the_calls_that_could_be_seen() {
    let seen = Sightings::of(
        &claims("1:1L 1:1L0 1:2T2 1:3L  0:1T 0:1L1 0:1L2 2:1T 0:6L"),
        seat(1),
        LIES_WITH_ONE,
    );
    assert_eq!(seen.habit, SplitTally { on_cue: tally(0, 1), otherwise: tally(1, 1) });
    assert_eq!((seen.lies, seen.calls), (tally(1, 2), tally(1, 4)));
}

#[test]
fn a_habit_is_shown_once_both_of_its_sides_have_been_seen_four_times() {
    let shows =
        |text: String| Sightings::of(&claims(&text), seat(1), LIES_WITH_ONE).show(LIES_WITH_ONE);
    assert!(shows("1:1L0 1:2T0 ".repeat(4)));
    assert!(!shows("1:1L0 1:2T0 ".repeat(3)) && !shows("1:1L0 1:2T ".repeat(9)));
}

#[test]
fn the_remark_names_the_clearest_leaning_with_its_true_counts() {
    let remark = |text: &str| HabitRemark::on(&claims(text), seat(0), 3);
    let seen = SplitTally { on_cue: tally(1, 3), otherwise: tally(3, 3) };
    let fewer_with_several = HabitRemark::Leaning { index: 0, is_more: false, seen };
    assert_eq!(remark("0:1L 0:2T 0:1L 0:2L 0:1L 0:3T 1:1L0"), Some(fewer_with_several));
    assert_eq!(
        remark("0:1L 0:2T 0:1L 0:2L 0:1T 0:2L 1:1L0"),
        Some(HabitRemark::Lied { lies: 4, plays: 6 })
    );
    assert_eq!(remark("0:1L 0:2T 0:1T 1:1L"), Some(HabitRemark::NeverCalled));
    assert_eq!(remark("0:1T 0:2T 0:1T"), Some(HabitRemark::NeverLied { plays: 3 }));
    assert_eq!(remark("0:1T 1:1T0 1:1T0 2:1T0"), Some(HabitRemark::NeverCalledRight { calls: 3 }));
    assert_eq!(remark("1:1T"), None);
}

/// A stored page of Office's notes. Each of the `ids` is a match, played at that time.
fn page(rival: &str, is_beaten: bool, ids: impl IntoIterator<Item = u32>) -> serde_json::Value {
    let seen = Sightings { calls: tally(1, 2), ..Default::default() };
    let meeting = |id| json!({ "id": id, "played_at": id, "has_won": false, "seen": seen });
    json!({ "game": "office", "rival": rival, "is_beaten": is_beaten, "meetings": Vec::from_iter(ids.into_iter().map(meeting)) })
}

fn stored(pages: &[serde_json::Value]) -> Result<SaveEntry, LoadError> {
    let text = json!({ "version": VERSION, "data": { "pages": pages } }).to_string();
    SaveEntry::decode::<AllGames>(RivalNotes::KEY, &text)
}

#[test]
fn an_import_keeps_both_devices_rungs_and_counts_no_match_twice() {
    let browser = FakeStorage::default();
    let mut store = Store::new(&browser);
    let ours = stored(&[page("pip", true, [1, 3]), page("mabel", false, 10..35)]).unwrap();
    let theirs = stored(&[page("pip", false, [2, 3]), page("mabel", true, [5, 40])]).unwrap();
    for entry in [ours, theirs.clone(), theirs] {
        import_entries(&mut store, &[entry], None);
    }
    let notes: RivalNotes = store.load(RivalNotes::KEY).unwrap();
    assert_eq!(notes.rungs_won("office", Shedding::<Office>::LADDER.unwrap().rivals()), 2);
    assert_eq!(notes.rungs_won("bluff", Shedding::<Bluff>::LADDER.unwrap().rivals()), 0);
    assert_eq!(notes.page("office", Rival::Pip).seen().calls, tally(3, 6));
    let ids = Vec::from_iter(
        notes.page("office", Rival::Mabel).meetings.iter().map(|meeting| meeting.id),
    );
    assert_eq!((ids.len(), ids[0], ids[24]), (NotesPage::MAX_MEETINGS, 11, 40));
}

#[test]
fn impossible_notes_are_refused() {
    let mut more_calls_than_claims = page("pip", true, [1]);
    more_calls_than_claims["meetings"][0]["seen"]["calls"]["done"] = 3.into();
    let too_many = vec![page("pip", true, []); 41];
    for pages in [
        &[more_calls_than_claims][..],
        &[page("pip", true, 0..26)],
        &[page("bob", true, [])],
        &too_many,
    ] {
        assert!(stored(pages).is_err());
    }
}

fn check_ladder<G: SeriesGame + Bots>(champion: Rival) {
    let rivals = G::LADDER.unwrap().rivals();
    assert_eq!((rivals.map(Rival::rung), rivals[7]), ([0, 1, 2, 3, 4, 5, 6, 7], champion));
    for rival in rivals {
        let mut series = Series::<G>::usual(lineup(3), Default::default());
        series.change(SeriesChange::Challenge(lineup(1)[seat(0)].clone(), rival), None, seeds(1));
        let mut series: Series<G> = decode(&encode(&series)).unwrap();
        let dealt = series.current_match.as_mut().unwrap();
        assert!(dealt.origin == Origin::Ladder && dealt.lineup.error(G::PLAYERS).is_none());

        let link = SentDeal::of(&play_out(dealt), seat(0)).unwrap().code();
        let received = SentDeal::open::<G>(&link).unwrap().lineup(&|number| number.to_string());
        assert_eq!(received.values()[1..], dealt.lineup.values()[1..]);
        assert_eq!(received[seat(1)], rival.into());
    }
}

#[test]
fn every_rung_can_be_dealt_saved_and_sent_as_a_link() {
    check_ladder::<Shedding<Bluff>>(Rival::Vesper);
    check_ladder::<Shedding<Office>>(Rival::Tom);
    check_ladder::<TimeBluff>(Rival::Tom);
}
