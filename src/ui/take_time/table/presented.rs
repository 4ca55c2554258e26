use leptos::prelude::*;

use super::reveal::Reveal;
use super::{Play, board};
use crate::engine::{Game, Lineup, Seat, SeatSet, Viewer, sorted};
use crate::games::take_time::{Action, Card, Event, MustPlay, Phase, TakeTime, View};
use crate::platform::sound::Sound;
use crate::ui::table::{Face, Presented, Session};
use crate::ui::take_time::journey::Saved;
use crate::ui::take_time::{SLUG, card, words};

impl Presented for TakeTime {
    const SLUG: &str = SLUG;
    const CLASS: &str = "";

    fn suggest(action: &Action, _: &View, _: &Lineup) -> String {
        t!("common.sentence", text = words::action(*action))
    }

    fn lesson_texts() -> Vec<String> {
        t_all!("tt.lesson")
    }

    fn board(session: Session<Self>) -> AnyView {
        let saved = Saved::unsaved(session.app, session.seating.lineup.get_value());
        board::board(Play::new(saved, session, Reveal::at_once(saved, session.view)))
    }

    fn open_view(&self) -> View {
        TakeTime::open_view(self)
    }

    fn hand(&self, seat: Seat, is_open: bool) -> Vec<Face> {
        let view = self.view(Viewer::Seat(seat));
        let cards = if is_open { self.row(seat) } else { &view.hand };
        let keeps_order = view.dial.must_play() == Some(MustPlay::Leftmost);
        let face = |held: Card| (words::card(held), card::front(held));
        if keeps_order { cards.to_vec() } else { sorted(cards) }.into_iter().map(face).collect()
    }

    fn hidden(event: &Event) -> Vec<String> {
        if let Event::Spent(card) = *event { vec![words::card(card)] } else { Vec::new() }
    }

    fn describe(event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
        words::event(event, by, lineup)
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Hid { .. } | Event::Showed { .. } => Some(Sound::Place),
            Event::Turned(_) => Some(Sound::Ratchet),
            _ => None,
        }
    }

    fn bot_pause(public: &View) -> u32 {
        if let Phase::Discussion(_) = public.phase { 0 } else { 1100 }
    }

    fn silenced(view: &View) -> SeatSet {
        let has_looked =
            |&seat: &Seat| view.phase.has_looked(seat) && view.phase != Phase::Revealed;
        Seat::all(view.players()).filter(has_looked).collect()
    }
}
