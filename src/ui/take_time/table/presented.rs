//! Take Time's texts, pictures and sounds for the screens that all games share.

use leptos::prelude::*;

use super::context::TableContext;
use super::{board, review};
use crate::bots::take_time::MoveExplanation;
use crate::engine::{Game, Lineup, Seat, Viewer, sorted};
use crate::games::take_time::{Action, Card, Event, MustPlay, TakeTime, View};
use crate::platform::sound::Sound;
use crate::save::replay::Replay;
use crate::ui::table::{CardPicture, GameUi, MatchHandle, ReplayAnnotations, ReplayCursor};
use crate::ui::take_time::dial_scene::DialScene;
use crate::ui::take_time::save_handle::TakeTimeSaveHandle;
use crate::ui::take_time::{card, dial, reasons, words};

impl GameUi for TakeTime {
    const CLASS: &str = "dial-table";

    fn describe_hint(action: &Action, _: &View, _: &Lineup) -> String {
        t!("common.sentence", text = words::action(*action))
    }

    fn explain_hint(reason: MoveExplanation, view: &View, has_bots: bool) -> String {
        let has_plan = view.plan.is_followed(has_bots);
        let mut sentences = reasons::why(reason, has_plan);
        sentences.extend((has_plan && reason.leaves_plan).then(|| t!("why.leaves_plan")));
        sentences.join(" ")
    }

    fn replay_title() -> String {
        t!("tt.review.title")
    }

    fn annotate_replay(
        replay: &Replay<Self>,
        cursor: ReplayCursor,
        better_move: RwSignal<Option<Action>>,
    ) -> ReplayAnnotations {
        review::annotations(replay, cursor, better_move)
    }

    fn penalty_name() -> String {
        t!("sent.rules_broken")
    }

    fn ending_picture(end: &View) -> Option<AnyView> {
        let scene = DialScene::judged(&end.layout()?, end.plan.start);
        Some(dial::draw(Memo::new(move |_| scene.clone()), None))
    }

    fn tutorial_texts() -> Vec<String> {
        t_all!("tt.lesson")
    }

    fn board(match_handle: MatchHandle<Self>) -> AnyView {
        let save = TakeTimeSaveHandle::for_replay(
            match_handle.signals.mode,
            match_handle.signals.lineup.get_value(),
        );
        board::board(TableContext::new(save, match_handle))
    }

    fn open_view(&self) -> View {
        TakeTime::open_view(self)
    }

    fn hand(&self, seat: Seat, is_open: bool) -> Vec<CardPicture> {
        let view = self.view(Viewer::Seat(seat));
        let cards = if is_open { self.row(seat) } else { &view.hand };
        let keeps_order = view.dial.must_play() == Some(MustPlay::Leftmost);
        let face = |held: Card| (words::card(held), card::front(held));
        if keeps_order { cards.to_vec() } else { sorted(cards) }.into_iter().map(face).collect()
    }

    fn face_down_card_names(event: &Event) -> Vec<String> {
        if let Event::Spent(card) = *event { vec![words::card(card)] } else { Vec::new() }
    }

    fn describe_event(event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
        words::event(event, by, lineup)
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Hid { .. } | Event::Showed { .. } => Some(Sound::Place),
            Event::Turned(_) => Some(Sound::Ratchet),
            _ => None,
        }
    }
}
