//! The page on which a match is played: the board, the hand and the controls.

use leptos::prelude::*;

use super::draft::MoveDraft;
use super::handle::TableContext;
use super::rules::rules;
use super::{board, controls, score_sheet, words};
use crate::games::time_bluff::TimeBluff;
use crate::platform::sound::Sound;
use crate::ui::table::{
    ControlPanelContent, GameUi, MatchHandle, SeriesHandle, ShowdownAnimation, TableFrame,
    TableTools, control_panel, winners_panel,
};
use crate::ui::widgets::{Page, When};

pub fn table_page((series, match_handle): (SeriesHandle, MatchHandle<TimeBluff>)) -> AnyView {
    let signals = match_handle.signals;
    let table = TableContext { signals, match_handle };
    let showdown_animation = ShowdownAnimation::new(
        signals,
        Signal::derive(move || table.showing()),
        Sound::Cuckoo,
        |_| None,
    );
    let draft = MoveDraft::new(table);
    match_handle.enable_card_drops(draft.drop_handlers());
    let parts = move || ControlPanelContent {
        signals,
        showdown: showdown_animation,
        hand: draft.kinds(),
        prompt: Signal::derive(move || {
            table.animation_prompt().or_else(|| controls::prompt(draft))
        }),
        note: Signal::derive(move || draft.note()),
        controls: (move || controls::controls(draft)).into(),
    };
    let tools = view! { <TableTools signals rules menu=move || series.abandon_button(signals) /> };
    let stage = move || {
        winners_panel(
            signals,
            series,
            table.view().winners(),
            Some(score_sheet::score_sheet(table)),
        )
    };
    let board = view! { <When test=move || table.shows_winners()>{stage()}</When> {board::board(draft, showdown_animation)} };
    let subtitle = words::length(table.view().options.target);
    view! {
        <Page title=t!("tb.short_name") subtitle back=series.lobby_href() is_table=true tools=tools.into_any()>
            <TableFrame signals class=TimeBluff::CLASS board=board.into_any()>
                <When test=move || !table.phase().is_round_over()>
                    {controls::extra_choice(draft)}
                    {control_panel(parts())}
                </When>
                <When test=move || table.phase().is_round_over()>{score_sheet::ending(table, series)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}
