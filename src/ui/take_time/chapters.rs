//! The campaign's ten chapters of four clocks, and a single clock as a thumbnail or in detail.

use leptos::prelude::*;

use super::reading::{reading, reading_choice};
use super::signs::{Sign, Site};
use super::{dial, signs};
use crate::games::take_time::{Campaign, Clock, ClockId, ClockStatus, Dial};
use crate::ui::app::App;
use crate::ui::widgets::{Button, heading, icon, paragraph, picture_of, span};

/// A button for each of the 40 clocks, grouped by chapter. Each shows its status in `progress`, if
/// a campaign is given.
pub fn chapters(progress: Option<&Campaign>, on_pick: Callback<ClockId>) -> AnyView {
    let chapter = |number: u8| {
        let clocks = || ClockId::all().filter(move |clock| clock.chapter() == number);
        let is_ahead = progress.is_some_and(|progress| {
            clocks().all(|clock| progress.status(clock) == ClockStatus::Untried)
        });
        view! {
            <div class=if is_ahead { "chapter ahead" } else { "chapter" } data-chapter=number.to_string()>
                <header>{emblem(number)} {heading(title(number))} {paragraph(t_nth!("tt.chapter_news", number))}</header>
                <div class="stops">
                    {clocks().map(|clock| stop(clock, progress, on_pick)).collect_view()}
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

/// A chapter's icon. Chapter 11, one past the last, gives the icon for Rebirth.
pub fn emblem(chapter: u8) -> AnyView {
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
            {emblem(number)} {heading(t!("tt.moment.chapter", number = number))} {next.map(paragraph)}
        </div>
    }
    .into_any()
}

/// A small picture of a clock, with its number (such as 3-2) underneath if it is one of the 40.
pub fn miniature(clock: impl Into<Clock>) -> AnyView {
    face(clock.into())
}

/// The body of [`miniature`], kept apart so that it is compiled once and not for each argument
/// type.
fn face(clock: Clock) -> AnyView {
    let mut signs = signs::signs(Dial::new(clock));
    signs.retain(|sign| sign.kind != "cap");
    signs.dedup_by_key(|sign| sign.site);
    let mark = |sign: &Sign| {
        let (class, segment) = match sign.site {
            Site::Hand => return None,
            Site::Centre => ("middle-mark", None),
            Site::On(segment) => ("mark", Some(segment)),
            Site::After(segment) => ("mark between", Some(segment)),
        };
        Some(
            view! { <span class=class data-segment=segment.map(|segment| segment.number().to_string())>{sign.emblem()}</span> },
        )
    };
    view! {
        <span class="miniature" data-chapter=clock.id_or_plain().chapter().to_string()>
            {signs.iter().filter_map(mark).collect_view()}
            {clock.id().filter(|&id| id != ClockId::PLAIN).map(|id| span("number", id.to_string()))}
        </span>
    }
    .into_any()
}

/// One clock's button, labelled with its status and number of attempts if there is a campaign.
fn stop(clock: ClockId, progress: Option<&Campaign>, on_pick: Callback<ClockId>) -> AnyView {
    let (class, mark, standing) = match progress.map(|progress| progress.status(clock)) {
        None => ("stop", None, String::new()),
        Some(ClockStatus::Passed)
            if progress.is_some_and(|progress| progress.was_hinted(clock)) =>
        {
            ("stop passed", Some("bulb"), t!("tt.standing.hinted"))
        }
        Some(ClockStatus::Passed) => ("stop passed", Some("check"), t!("tt.standing.passed")),
        Some(ClockStatus::Current) => ("stop current", Some("play"), t!("tt.standing.current")),
        Some(ClockStatus::InSleeve) => ("stop sleeved", Some("sleeve"), t!("tt.standing.sleeve")),
        Some(ClockStatus::Untried) => ("stop untried", None, t!("tt.standing.untried")),
    };
    let attempts = progress.map(|progress| progress.attempts(clock)).filter(|&count| count > 0);
    let label = match attempts {
        Some(count) => t!("tt.standing.with_attempts", standing = standing, count = count),
        None => standing,
    };
    view! {
        <Button label class on_click=move || on_pick.run(clock)>
            {miniature(clock)}
            {mark.map(icon)}
        </Button>
    }
    .into_any()
}

/// A large picture of the dial, followed by an explanation of each of its rules.
pub fn close_up(dial: Dial) -> AnyView {
    view! {
        <div class="close-up" aria-hidden="true">{dial::still(dial)}</div>
        {signs::legend(signs::signs(dial))}
    }
    .into_any()
}

/// Shows one of the 40 printed clocks in detail. If sources disagree about one of its symbols, the
/// player can also choose which version to play.
pub fn as_boxed(app: App, id: ClockId) -> AnyView {
    let clock = RwSignal::new(reading(app, id));
    view! { {picture_of(move || clock.get(), |&clock| close_up(Dial::new(clock)))} {reading_choice(app, clock)} }.into_any()
}
