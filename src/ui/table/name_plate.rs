use leptos::prelude::*;

use super::badge::badge_with_mood;
use super::{TableSignals, persona};
use crate::engine::Seat;
use crate::play::Mood;
use crate::ui::widgets::{When, icon, memo_view, span};

/// A player's avatar and name, with an icon if the player is offline or a bot is playing for them.
/// A bot also gets a speech bubble.
pub fn name_plate(signals: TableSignals, seat: Seat, is_awaited: Signal<bool>) -> AnyView {
    let is_away = Memo::new(move |_| signals.seats.get().absent.contains(seat));
    let class = move || {
        let classes = [(true, "who"), (is_awaited.get(), "awaited"), (is_away.get(), "away")];
        let applying = classes.iter().filter(|(applies, _)| *applies);
        applying.map(|&(_, class)| class).collect::<Vec<_>>().join(" ")
    };
    let mood = move || signals.reactions.read().moods[seat];
    let spoken_mood = move || mood().filter(|_| signals.reactions.read().speaker == Some(seat));
    let speech = move |mood: Mood| {
        span("speech", persona::banter_line(&signals.lineup.read_value()[seat], mood))
    };
    let longest_word =
        signals.name(seat).split(' ').map(|word| word.chars().count()).max().unwrap_or(1).max(1);
    view! {
        <div class=class style=("--letters", longest_word.to_string())>
            {memo_view(mood, move |&mood| badge_with_mood(mood, signals.lineup.read_value().values(), seat))}
            {span("name", signals.name(seat))}
            <When test=is_away>{icon("away")} {span("unseen", t!("online.away"))}</When>
            <When test=move || signals.seats.get().stand_ins.contains(seat)>{icon("bot")}</When>
        </div>
        {memo_view(spoken_mood, move |spoken_mood| spoken_mood.map(speech).into_any())}
    }
    .into_any()
}
