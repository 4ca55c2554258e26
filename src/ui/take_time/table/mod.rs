//! An attempt at the table: the board, and below it the controls of each phase.

mod analysis;
mod awards;
mod bar_chart;
mod board;
mod context;
mod discussion;
mod hand;
mod introduction;
mod menu;
mod meter;
mod notes;
mod offers;
mod outcome_banner;
mod placing;
mod plan;
mod plan_editor;
mod presented;
mod result;
mod reveal;
mod review;

use leptos::prelude::*;

use super::save_handle::TakeTimeSaveHandle;
use super::{medals, rule_description, rules, words};
use crate::games::take_time::TakeTime;
use crate::save::take_time::SaveKind;
use crate::ui::table::{SaveHandle, TableFrame, TableTools, open_match};
use crate::ui::widgets::{Page, When, heading, live, watch};
use analysis::Analysis;
use context::TableContext;

/// The page on which the attempt in `handle` is played. Redirects if no attempt has been dealt.
pub fn table_page(handle: SaveHandle<TakeTime>, save: TakeTimeSaveHandle) -> AnyView {
    open_match(handle, &save.map_href()).map_or_else(
        |page| page,
        |match_handle| table_screen(TableContext::new(save, match_handle)),
    )
}

/// The table of a game that belongs to no campaign, such as the tutorial or a daily deal. If
/// `handle` is an error, it holds the page to show instead.
pub fn standalone_page(handle: Result<SaveHandle<TakeTime>, AnyView>) -> AnyView {
    handle.map_or_else(
        |page| page,
        |handle| table_page(handle, TakeTimeSaveHandle::new(handle, None)),
    )
}

fn table_screen(table: TableContext) -> AnyView {
    let TableContext { save, match_handle, reveal, .. } = table;
    reveal.add_sound(Callback::new(move |()| table.outcome()));
    let signals = match_handle.signals;
    medals::apply_looks(save.app);
    awards::award_when_over(table);
    // The cause of a failure is worked out while the cards turn over.
    let analysis = Analysis::default();
    let has_failed =
        Memo::new(move |_| table.view().verdict().is_some_and(|verdict| !verdict.passed()));
    watch(move || {
        if let Some(replay) = has_failed.get().then(|| match_handle.replay()).flatten() {
            untrack(|| analysis.start(&replay));
        }
    });

    let tools = view! {
        <TableTools
            signals
            rules=move || rules::rules(Some(table.view().dial))
            menu=move || menu::entries(table)
        />
    };
    let board = board::board(table);
    view! {
        <Page
            title=words::any_title(table.view().clock(), save.overview().kind.workshop_clock())
            subtitle=subtitle(table)
            back=save.map_href()
            is_table=true
            tools=tools.into_any()
        >
            <TableFrame signals class="dial-table" board notes=move || aside(table)>
                <When test=move || table.is_discussing()>{discussion::discussion(table)}</When>
                <When test=move || !table.is_discussing() && !table.is_revealed()>
                    {placing::placing(table)}
                </When>
                <When test=move || table.is_revealed() && !reveal.is_done()>{reveal.controls()}</When>
                <When test=move || reveal.is_done()>{result::result(table, analysis)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}

/// The team's plan and the clock's rules, beside the dial on a wide screen. A narrow screen has the
/// same information under the dial and in dialogs.
fn aside(table: TableContext) -> AnyView {
    let is_placing = move || !table.is_discussing() && !table.is_revealed();
    view! {

            <When test=move || table.guide.read().is_some() && is_placing()>
                {heading(t!("tt.plan.title"))} {plan::habits(table)}
            </When>
            {heading(t!("tt.this_clock"))}
            {live(move || rule_description::legend(table.descriptions.get()))}

    }
    .into_any()
}

fn subtitle(table: TableContext) -> String {
    let clock = table.view().clock().id_or_plain();
    if table.match_handle.signals.is_tutorial() {
        return t!("lesson.title");
    } else if let Some(standalone) = table.save.mode.standalone {
        return standalone.title.get_value();
    }
    let chapter = || t_nth!("tt.chapters", clock.chapter());
    let earlier_attempts = match &table.save.overview().kind {
        SaveKind::Workshop(_) => return t!("workshop.title"),
        SaveKind::Practice | SaveKind::Daily(_) => {
            return t!("tt.subtitle.practice", chapter = chapter());
        }
        SaveKind::Campaign(campaign) if campaign.is_rebirth => return t!("tt.rebirth.title"),
        SaveKind::Campaign(campaign) => campaign.named.progress.attempts(clock),
    };
    let number = u32::from(earlier_attempts) + u32::from(!table.is_revealed());
    t!("tt.subtitle.attempt", chapter = chapter(), number = number)
}
