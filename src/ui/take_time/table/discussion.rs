//! The controls for the discussion, in which the team plans before looking at its cards. The
//! controls introduce new kinds of rule, recall the last failure and let the team set each
//! segment's target (the number to aim for there).

use leptos::prelude::*;

use super::amendment::amendment;
use super::context::TableContext;
use super::notes::notes;
use super::plan;
use crate::engine::sorted;
use crate::games::take_time::{Action, CentreRule, ClockHand, Plan, Segment, Verdict};
use crate::save::take_time::TakeTimePreferences;
use crate::ui::table::{PromptLine, notes_with_hints};
use crate::ui::take_time::rule_description::{DialArea, RuleDescription, describe_rules, legend};
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, When, live, paragraph};

pub fn discussion(table: TableContext) -> AnyView {
    let new_rules = new_rules(table);
    let is_introducing = RwSignal::new(
        !new_rules.is_empty() && !table.match_handle.signals.is_tutorial() && has_seat(table),
    );
    view! {
        <When test=move || is_introducing.get()>
            {introduction(table, new_rules.clone(), is_introducing)}
        </When>
        <When test=move || !is_introducing.get()>{planning(table)}</When>
    }
    .into_any()
}

/// The clock's rules whose kind has not been introduced on this device yet.
fn new_rules(table: TableContext) -> Vec<RuleDescription> {
    let preferences: TakeTimePreferences =
        table.save.app.load(TakeTimePreferences::KEY).unwrap_or_default();
    let mut descriptions = describe_rules(table.view().dial);
    descriptions
        .retain(|description| preferences.explained.iter().all(|kind| kind != description.kind));
    descriptions
}

/// Explains the new rules. Dismissing the explanation records that they have been introduced.
fn introduction(
    table: TableContext,
    new_rules: Vec<RuleDescription>,
    is_introducing: RwSignal<bool>,
) -> AnyView {
    let kinds: Vec<&str> = new_rules.iter().map(|description| description.kind).collect();
    let mut kinds: Vec<String> = sorted(&kinds).into_iter().map(str::to_owned).collect();
    kinds.dedup();
    let text = t!("tt.discuss.new_symbols", count = kinds.len());
    let suits = kinds.iter().any(|kind| kind == "suits").then(|| paragraph(t!("tt.discuss.suits")));
    let dismiss = move || {
        table
            .save
            .app
            .update_saved(TakeTimePreferences::KEY, |preferences: &mut TakeTimePreferences| {
                preferences.explained.extend(kinds.clone())
            });
        is_introducing.set(false);
    };
    // The button is at the top, so that a second tap cannot land on "Look at my cards".
    view! {
        <div class="headline">
            <PromptLine text />
            <Button label=t!("tt.discuss.got_it") class="primary" on_click=dismiss />
        </div>
        <div class="notes tall" data-testid="new-symbols" tabindex="0">{legend(new_rules)} {suits}</div>
    }
    .into_any()
}

fn planning(table: TableContext) -> AnyView {
    let signals = table.match_handle.signals;
    let prompt = move || match segment(table).filter(|_| !signals.is_tutorial()) {
        Some(segment) => t!("tt.discuss.segment", segment = segment.number()),
        None if signals.is_tutorial() => t!("tt.discuss.learning"),
        None if has_seat(table) => t!("tt.discuss.prompt"),
        None => t!("tt.discuss.watching"),
    };
    let look = move || {
        table.selected.set(None);
        for seat in signals.due().iter() {
            table.match_handle.act(seat, Action::Look);
        }
    };
    let label = if signals.is_shared() { t!("tt.discuss.ready") } else { t!("tt.discuss.look") };
    let look = view! { <Button label class="primary" is_final=true disabled=move || signals.due().is_empty() on_click=look /> };
    let failure = table.save.overview().last_failure(table.view().dial);
    let has_failed = failure.is_some();
    let advice = view! {
        {last_failure(table).map(paragraph)}
        {failure.map(|layout| amendment(table, layout.placements))}
        {live(move || match signals.automated().is_empty() {
            true => paragraph(t!("tt.discuss.advice")),
            false => untrack(|| plan::summary(table)),
        })}
    };
    let back = move || {
        let toggle = move || table.shows_last_failure.set(!table.shows_last_failure.get());
        view! { <Button label=t!("tt.discuss.look_back") icon="replay" class="narrow" pressed=table.shows_last_failure on_click=toggle /> }
    };
    view! {
        <div class=if signals.is_tutorial() { "discussion brief" } else { "discussion" }>
            <PromptLine text=prompt />
            {notes_with_hints(signals, notes(table, advice.into_any(), true), None, false)}
            {plan::warning(table)}
            <When test=move || segment(table).is_some() && !signals.is_tutorial() && has_seat(table)>{target_controls(table)}</When>
            <div class="actions">
                {plan::button(table, "narrow")}
                {has_failed.then(back)}
                {has_seat(table).then_some(look)}
            </div>
        </div>
    }
    .into_any()
}

