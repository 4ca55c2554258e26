use leptos::prelude::*;

use super::draft::Draft;
use super::table::Play;
use super::{SLUG, board, card, words};
use crate::engine::{Game, Lineup, Seat, Viewer};
use crate::games::time_bluff::{Action, Card, Event, Phase, TimeBluff, View};
use crate::platform::sound::Sound;
use crate::ui::table::{Face, Presented, Reveal, Session};
use crate::ui::widgets::depict;

impl Presented for TimeBluff {
    const SLUG: &str = SLUG;
    const CLASS: &str = "bluffing workshop";

    fn suggest(action: &Action, view: &View, lineup: &Lineup) -> String {
        words::suggestion(*action, view, lineup)
    }

    fn lesson_texts() -> Vec<String> {
        t_all!("tb.lesson")
    }

    fn board(session: Session<Self>) -> AnyView {
        let play = Play { seating: session.seating, session };
        let (draft, reveal) = (Draft::new(play), Reveal::none(session.app, session.seating));
        // A board keeps what it has drawn on the understanding that the game goes forwards.
        depict(move || play.view().clone(), move |_| board::board(draft, reveal))
    }

    fn hand(&self, seat: Seat, _: bool) -> Vec<Face> {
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
            Event::Hid(..) => Some(Sound::Place),
            Event::Flipped(_) => Some(Sound::Flip),
            Event::HandsPassed(_) => Some(Sound::Ratchet),
            Event::RoundOver(_) => Some(Sound::Win),
            _ => None,
        }
    }

    fn bot_pause(public: &View) -> u32 {
        match public.phase {
            Phase::Window(..) | Phase::Scored(_) => 1000 / u32::from(public.players()),
            Phase::Drawing(_) => 600,
            _ => 1300,
        }
    }

    fn is_spectacle(event: &Event) -> bool {
        matches!(event, Event::Shown(_) | Event::HandsPassed(_) | Event::Flipped(_))
    }
}
