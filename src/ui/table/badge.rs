use leptos::prelude::*;

use super::Seating;
use super::persona;
use crate::engine::{Player, PlayerKind, Seat, name};
use crate::ui::widgets::{When, icon, span};

/// A seat's mark, in its colour: a bot's face, or a person's initial.
pub fn badge(players: &[Player], seat: Seat) -> AnyView {
    let mark = match players.get(seat.index()) {
        Some(Player { kind: PlayerKind::Bot(_), name }) => persona::face(name),
        _ => initial(players, seat).into_any(),
    };
    view! { <span class="badge" data-seat=seat.index().to_string() aria-hidden="true">{mark}</span> }
        .into_any()
}

/// It is the seat's number where initials would clash.
fn initial(players: &[Player], seat: Seat) -> String {
    let initial = |player: &Player| name::initial(&player.name);
    let own = players.get(seat.index()).and_then(initial);
    let alike =
        players.iter().filter(|it| it.kind == PlayerKind::Person && initial(it) == own).count();
    own.filter(|_| alike == 1).unwrap_or_else(|| (seat.index() + 1).to_string())
}

/// A player at the table: their mark and name, and whether they are away or have a bot standing in.
pub fn name_plate(seating: Seating, seat: Seat, is_awaited: Signal<bool>) -> AnyView {
    let is_away = Memo::new(move |_| seating.status.get().absent.contains(seat));
    let class = move || {
        let marks = [(true, "who"), (is_awaited.get(), "awaited"), (is_away.get(), "away")];
        marks.iter().filter(|it| it.0).map(|it| it.1).collect::<Vec<_>>().join(" ")
    };
    view! {
        <div class=class>
            {badge(seating.lineup.read_value().values(), seat)}
            {span("name", seating.name(seat))}
            <When test=is_away>{icon("away")} {span("unseen", t!("online.away"))}</When>
            <When test=move || seating.status.get().stand_ins.contains(seat)>{icon("bot")}</When>
        </div>
    }
    .into_any()
}
