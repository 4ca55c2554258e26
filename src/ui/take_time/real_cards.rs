//! What a campaign is told of play with the real box.

use leptos::prelude::*;

use super::practice::bonus_choice;
use super::routes;
use super::save_handle::TakeTimeSaveHandle;
use crate::games::take_time::{ClockId, ClockStatus};
use crate::save::take_time::TakeTimeChange;
use crate::ui::widgets::{Button, Choice, Link, paragraph};

/// Nothing if there is nothing to tell of `clock`, or the team is at a table here.
pub fn buttons(saved: TakeTimeSaveHandle, clock: ClockId) -> Option<AnyView> {
    let progress = saved.progress().filter(|_| !saved.journey().is_committed())?;
    let report = progress.can_attempt(clock).then(|| {
        view! { <Button label=t!("box.report") icon="count" test_id="report" on_click=move || open_report(saved, clock, None) /> }
    });
    let recall = progress.predates_campaign(clock).then(|| {
        let passed = progress.status(clock) != ClockStatus::Passed;
        let label = if passed { t!("box.had_passed") } else { t!("box.in_our_sleeve") };
        view! { <Button label on_click=move || saved.change_and_go(TakeTimeChange::SetEarlierResult(clock, passed), &saved.map_href()) /> }
    });
    // The latest result of all has its button on the map itself.
    let has_earlier_result = saved.journey().kind.campaign().is_some_and(|campaign| {
        campaign.just_reported != Some(clock)
            && campaign.real_results.iter().any(|result| result.clock == clock)
    });
    let undo = has_earlier_result.then(|| undo_at(saved, clock));
    saved.place.in_one_room(|| view! { {report} {recall} {undo} }.into_any())
}

pub fn undo_button(saved: TakeTimeSaveHandle) -> Option<AnyView> {
    let clock = saved.journey().kind.campaign()?.just_reported?;
    saved.place.in_one_room(|| undo_at(saved, clock))
}

fn undo_at(saved: TakeTimeSaveHandle, clock: ClockId) -> AnyView {
    let undo =
        move || saved.change_and_go(TakeTimeChange::UndoRealAttempt(clock), &saved.map_href());
    view! { <Button label=t!("box.undo", clock = clock) icon="undo" class="quiet" on_click=undo /> }
        .into_any()
}

/// `passed` is the verdict on their layout, if they have entered it.
pub fn open_report(saved: TakeTimeSaveHandle, clock: ClockId, passed: Option<bool>) {
    saved
        .app
        .open_sheet(t!("box.report_title", clock = clock), move || report(saved, clock, passed));
}

fn report(saved: TakeTimeSaveHandle, clock: ClockId, passed: Option<bool>) -> AnyView {
    const PASSED: usize = 0;
    const SET_ASIDE: usize = 2;
    let progress = saved.progress().unwrap_or_default();
    let bonus = RwSignal::new(progress.bonus_on_offer(clock).unwrap_or(progress.bonus(clock)));
    let outcome = RwSignal::new(passed.map(|passed| usize::from(!passed)));
    let record = move || {
        let Some(outcome) = outcome.get() else { return };
        saved.change(
            TakeTimeChange::ReportRealAttempt(clock, bonus.get(), outcome == PASSED),
            move || {
                // The team has already put its real tokens back.
                if outcome != SET_ASIDE || saved.make_agreed_change(TakeTimeChange::SetAside(clock))
                {
                    saved.app.go(&saved.map_href());
                }
            },
        );
    };
    let enter = saved.number.filter(|_| passed.is_none()).map(|number| {
        view! { <Link href=routes::verdict(clock, number) label=t!("box.unsure") class="button quiet" /> }
    });
    view! {
        {paragraph(t!("box.report_help"))}
        {bonus_choice(bonus)}
        <Choice
            label=t!("box.how")
            options=t_all!("box.outcomes")
            chosen=move || outcome.get().unwrap_or(usize::MAX)
            on_choose=move |index: usize| outcome.set(Some(index))
        />
        <Button label=t!("box.record") class="primary" test_id="record" disabled=move || outcome.get().is_none() on_click=record />
        {enter}
    }
    .into_any()
}
