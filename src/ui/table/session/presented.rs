use leptos::prelude::AnyView;

use super::Session;
use crate::bots::Bots;
use crate::engine::{Lineup, Seat, SeatSet, Taught, Viewer};
use crate::platform::sound::Sound;
use crate::save::record::Recorded;

/// A card's name, and its drawing.
pub type Face = (String, AnyView);

/// How a game comes across at the table, in a hint and in a replay.
pub trait Presented: Bots + Recorded + Taught {
    const SLUG: &str;
    /// What the style sheets know its table by.
    const CLASS: &str;

    /// An event that `by` caused, in words. `None` leaves it out of the log.
    fn describe(event: &Self::Event, by: Seat, lineup: &Lineup) -> Option<String>;

    /// A move that the seat with `view` might make, as a sentence that tells it to.
    fn suggest(action: &Self::Action, view: &Self::View, lineup: &Lineup) -> String;

    /// What the tutorial says, a text for each cue that has one.
    fn lesson_texts() -> Vec<String>;

    fn sound(event: &Self::Event) -> Option<Sound>;

    /// How many milliseconds a bot waits. It gets the public view, so no pause can betray a card.
    fn bot_pause(public: &Self::View) -> u32;

    /// Whether the table stops to watch `event`. See [`Session::spectacle`].
    fn is_spectacle(_event: &Self::Event) -> bool {
        false
    }

    /// The seats that the rules keep from talking.
    fn silenced(_view: &Self::View) -> SeatSet {
        SeatSet::EMPTY
    }

    /// The board alone, for a replay.
    fn board(session: Session<Self>) -> AnyView;

    /// What that board shows when all cards are open.
    fn open_view(&self) -> Self::View {
        self.view(Viewer::Public)
    }

    /// A seat's cards: those that it can see, or all of them if the replay `is_open`.
    fn hand(&self, seat: Seat, is_open: bool) -> Vec<Face>;

    /// The names of the cards that went face down, if that is what `event` says.
    fn hidden(event: &Self::Event) -> Vec<String>;
}