/// Says which rules the last failed attempt at this clock broke.
fn last_failure(table: TableContext) -> Option<String> {
    let (layout, pointed) = table.last_failure()?;
    let violations = Verdict::new(&layout, pointed).violations;
    let messages: Vec<String> = violations
        .iter()
        .map(|&violation| words::violation(violation, layout.dial.clock))
        .collect();
    let turned = (layout.dial.turns.rem_euclid(6) != 0).then(|| t!("tt.discuss.had_turned"));
    let parts: Vec<String> =
        [t!("tt.discuss.last_failure")].into_iter().chain(messages).chain(turned).collect();
    Some(parts.join(" "))
}

/// Whether anyone at this device is playing, and not only watching.
fn has_seat(table: TableContext) -> bool {
    !table.match_handle.signals.people().is_empty()
}

fn segment(table: TableContext) -> Option<Segment> {
    table.selected.get().and_then(DialArea::segment)
}

/// The controls that set the selected segment's target, and point the clock's hand at that segment
/// if the hand is not fixed.
fn target_controls(table: TableContext) -> AnyView {
    let clock = table.view().clock();
    let target = move || plan::target(table, segment(table)?);
    let act_on_segment = move |action: &dyn Fn(Segment) -> Action| {
        if let Some(segment) = segment(table) {
            table.discuss(action(segment));
        }
    };
    let step = move |by: i8| {
        act_on_segment(&|segment| {
            let stepped = target()
                .map(|target| target.saturating_add_signed(by).min(Plan::top_target(clock)));
            Action::Mark {
                segment,
                target: stepped.or_else(|| Some(initial_target(table, segment))),
            }
        });
    };
    let target_text = move || match target() {
        Some(target) => t!("tt.discuss.target", target = target),
        None => t!("tt.discuss.no_target"),
    };
    let point = view! {
        <Button
            label=t!("tt.discuss.point")
            icon="free-hand"
            disabled=move || segment(table) == Some(table.view().plan.start)
            on_click=move || act_on_segment(&Action::Point)
        />
    };
    view! {
        <div class="marking">
            <Button label=t!("tt.discuss.lower") icon="minus" class="tool" repeats=true on_click=move || step(-1) />
            <p class="reading" aria-live="polite">{target_text}</p>
            <Button label=t!("tt.discuss.raise") icon="plus" class="tool" repeats=true on_click=move || step(1) />
            <Button
                label=t!("tt.discuss.clear")
                icon="close"
                class="tool"
                on_click=move || act_on_segment(&|segment| Action::Mark { segment, target: None })
            />
            {(clock.hand() == ClockHand::Free).then_some(point)}
        </div>
    }
    .into_any()
}

/// The value that a segment's target starts at. The starting values rise evenly, clockwise from the
/// clock's hand.
fn initial_target(table: TableContext, segment: Segment) -> u8 {
    let rank = segment.steps_from(table.view().start());
    if table.view().clock().has_centre_rule(CentreRule::Differences) {
        2 * rank
    } else {
        4 + rank * 7 / 2
    }
}
