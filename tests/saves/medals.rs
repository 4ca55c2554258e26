//! Medals: what earns them, what an old save proves, and how they are merged.

use tell_time::engine::Viewer;
use tell_time::games::AllGames;
use tell_time::games::take_time::*;
use tell_time::save::take_time::TakeTimeChange::*;
use tell_time::save::take_time::{Medals, TakeTimeSave, UnlockKind};
use tell_time::save::*;

use crate::saves::campaign::{act, fail, play_out};
use crate::saves::import::import_entries;
use crate::support::browser::FakeStorage;
use crate::support::*;

fn held(medals: &Medals, name: &str) -> [bool; 3] {
    Medal::ALL.map(|medal| medals.of(clock(name)).has(medal))
}

fn end_of(save: &TakeTimeSave) -> View {
    save.current_match().unwrap().table.view(Viewer::Public)
}

/// A save whose first attempt at clock 1-1 has been passed, after `prepare` had its way with it.
fn passed(prepare: impl Fn(&mut TakeTimeSave, Seeds)) -> TakeTimeSave {
    let attempt = |seed: u64| {
        let mut save = campaign("Test", 3);
        save.change(Attempt(ClockId::FIRST.into(), false), None, seeds(seed));
        prepare(&mut save, seeds(seed + 100));
        play_out(&mut save);
        save
    };
    (0..20).map(attempt).find(|save| end_of(save).verdict().unwrap().passed()).unwrap()
}

fn awarded(save: &TakeTimeSave) -> Medals {
    let mut medals = Medals::default();
    medals.award(&save.overview(), &end_of(save));
    medals
}

fn proved(save: &TakeTimeSave) -> Medals {
    let mut medals = Medals::default();
    medals.add_proved_by(&save.overview());
    medals
}

#[test]
fn a_token_or_a_hint_costs_the_second_medal_and_the_third_takes_a_plan_made_from_nothing() {
    let plain = passed(|_, _| {});
    let hinted = passed(|save, _| save.current_match_mut().unwrap().is_hinted = true);
    let with_token = passed(|save, seeds| {
        fail(save);
        save.change(Attempt(ClockId::FIRST.into(), true), None, seeds);
    });
    let own = passed(|save, _| {
        act(save, |_| Action::MakeOwn);
        for segment in Segment::ALL {
            let outline = Outline::between(2 * segment.number() - 1, 2 * segment.number());
            act(save, |_| Action::Edit(PlanEdit::Set(OutlinePlace { segment, index: 0 }, outline)));
        }
        let spare = OutlinePlace { segment: Segment::FIRST, index: 1 };
        act(save, |_| Action::Edit(PlanEdit::Move(spare, Segment::at(6))));
    });
    let saves = [plain, hinted, with_token, own];
    let [first, second, third] = [[true, false, false], [true, true, false], [true; 3]];
    assert_eq!(
        saves.each_ref().map(|save| held(&awarded(save), "1-1")),
        [second, first, first, third]
    );
    assert_eq!(
        saves.each_ref().map(|save| held(&proved(save), "1-1")),
        [second, first, first, second]
    );
}

#[test]
fn practice_gives_medals_only_at_a_clock_that_has_been_passed() {
    let practice = |seed: u64| {
        let mut save = TakeTimeSave::practice(lineup(3));
        save.change(Practise(ClockId::FIRST.into(), Bonus::NONE, lineup(3)), None, seeds(seed));
        play_out(&mut save);
        save
    };
    let save = (0..20).map(practice).find(|save| end_of(save).verdict().unwrap().passed()).unwrap();
    assert_eq!(awarded(&save), Medals::default());
    let mut medals = awarded(&passed(|save, _| save.current_match_mut().unwrap().is_hinted = true));
    medals.award(&save.overview(), &end_of(&save));
    assert_eq!(held(&medals, "1-1"), [true, true, false]);
}

#[test]
fn a_record_proves_no_more_than_it_shows() {
    let mut save = campaign("Test", 3);
    save.campaign_mut().unwrap().progress = Campaign::starting_at(clock("2-1"), Bonus::NONE);
    save.change(ReportRealAttempt(clock("2-1"), bonus(2), true), None, seeds(1));
    save.change(ReportRealAttempt(clock("2-2"), Bonus::NONE, false), None, seeds(2));
    let medals = proved(&save);
    assert_eq!((medals.count(), held(&medals, "2-1")), (1, [true, false, false]));
    assert!(!medals.has_unlocked(1));
}

fn stored(clocks: &str, dial: &str, card_back: &str) -> Result<SaveEntry, LoadError> {
    let text = encode(&Medals::default()).replacen("[]", clocks, 1);
    let text = text.replace(r#""dial":null"#, &format!(r#""dial":{dial}"#));
    let text = text.replace(r#""card_back":null"#, &format!(r#""card_back":{card_back}"#));
    SaveEntry::decode::<AllGames>(Medals::KEY, &text)
}

#[test]
fn an_import_keeps_the_medals_of_both_devices_and_can_complete_an_unlock() {
    let browser = FakeStorage::default();
    let mut store = Store::new(&browser);
    import_entries(&mut store, &[stored("[3,1]", "null", "null").unwrap()], None);
    import_entries(&mut store, &[stored("[5,0,1,1]", "null", "2").unwrap()], None);
    let medals: Medals = store.load(Medals::KEY).unwrap();
    assert_eq!((medals.count(), held(&medals, "1-1")), (6, [true; 3]));
    assert!(medals.has_unlocked(1) && !medals.has_unlocked(2));
    assert_eq!(medals.in_use(UnlockKind::CardBack), Some(2));
}

#[test]
fn impossible_medals_are_refused() {
    let too_many = format!("{:?}", [1; 41]);
    for (clocks, dial) in [("[8]", "null"), (&too_many, "null"), ("[]", "2"), ("[]", "11")] {
        assert!(stored(clocks, dial, "null").is_err(), "{clocks} {dial}");
    }
}
