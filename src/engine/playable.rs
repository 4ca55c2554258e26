//! What a table, a save and a record need to know of a game, beyond its rules.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{
    Answer, BySeat, Chance, CodeReader, CodeWriter, Game, Seat, SeatSet, Tutorial, ValidationError,
};

/// Whatever has a default is for games that have that feature. Times are in milliseconds, at
/// normal speed.
pub trait Playable: Game {
    /// Its name in addresses, saves, records and the worker's jobs.
    const SLUG: &str;
    const PLAYERS: RangeInclusive<u8>;

    fn tutorial() -> Tutorial<Self>;

    /// Empty until the game is over, and if everyone has lost.
    fn winners(view: &Self::View) -> SeatSet;

    /// What counts against `seat` at the end, to compare two results of one deal by.
    fn penalty(end: &Self::View, seat: Seat) -> u16;

    /// Writes the cards for a link, as they lie before the first move. `chance` is the table's, for
    /// a game that deals again. Links outlive releases, so what is written must never change.
    fn write_deal(&self, chance: &mut Chance, code: &mut CodeWriter);

    /// The game before its first move. It is then checked as any from outside is.
    fn read_deal(code: &mut CodeReader) -> Result<Self, ValidationError>;

    /// Forgets what the players have agreed before the first move, which leaves the deal alone.
    fn forget_discussion(&mut self) {}

    /// Writes how a game went, if its moves are few enough for a link.
    fn write_moves(_end: &Self::View, _decisions: &[&Self::Action], _code: &mut CodeWriter) {}

    /// Those moves from this deal, each for the first seat that is awaited.
    fn read_moves(&self, _code: &mut CodeReader) -> Result<Vec<Self::Action>, ValidationError> {
        Ok(Vec::new())
    }

    /// How long a bot waits. It gets the public view, so no pause can betray a card.
    fn bot_pause(public: &Self::View) -> u32;

    /// Whether a bot should speak ahead of the people, with a proposal that takes some thought.
    fn awaits_proposal(_public: &Self::View) -> bool {
        false
    }

    /// The beats for which the table stops to watch `event`, before it shows what came of it.
    fn animation(_event: &Self::Event) -> &[u32] {
        &[]
    }

    /// The beats between a game's last move and its result.
    fn finale(_end: &Self::View) -> Vec<u32> {
        Vec::new()
    }

    /// What the challenge window means to the viewer, while one is open.
    fn doubt(_view: &Self::View) -> Option<ChallengeStatus> {
        None
    }

    /// The action that gives `answer` in a window.
    fn answering(_answer: Answer) -> Option<Self::Action> {
        None
    }

    /// Whether the players are talking things over, which no time for a turn cuts short.
    fn is_untimed(_public: &Self::View) -> bool {
        false
    }

    /// The view after `action`, if that is one that leaves the question open and cannot fail to
    /// count. A screen far from its table shows it at once, so that the next tap builds on it.
    fn foresee(_view: &Self::View, _action: &Self::Action) -> Option<Self::View> {
        None
    }

    /// The seats that the rules keep from talking.
    fn silenced(_view: &Self::View) -> SeatSet {
        SeatSet::EMPTY
    }

    /// Whether a move with `event` is worth a step of a replay.
    fn is_notable(_event: &Self::Event) -> bool {
        true
    }

    /// Whether `action`, from the seat with this `view`, is a lie. `None` if it claims nothing.
    fn is_lie(_view: &Self::View, _action: &Self::Action) -> Option<bool> {
        None
    }

    /// The call on the latest claim, if that is what `event` says.
    fn call(_event: &Self::Event) -> Option<Call> {
        None
    }

    /// Whether `event` ends a round because there is no card left to draw.
    fn runs_out_of_cards(_event: &Self::Event) -> bool {
        false
    }

    /// Whether `event` is a claim being made.
    fn is_claim(_event: &Self::Event) -> bool {
        false
    }

    /// What a match of several rounds has come to, once a round has been scored and until it ends.
    fn match_score(&self) -> Option<MatchScore> {
        None
    }

    /// What the players are up against, in a game that they win or lose as a team.
    fn puzzle(_view: &Self::View) -> Option<Puzzle> {
        None
    }
}

/// A game that is played in a series, with a tally.
pub trait SeriesGame: Playable {
    const WINNER_STARTS: bool;

    /// What the table chooses before the deal.
    type Options: Copy + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    fn setup(options: Self::Options, players: u8, starter: Option<Seat>) -> Self::Setup;

    /// Makes a fresh deal the next round of a match that has been interrupted.
    fn go_on_from(&mut self, _score: MatchScore) {}
}

/// All that a match needs to go on with new cards. Everyone may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    /// The round that is being played or comes next, from 1, and who deals it.
    pub round: u16,
    pub dealer: Seat,
    pub totals: BySeat<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeStatus {
    Routine,
    /// This seat has called, and waits for those before it.
    Called(Seat),
    /// The player is out if this stands.
    Last,
    /// The viewer's own hand shows it to be a lie.
    Disproved,
}

/// A claim that has been called and turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub caller: Seat,
    pub player: Seat,
    pub was_true: bool,
}

pub struct Puzzle {
    /// The name that the statistics count it under.
    pub name: String,
    /// All of it as JSON, for its own game's screens to read.
    pub details: String,
}
