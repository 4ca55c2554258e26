//! The ten chapters of four clocks, and one clock from afar and close up.

use leptos::prelude::*;

use super::reading::{reading, reading_choice};
use super::signs::{Sign, Site};
use super::{dial, signs};
use crate::games::take_time::{Campaign, Clock, ClockId, ClockStatus, Dial};
use crate::ui::app::App;
use crate::ui::widgets::{Button, heading, icon, paragraph, picture_of, span};

/// All 40 clocks, marked with a campaign's `progress` if there is one.
pub fn chapters(progress: Option<&Campaign>, on_pick: Callback<ClockId>) -> AnyView {
    let chapter = |number: u8| {
        let clocks = || ClockId::all().filter(move |clock| clock.chapter() == number);
        let is_ahead = progress
            .is_some_and(|it| clocks().all(|clock| it.status(clock) == ClockStatus::Untried));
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

/// The number after the last chapter's gives Rebirth's.
pub fn emblem(chapter: u8) -> AnyView {
    icon(&format!("chapter-{chapter}"))
}

/// Says that a chapter is done, and what the next one brings if the team `moves_on` to that.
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

/// A clock's own face, with its number under it if it has one.
pub fn miniature(clock: impl Into<Clock>) -> AnyView {
    face(clock.into())
}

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
            view! { <span class=class data-segment=segment.map(|it| it.number().to_string())>{sign.emblem()}</span> },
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

fn stop(clock: ClockId, progress: Option<&Campaign>, on_pick: Callback<ClockId>) -> AnyView {
    let (class, mark, standing) = match progress.map(|progress| progress.status(clock)) {
        None => ("stop", None, String::new()),
        Some(ClockStatus::Passed) if progress.is_some_and(|it| it.was_hinted(clock)) => {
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

pub fn close_up(dial: Dial) -> AnyView {
    view! {
        <div class="close-up" aria-hidden="true">{dial::still(dial)}</div>
        {signs::legend(signs::signs(dial))}
    }
    .into_any()
}

/// One of the 40 close up, with the choice of its reading if it is disputed.
pub fn as_boxed(app: App, id: ClockId) -> AnyView {
    let clock = RwSignal::new(reading(app, id));
    view! { {picture_of(move || clock.get(), |&it| close_up(Dial::new(it)))} {reading_choice(app, clock)} }.into_any()
}
