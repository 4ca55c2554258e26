//! The controls for the discussion, in which the team plans before looking at its cards. They
//! introduce new symbols, recall the last failure and let the team set targets on the dial.

use leptos::prelude::*;

use super::amendment::amendment;
use super::notes::notes;
use super::plan;
use super::play::Play;
use crate::engine::sorted;
use crate::games::take_time::{Action, CentreRule, ClockHand, Plan, Segment, Verdict};
use crate::save::take_time::TakeTimePreferences;
use crate::ui::table::{PromptLine, aided};
use crate::ui::take_time::signs::{Sign, Spot, legend, signs};
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, When, live, paragraph};

pub fn discussion(play: Play) -> AnyView {
    let new_signs = new_signs(play);
    let is_introducing = RwSignal::new(
        !new_signs.is_empty() && !play.session.seating.is_tutorial() && has_seat(play),
    );
    view! {
        <When test=move || is_introducing.get()>
            {introduction(play, new_signs.clone(), is_introducing)}
        </When>
        <When test=move || !is_introducing.get()>{planning(play)}</When>
    }
    .into_any()
}

/// The clock's rules whose kind has not been introduced on this device yet.
fn new_signs(play: Play) -> Vec<Sign> {
    let habits: TakeTimePreferences =
        play.saved.app.load(TakeTimePreferences::KEY).unwrap_or_default();
    let mut signs = signs(play.view().dial);
    signs.retain(|sign| habits.explained.iter().all(|kind| kind != sign.kind));
    signs
}

/// Explains the new rules. Dismissing the explanation records that they have been introduced.
fn introduction(play: Play, new_signs: Vec<Sign>, is_introducing: RwSignal<bool>) -> AnyView {
    let kinds: Vec<&str> = new_signs.iter().map(|sign| sign.kind).collect();
    let mut kinds: Vec<String> = sorted(&kinds).into_iter().map(str::to_owned).collect();
    kinds.dedup();
    let text = t!("tt.discuss.new_symbols", count = kinds.len());
    let dismiss = move || {
        play.saved.app.amend(TakeTimePreferences::KEY, |habits: &mut TakeTimePreferences| {
            habits.explained.extend(kinds.clone())
        });
        is_introducing.set(false);
    };
    // The button is at the top, so that a second tap cannot land on "Look at my cards".
    view! {
        <div class="headline">
            <PromptLine text />
            <Button label=t!("tt.discuss.got_it") class="primary" on_click=dismiss />
        </div>
        <div class="notes tall" data-testid="new-symbols" tabindex="0">{legend(new_signs)}</div>
    }
    .into_any()
}

fn planning(play: Play) -> AnyView {
    let seating = play.session.seating;
    let prompt = move || match segment(play).filter(|_| !seating.is_tutorial()) {
        Some(segment) => t!("tt.discuss.segment", segment = segment.number()),
        None if has_seat(play) => t!("tt.discuss.prompt"),
        None => t!("tt.discuss.watching"),
    };
    let look = move || {
        play.selected.set(None);
        for seat in seating.due().iter() {
            play.session.act(seat, Action::Look);
        }
    };
    let label = if seating.is_shared() { t!("tt.discuss.ready") } else { t!("tt.discuss.look") };
    let look = view! { <Button label class="primary" is_final=true disabled=move || seating.due().is_empty() on_click=look /> };
    let failure = play.saved.journey().last_failure(play.view().dial);
    let has_failed = failure.is_some();
    let advice = view! {
        {last_failure(play).map(paragraph)}
        {failure.map(|layout| amendment(play, layout.placements))}
        {live(move || match seating.automated().is_empty() {
            true => paragraph(t!("tt.discuss.advice")),
            false => untrack(|| plan::in_words(play)),
        })}
    };
    let back = move || {
        let toggle = move || play.looks_back.set(!play.looks_back.get());
        view! { <Button label=t!("tt.discuss.look_back") icon="replay" class="narrow" pressed=play.looks_back on_click=toggle /> }
    };
    view! {
        <div class="discussion">
            <PromptLine text=prompt />
            {aided(seating, notes(play, advice.into_any(), true), None, false)}
            {plan::warning(play)}
            <When test=move || segment(play).is_some() && !seating.is_tutorial() && has_seat(play)>{marking(play)}</When>
            <div class="actions">
                {plan::button(play, "narrow")}
                {has_failed.then(back)}
                {has_seat(play).then_some(look)}
            </div>
        </div>
    }
    .into_any()
}

/// Says which rules the last failed attempt at this clock broke.
fn last_failure(play: Play) -> Option<String> {
    let (layout, pointed) = play.last_failure()?;
    let breaches = Verdict::new(&layout, pointed).violations;
    let faults: Vec<String> =
        breaches.iter().map(|&breach| words::breach(breach, layout.dial.clock)).collect();
    let turned = (layout.dial.turns.rem_euclid(6) != 0).then(|| t!("tt.discuss.had_turned"));
    let parts: Vec<String> =
        [t!("tt.discuss.last_failure")].into_iter().chain(faults).chain(turned).collect();
    Some(parts.join(" "))
}

/// Whether anyone at this device is playing, and not only watching.
fn has_seat(play: Play) -> bool {
    !play.session.seating.people().is_empty()
}

fn segment(play: Play) -> Option<Segment> {
    play.selected.get().and_then(Spot::segment)
}

/// The controls that set the selected segment's target, and that point a free hand at it.
fn marking(play: Play) -> AnyView {
    let clock = play.view().clock();
    let target = move || plan::target(play, segment(play)?);
    let amend = move |action: &dyn Fn(Segment) -> Action| {
        if let Some(segment) = segment(play) {
            play.say(action(segment));
        }
    };
    let step = move |by: i8| {
        amend(&|segment| {
            let stepped = target()
                .map(|target| target.saturating_add_signed(by).min(Plan::top_target(clock)));
            Action::Mark { segment, target: stepped.or_else(|| Some(first_guess(play, segment))) }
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
            disabled=move || segment(play) == Some(play.view().plan.start)
            on_click=move || amend(&Action::Point)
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
                on_click=move || amend(&|segment| Action::Mark { segment, target: None })
            />
            {(clock.hand() == ClockHand::Free).then_some(point)}
        </div>
    }
    .into_any()
}

/// The value that a segment's target starts at. These rise evenly, clockwise from the clock's hand.
fn first_guess(play: Play, segment: Segment) -> u8 {
    let rank = segment.steps_from(play.view().start());
    if play.view().clock().has_centre_rule(CentreRule::Differences) {
        2 * rank
    } else {
        4 + rank * 7 / 2
    }
}
