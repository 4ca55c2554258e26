//! The reveal animation at the end of an attempt, and how the outcome is classified.

use tell_time::engine::Chance;
use tell_time::games::take_time::*;

use crate::support::*;

const PASS: &str = "S3 | S8 | S11 | L11 | S10 L10 | S12 L12";

fn hidden(name: &str, segments: &str) -> Layout {
    let mut layout = laid_out(dial(name), segments);
    for placement in &mut layout.placements {
        placement.face = Face::Down;
    }
    layout
}

/// Each card at which the reveal pauses, with the lowest and highest value that would pass.
fn suspense(segments: &str) -> Vec<(String, u8, u8)> {
    let layout = hidden("2-4", segments);
    let stops =
        Reveal::new(&layout, Segment::FIRST).steps.into_iter().filter_map(|step| step.suspense);
    let told = |Suspense { placement, needs }| {
        let (from, to) = needs.unwrap().into_inner();
        (layout.placements[placement].card.to_string(), from, to)
    };
    stops.map(told).collect()
}

#[test]
fn the_reveal_stops_at_two_long_odds_and_at_the_last_card() {
    let stops = [("S11", 8, 12), ("L11", 11, 12), ("L12", 8, 12)];
    assert_eq!(suspense(PASS), stops.map(|(card, from, to)| (card.to_owned(), from, to)));
}

#[test]
fn the_reveal_stops_at_the_card_that_fails_and_at_none_after() {
    assert_eq!(suspense("S3 | S9 | S2 | L11 | S10 L10 | S12 L12"), [("S2".to_owned(), 9, 12)]);
}

#[test]
fn any_layout_is_counted_once_and_ends_on_its_verdict() {
    let mut chance = Chance::new(16.into());
    for _ in 0..300 {
        let place = |card| Placement {
            seat: seat(0),
            card,
            segment: *chance.pick(&Segment::ALL).unwrap(),
            face: *chance.pick(&[Face::Up, Face::Down, Face::Down]).unwrap(),
        };
        let placements = Card::deck().into_iter().step_by(2).map(place).collect();
        let layout = Layout::new(Dial::new(any_clock(&mut chance)), placements);
        let reveal = Reveal::new(&layout, Segment::at(3));
        let last = reveal.steps.last().unwrap();
        let mut order = reveal.order.clone();
        order.sort_unstable();
        assert_eq!((order, last.turned, last.judged), ((0..12).collect(), 12, 6));
        assert!(reveal.steps.is_sorted_by_key(|step| (step.turned, step.judged)));
        let all_hold = Segment::ALL.iter().all(|&at| reveal.judgement(last, at) == Some(true));
        assert_eq!(all_hold, Verdict::new(&layout, Segment::at(3)).passed());
        for step in &reveal.steps {
            let counted = reveal.counted(step, &layout);
            for at in Segment::ALL.into_iter().filter(|&at| reveal.judgement(step, at).is_some()) {
                assert_eq!(counted.count(at), layout.count(at), "no verdict before its cards");
            }
        }
    }
}

#[test]
fn a_near_miss_is_one_card_that_is_one_off() {
    let moment =
        |segments| AttemptOutcome::of(&hidden("2-4", segments), Segment::FIRST, None, false);
    let AttemptOutcome::NearMiss(placement, value) =
        moment("S3 | S9 | S8 | L11 | S10 L10 | S12 L12")
    else {
        panic!("not a near miss");
    };
    assert_eq!((placement.card, value), (card("S9"), 8));
    assert_eq!(moment("S3 | S9 | S7 | L11 | S10 L10 | S12 L12"), AttemptOutcome::Failure);
    assert_eq!(moment(PASS), AttemptOutcome::Pass);
}

#[test]
fn a_chapter_the_last_clock_and_rebirth_have_their_own_moments() {
    let finale = "S1 L12 | S2 L11 | S3 L10 | S4 L9 | S5 L8 | S6 L7";
    let finale = {
        // The first cards rise from the hour hand, at segment 2.
        let mut cells: Vec<&str> = finale.split(" | ").collect();
        cells.rotate_right(1);
        cells.join(" | ")
    };
    let moment = |name: &str, segments: &str, sleeved: Option<&str>| {
        let (layout, mut campaign) = (hidden(name, segments), Campaign::default());
        for earlier in ClockId::all().take(clock(name).index()) {
            campaign.record(earlier, Some(earlier) != sleeved.map(clock));
            campaign.set_aside(earlier);
        }
        campaign.record(clock(name), Verdict::new(&layout, Segment::FIRST).passed());
        AttemptOutcome::of(&layout, Segment::FIRST, Some(&campaign), false)
    };
    assert_eq!(moment("2-4", PASS, None), AttemptOutcome::Chapter(2));
    assert_eq!(moment("2-2", PASS, None), AttemptOutcome::Pass);
    assert_eq!(moment("10-4", &finale, None), AttemptOutcome::Complete);
    assert_eq!(moment("10-4", &finale, Some("3-1")), AttemptOutcome::Fortieth);
    assert_eq!(moment("10-4", "S1 | | | | |", None), AttemptOutcome::RebirthOpens);
    assert_eq!(
        AttemptOutcome::of(&hidden("2-4", PASS), Segment::FIRST, None, true),
        AttemptOutcome::Reborn
    );
}

#[test]
fn a_chapter_is_complete_with_its_fourth_pass_whichever_clock_that_is() {
    let mut campaign = Campaign::starting_at(clock("2-1"), Bonus::NONE);
    for name in ["2-1", "2-2", "2-3", "2-4"] {
        campaign.record(clock(name), name != "2-2");
        campaign.set_aside(clock(name));
    }
    let moment = |name, campaign: &Campaign| {
        AttemptOutcome::of(&hidden(name, PASS), Segment::FIRST, Some(campaign), false)
    };
    assert_eq!(moment("2-4", &campaign), AttemptOutcome::Pass);
    campaign.record(clock("2-2"), true);
    assert_eq!(moment("2-2", &campaign), AttemptOutcome::Chapter(2));
}
