//! A match at the table.

use leptos::prelude::*;

use super::draft::Draft;
use super::play::Play;
use super::rules::{rules, turn_rules};
use super::{board, controls, sheet, words};
use crate::games::time_bluff::TimeBluff;
use crate::ui::table::{
    Dock, Presented, Reveal, SeriesHandle, SessionHandle, TableFrame, TableTools, dock,
};
use crate::ui::widgets::{Page, When, sections};

pub fn table_page((series, session): (SeriesHandle, SessionHandle<TimeBluff>)) -> AnyView {
    let seating = session.seating;
    let play = Play { seating, session };
    let reveal = Reveal::follow(seating, Signal::derive(move || play.showing()), |_| None);
    let draft = Draft::new(play);
    let parts = move || Dock {
        seating,
        reveal,
        kinds: draft.kinds(),
        prompt: Signal::derive(move || play.interlude_prompt().or_else(|| controls::prompt(draft))),
        note: Signal::derive(move || draft.note()),
        controls: (move || controls::controls(draft)).into(),
    };
    let tools = view! { <TableTools seating rules menu=move || series.abandon_button(seating) /> };
    let (guide, board) = (|| sections(turn_rules().into()), board::board(draft, reveal));
    let subtitle = words::length(play.view().options.target);
    view! {
        <Page title=t!("tb.short_name") subtitle back=series.lobby_href() is_table=true tools=tools.into_any()>
            <TableFrame seating class=TimeBluff::CLASS guide board>
                <When test=move || !play.phase().is_round_over()>
                    {controls::question(draft)}
                    {dock(parts())}
                </When>
                <When test=move || play.phase().is_round_over()>{sheet::ending(play, series)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}
