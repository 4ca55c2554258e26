use leptos::prelude::*;

use super::{Seating, badge};
use crate::engine::Seat;
use crate::ui::widgets::{When, icon, span};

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
