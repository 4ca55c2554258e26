//! The workshop's entry, and campaign results that are reported from play with real cards.

use tell_time::engine::Chance;
use tell_time::games::AllGames;
use tell_time::games::take_time::*;
use tell_time::save::import::{ImportCandidate, Relation};
use tell_time::save::statistics::Statistics;
use tell_time::save::take_time::{
    CampaignOverview, NamedClock, TakeTimeChange, TakeTimeSave, Workshop,
};
use tell_time::save::*;

use crate::saves::campaign::act;
use crate::saves::import::import_entries;
use crate::support::browser::FakeStorage;
use crate::support::*;

fn campaign_overview(save: &TakeTimeSave) -> CampaignOverview {
    save.overview().kind.campaign().unwrap().clone()
}

fn workshop_entry(names: impl Iterator<Item = usize>) -> SaveEntry {
    let mut workshop = Workshop::default();
    for name in names {
        assert!(workshop.keep(NamedClock {
            name: format!("No. {name}"),
            clock: "free | high | | 1L | | |".parse().unwrap()
        }));
    }
    SaveEntry::decode::<AllGames>(Workshop::KEY, &encode(&workshop)).unwrap()
}

#[test]
fn an_import_adds_the_clocks_that_are_not_here_if_they_fit() {
    let browser = FakeStorage::default();
    let mut store = Store::new(&browser);
    store.put(Workshop::KEY, workshop_entry(0..3).text);
    let relation =
        |store: &Store<&FakeStorage>, entry| ImportCandidate::all(store, &[entry])[0].relation;
    assert_eq!(relation(&store, workshop_entry(2..5)), Relation::Adds(2));
    import_entries(&mut store, &[workshop_entry(2..5)], None);
    assert_eq!(store.raw(Workshop::KEY), Some(workshop_entry(0..5).text));
    assert_eq!(relation(&store, workshop_entry(5..Workshop::MAX_KEPT + 1)), Relation::OverLimit);
}

#[test]
fn a_result_with_real_cards_makes_a_later_copy_and_waits_for_an_attempt_here() {
    let before = campaign("Ours", 3);
    let mut save = before.clone();
    save.change(TakeTimeChange::ReportRealAttempt(ClockId::FIRST, bonus(0), true), None, seeds(1));
    assert!(save.continues(&before) && !before.continues(&save));

    save.change(TakeTimeChange::Attempt(clock("1-2").into(), false), None, seeds(2));
    act(&mut save, |_| Action::Look);
    save.change(TakeTimeChange::ReportRealAttempt(clock("1-2"), bonus(0), true), None, seeds(3));
    assert_eq!((save.progress().unwrap().passed(), save.in_play().is_some()), (1, true));
}

#[test]
fn the_latest_result_with_real_cards_is_undone_with_its_tokens() {
    let mut save = campaign("Ours", 3);
    save.change(TakeTimeChange::ReportRealAttempt(ClockId::FIRST, bonus(1), false), None, seeds(1));
    let before = save.progress().cloned();
    save.change(TakeTimeChange::ReportRealAttempt(ClockId::FIRST, bonus(2), false), None, seeds(2));
    save.change(TakeTimeChange::SetAside(ClockId::FIRST), None, seeds(3));
    assert_eq!(campaign_overview(&save).just_reported, Some(ClockId::FIRST));
    save.change(TakeTimeChange::UndoRealAttempt(ClockId::FIRST), None, seeds(4));
    assert_eq!((save.progress().cloned(), campaign_overview(&save).just_reported), (before, None));
}

/// A campaign at clock 3-2 with two Bonus tokens, and with clock 2-4 in the Sleeve of Regrets.
fn under_way() -> TakeTimeSave {
    let mut save = campaign("Ours", 3);
    save.campaign_mut().unwrap().progress = Campaign::starting_at(clock("3-2"), bonus(2));
    save.change(TakeTimeChange::SetEarlierResult(clock("2-4"), false), None, seeds(1));
    save
}

#[test]
fn a_result_with_real_cards_warns_of_the_tokens_that_an_attempt_here_would_cost() {
    let loss = |change| TakeTimeSave::loss(&under_way().overview(), &change);
    let played = loss(TakeTimeChange::Attempt(clock("2-4").into(), false));
    assert!(matches!(&played, Some(Loss::Tokens { clock, .. }) if clock == "3-2"));
    assert_eq!(loss(TakeTimeChange::ReportRealAttempt(clock("2-4"), bonus(0), true)), played);
    assert_eq!(loss(TakeTimeChange::ReportRealAttempt(clock("3-2"), bonus(2), true)), None);
    assert!(matches!(
        loss(TakeTimeChange::SetAside(clock("3-2"))),
        Some(Loss::Tokens { count: 2, .. })
    ));
}

