//! Draws the cards of Tom's Time Bluff.

use leptos::prelude::*;

use super::words;
use crate::games::time_bluff::{Card, Partner};
use crate::ui::widgets::{icon, span};

/// Draws a card's face. The style sheet turns a clock's hands to the time in `--hour`.
pub fn face(card: Card) -> AnyView {
    let (class, drawing, hour) = match card {
        Card::Clock(hour) => {
            let partner = Partner::ALL.into_iter().find(|partner| partner.hour() == hour);
            let cases = ["smartwatch", "alarm-clock", "radio-alarm", "grandfather-clock"];
            ("clock", partner.map_or("wall-clock", |partner| cases[partner as usize]), Some(hour))
        }
        Card::Wild => ("wild", "token", None),
        Card::Vortex => ("vortex", "vortex", None),
        Card::Partner(partner) => (
            "partner",
            ["beam", "broken", "snooze", "jungle"][partner as usize],
            Some(partner.hour()),
        ),
        Card::Cuckoo => ("cuckoo", "cuckoo", None),
    };
    let number = hour.map(|hour| hour.number().to_string());
    let last = if class == "clock" {
        span("hands", String::new())
    } else {
        span("text", words::card(card))
    };
    let corner = || view! { <span class="corner">{icon(drawing)}</span> }.into_any();
    view! {
        <span
            class=format!("card-face timepiece {class}")
            style=("--hour", number.clone().unwrap_or_default())
            aria-hidden="true"
        >
            {number.clone().map_or_else(corner, |number| span("index", number))}
            {icon(drawing)}
            {last}
        </span>
    }
    .into_any()
}
