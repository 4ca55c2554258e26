//! What the app needs to know about a game, beyond its rules, in order to run, save and replay it.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Bluffing, Chance, CodeReader, CodeWriter, Game, Ladder, MatchScore, Seat, SeatSet, Seed, Table,
    Teamwork, Tutorial, ValidationError,
};

/// A game that the app can offer: its rules, plus the name, tutorial, link format and timing that
/// every game has to supply.
pub trait Playable: Game {
    /// The game's name in URLs, saves, replays and the jobs sent to the bots' Web Worker.
    const SLUG: &str;
    /// The numbers of players that the game supports.
    const PLAYERS: RangeInclusive<u8>;

    /// `Self` in a game with claims and challenges, otherwise [`NoBluffing`](super::NoBluffing).
    type Bluffing: Bluffing<Self>;
    /// `Self` in a co-operative game, otherwise [`NoTeamwork`](super::NoTeamwork).
    type Teamwork: Teamwork<Self>;

    fn tutorial() -> Tutorial<Self>;

    /// The seats that have won. Empty until the game is over, and also if everyone has lost.
    fn winners(view: &Self::View) -> SeatSet;

    /// How badly `seat` did in a finished game, for comparing two results of the same deal. Lower
    /// is better.
    fn penalty(end: &Self::View, seat: Seat) -> u16;

    /// Writes the deal into a shareable link, with the cards as they lie before the first move. A
    /// game that deals several rounds shuffles the later ones with `chance`. Links outlive
    /// releases, so this format must never change.
    fn write_deal(&self, chance: &mut Chance, code: &mut CodeWriter);

    /// Reads what [`Self::write_deal`] wrote. The caller validates the game that this returns.
    fn read_deal(code: &mut CodeReader) -> Result<Self, ValidationError>;

    /// Whether `seed` gives exactly this table, at which no move has been made yet.
    fn is_dealt_from(table: &Table<Self>, seed: Seed) -> bool;

    /// How long a bot waits before it moves, in milliseconds at normal speed. This gets only the
    /// public view, so the length of a pause cannot give away a card.
    fn bot_pause(public: &Self::View) -> u32;

    /// Whether a move that causes `event` gets a step of its own in a replay.
    fn is_notable(_event: &Self::Event) -> bool {
        true
    }
}

/// A game that the same group plays again and again, keeping a tally of wins.
pub trait SeriesGame: Playable {
    /// Whether the winner of one game has the first turn in the next.
    const WINNER_STARTS: bool;

    /// The number of wins that takes a series, unless the players choose another. `None` for a game
    /// whose matches are long enough by themselves, and whose series has no end.
    const WINS_NEEDED: Option<u8> = None;
    /// The game's rivals, if it has any.
    const LADDER: Option<Ladder<Self::Options>> = None;

    /// The options that the players choose before the deal.
    type Options: Copy + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// Builds the set-up for the next game. `starter` is the seat that should have the first turn.
    /// A game with its own rule for who starts ignores it.
    fn setup(options: Self::Options, players: u8, starter: Option<Seat>) -> Self::Setup;

    /// Turns a fresh deal into the next round of an interrupted match, which had reached `score`.
    fn resume_match(&mut self, _score: MatchScore) {}
}
