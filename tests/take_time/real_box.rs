//! Support for the physical game: reporting results to a campaign, judging an entered layout, and
//! the alternative versions of disputed clocks.

use tell_time::bots::take_time::planner;
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Table, Viewer};
use tell_time::games::take_time::*;
use tell_time::save::take_time::TakeTimePreferences;

use crate::support::*;

#[test]
fn a_campaign_starts_where_the_group_has_got_to_and_takes_its_results() {
    let mut campaign = Campaign::starting_at(clock("3-2"), bonus(2));
    campaign.set_earlier_result(clock("2-4"), false);
    assert_eq!((campaign.passed(), campaign.sleeve().collect::<Vec<_>>()), (8, vec![clock("2-4")]));
    assert_eq!((campaign.next(), campaign.bonus(clock("3-2"))), (Some(clock("3-2")), bonus(2)));
    campaign.validate().unwrap();

    campaign.record_real_attempt(clock("3-2"), bonus(1), false);
    assert_eq!(
        (campaign.attempts(clock("3-2")), campaign.bonus_on_offer(clock("3-2"))),
        (3, Some(bonus(2)))
    );
    campaign.record_real_attempt(clock("2-4"), bonus(0), true);
    campaign.record_real_attempt(clock("3-2"), bonus(2), true);
    assert_eq!((campaign.passed(), campaign.next()), (10, Some(clock("3-3"))));

    let before = campaign.clone();
    campaign.set_earlier_result(clock("2-4"), false);
    campaign.record_real_attempt(clock("5-1"), bonus(3), true);
    assert_eq!(campaign, before, "neither a clock that has been played nor one that is ahead");
    campaign.validate().unwrap();
    assert_eq!(Campaign::starting_at(ClockId::FIRST, Bonus::NONE), Campaign::default());
}

#[test]
fn a_layout_that_is_entered_segment_by_segment_gets_the_verdict_that_the_table_gave() {
    let (mut chance, mut passes) = (Chance::new(3.into()), 0);
    for clock in (0..10).flat_map(|_| Clock::all_named()) {
        let mut table = Table::<TakeTime>::deal(
            with_quick_plan(Setup { clock, ..setup("plain", 3) }),
            chance.seed(),
        );
        while let Some(seat) = table.awaited().first() {
            table.answer(seat, TakeTime::EASY(&Knowledge::of(&table, seat), &mut chance)).unwrap();
        }
        let played = table.view(Viewer::Public).layout().unwrap();
        // The players enter the dial as it lies at the end.
        let turn = |at: Segment| at.turned(-played.dial.turns);
        let placements = played.placements.iter();
        let placements = placements
            .map(|placement| Placement { segment: turn(placement.segment), ..*placement });
        let played = Layout { dial: played.dial.fresh(), placements: placements.collect() };
        let mut entered = EnteredLayout::new(clock);
        for at in Segment::ALL {
            for card in played.cards(at) {
                entered.toggle(card, Some(at));
            }
        }
        for (symbol, segment) in &mut entered.order {
            let nth =
                if let Symbol::Nth(nth) = *symbol { nth.into() } else { played.placements.len() };
            *segment = Some(played.placements[nth - 1].segment);
        }
        let broken = |layout: &Layout| -> Vec<_> {
            let violations = Verdict::new(layout, Segment::FIRST).violations.into_iter();
            violations
                .map(|violation| (violation.segment, std::mem::discriminant(&violation.kind)))
                .collect()
        };
        assert_eq!(broken(&entered.layout().unwrap()), broken(&played), "{clock}");
        passes += usize::from(broken(&played).is_empty());
    }
    assert!((100..350).contains(&passes));
}

#[test]
fn a_layout_has_no_verdict_until_it_has_the_cards_that_were_played() {
    let mut entered = EnteredLayout::new(clock("7-2").into());
    let lay = |entered: &mut EnteredLayout, names, at| {
        for card in cards(names) {
            entered.toggle(card, Some(Segment::at(at)));
        }
    };
    lay(&mut entered, "S1 S2", 1);
    assert_eq!(entered.layout(), Err(IncompleteLayout::Lacks(12)), "each has drawn another");
    lay(&mut entered, "L1 L2 L3 L4 L5 L6 L7 L8 L9 L10 L11 L12 S3", 2);
    assert_eq!(entered.layout(), Err(IncompleteLayout::Surplus(1)));
    lay(&mut entered, "S3", 4);
    assert!(
        entered.cards.iter().all(|&(other, _)| other != card("S3")),
        "a second tap takes it back"
    );
    assert_eq!(entered.layout(), Err(IncompleteLayout::Unanswered));
    let (_, last_card_at) = &mut entered.order[0];
    *last_card_at = Some(Segment::at(5));
    assert_eq!(entered.layout(), Err(IncompleteLayout::Order(Segment::at(5))));
    lay(&mut entered, "L4 L4", 5);
    assert_eq!(entered.layout().unwrap().placements.last().unwrap().card, card("L4"));
}

#[test]
fn each_disputed_clock_can_be_played_by_its_other_reading() {
    let others: Vec<Clock> = ClockId::all().filter_map(ClockId::other_reading).collect();
    let disputes: Vec<String> = others
        .iter()
        .map(|other| {
            let (_, symbols) = other.dispute().unwrap();
            format!("{other} {symbols:?}")
        })
        .collect();
    assert_eq!(
        disputes,
        [
            "6-4b [Near(14), Near(24)]",
            "7-3b [Suits { solar: 1, lunar: 1 }, Suits { solar: 2, lunar: 2 }]",
            "9-1b [Equal(Segment(2)), Gap(6, Segment(2))]",
            "10-2b [Count(3), Count(2)]"
        ]
    );
    let mut device = TakeTimePreferences::default();
    for other in others {
        let id = other.id().unwrap();
        assert_eq!(
            (other.to_string().parse(), other.written_out().parse()),
            (Ok(other), Ok(other))
        );
        device.choose_reading(other);
        assert_eq!(device.reading(id), other);
        let view =
            Table::<TakeTime>::deal(planner::setup(Dial::new(other), 3, Bonus::NONE), 0.into())
                .view(Viewer::Public);
        assert!(view.plan.is_in_force());
        device.choose_reading(id.into());
        assert_eq!(device.reading(id), id.into());
    }
}
