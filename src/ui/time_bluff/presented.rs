//! How the shared screens, such as replays, hints and the log, present Tom's Time Bluff.

use leptos::prelude::*;

use super::draft::MoveDraft;
use super::handle::TableContext;
use super::{board, card, reasons, words};
use crate::bots::time_bluff::TimeBluffReason;
use crate::engine::{Game, Lineup, Seat, Viewer};
use crate::games::time_bluff::{Action, Card, Event, TimeBluff, View};
use crate::platform::sound::Sound;
use crate::ui::table::{CardPicture, GameUi, MatchHandle, ShowdownAnimation};
use crate::ui::widgets::memo_view;

impl GameUi for TimeBluff {
    const CLASS: &str = "bluffing workshop";

    fn describe_hint(action: &Action, view: &View, lineup: &Lineup) -> String {
        words::suggestion(*action, view, lineup)
    }

    fn explain_hint(reason: TimeBluffReason, _: &View, _: bool) -> String {
        reasons::reason(reason)
    }

    fn penalty_name() -> String {
        t!("sent.points")
    }

    fn tutorial_texts() -> Vec<String> {
        t_all!("tb.lesson")
    }

    fn board(match_handle: MatchHandle<Self>) -> AnyView {
        let table = TableContext { signals: match_handle.signals, match_handle };
        let (draft, showdown_animation) =
            (MoveDraft::new(table), ShowdownAnimation::none(match_handle.signals));
        // A replay can jump backwards, which a board does not expect, so draw a new one each time.
        memo_view(move || table.view().clone(), move |_| board::board(draft, showdown_animation))
    }

    fn hand(&self, seat: Seat, _: bool) -> Vec<CardPicture> {
        let face = |held: Card| (words::card(held), card::face(held));
        self.view(Viewer::Seat(seat)).hand.into_iter().map(face).collect()
    }

    fn face_down_card_names(event: &Event) -> Vec<String> {
        if let Event::Spent(card) = *event { vec![words::card(card)] } else { Vec::new() }
    }

    fn describe_event(event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
        words::event(event, by, lineup)
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Hid(..) => Some(Sound::TickTock),
            Event::Flipped(_) => Some(Sound::Flip),
            Event::HandsPassed(_) => Some(Sound::Swirl),
            Event::RoundOver(_) => Some(Sound::Chimes),
            _ => None,
        }
    }
}
