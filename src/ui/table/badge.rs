use leptos::prelude::*;

use crate::engine::{Player, Seat};

/// A seat's mark: its colour and its player's initial, or its number where initials would clash.
pub fn badge(players: &[Player], seat: Seat) -> AnyView {
    let initial =
        |player: &Player| player.name.trim().chars().next().map(|it| it.to_ascii_uppercase());
    let own = players.get(seat.index()).and_then(initial);
    let is_unique = players.iter().filter(|player| initial(player) == own).count() == 1;
    let mark = own.filter(|_| is_unique).map_or((seat.index() + 1).to_string(), String::from);
    view! { <span class="badge" data-seat=seat.index().to_string() aria-hidden="true">{mark}</span> }
        .into_any()
}
