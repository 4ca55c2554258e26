use leptos::prelude::*;

use super::persona::Persona;
use crate::engine::{Kind, Player, Seat};

/// A seat's mark, in its colour: a bot's face, or a person's initial.
pub fn badge(players: &[Player], seat: Seat) -> AnyView {
    let mark = match players.get(seat.index()) {
        Some(Player { kind: Kind::Bot(_), name }) => Persona::of(name).face(),
        _ => initial(players, seat).into_any(),
    };
    view! { <span class="badge" data-seat=seat.index().to_string() aria-hidden="true">{mark}</span> }
        .into_any()
}

/// It is the seat's number where initials would clash.
fn initial(players: &[Player], seat: Seat) -> String {
    let initial =
        |player: &Player| player.name.trim().chars().next().map(|it| it.to_ascii_uppercase());
    let own = players.get(seat.index()).and_then(initial);
    let alike = players.iter().filter(|it| it.kind == Kind::Person && initial(it) == own);
    own.filter(|_| alike.count() == 1).map_or((seat.index() + 1).to_string(), String::from)
}
