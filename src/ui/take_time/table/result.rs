//! The end of an attempt: the verdict in words, and what next.

use leptos::prelude::*;

use super::{Play, notes};
use crate::games::take_time::{Bonus, Breach, ClockId, Fault, Verdict, View};
use crate::ui::saves::backup_advice;
use crate::ui::table::PromptLine;
use crate::ui::take_time::journey::Saved;
use crate::ui::take_time::next_steps::{milestone, next_steps};
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, icon, live, paragraph, span};

pub fn result(play: Play) -> AnyView {
    let (saved, view) = (play.saved, play.view().clone());
    let Some(verdict) = view.verdict() else { return ().into_any() };
    let (clock, passed) = (view.clock(), verdict.passed());
    play.selected.set(None);

    let text = if passed { t!("tt.result.passed", clock = clock) } else { t!("tt.result.failed") };
    let fault = |&breach: &Breach| {
        view! { <li>{icon("alert")} {span("text", words::breach(breach, clock))}</li> }
    };
    let milestones = saved.progress().map(|it| it.milestones_from(clock)).unwrap_or_default();
    let chapter_ended = saved.progress().and_then(|it| it.chapter_just_ended());
    let advice = chapter_ended
        .filter(|&it| passed && it == clock.chapter() && !saved.is_guest())
        .map(backup_advice);
    let steps = match saved.progress() {
        _ if saved.is_guest() => paragraph(t!("online.host_deals")),
        None => practice_steps(saved, clock, view.bonus, passed),
        Some(progress) => campaign_steps(saved, progress.next()),
    };
    view! {
        <div class="result" data-testid="result" data-passed=passed.to_string()>
            <PromptLine text />
            <div class="notes tall" tabindex="0">
                {live(move || notes::explain(play).into_any())}
                {milestones.into_iter().map(milestone).collect_view()}
                {advice}
                <ul class="faults">{verdict.breaches.iter().map(fault).collect_view()}</ul>
                {remark(&view, &verdict).map(paragraph)}
            </div>
            {steps}
        </div>
    }
    .into_any()
}

/// What became of a free hand, or else a word on a pass.
fn remark(view: &View, verdict: &Verdict) -> Option<String> {
    let falls = verdict.breaches.iter().any(|breach| matches!(breach.fault, Fault::Falls { .. }));
    if verdict.start != view.start() {
        Some(t!("tt.result.hand_moved", segment = verdict.start.number()))
    } else if falls && view.dial.fixed_start().is_none() {
        Some(t!("tt.result.no_start"))
    } else {
        verdict.passed().then(|| t!("tt.result.all_hold"))
    }
}

fn campaign_steps(saved: Saved, next: Option<ClockId>) -> AnyView {
    match next {
        Some(clock) => next_steps(saved, clock),
        None => {
            let open_map = move || saved.app.go(&saved.map_href());
            view! { <Button label=t!("tt.result.map") class="primary" on_click=open_map /> }
                .into_any()
        }
    }
}

fn practice_steps(saved: Saved, clock: ClockId, bonus: Bonus, passed: bool) -> AnyView {
    let step = move |label: String, class: &'static str, clock: ClockId, bonus: Bonus| {
        view! { <Button label class on_click=move || saved.practise(clock, bonus) /> }
    };
    let onward = if passed {
        clock.next().map(|next| (t!("tt.practice.start", clock = next), next, Bonus::NONE))
    } else {
        let raised = bonus.raised();
        raised.map(|it| (t!("tt.next.retry_with_token", count = it.tokens()), clock, it))
    };
    view! {
        <div class="actions steps">
            {onward.map(|(label, clock, bonus)| step(label, "primary", clock, bonus))}
            {step(t!("tt.practice.again"), "", clock, bonus)}
        </div>
    }
    .into_any()
}
