//! The campaign's ten chapters of four clocks, and a single clock as a thumbnail or in detail.

use leptos::prelude::*;

use super::disputed_clocks::{chosen_reading, reading_choice};
use super::rule_description::{GlyphPosition, RuleDescription};
use super::{dial, medals, rule_description};
use crate::games::take_time::{Campaign, Clock, ClockId, ClockStatus, Dial, MedalSet};
use crate::save::take_time::Medals;
use crate::ui::app::App;
use crate::ui::widgets::{Button, heading, icon, memo_view, paragraph, span};

/// A button for each of the 40 clocks, grouped by chapter. Each shows its medals, and its status in
/// `progress` if a campaign is given.
pub fn chapters(
    progress: Option<&Campaign>,
    medals: &Medals,
    on_pick: Callback<ClockId>,
) -> AnyView {
    let chapter = |number: u8| {
        let clocks = || ClockId::all().filter(move |clock| clock.chapter() == number);
        let is_unreached = progress.is_some_and(|progress| {
            clocks().all(|clock| progress.status(clock) == ClockStatus::Untried)
        });
        view! {
            <div class=if is_unreached { "chapter ahead" } else { "chapter" } data-chapter=number.to_string()>
                <header>{chapter_icon(number)} {heading(title(number))} {paragraph(t_nth!("tt.chapter_news", number))}</header>
                <div class="stops">
                    {clocks().map(|clock| clock_button(clock, progress, medals.of(clock), on_pick)).collect_view()}
                </div>
            </div>
        }
    };
    view! { <div class="chapters">{(1..=ClockId::LAST.chapter()).map(chapter).collect_view()}</div> }
        .into_any()
}

fn title(number: u8) -> String {
    t!("tt.chapter_title", number = number, name = t_nth!("tt.chapters", number))
}

/// A chapter's icon. Chapter 11, one past the last, gives the icon for Rebirth, the mode that
/// follows the campaign.
pub fn chapter_icon(chapter: u8) -> AnyView {
    icon(&format!("chapter-{chapter}"))
}

/// A banner that says that chapter `number` is complete. If the team `moves_on` to the next
/// chapter, the banner also introduces that one.
pub fn chapter_ended(number: u8, moves_on: bool) -> AnyView {
    let next = moves_on.then(|| {
        t!(
            "tt.result.next_chapter",
            title = t_nth!("tt.chapters", number + 1),
            news = t_nth!("tt.chapter_news", number + 1)
        )
    });
    view! {
        <div class="milestone" data-testid="chapter-ended">
            {chapter_icon(number)} {heading(t!("tt.moment.chapter", number = number))} {next.map(paragraph)}
        </div>
    }
    .into_any()
}

/// A small picture of a clock, with its number (such as 3-2) underneath if it is one of the 40.
pub fn thumbnail(clock: impl Into<Clock>) -> AnyView {
    draw_thumbnail(clock.into())
}

/// The body of [`thumbnail`], kept apart so that it is compiled once and not for each argument
/// type.
fn draw_thumbnail(clock: Clock) -> AnyView {
    let mut descriptions = rule_description::describe_rules(Dial::new(clock));
    descriptions.retain(|description| description.kind != "cap");
    descriptions.dedup_by_key(|description| description.position);
    let mark = |description: &RuleDescription| {
        let (class, segment) = match description.position {
            GlyphPosition::Nowhere => return None,
            GlyphPosition::Centre => ("middle-mark", None),
            GlyphPosition::On(segment) => ("mark", Some(segment)),
            GlyphPosition::After(segment) => ("mark between", Some(segment)),
        };
        Some(
            view! { <span class=class data-segment=segment.map(|segment| segment.number().to_string())>{description.first_icon()}</span> },
        )
    };
    view! {
        <span class="miniature" data-chapter=clock.id_or_plain().chapter().to_string()>
            {descriptions.iter().filter_map(mark).collect_view()}
            {clock.id().filter(|&id| id != ClockId::PLAIN).map(|id| span("number", id.to_string()))}
        </span>
    }
    .into_any()
}

/// One clock's button, labelled with its status and number of attempts if there is a campaign.
fn clock_button(
    clock: ClockId,
    progress: Option<&Campaign>,
    earned: MedalSet,
    on_pick: Callback<ClockId>,
) -> AnyView {
    let (class, mark, status_text) = match progress.map(|progress| progress.status(clock)) {
        None => ("stop", None, String::new()),

        Some(ClockStatus::Passed) => ("stop passed", Some("check"), t!("tt.standing.passed")),
        Some(ClockStatus::Current) => ("stop current", Some("play"), t!("tt.standing.current")),
        Some(ClockStatus::InSleeve) => ("stop sleeved", Some("sleeve"), t!("tt.standing.sleeve")),
        Some(ClockStatus::Untried) => ("stop untried", None, t!("tt.standing.untried")),
    };
    let attempts = progress.map(|progress| progress.attempts(clock)).filter(|&count| count > 0);
    let label = match attempts {
        Some(count) => t!("tt.standing.with_attempts", standing = status_text, count = count),
        None => status_text,
    };
    view! {
        <Button label class on_click=move || on_pick.run(clock)>
            {thumbnail(clock)}
            {mark.map(icon)}
            {(earned.count() > 0).then(|| medals::discs(earned))}
        </Button>
    }
    .into_any()
}

/// A large picture of the dial, followed by an explanation of each of its rules.
pub fn clock_details(dial: Dial) -> AnyView {
    view! {
        <div class="close-up" aria-hidden="true">{dial::picture(dial)}</div>
        {rule_description::legend(rule_description::describe_rules(dial))}
    }
    .into_any()
}

/// Shows one of the 40 printed clocks in detail. If sources disagree about one of its rules, the
/// player can also choose which version to play.
pub fn printed_clock_details(app: App, id: ClockId) -> AnyView {
    let clock = RwSignal::new(chosen_reading(app, id));
    view! { {memo_view(move || clock.get(), |&clock| clock_details(Dial::new(clock)))} {reading_choice(app, clock)} }.into_any()
}
