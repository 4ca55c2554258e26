//! The end of an attempt: the verdict in words, and the buttons for what to play next.

use leptos::prelude::*;

use super::amendment::amendment;
use super::notes;
use super::play::Play;
use crate::games::take_time::{
    AttemptOutcome, Bonus, Clock, ClockId, Verdict, View, Violation, ViolationKind,
};
use crate::save::take_time::SaveKind;
use crate::ui::saves::backup_advice;
use crate::ui::table::{PromptLine, graduation, replay_button_as};
use crate::ui::take_time::chapters::chapter_ended;
use crate::ui::take_time::next_steps::{milestone, next_steps};
use crate::ui::take_time::reading::reading;
use crate::ui::take_time::save_handle::TakeTimeSaveHandle;
use crate::ui::take_time::{rebirth, words};
use crate::ui::widgets::{Button, icon, live, paragraph, span};

pub fn result(play: Play) -> AnyView {
    let (saved, view) = (play.saved, play.view().clone());
    let Some(verdict) = view.verdict() else { return ().into_any() };
    let (clock, passed) = (view.clock().id_or_plain(), verdict.passed());
    play.selected.set(None);

    if let Some(graduation) = graduation(play.session.seating, t!("tt.parting")) {
        return graduation;
    }

    let (journey, standalone) = (saved.journey().clone(), saved.place.occasion);
    let text = match passed {
        true if journey.is_rebirth() || view.clock().id().is_none() => t!("replay.passed"),
        true => t!("tt.result.passed", clock = clock),
        false => t!("tt.result.failed"),
    };
    let fault = |&breach: &Violation| {
        view! { <li>{icon("alert")} {span("text", words::breach(breach, view.clock()))}</li> }
    };
    let milestones =
        journey.at_stake().map(|progress| progress.milestones_from(clock)).unwrap_or_default();
    let (near_miss, chapter) = match play.moment() {
        Some(AttemptOutcome::NearMiss(placement, value)) => {
            let (card, segment) = (placement.card.value(), placement.segment.number());
            (Some(t!("tt.result.near_miss", value = value, card = card, segment = segment)), None)
        }
        Some(AttemptOutcome::Chapter(number)) => {
            let current = journey.at_stake().and_then(|progress| progress.current());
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
    let climb = (passed && chapter.is_none() && milestones.is_empty() && standalone.is_none())
        .then(|| play.reveal.stairs());
    let advice = (journey.at_stake().and_then(|progress| progress.chapter_just_ended()))
        .filter(|&ended| passed && ended == clock.chapter() && saved.place.deals())
        .map(backup_advice);
    let steps = saved.place.next_steps(|| match &journey.kind {
        SaveKind::Campaign(campaign) if campaign.is_rebirth => rebirth_steps(saved, &view, passed),
        SaveKind::Campaign(campaign) => campaign_steps(saved, campaign.named.progress.next()),
        SaveKind::Practice | SaveKind::Workshop(_) | SaveKind::Daily(_) => {
            practice_steps(saved, view.clock(), view.bonus, passed)
        }
    });
    let is_hinted = journey.at_stake().is_some_and(|progress| progress.was_hinted(clock));
    let amendment = view
        .layout()
        .filter(|_| !passed && standalone.is_none())
        .map(|layout| amendment(play, layout.placements));
    view! {
        <div class="result" data-testid="result" data-passed=passed.to_string()>
            <PromptLine text />
            <div class="notes tall" tabindex="0">
                {live(move || notes::explain(play).into_any())}
                <div class="verdict">
                    {standalone.map(|game| game.notes.run(()))}
                    {milestones.into_iter().map(milestone).collect_view()}
                    {chapter}
                    {advice}
                    {near_miss.map(|text| span("near-miss", text))}
                    <ul class="faults">{verdict.violations.iter().map(fault).collect_view()}</ul>
                    {remark(&view, &verdict).map(paragraph)}
                    {climb}
                    {amendment}
                    {is_hinted.then(|| paragraph(t!("tt.result.hinted")))}
                </div>
            </div>
            {steps}
            // The review button is last because a stray tap on it does no harm. It is where the
            // last card was confirmed, and where "Look at my cards" will be.
            {replay_button_as(play.session.seating, t!("tt.review.title"), "chart")}
        </div>
    }
    .into_any()
}

/// A note under the verdict: that the free hand was moved to a segment that works, that no segment
/// works, or that every rule is met.
fn remark(view: &View, verdict: &Verdict) -> Option<String> {
    let falls =
        verdict.violations.iter().any(|breach| matches!(breach.kind, ViolationKind::Falls { .. }));
    if verdict.start != view.start() {
        Some(t!("tt.result.hand_moved", segment = verdict.start.number()))
    } else if falls && view.dial.fixed_start().is_none() {
        Some(t!("tt.result.no_start"))
    } else {
        verdict.passed().then(|| t!("tt.result.all_hold"))
    }
}

fn campaign_steps(saved: TakeTimeSaveHandle, next: Option<ClockId>) -> AnyView {
    match next {
        Some(clock) => next_steps(saved, clock),
        None => {
            let open_map = move || saved.app.go(&saved.map_href());
            view! { <Button label=t!("tt.result.map") class="primary" on_click=open_map /> }
                .into_any()
        }
    }
}

/// The buttons after a Rebirth attempt. By a house rule, a failure earns a Bonus token here too.
fn rebirth_steps(saved: TakeTimeSaveHandle, view: &View, passed: bool) -> AnyView {
    let dial = view.dial.fresh();
    let step = move |label: String, class: &'static str, bonus: Bonus| {
        view! { <Button label class on_click=move || saved.be_reborn(dial, bonus) /> }
    };
    let raised = view.bonus.raised().filter(|_| !passed);
    view! {
        <div class="actions steps">
            {raised.map(|raised| step(t!("tt.next.retry_with_token", count = raised.tokens()), "primary", raised))}
            {step(t!("tt.practice.again"), "", if passed { Bonus::NONE } else { view.bonus })}
            {rebirth::button(saved, t!("tt.rebirth.change"), "")}
        </div>
    }
    .into_any()
}

fn practice_steps(saved: TakeTimeSaveHandle, clock: Clock, bonus: Bonus, passed: bool) -> AnyView {
    let step = move |label: String, class: &'static str, clock: Clock, bonus: Bonus| {
        view! { <Button label class on_click=move || saved.practise(clock, bonus) /> }
    };
    let onward = if passed {
        let next = clock
            .id()
            .and_then(ClockId::next)
            .filter(|_| !matches!(saved.journey().kind, SaveKind::Workshop(_)));
        next.map(|next| {
            (t!("tt.practice.start", clock = next), reading(saved.app, next), Bonus::NONE)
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
