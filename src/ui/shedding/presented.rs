//! How the shared screens, such as replays, hints and the log, present a shedding game (one in
//! which players race to empty their hands).

use leptos::prelude::*;

use super::handle::TableContext;
use super::{HasSkin, board, words};
use crate::bots::brain::BluffReason;
use crate::engine::{Game, Lineup, Seat, Viewer};
use crate::games::shedding::{Action, Card, Event, Shedding, View};
use crate::platform::sound::Sound;
use crate::ui::table::{self, CardPicture, GameUi, MatchHandle, ShowdownAnimation};
use crate::ui::widgets::memo_view;

impl<K: HasSkin> GameUi for Shedding<K> {
    const CLASS: &str = "bluffing";

    fn describe_hint(action: &Action, _: &View, _: &Lineup) -> String {
        words::suggestion(K::SKIN, action)
    }

    fn explain_hint(reason: BluffReason, _: &View, _: bool) -> String {
        table::bluff_reason_text(reason)
    }

    fn penalty_name() -> String {
        t!("sent.cards_left")
    }

    fn tutorial_texts() -> Vec<String> {
        (K::SKIN.tutorial)()
    }

    fn board(match_handle: MatchHandle<Self>) -> AnyView {
        let (table, showdown_animation) =
            (TableContext::of(match_handle), ShowdownAnimation::none(match_handle.signals));
        // A replay can jump backwards, which a board does not expect, so draw a new one each time.
        memo_view(
            move || table.view().clone(),
            move |_| board::board(table, showdown_animation, Signal::stored(Vec::new())),
        )
    }

    fn hand(&self, seat: Seat, _: bool) -> Vec<CardPicture> {
        let face = |card: Card| ((K::SKIN.card_name)(card), (K::SKIN.card)(card));
        self.view(Viewer::Seat(seat)).hand.into_iter().map(face).collect()
    }

    fn face_down_card_names(event: &Event) -> Vec<String> {
        let Event::Spent(cards) = event else { return Vec::new() };
        cards.iter().copied().map(K::SKIN.card_name).collect()
    }

    fn describe_event(event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
        words::event(K::SKIN, event, by, lineup)
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Played { .. } => Some(K::SKIN.play_sound),
            Event::Cleared(_) => Some(Sound::Sweep),
            Event::Turned(_) => Some(Sound::Flip),
            Event::Won(_) => Some(K::SKIN.win_sound),
            _ => None,
        }
    }
}
