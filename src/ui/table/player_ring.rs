//! Players round an oval table.

use leptos::prelude::*;

use super::{Seating, card_back, name_plate};
use crate::engine::{ChallengeWindow, Seat};
use crate::ui::widgets::{icon, picture_of, span};

/// The most backs that are drawn in a player's fan. The number beside it is exact.
const MAX_FAN_CARDS: u8 = 6;

/// What the table shows of a player.
#[derive(PartialEq)]
pub struct Presence {
    pub cards: u8,
    pub is_turn: bool,
    /// A drawing for what they last said or are doing, and that in words.
    pub remark: Option<(&'static str, String)>,
}

impl Presence {
    pub fn in_window(window: ChallengeWindow, seat: Seat, cards: u8, players: u8) -> Self {
        // Those after a caller are not asked, and so have said nothing.
        let mut asked =
            window.player.lap(players).take_while(|&other| Some(other) != window.challenger);
        let remark = match seat {
            _ if seat == window.player => None,
            _ if window.challenger == Some(seat) => Some(("alert", t!("window.has_called"))),
            _ if window.waiting.contains(seat) => Some(("thinking", t!("window.undecided"))),
            _ => asked.any(|other| other == seat).then(|| ("check", t!("window.believes"))),
        };
        Self { cards, is_turn: seat == window.player, remark }
    }
}

impl Seating {
    /// How far round the table a seat is, in degrees, for the style sheet's `--round`.
    pub fn bearing(self, seat: Seat) -> String {
        (self.position(seat) * 360 / self.lineup.read_value().values().len()).to_string()
    }
}

/// `presence` is reactive.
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
        let remark = |remark: &Option<(&str, String)>| {
            let Some((icon_name, words)) = remark.clone() else { return ().into_any() };
            view! { <span class="remark">{icon(icon_name)} {span("unseen", words)}</span> }
                .into_any()
        };
        let content = view! {
            {name_plate(seating, seat, Signal::derive(move || presence.read().is_turn))}
            {picture_of(move || presence.read().cards, holding)}
            {picture_of(move || presence.read().remark.clone(), remark)}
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
