//! What the shared screens need from each game.

use leptos::prelude::{AnyView, RwSignal};

use super::annotations::{ReplayAnnotations, ReplayCursor};
use super::flagged_answers::flagged_answer_annotations;
use super::match_handle::MatchHandle;
use crate::engine::{Lineup, Seat, Viewer};
use crate::platform::sound::Sound;
use crate::play::TableGame;
use crate::save::replay::Replay;

/// A card's name, for screen readers, and its drawing.
pub type CardPicture = (String, AnyView);

/// A game's texts, sounds and drawings, for the shared table, hints and the replay viewer.
pub trait GameUi: TableGame {
    /// The CSS class of the game's table.
    const CLASS: &str;

    /// Describes an event that the seat `by` caused. `None` leaves it out of the log.
    fn describe_event(event: &Self::Event, by: Seat, lineup: &Lineup) -> Option<String>;

    /// A hint's move, as a sentence that tells the player with `view` to make it.
    fn describe_hint(action: &Self::Action, view: &Self::View, lineup: &Lineup) -> String;

    /// Explains to the player with `view` why a hint's move is a good one. `has_bots` is whether
    /// any seat is played by a bot.
    fn explain_hint(reason: Self::Reason, view: &Self::View, has_bots: bool) -> String;

    /// The tutorial's texts, in order: one for each step that has a text.
    fn tutorial_texts() -> Vec<String>;

    fn sound(event: &Self::Event) -> Option<Sound>;

    /// Draws the board without its controls, for the replay viewer.
    fn board(handle: MatchHandle<Self>) -> AnyView;

    /// What the game calls its [penalty](crate::engine::Playable::penalty) score.
    fn penalty_name() -> String;

    /// A small picture of a match's final position, for comparing two matches that started from the
    /// same cards.
    fn ending_picture(_end: &Self::View) -> Option<AnyView> {
        None
    }

    /// The title of the replay viewer.
    fn replay_title() -> String {
        t!("replay.title")
    }

    /// Annotates a replay. The default flags each choice to challenge or believe a possible bluff
    /// that went against the odds. The board draws any move that is put in `_better_move`.
    fn annotate_replay(
        replay: &Replay<Self>,
        cursor: ReplayCursor,
        _better_move: RwSignal<Option<Self::Action>>,
    ) -> ReplayAnnotations {
        flagged_answer_annotations(replay, cursor)
    }

    /// The view that the replay's board draws when all cards are shown.
    fn open_view(&self) -> Self::View {
        self.view(Viewer::Public)
    }

    /// A seat's cards, for the replay viewer: those that the seat can see or, if `is_open`, all of
    /// them.
    fn hand(&self, seat: Seat, is_open: bool) -> Vec<CardPicture>;

    /// The names of the cards that `event` plays face down. Empty for any other event.
    fn face_down_card_names(event: &Self::Event) -> Vec<String>;
}
