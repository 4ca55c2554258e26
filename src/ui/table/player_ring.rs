//! Draws the players round an oval table.

use leptos::prelude::*;

use super::{TableSignals, card_back, name_plate};
use crate::engine::{ChallengeWindow, Seat};
use crate::ui::widgets::{icon, memo_view, span};

/// The most card backs that are drawn for a player's hand. The number beside them is exact.
const MAX_FAN_CARDS: u8 = 6;

/// With more players than this, each is drawn narrower.
const MAX_WIDE_CHAIRS: u8 = 5;

/// What is shown at a player's seat, besides their name.
#[derive(PartialEq)]
pub struct SeatDisplay {
    /// How many cards they hold.
    pub cards: u8,
    pub is_turn: bool,
    /// What they last said or are doing: an icon's name, and a text for screen readers.
    pub status: Option<(&'static str, String)>,
}

impl SeatDisplay {
    /// Shows how `seat` has answered in an open challenge window (the time in which players believe
    /// a face-down play or challenge it).
    pub fn in_challenge_window(
        window: ChallengeWindow,
        seat: Seat,
        cards: u8,
        players: u8,
    ) -> Self {
        // Players after the challenger in turn order are not asked, and so have no answer.
        let mut asked =
            window.player.lap(players).take_while(|&other| Some(other) != window.challenger);
        let status = match seat {
            _ if seat == window.player => None,
            _ if window.challenger == Some(seat) => Some(("alert", t!("window.has_called"))),
            _ if window.waiting.contains(seat) => Some(("thinking", t!("window.undecided"))),
            _ => asked.any(|other| other == seat).then(|| ("check", t!("window.believes"))),
        };
        Self { cards, is_turn: seat == window.player, status }
    }
}

impl TableSignals {
    /// A seat's angle round the table, in degrees, for the CSS variable `--round`.
    pub fn seat_angle(self, seat: Seat) -> String {
        (self.position(seat) * 360 / self.lineup.read_value().values().len()).to_string()
    }
}

/// Draws every player at their seat. `seat_display` is reactive.
pub fn player_ring(signals: TableSignals, seat_display: Callback<Seat, SeatDisplay>) -> AnyView {
    let players = signals.lineup.read_value().players();
    let chair = |seat: Seat| {
        let seat_display = Memo::new(move |_| seat_display.run(seat));
        let holding = |&cards: &u8| {
            let fan = (0..cards.min(MAX_FAN_CARDS)).map(|_| card_back()).collect_view();
            view! {
                <div class="holding" aria-hidden="true">{fan} {span("count", cards.to_string())}</div>
                {span("unseen", t!("table.cards", count = cards))}
            }
            .into_any()
        };
        let status_icon = |status: &Option<(&str, String)>| {
            let Some((icon_name, words)) = status.clone() else { return ().into_any() };
            view! { <span class="remark">{icon(icon_name)} {span("unseen", words)}</span> }
                .into_any()
        };
        let content = view! {
            {name_plate(signals, seat, Signal::derive(move || seat_display.read().is_turn))}
            {memo_view(move || seat_display.read().cards, holding)}
            {memo_view(move || seat_display.read().status.clone(), status_icon)}
        };
        view! { <li class="chair at-seat" data-position=signals.position(seat).to_string() style=("--round", signals.seat_angle(seat))>{content}</li> }
    };
    view! {
        <ul class="ring" data-crowd=(players > MAX_WIDE_CHAIRS).then_some("large")>
            {Seat::all(players).map(chair).collect_view()}
        </ul>
    }
    .into_any()
}