#[test]
fn undo_stays_when_an_earlier_clock_is_put_in_the_sleeve() {
    let mut save = under_way();
    save.change(TakeTimeChange::ReportRealAttempt(clock("3-2"), bonus(2), true), None, seeds(2));
    save.change(TakeTimeChange::SetEarlierResult(clock("1-3"), false), None, seeds(3));
    assert_eq!(campaign_overview(&save).just_reported, Some(clock("3-2")));
    save.change(TakeTimeChange::UndoRealAttempt(clock("3-2")), None, seeds(4));
    let progress = save.progress().unwrap();
    assert_eq!((progress.next(), progress.bonus(clock("3-2"))), (Some(clock("3-2")), bonus(2)));
    assert_eq!(progress.sleeve().collect::<Vec<_>>(), [clock("1-3"), clock("2-4")]);
}

#[test]
fn any_result_with_real_cards_can_be_corrected_and_the_statistics_agree_with_the_map() {
    for seed in 0..40 {
        let (mut save, mut statistics) = (campaign("Ours", 3), Statistics::default());
        let mut chance = Chance::new(seed.into());
        for id in 0..25 {
            let next = save.progress().unwrap().next().unwrap();
            let recorded = chance.pick(&campaign_overview(&save).real_results).copied();
            let change = match (chance.below(6), recorded) {
                (0 | 1, Some(result)) => TakeTimeChange::UndoRealAttempt(result.clock),
                (2, _) => TakeTimeChange::SetAside(next),
                _ => TakeTimeChange::ReportRealAttempt(next, bonus(0), chance.percent(60)),
            };
            if let Some(update) = save.change(change, None, seeds(id)) {
                statistics.apply(update);
            }
            save = decode(&encode(&save)).unwrap();

            let (progress, rows) =
                (save.progress().unwrap(), statistics.totals(&str::to_owned).puzzles);
            for clock in ClockId::all() {
                let row = rows.iter().find(|row| row.name == clock.to_string());
                let on_map = (
                    progress.attempts(clock).into(),
                    (progress.status(clock) == ClockStatus::Passed).into(),
                );
                assert_eq!(
                    row.map_or((0, 0), |row| (row.attempts, row.passes)),
                    on_map,
                    "{seed} {id} {clock}"
                );
            }
        }
    }
}

#[test]
fn a_draft_that_is_replaced_by_another_can_be_recovered() {
    let design = |text: &str| NamedClock { name: String::new(), clock: text.parse().unwrap() };
    let [first, second] = ["free | high | | 1L | | |", "fixed | low | | | | |"].map(design);
    let printed = NamedClock { name: String::new(), clock: clock("2-2").into() };
    let mut workshop = Workshop::default();
    for named in [&first, &printed, &second, &printed] {
        workshop.open_in_editor(named.clone());
    }
    assert_eq!(workshop.earlier_drafts, [second.clone(), first.clone()]);
    workshop.open_in_editor(first.clone());
    assert_eq!((workshop.draft, workshop.earlier_drafts), (Some(first), vec![second]));
}

#[test]
fn two_clocks_of_one_name_can_both_be_kept() {
    let owl = |id: &str| NamedClock { name: "Owl".into(), clock: clock(id).into() };
    let mut workshop = Workshop::default();
    assert!(workshop.update(owl("1-1"), None) && workshop.update(owl("1-2"), None));
    assert_eq!(workshop.kept, [owl("1-2"), owl("1-1")]);
}

#[test]
fn naming_or_changing_a_kept_clock_leaves_one_of_it() {
    let named = |name: &str, id: &str| NamedClock { name: name.into(), clock: clock(id).into() };
    let mut workshop = Workshop::default();
    for design in [named("", "1-1"), named("", "1-2"), named("Owl", "1-1"), named("owl", "1-3")] {
        let replaces = workshop.namesake(&design).cloned();
        assert!(workshop.update(design, replaces));
    }
    assert_eq!(workshop.kept, [named("owl", "1-3"), named("", "1-2")]);
    assert_eq!(workshop.earlier_drafts, [named("Owl", "1-1")]);
}

#[test]
fn a_campaign_plays_and_counts_the_reading_that_it_is_dealt() {
    let (mut save, other) = (campaign("Ours", 3), clock("10-2").other_reading().unwrap());
    save.campaign_mut().unwrap().progress = Campaign::starting_at(clock("10-2"), Bonus::NONE);
    save.change(TakeTimeChange::Attempt(other, false), None, seeds(1));
    act(&mut save, |_| Action::Look);
    assert_eq!(save.in_play().unwrap().clock(), other);
    crate::saves::campaign::fail(&mut save);
    assert_eq!(save.progress().unwrap().attempts(clock("10-2")), 1);
}
