//! The ten chapters of four clocks, and one clock close up.

use leptos::prelude::*;

use super::{dial, signs};
use crate::games::take_time::{Campaign, ClockId, Dial, Standing};
use crate::ui::widgets::{Button, heading, icon, span};

/// All 40 clocks, marked with a campaign's `progress` if there is one.
pub fn chapters(progress: Option<&Campaign>, on_pick: Callback<ClockId>) -> AnyView {
    let chapter = |number: u8| {
        let clocks = ClockId::all().filter(|clock| clock.chapter() == number);
        let title = t!("tt.chapter_title", number = number, name = t_nth!("tt.chapters", number));
        view! {
            <div class="chapter" data-chapter=number.to_string()>
                {heading(title)}
                <div class="stops">
                    {clocks.map(|clock| stop(clock, progress, on_pick)).collect_view()}
                </div>
            </div>
        }
    };
    view! { <div class="chapters">{(1..=ClockId::LAST.chapter()).map(chapter).collect_view()}</div> }
        .into_any()
}

fn stop(clock: ClockId, progress: Option<&Campaign>, on_pick: Callback<ClockId>) -> AnyView {
    let (class, mark, standing) = match progress.map(|progress| progress.standing(clock)) {
        None => ("stop", None, String::new()),
        Some(Standing::Passed) if progress.is_some_and(|it| it.was_hinted(clock)) => {
            ("stop passed", Some("bulb"), t!("tt.standing.hinted"))
        }
        Some(Standing::Passed) => ("stop passed", Some("check"), t!("tt.standing.passed")),
        Some(Standing::Current) => ("stop current", Some("play"), t!("tt.standing.current")),
        Some(Standing::InSleeve) => ("stop sleeved", Some("sleeve"), t!("tt.standing.sleeve")),
        Some(Standing::Untried) => ("stop untried", None, t!("tt.standing.untried")),
    };
    let attempts = progress.map(|progress| progress.attempts(clock)).filter(|&count| count > 0);
    let label = match attempts {
        Some(count) => t!("tt.standing.with_attempts", standing = standing, count = count),
        None => standing,
    };
    view! {
        <Button label class on_click=move || on_pick.run(clock)>
            {span("face", clock.to_string())}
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
