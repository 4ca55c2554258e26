use leptos::prelude::*;

use super::badge::badge_with_mood;
use super::{Seating, persona};
use crate::engine::Seat;
use crate::play::Mood;
use crate::ui::widgets::{When, icon, picture_of, span};

/// A player's avatar and name, with icons if they are offline or a bot is playing for them, and a
/// bot's speech bubble.
pub fn name_plate(seating: Seating, seat: Seat, is_awaited: Signal<bool>) -> AnyView {
    let is_away = Memo::new(move |_| seating.status.get().absent.contains(seat));
    let class = move || {
        let classes = [(true, "who"), (is_awaited.get(), "awaited"), (is_away.get(), "away")];
        let applying = classes.iter().filter(|(applies, _)| *applies);
        applying.map(|&(_, class)| class).collect::<Vec<_>>().join(" ")
    };
    let mood = move || seating.reactions.read().moods[seat];
    let spoken_mood = move || mood().filter(|_| seating.reactions.read().speaker == Some(seat));
    let speech = move |mood: Mood| span("speech", persona::banter_line(&seating.name(seat), mood));
    view! {
        <div class=class>
            {picture_of(mood, move |&mood| badge_with_mood(mood, seating.lineup.read_value().values(), seat))}
            {span("name", seating.name(seat))}
            <When test=is_away>{icon("away")} {span("unseen", t!("online.away"))}</When>
            <When test=move || seating.status.get().stand_ins.contains(seat)>{icon("bot")}</When>
        </div>
        {picture_of(spoken_mood, move |spoken_mood| spoken_mood.map(speech).into_any())}
    }
    .into_any()
}
