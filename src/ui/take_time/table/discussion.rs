//! The controls for the discussion, in which the team picks or makes a plan before looking at its
//! cards.

use leptos::prelude::*;

use super::context::TableContext;
use super::introduction::Introduction;
use super::notes::notes;
use super::offers::Offers;
use super::plan_editor::PlanEditor;
use super::{meter, plan};
use crate::games::take_time::{Action, PlanStatus, Verdict};
use crate::ui::table::{PromptLine, notes_with_hints};
use crate::ui::take_time::{plan_words, words};
use crate::ui::widgets::{Button, When, keyed, paragraph};

pub fn discussion(table: TableContext) -> AnyView {
    if table.match_handle.signals.is_tutorial() {
        return tutorial_planning(table);
    }
    let introduction = RwSignal::new(Introduction::of(table).filter(|_| table.has_seat()));
    let dismiss = Callback::new(move |()| introduction.set(None));
    keyed(
        move || introduction.read().is_some().into(),
        move || introduction.get().map_or_else(|| planning(table), |new| new.draw(table, dismiss)),
    )
}

/// The tutorial's plan is fixed, and its own texts describe it.
fn tutorial_planning(table: TableContext) -> AnyView {
    view! {
        <div class="discussion brief">
            <PromptLine text=t!("tt.discuss.learning") />
            {notes_with_hints(table.match_handle.signals, notes(table, ().into_any()), None, false)}
            <div class="actions">{look_button(table)}</div>
        </div>
    }
    .into_any()
}

fn planning(table: TableContext) -> AnyView {
    meter::run(table);
    let (offers, editor, has_seat) = (Offers::new(table), PlanEditor::new(table), table.has_seat());
    let has_plan = move || table.guide.read().is_some();
    let is_editing = move || table.edited.get().is_some();
    let is_at_segment =
        move || has_seat && has_plan() && (table.selected_segment().is_some() || is_editing());
    let overview = move || notes(table, plan_notes(table, offers));
    let look_back = move || {
        let toggle = move || table.shows_last_failure.set(!table.shows_last_failure.get());
        view! { <Button label=t!("tt.discuss.look_back") icon="replay" class="narrow" pressed=table.shows_last_failure on_click=toggle /> }
    };
    let has_failed = table.last_failure().is_some();
    view! {
        <div class="discussion">
            <div class="headline">
                <PromptLine text=move || editor.prompt().unwrap_or_else(|| prompt(table)) />
                <When test=move || is_at_segment() && !is_editing()>
                    <Button label=t!("tt.editor.done") on_click=move || table.selected.set(None) />
                </When>
            </div>
            <When test=move || has_seat && !is_at_segment()>{offers.buttons()}</When>
            <When test=is_at_segment>{editor.outline_buttons()}</When>
            <When test=is_editing>{editor.number_pad()}</When>
            <When test=move || !is_editing() && is_at_segment()>{overview()}</When>
            <When test=has_plan>{meter::meter(table)}</When>
            <When test=move || !is_at_segment()>{overview()}</When>
            <When test=is_editing>{editor.tools()}</When>
            <When test=move || !is_editing()>
                <div class="actions">
                    {plan::button(table, "narrow")}
                    {has_failed.then(look_back)}
                    {has_seat.then(|| look_button(table))}
                </div>
            </When>
        </div>
    }
    .into_any()
}

fn prompt(table: TableContext) -> String {
    let own = table.view().plan.proposal.filter(|_| table.view().plan.stage == PlanStatus::Own);
    let blank = own.and_then(|plan| plan.blank_segments().next());
    match (table.selected_segment().filter(|_| table.guide.read().is_some()), blank) {
        _ if !table.has_seat() => t!("tt.discuss.watching"),
        (Some(segment), _) => t!("tt.discuss.segment", segment = segment.number()),
        (None, Some(segment)) => t!("tt.discuss.fill_in", segment = segment.number()),
        (None, None)
            if table.guide.read().is_some() && table.view().plan.stage != PlanStatus::Agreed =>
        {
            t!("tt.discuss.change_or_look")
        }
        (None, None) => t!("tt.discuss.prompt"),
    }
}

/// What went wrong last time, and the parts of the plan that the dial cannot show.
fn plan_notes(table: TableContext, offers: Offers) -> AnyView {
    let about = move || match table.guide.get() {
        None if offers.is_awaited() => t!("tt.plan.thinking"),
        None => t!("tt.discuss.advice"),
        Some(_) => match offers.picked() {
            Some(plan) => [plan_words::idea(&plan), t!("tt.plan.outlines_help")].join(" "),
            None => t!("tt.plan.outlines_help"),
        },
    };
    let last_time = move || last_failure(table).map(paragraph).into_any();
    view! {
        <When test=table.shows_last_failure>{last_time()}</When>
        {plan::dial_end_choice(table)}
        <p>{about}</p>
        {plan::habits(table)}
    }
    .into_any()
}

fn look_button(table: TableContext) -> AnyView {
    let signals = table.match_handle.signals;
    let look = move || {
        table.selected.set(None);
        for seat in signals.due().iter() {
            table.match_handle.act(seat, Action::Look);
        }
    };
    let label = if signals.is_shared() { t!("tt.discuss.ready") } else { t!("tt.discuss.look") };
    view! { <Button label class="primary" is_final=true disabled=move || signals.due().is_empty() on_click=look /> }
        .into_any()
}

/// Says which rules the last failed attempt at this clock broke.
fn last_failure(table: TableContext) -> Option<String> {
    let (layout, pointed) = table.last_failure()?;
    let violations = Verdict::new(&layout, pointed).violations;
    let messages =
        violations.iter().map(|&violation| words::violation(violation, layout.dial.clock));
    let parts: Vec<String> = [t!("tt.discuss.last_failure")].into_iter().chain(messages).collect();
    Some(parts.join(" "))
}
