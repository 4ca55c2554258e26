//! The buttons that play, retry or skip a clock in a campaign, and the notices of Bonus tokens
//! (extra face-up plays, offered after a failure) and milestones. The campaign's map page and the
//! result of an attempt both show these.

use leptos::prelude::*;

use super::save_handle::TakeTimeSaveHandle;
use crate::games::take_time::{Bonus, ClockId, ClockStatus, Milestone};
use crate::save::take_time::TakeTimeChange;
use crate::ui::widgets::{Button, Link, heading, icon, paragraph, span};

/// The buttons to play, resume, retry or skip `clock`. Shows nothing if the campaign cannot attempt
/// it, and an explanation if another attempt has to be finished first.
pub fn next_steps(save: TakeTimeSaveHandle, clock: ClockId) -> AnyView {
    let overview = save.overview();
    let Some(progress) = overview.progress().filter(|progress| progress.can_attempt(clock)) else {
        return ().into_any();
    };
    match overview.in_play() {
        Some(in_play) if in_play == clock && !overview.is_rebirth() => {
            let label = t!("tt.next.resume");
            return view! { <Link href=save.table_href() label class="button primary" /> }
                .into_any();
        }
        Some(_) if overview.is_committed() && overview.is_rebirth() => {
            return paragraph(t!("tt.rebirth.busy"));
        }
        Some(in_play) if overview.is_committed() => {
            return paragraph(t!("tt.next.busy", clock = in_play));
        }
        _ => {}
    }

    let attempt = move |label: String, class: &'static str, take_token: bool| {
        let test_id =
            if class == "primary" { save.mode.deal_test_id("attempt") } else { "attempt" };
        let class = if save.uses_real_cards() { "" } else { class };
        let detail = take_token.then(|| t!("tt.next.token_help"));
        view! { <Button label detail class test_id on_click=move || save.attempt(clock, take_token) /> }
            .into_any()
    };
    let is_sleeved = progress.status(clock) == ClockStatus::InSleeve;
    let mut steps = match progress.bonus_on_offer(clock) {
        Some(raised) => vec![
            attempt(t!("tt.next.retry_with_token", count = raised.tokens()), "primary", true),
            attempt(t!("tt.next.decline_token"), "", false),
        ],
        None if progress.can_set_aside(clock) || is_sleeved => {
            vec![attempt(t!("tt.next.retry", clock = clock), "primary", false)]
        }
        None => vec![attempt(t!("tt.next.play", clock = clock), "primary", false)],
    };
    if progress.can_set_aside(clock) {
        let (label, detail) = (t!("tt.next.set_aside"), Some(t!("tt.next.set_aside_help")));
        let set_aside =
            move || save.change_and_go(TakeTimeChange::SetAside(clock), &save.map_href());
        steps.push(view! { <Button label detail on_click=set_aside /> }.into_any());
    }
    view! { <div class="actions steps">{steps}</div> }.into_any()
}

/// A row of the Bonus tokens that the team holds. `None` if it holds none.
pub fn bonus_tokens(bonus: Bonus) -> Option<AnyView> {
    let count = bonus.tokens();
    let row = view! {
        <div class="tokens">
            {(0..count).map(|_| icon("token")).collect_view()}
            {span("text", t!("tt.bonus.held", count = count))}
        </div>
    };
    (count > 0).then(|| row.into_any())
}

/// A banner that says that every clock has been attempted, or that every clock has been passed.
pub fn milestone(milestone: Milestone) -> AnyView {
    let (mark, title, text) = match milestone {
        Milestone::AllAttempted => {
            ("moon", t!("tt.milestone.attempted"), t!("tt.milestone.attempted_text"))
        }
        Milestone::Complete => {
            ("sun", t!("tt.milestone.complete"), t!("tt.milestone.complete_text"))
        }
    };
    view! {
        <div class="milestone" data-testid="milestone">
            {icon(mark)} {heading(title)} {paragraph(text)}
        </div>
    }
    .into_any()
}
