//! Recording, correcting and undoing a campaign's results from play with the physical game.

use leptos::prelude::*;

use super::practice::bonus_choice;
use super::routes;
use super::save_handle::TakeTimeSaveHandle;
use crate::games::take_time::{ClockId, ClockStatus};
use crate::save::take_time::TakeTimeChange;
use crate::ui::widgets::{Button, Choice, Link, paragraph};

/// The buttons that record, correct or undo a result at `clock`. `None` outside a campaign, online,
/// or once a player has looked at their cards in an attempt in the app. `class` is that of the button
/// that records a result.
pub fn buttons(save: TakeTimeSaveHandle, clock: ClockId, class: &'static str) -> Option<AnyView> {
    let progress = save.progress().filter(|_| !save.overview().is_committed())?;
    let report = progress.can_attempt(clock).then(|| {
        view! { <Button label=t!("box.report") class icon="count" test_id="report" on_click=move || open_report(save, clock, None) /> }
    });
    let correction = progress.predates_campaign(clock).then(|| {
        let passed = progress.status(clock) != ClockStatus::Passed;
        let label = if passed { t!("box.had_passed") } else { t!("box.in_our_sleeve") };
        view! { <Button label on_click=move || save.change_and_go(TakeTimeChange::SetEarlierResult(clock, passed), &save.map_href()) /> }
    });
    // The campaign's latest result is left out, since the campaign's map page shows its undo
    // button.
    let has_earlier_result = save.overview().kind.campaign().is_some_and(|campaign| {
        campaign.just_reported != Some(clock)
            && campaign.real_results.iter().any(|result| result.clock == clock)
    });
    let undo = has_earlier_result.then(|| undo_button_for(save, clock));
    save.mode.if_local(|| view! { {report} {correction} {undo} }.into_any())
}

/// The button that undoes the latest recorded result, if nothing has been played since.
pub fn undo_button(save: TakeTimeSaveHandle) -> Option<AnyView> {
    let clock = save.overview().kind.campaign()?.just_reported?;
    save.mode.if_local(|| undo_button_for(save, clock))
}

fn undo_button_for(save: TakeTimeSaveHandle, clock: ClockId) -> AnyView {
    let undo = move || save.change_and_go(TakeTimeChange::UndoRealAttempt(clock), &save.map_href());
    view! { <Button label=t!("box.undo", clock = clock) icon="undo" class="quiet" on_click=undo /> }
        .into_any()
}

/// Opens the dialog that records an attempt with real cards. `passed` preselects the outcome, if
/// the team has entered its cards and been given a verdict.
pub fn open_report(save: TakeTimeSaveHandle, clock: ClockId, passed: Option<bool>) {
    save.app.open_sheet(t!("box.report_title", clock = clock), move || report(save, clock, passed));
}

fn report(save: TakeTimeSaveHandle, clock: ClockId, passed: Option<bool>) -> AnyView {
    // Indices into the "box.outcomes" messages.
    const PASSED: usize = 0;
    const SET_ASIDE: usize = 2;
    let progress = save.progress().unwrap_or_default();
    let bonus = RwSignal::new(progress.bonus_on_offer(clock).unwrap_or(progress.bonus(clock)));
    let outcome = RwSignal::new(passed.map(|passed| usize::from(!passed)));
    let record_attempt = move || {
        let Some(outcome) = outcome.get() else { return };
        save.change(
            TakeTimeChange::ReportRealAttempt(clock, bonus.get(), outcome == PASSED),
            move || {
                // Setting a clock aside forfeits its Bonus tokens (extra face-up plays). No warning
                // is needed, since the team has already put the real tokens back.
                if outcome != SET_ASIDE || save.make_agreed_change(TakeTimeChange::SetAside(clock))
                {
                    save.app.navigate(&save.map_href());
                }
            },
        );
    };
    let enter = save.number.filter(|_| passed.is_none()).map(|number| {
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
        <Button label=t!("box.record") class="primary" test_id="record" disabled=move || outcome.get().is_none() on_click=record_attempt />
        {enter}
    }
    .into_any()
}
