//! The rules of the campaign: retries, Bonus tokens and the Sleeve of Regrets.

use tell_time::games::take_time::*;

use crate::support::*;

/// Plays an attempt at the clock `name`, and returns the number of Bonus tokens that it had.
fn play(campaign: &mut Campaign, name: &str, take_token: bool, passes: bool) -> u8 {
    let bonus = campaign.begin(clock(name), take_token).unwrap();
    campaign.record(clock(name), passes);
    assert_eq!(campaign.validate(), Ok(()));
    bonus.tokens()
}

fn with_1_1_in_the_sleeve() -> Campaign {
    let mut campaign = Campaign::default();
    play(&mut campaign, "1-1", false, false);
    campaign.set_aside(clock("1-1"));
    campaign
}

#[test]
fn a_campaign_starts_at_1_1_and_no_other_clock_is_open() {
    let mut campaign = Campaign::default();
    assert_eq!(campaign.next(), Some(clock("1-1")));
    assert_eq!(campaign.begin(clock("1-2"), true), None);
    assert_eq!(campaign.status(clock("1-2")), ClockStatus::Untried);
}

#[test]
fn each_retry_brings_a_token_up_to_three_and_a_pass_clears_them() {
    let mut campaign = Campaign::default();
    let tokens =
        [false, false, false, false, true].map(|passes| play(&mut campaign, "1-1", true, passes));
    assert_eq!(tokens, [0, 1, 2, 3, 3]);
    assert_eq!(
        (campaign.status(clock("1-1")), campaign.attempts(clock("1-1"))),
        (ClockStatus::Passed, 5)
    );
    assert_eq!(campaign.begin(clock("1-1"), true), None);
    assert_eq!(play(&mut campaign, "1-2", true, true), 0);
}

#[test]
fn a_token_may_be_declined_and_those_held_are_kept() {
    let mut campaign = Campaign::default();
    let tokens = [false, true, false, true].map(|take| play(&mut campaign, "1-1", take, false));
    assert_eq!(tokens, [0, 1, 1, 2]);
}

#[test]
fn one_failure_gives_one_token_however_often_the_retry_is_dealt() {
    let mut campaign = Campaign::default();
    play(&mut campaign, "1-1", false, false);
    assert_eq!([(); 2].map(|()| campaign.begin(clock("1-1"), true)), [Some(bonus(1)); 2]);
}

#[test]
fn only_a_failed_clock_can_go_in_the_sleeve_and_that_moves_on_without_tokens() {
    let mut fresh = Campaign::default();
    fresh.set_aside(clock("1-1"));
    assert_eq!(fresh, Campaign::default());

    let mut campaign = with_1_1_in_the_sleeve();
    assert_eq!(campaign.status(clock("1-1")), ClockStatus::InSleeve);
    assert_eq!(campaign.next(), Some(clock("1-2")));
    assert_eq!(play(&mut campaign, "1-1", true, false), 0);
}

#[test]
fn a_clock_leaves_the_sleeve_when_passed_and_play_returns_to_the_current_one() {
    let mut campaign = with_1_1_in_the_sleeve();
    play(&mut campaign, "1-1", false, false);
    assert_eq!(campaign.next(), Some(clock("1-1")));
    assert_eq!(play(&mut campaign, "1-1", true, true), 1);
    assert_eq!((campaign.sleeve().count(), campaign.attempts(clock("1-1"))), (0, 3));
    assert_eq!(campaign.next(), Some(clock("1-2")));
}

#[test]
fn turning_to_another_clock_clears_the_tokens() {
    let mut campaign = with_1_1_in_the_sleeve();
    play(&mut campaign, "1-2", true, false);
    assert_eq!(play(&mut campaign, "1-2", true, false), 1);
    assert_eq!(play(&mut campaign, "1-1", true, true), 0);
    assert!(campaign.can_set_aside(clock("1-2")));
    assert_eq!(play(&mut campaign, "1-2", true, false), 0);
}

#[test]
fn rebirth_opens_with_the_first_attempt_at_10_4_and_the_last_pass_completes_the_campaign() {
    let mut campaign = with_1_1_in_the_sleeve();
    for next in ClockId::all().skip(1).take(38) {
        play(&mut campaign, &next.to_string(), false, true);
        assert_eq!(campaign.milestones_from(next), []);
    }
    play(&mut campaign, "10-4", false, false);
    assert_eq!(campaign.milestones_from(ClockId::LAST), [Milestone::AllAttempted]);
    play(&mut campaign, "10-4", false, true);
    assert_eq!(campaign.milestones_from(ClockId::LAST), []);

    assert_eq!((campaign.current(), campaign.next()), (None, Some(clock("1-1"))));
    play(&mut campaign, "1-1", false, true);
    assert_eq!(campaign.milestones_from(clock("1-1")), [Milestone::Complete]);
    assert_eq!(campaign.next(), None);
}

#[test]
fn a_chapter_has_just_ended_from_its_last_clock_until_the_next_attempt() {
    let mut campaign = Campaign::default();
    for name in ["1-1", "1-2", "1-3", "1-4"] {
        assert_eq!(campaign.chapter_just_ended(), None);
        play(&mut campaign, name, false, true);
    }
    assert_eq!(campaign.chapter_just_ended(), Some(1));
    play(&mut campaign, "2-1", false, false);
    assert_eq!(campaign.chapter_just_ended(), None);
}
