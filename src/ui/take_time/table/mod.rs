//! An attempt at the table: the board, and below it the controls of each phase.

mod amendment;
mod board;
mod ceremony;
mod discussion;
mod hand;
mod menu;
mod notes;
mod placing;
mod plan;
mod play;
mod presented;
mod result;
mod reveal;
mod review;
mod stairs;

use leptos::prelude::*;

use super::save_handle::TakeTimeSaveHandle;
use super::{rules, signs, words};
use crate::games::take_time::TakeTime;
use crate::save::take_time::SaveKind;
use crate::ui::table::{SaveHandle, TableFrame, TableTools, sit_down};
use crate::ui::widgets::{Page, When, heading, live};
use play::Play;

/// The page on which the attempt in `save` is played. Redirects if no attempt has been dealt.
pub fn table_page(save: SaveHandle<TakeTime>, saved: TakeTimeSaveHandle) -> AnyView {
    sit_down(save, &saved.map_href())
        .map_or_else(|page| page, |session| table(Play::new(saved, session)))
}

/// The table of a game that belongs to no campaign, such as the tutorial or a daily deal. If `save`
/// is an error, it holds the page to show instead.
pub fn lone_page(save: Result<SaveHandle<TakeTime>, AnyView>) -> AnyView {
    save.map_or_else(|page| page, |save| table_page(save, TakeTimeSaveHandle::of(save, None)))
}

fn table(play: Play) -> AnyView {
    let Play { saved, session, reveal, .. } = play;
    reveal.add_sound(Callback::new(move |()| play.moment()));
    let seating = session.seating;

    let tools = view! {
        <TableTools
            seating
            rules=move || rules::rules(Some(play.view().dial))
            menu=move || menu::entries(play)
        />
    };
    let board = view! { {board::board(play)} {aside(play)} }.into_any();
    let on_take_back = move || play.clear_choice();
    view! {
        <Page
            title=words::any_title(play.view().clock(), saved.journey().kind.workshop_clock())
            subtitle=subtitle(play)
            back=saved.map_href()
            is_table=true
            tools=tools.into_any()
        >
            <TableFrame seating class="dial-table" board on_take_back>
                <When test=move || play.is_discussing()>{discussion::discussion(play)}</When>
                <When test=move || !play.is_discussing() && !play.is_revealed()>
                    {placing::placing(play)}
                </When>
                <When test=move || play.is_revealed() && !reveal.is_done()>{reveal.controls()}</When>
                <When test=move || reveal.is_done()>{result::result(play)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}

/// The plan and the clock's rules, beside the dial on a wide screen. A narrow screen has the same
/// information under the dial and in dialogs.
fn aside(play: Play) -> AnyView {
    let is_placing = move || !play.is_discussing() && !play.is_revealed();
    view! {
        <aside class="aside" tabindex="0" aria-label=t!("tt.this_clock")>
            <When test=move || play.guide.read().is_some() && is_placing()>
                {heading(t!("tt.plan.title"))} {plan::in_words(play)}
            </When>
            {heading(t!("tt.this_clock"))}
            {live(move || signs::legend(play.signs.get()))}
        </aside>
    }
    .into_any()
}

fn subtitle(play: Play) -> String {
    let clock = play.view().clock().id_or_plain();
    if play.session.seating.is_tutorial() {
        return t!("lesson.title");
    } else if let Some(occasion) = play.saved.place.occasion {
        return occasion.title.get_value();
    }
    let chapter = || t_nth!("tt.chapters", clock.chapter());
    let earlier_attempts = match &play.saved.journey().kind {
        SaveKind::Workshop(_) => return t!("workshop.title"),
        SaveKind::Practice | SaveKind::Daily(_) => {
            return t!("tt.subtitle.practice", chapter = chapter());
        }
        SaveKind::Campaign(campaign) if campaign.is_rebirth => return t!("tt.rebirth.title"),
        SaveKind::Campaign(campaign) => campaign.named.progress.attempts(clock),
    };
    let number = u32::from(earlier_attempts) + u32::from(!play.is_revealed());
    t!("tt.subtitle.attempt", chapter = chapter(), number = number)
}
