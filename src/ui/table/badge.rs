use leptos::prelude::*;

use super::persona;
use crate::engine::{Player, PlayerKind, Rival, Seat, name};
use crate::play::Mood;
use crate::ui::widgets::icon;

/// A player's avatar, in their seat's colour: a bot's face, or a person's initial.
pub fn badge(players: &[Player], seat: Seat) -> AnyView {
    badge_with_mood(None, players, seat)
}

/// [`badge`], in which a bot's face shows `mood`.
pub(super) fn badge_with_mood(mood: Option<Mood>, players: &[Player], seat: Seat) -> AnyView {
    let mark = match players.get(seat.index()) {
        Some(bot @ Player { kind: PlayerKind::Bot(_), .. }) => persona::face(bot, mood),
        Some(Player { name, .. }) if *name == t!("common.you") => icon("person"),
        _ => initial(players, seat).into_any(),
    };
    view! { <span class="badge" data-seat=seat.index().to_string() aria-hidden="true">{mark}</span> }
        .into_any()
}

/// A rival's face, away from any table.
pub(super) fn portrait(rival: Rival, mood: Option<Mood>) -> AnyView {
    view! {
        <span class="badge portrait" data-seat=(rival as u8 + 1).to_string() aria-hidden="true">
            {persona::face(&rival.into(), mood)}
        </span>
    }
    .into_any()
}

/// A person's initial, or their seat's number if another person has the same initial.
fn initial(players: &[Player], seat: Seat) -> String {
    let initial = |player: &Player| name::initial(&player.name);
    let own = players.get(seat.index()).and_then(initial);
    let alike = players
        .iter()
        .filter(|player| player.kind == PlayerKind::Person && initial(player) == own)
        .count();
    own.filter(|_| alike == 1).unwrap_or_else(|| (seat.index() + 1).to_string())
}
