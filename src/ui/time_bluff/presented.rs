//! How the shared screens, such as replays, hints and the log, present Tom's Time Bluff.

use leptos::prelude::*;

use super::draft::MoveDraft;
use super::handle::TableHandle;
use super::{board, card, reasons, words};
use crate::bots::time_bluff::TimeBluffReason;
use crate::engine::{Game, Lineup, Seat, Viewer};
use crate::games::time_bluff::{Action, Card, Event, TimeBluff, View};
use crate::platform::sound::Sound;
use crate::ui::table::{CardPicture, Presented, Reveal, SessionHandle};
use crate::ui::widgets::picture_of;

impl Presented for TimeBluff {
    const CLASS: &str = "bluffing workshop";

    fn suggest(action: &Action, view: &View, lineup: &Lineup) -> String {
        words::suggestion(*action, view, lineup)
    }

    fn explain(reason: TimeBluffReason, _: &View, _: bool) -> String {
        reasons::reason(reason)
    }

    fn penalty_name() -> String {
        t!("sent.points")
    }

    fn tutorial_texts() -> Vec<String> {
        t_all!("tb.lesson")
    }

    fn board(session: SessionHandle<Self>) -> AnyView {
        let table = TableHandle { seating: session.seating, session };
        let (draft, reveal) = (MoveDraft::new(table), Reveal::none(session.seating));
        // A replay can jump backwards, which a board does not expect, so draw a new one each time.
        picture_of(move || table.view().clone(), move |_| board::board(draft, reveal))
    }

    fn hand(&self, seat: Seat, _: bool) -> Vec<CardPicture> {
        let face = |held: Card| (words::card(held), card::face(held));
        self.view(Viewer::Seat(seat)).hand.into_iter().map(face).collect()
    }

    fn hidden(event: &Event) -> Vec<String> {
        if let Event::Spent(card) = *event { vec![words::card(card)] } else { Vec::new() }
    }

    fn describe(event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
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
