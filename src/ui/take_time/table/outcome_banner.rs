//! The banner that appears over the dial for a few seconds when an attempt passes or nearly passes,
//! or when Rebirth (the mode that follows the campaign) is unlocked. The banner is hidden from
//! screen readers, since the result panel says the same.

use leptos::prelude::*;

use super::context::TableContext;
use crate::games::take_time::{AttemptOutcome, ClockId};
use crate::ui::take_time::chapters::chapter_icon;
use crate::ui::take_time::medals::unlock_picture;
use crate::ui::widgets::{icon, span, sparks};

pub fn outcome_banner(table: TableContext) -> AnyView {
    let Some(outcome) = table.outcome() else { return ().into_any() };
    let rebirth = || chapter_icon(ClockId::LAST.chapter() + 1);
    let (class, mark, title) = match outcome {
        AttemptOutcome::Failure => return ().into_any(),
        AttemptOutcome::NearMiss(..) => {
            ("near", span("text", "±1".into()), t!("tt.moment.near_miss"))
        }
        AttemptOutcome::Pass => ("pass", icon("check"), t!("tt.moment.pass")),
        AttemptOutcome::Chapter(number) => (
            "grand",
            if table.unlocks(number) { unlock_picture(number) } else { chapter_icon(number) },
            t!("tt.moment.chapter", number = number),
        ),
        AttemptOutcome::Reborn => ("grand reborn", rebirth(), t!("tt.moment.reborn")),
        AttemptOutcome::RebirthOpens => ("grand reborn", rebirth(), t!("tt.moment.rebirth_opens")),
        AttemptOutcome::Fortieth => {
            ("grand dawn", span("text", "40".into()), t!("tt.moment.fortieth"))
        }
        AttemptOutcome::Complete => ("grand dawn", icon("sun"), t!("tt.milestone.complete")),
    };
    let chapter = table.view().clock().id_or_plain().chapter().to_string();
    view! {
        <div class=format!("ceremony {class}") data-chapter=chapter data-testid="ceremony" aria-hidden="true">
            {(class != "near").then(sparks)}
            <div class="medal">{mark}</div>
            {span("ribbon", title)}
        </div>
    }
    .into_any()
}
