//! The workshop's entry, and a campaign that is told of real cards.

use tell_time::games::AllGames;
use tell_time::games::take_time::*;
use tell_time::save::import::{Offer, Relation};
use tell_time::save::take_time::{JourneyChange, NamedClock, Workshop};
use tell_time::save::*;

use crate::import::bring;
use crate::journey::act;
use crate::support::browser::Browser;
use crate::support::*;

fn holding(names: impl Iterator<Item = usize>) -> Item {
    let mut workshop = Workshop::default();
    for name in names {
        assert!(workshop.keep(NamedClock {
            name: format!("No. {name}"),
            clock: "free | high | | 1L | | |".parse().unwrap()
        }));
    }
    Item::decode::<AllGames>(Workshop::KEY, &encode(&workshop)).unwrap()
}

#[test]
fn an_import_adds_the_clocks_that_are_not_here_if_they_fit() {
    let browser = Browser::default();
    let mut store = Store::new(&browser);
    store.put(Workshop::KEY, holding(0..3).text);
    let relation = |store: &Store<&Browser>, item| Offer::all(store, &[item])[0].relation;
    assert_eq!(relation(&store, holding(2..5)), Relation::Adds(2));
    bring(&mut store, &[holding(2..5)], None);
    assert_eq!(store.raw(Workshop::KEY), Some(holding(0..5).text));
    assert_eq!(relation(&store, holding(5..Workshop::MOST_KEPT + 1)), Relation::TooMuch);
}

#[test]
fn a_result_with_real_cards_makes_a_later_copy_and_waits_for_an_attempt_here() {
    let before = campaign("Ours", 3);
    let mut journey = before.clone();
    journey.change(JourneyChange::Report(ClockId::FIRST, bonus(0), true), None, seeds(1));
    assert!(journey.goes_on_from(&before) && !before.goes_on_from(&journey));

    journey.change(JourneyChange::Attempt(clock("1-2").into(), false), None, seeds(2));
    act(&mut journey, |_| Action::Look);
    journey.change(JourneyChange::Report(clock("1-2"), bonus(0), true), None, seeds(3));
    assert_eq!((journey.progress().unwrap().passed(), journey.in_play().is_some()), (1, true));
}

#[test]
fn a_result_with_real_cards_can_be_undone_until_the_next_deal() {
    let mut journey = campaign("Ours", 3);
    journey.change(JourneyChange::Report(ClockId::FIRST, bonus(1), false), None, seeds(1));
    let before = journey.progress().cloned();
    journey.change(JourneyChange::Report(ClockId::FIRST, bonus(2), false), None, seeds(2));
    journey.change(JourneyChange::SetAside(ClockId::FIRST), None, seeds(3));
    let mut dealt = journey.clone();
    assert_eq!(journey.overview().reported, Some(ClockId::FIRST));
    journey.change(JourneyChange::Retract, None, seeds(4));
    assert_eq!((journey.progress().cloned(), journey.overview().reported), (before, None));

    dealt.change(JourneyChange::Attempt(clock("1-2").into(), false), None, seeds(5));
    dealt.change(JourneyChange::Retract, None, seeds(6));
    assert_eq!(dealt.progress().unwrap().standing(ClockId::FIRST), Standing::InSleeve);
}

#[test]
fn naming_or_changing_a_kept_clock_leaves_one_of_it() {
    let named = |name: &str, id: &str| NamedClock { name: name.into(), clock: clock(id).into() };
    let mut workshop = Workshop::default();
    for it in [named("", "1-1"), named("", "1-2"), named("Owl", "1-1"), named("owl", "1-3")] {
        assert!(workshop.update(it));
    }
    assert_eq!(workshop.kept, [named("owl", "1-3"), named("", "1-2")]);
}

#[test]
fn a_campaign_plays_and_counts_the_reading_that_it_is_dealt() {
    let (mut journey, other) = (campaign("Ours", 3), clock("10-2").other_reading().unwrap());
    journey.campaign.as_mut().unwrap().progress = Campaign::starting_at(clock("10-2"), Bonus::NONE);
    journey.change(JourneyChange::Attempt(other, false), None, seeds(1));
    act(&mut journey, |_| Action::Look);
    assert_eq!(journey.in_play().unwrap().clock(), other);
    crate::journey::fail(&mut journey);
    assert_eq!(journey.progress().unwrap().attempts(clock("10-2")), 1);
}
