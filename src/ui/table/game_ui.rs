use leptos::prelude::AnyView;

use super::annotations::{Commentary, Cursor};
use super::flagged_answers::flagged_answer_annotations;
use super::match_handle::SessionHandle;
use crate::engine::{Lineup, Seat, Viewer};
use crate::platform::sound::Sound;
use crate::play::Registered;
use crate::save::replay::Replay;

/// A card's name, and its drawing.
pub type CardPicture = (String, AnyView);

/// How a game comes across at the table, in a hint and in a replay.
pub trait Presented: Registered {
    /// What the style sheets know its table by.
    const CLASS: &str;

    /// An event that `by` caused, in words. `None` leaves it out of the log.
    fn describe(event: &Self::Event, by: Seat, lineup: &Lineup) -> Option<String>;

    /// A move that the seat with `view` might make, as a sentence that tells it to.
    fn suggest(action: &Self::Action, view: &Self::View, lineup: &Lineup) -> String;

    /// Why a hint's move is a good one, for the seat with `view`, at a table that `has_bots` or not.
    fn explain(reason: Self::Reason, view: &Self::View, has_bots: bool) -> String;

    /// What the tutorial says, a text for each cue that has one.
    fn tutorial_texts() -> Vec<String>;

    fn sound(event: &Self::Event) -> Option<Sound>;

    /// The board alone, for a replay.
    fn board(handle: SessionHandle<Self>) -> AnyView;

    /// What its [penalty](crate::engine::Playable::penalty) is called.
    fn penalty_name() -> String;

    /// A small picture of how a game ended, if that tells anything.
    fn ending_picture(_end: &Self::View) -> Option<AnyView> {
        None
    }

    /// What a replay is called at the end of a game.
    fn replay_title() -> String {
        t!("replay.title")
    }

    fn commentary(replay: &Replay<Self>, cursor: Cursor) -> Commentary {
        flagged_answer_annotations(replay, cursor)
    }

    /// What that board shows when all cards are open.
    fn open_view(&self) -> Self::View {
        self.view(Viewer::Public)
    }

    /// A seat's cards: those that it can see, or all of them if the replay `is_open`.
    fn hand(&self, seat: Seat, is_open: bool) -> Vec<CardPicture>;

    /// The names of the cards that went face down, if that is what `event` says.
    fn hidden(event: &Self::Event) -> Vec<String>;
}
