//! The end of an attempt: the verdict in words, and the buttons for what to play next.

use leptos::prelude::*;

use super::analysis::Analysis;
use super::awards::awards;
use super::context::TableContext;
use super::notes;
use crate::games::take_time::{
    AttemptOutcome, Bonus, Clock, ClockId, Verdict, View, Violation, ViolationKind,
};
use crate::save::take_time::SaveKind;
use crate::ui::saves::backup_advice;
use crate::ui::table::{PromptLine, labelled_replay_button, tutorial_end_panel};
use crate::ui::take_time::chapters::chapter_ended;
use crate::ui::take_time::disputed_clocks::chosen_reading;
use crate::ui::take_time::next_steps::{milestone, next_steps};
use crate::ui::take_time::save_handle::TakeTimeSaveHandle;
use crate::ui::take_time::{rebirth, words};
use crate::ui::widgets::{Button, icon, live, paragraph, span};

pub fn result(table: TableContext, analysis: Analysis) -> AnyView {
    let (save, view) = (table.save, table.view().clone());
    let Some(verdict) = view.verdict() else { return ().into_any() };
    let (clock, passed) = (view.clock().id_or_plain(), verdict.passed());
    table.selected.set(None);

    let (tip, onward) = (t!("tt.parting"), t!("tt.lesson_onward"));
    if let Some(end_panel) = tutorial_end_panel(table.match_handle.signals, tip, onward) {
        return end_panel;
    }

    let (overview, standalone) = (save.overview().clone(), save.mode.standalone);
    let is_first_try = overview.at_stake().is_some_and(|progress| progress.attempts(clock) == 1);
    let text = match passed {
        true if overview.is_rebirth() || view.clock().id().is_none() => t!("replay.passed"),
        true if is_first_try => t!("tt.result.first_try", clock = clock),
        true => t!("tt.result.passed", clock = clock),
        false => t!("tt.result.failed"),
    };
    let violation_item = |&violation: &Violation| {
        view! { <li>{icon("alert")} {span("text", words::violation(violation, view.clock()))}</li> }
    };
    let milestones =
        overview.at_stake().map(|progress| progress.milestones_from(clock)).unwrap_or_default();
    let (near_miss, chapter) = match table.outcome() {
        Some(AttemptOutcome::NearMiss(placement, value)) => {
            let (card, segment) = (placement.card.value(), placement.segment.number());
            (Some(t!("tt.result.near_miss", value = value, card = card, segment = segment)), None)
        }
        Some(AttemptOutcome::Chapter(number)) => {
            let current = overview.at_stake().and_then(|progress| progress.current());
            (
                None,
                Some(chapter_ended(
                    number,
                    current.is_some_and(|next| next.chapter() == number + 1),
                )),
            )
        }
        _ => (None, None),
    };
    let chart = (passed && chapter.is_none() && milestones.is_empty() && standalone.is_none())
        .then(|| table.reveal.bar_chart());
    let advice = (overview.at_stake().and_then(|progress| progress.chapter_just_ended()))
        .filter(|&ended| passed && ended == clock.chapter() && save.mode.can_deal())
        .map(backup_advice);
    let steps = save.mode.next_steps(|| match &overview.kind {
        SaveKind::Campaign(campaign) if campaign.is_rebirth => rebirth_steps(save, &view, passed),
        SaveKind::Campaign(campaign) => campaign_steps(save, campaign.named.progress.next()),
        SaveKind::Practice | SaveKind::Workshop(_) | SaveKind::Daily(_) => {
            practice_steps(save, view.clock(), view.bonus, passed)
        }
    });
    let ends_chapter =
        overview.at_stake().is_some_and(|progress| progress.has_passed_chapter(clock.chapter()));
    view! {
        <div class="result" data-testid="result" data-passed=passed.to_string()>
            <PromptLine text />
            <div class="notes tall" tabindex="0">
                {live(move || notes::explain(table).into_any())}
                <div class="verdict">
                    {standalone.map(|game| game.notes.run(()))}
                    {live(move || awards(table, ends_chapter).into_any())}
                    {milestones.into_iter().map(milestone).collect_view()}
                    {chapter}
                    {advice}
                    {(!passed).then(|| cause(table, analysis))}
                    <ul class="faults">{verdict.violations.iter().map(violation_item).collect_view()}</ul>
                    {near_miss.map(|text| span("near-miss", text))}
                    {verdict_note(&view, &verdict).map(paragraph)}
                    {chart}

                </div>
            </div>
            {steps}
            // The review button is last because a stray tap on it does no harm. It sits where the
            // button that confirmed the last card was, and where "Look at my cards" will be.
            {labelled_replay_button(table.match_handle.signals, t!("tt.review.title"), "chart")}
        </div>
    }
    .into_any()
}

