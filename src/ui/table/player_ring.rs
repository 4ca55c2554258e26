//! Draws the players round an oval table.

use leptos::prelude::*;

use super::{Seating, card_back, name_plate};
use crate::engine::{ChallengeWindow, Seat};
use crate::ui::widgets::{icon, picture_of, span};

/// The most card backs that are drawn for a player's hand. The number beside them is exact.
const MAX_FAN_CARDS: u8 = 6;

/// What is shown at a player's seat, besides their name.
#[derive(PartialEq)]
pub struct Presence {
    /// How many cards they hold.
    pub cards: u8,
    pub is_turn: bool,
    /// What they last said or are doing: an icon's name, and a text for screen readers.
    pub remark: Option<(&'static str, String)>,
}

impl Presence {
    /// Shows how `seat` has answered an open challenge window.
    pub fn in_window(window: ChallengeWindow, seat: Seat, cards: u8, players: u8) -> Self {
        // Players after the challenger in turn order are not asked, and so have no answer.
        let mut asked =
            window.player.lap(players).take_while(|&other| Some(other) != window.challenger);
        let status = match seat {
            _ if seat == window.player => None,
            _ if window.challenger == Some(seat) => Some(("alert", t!("window.has_called"))),
            _ if window.waiting.contains(seat) => Some(("thinking", t!("window.undecided"))),
            _ => asked.any(|other| other == seat).then(|| ("check", t!("window.believes"))),
        };
        Self { cards, is_turn: seat == window.player, remark: status }
    }
}

impl Seating {
    /// A seat's angle round the table, in degrees, for the CSS variable `--round`.
    pub fn bearing(self, seat: Seat) -> String {
        (self.position(seat) * 360 / self.lineup.read_value().values().len()).to_string()
    }
}

/// Draws every player at their seat. `presence` is reactive.
pub fn ring(seating: Seating, presence: Callback<Seat, Presence>) -> AnyView {
    let players = seating.lineup.read_value().players();
    let chair = |seat: Seat| {
        let presence = Memo::new(move |_| presence.run(seat));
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
            {name_plate(seating, seat, Signal::derive(move || presence.read().is_turn))}
            {picture_of(move || presence.read().cards, holding)}
            {picture_of(move || presence.read().remark.clone(), status_icon)}
        };
        view! { <li class="chair at-seat" data-position=seating.position(seat).to_string() style=("--round", seating.bearing(seat))>{content}</li> }
    };
    view! {
        <ul class="ring" data-crowd=(players > 8).then_some("large")>
            {Seat::all(players).map(chair).collect_view()}
        </ul>
    }
    .into_any()
}