/// Names the cause of the failure, once the analysis has found it.
fn cause(table: TableContext, analysis: Analysis) -> AnyView {
    let words = live(move || {
        match analysis.cause_in_words(table.match_handle.signals, table.view().clock()) {
            Some([title, details]) => view! { <strong>{title}</strong> " " {details} }.into_any(),
            None if analysis.has_failed.get() || table.match_handle.replay().is_none() => {
                ().into_any()
            }
            None => t!("tt.cause.looking").into_any(),
        }
    });
    view! { <p class="cause" role="status" data-testid="cause">{words}</p> }.into_any()
}

/// A note under the verdict. On some clocks the hand, from which the totals must rise, may point at
/// any segment. The note says that the hand was moved to a segment that works, or that no segment
/// works.
fn verdict_note(view: &View, verdict: &Verdict) -> Option<String> {
    let falls = verdict
        .violations
        .iter()
        .any(|violation| matches!(violation.kind, ViolationKind::Falls { .. }));
    if verdict.start != view.start() {
        Some(t!("tt.result.hand_moved", segment = verdict.start.number()))
    } else if falls && view.dial.fixed_start().is_none() {
        Some(t!("tt.result.no_start"))
    } else {
        None
    }
}

fn campaign_steps(save: TakeTimeSaveHandle, next: Option<ClockId>) -> AnyView {
    match next {
        Some(clock) => next_steps(save, clock),
        None => {
            let open_map = move || save.app.navigate(&save.map_href());
            view! { <Button label=t!("tt.result.map") class="primary" on_click=open_map /> }
                .into_any()
        }
    }
}

/// The buttons after an attempt in Rebirth, the mode that follows the campaign. By a house rule, a
/// failure earns a Bonus token (one more face-up play), as it does in the campaign.
fn rebirth_steps(save: TakeTimeSaveHandle, view: &View, passed: bool) -> AnyView {
    let dial = view.dial.fresh();
    let step = move |label: String, class: &'static str, bonus: Bonus| {
        view! { <Button label class on_click=move || save.start_rebirth(dial, bonus) /> }
    };
    let raised = view.bonus.raised().filter(|_| !passed);
    view! {
        <div class="actions steps">
            {raised.map(|raised| step(t!("tt.next.retry_with_token", count = raised.tokens()), "primary", raised))}
            {step(t!("tt.practice.again"), "", if passed { Bonus::NONE } else { view.bonus })}
            {rebirth::button(save, t!("tt.rebirth.change"), "")}
        </div>
    }
    .into_any()
}

fn practice_steps(save: TakeTimeSaveHandle, clock: Clock, bonus: Bonus, passed: bool) -> AnyView {
    let step = move |label: String, class: &'static str, clock: Clock, bonus: Bonus| {
        view! { <Button label class on_click=move || save.practise(clock, bonus) /> }
    };
    let onward = if passed {
        let next = clock
            .id()
            .and_then(ClockId::next)
            .filter(|_| !matches!(save.overview().kind, SaveKind::Workshop(_)));
        next.map(|next| {
            (t!("tt.practice.start", clock = next), chosen_reading(save.app, next), Bonus::NONE)
        })
    } else {
        let raised = bonus.raised();
        raised
            .map(|raised| (t!("tt.next.retry_with_token", count = raised.tokens()), clock, raised))
    };
    view! {
        <div class="actions steps">
            {onward.map(|(label, clock, bonus)| step(label, "primary", clock, bonus))}
            {step(t!("tt.practice.again"), "", clock, bonus)}
        </div>
    }
    .into_any()
}
