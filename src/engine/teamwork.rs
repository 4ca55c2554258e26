//! What shared code needs to know about a game in which the players plan together, and then win or
//! lose as a team.
//!
//! A view is what one player may know of the game, and `public` is the view that has no secrets.

use super::{CodeReader, CodeWriter, Game, SeatSet, ValidationError};

/// Reads the discussion and the team's task out of the views of the co-operative game `G`.
pub trait Teamwork<G: Game> {
    /// The task that the team is trying to solve.
    fn puzzle(view: &G::View) -> Option<Puzzle>;

    /// Whether the team is still discussing its plan. A time limit for turns does not apply then.
    fn is_discussing(public: &G::View) -> bool;

    /// Whether a bot should propose a plan now, without waiting for the people to speak first.
    fn awaits_proposal(public: &G::View) -> bool;

    /// The view that will follow `action`, if the action is an edit to the team's plan. A screen
    /// shows this view without waiting for the server, and the
    /// next tap builds on it.
    fn predict(view: &G::View, action: &G::Action) -> Option<G::View>;

    /// The seats that may not talk under the rules, and so may not use the chat.
    fn silenced(view: &G::View) -> SeatSet;

    /// The length of each step of the animation that reveals the cards after the last move, in
    /// milliseconds at normal speed. The screen shows the result only afterwards.
    fn finale(end: &G::View) -> Vec<u32>;

    /// Removes the plan from a game that has not started, leaving only the deal.
    fn forget_discussion(game: &mut G);

    /// Writes the moves of a finished game into a shareable link.
    fn write_moves(end: &G::View, decisions: &[&G::Action], code: &mut CodeWriter);

    /// Reads what [`Self::write_moves`] wrote, for this deal. Each move belongs to the first seat
    /// that the game is waiting for at that point.
    fn read_moves(game: &G, code: &mut CodeReader) -> Result<Vec<G::Action>, ValidationError>;
}

/// The [`Teamwork`] implementation for a game in which the players compete.
pub struct NoTeamwork;

impl<G: Game> Teamwork<G> for NoTeamwork {
    fn puzzle(_: &G::View) -> Option<Puzzle> {
        None
    }

    fn is_discussing(_: &G::View) -> bool {
        false
    }

    fn awaits_proposal(_: &G::View) -> bool {
        false
    }

    fn predict(_: &G::View, _: &G::Action) -> Option<G::View> {
        None
    }

    fn silenced(_: &G::View) -> SeatSet {
        SeatSet::EMPTY
    }

    fn finale(_: &G::View) -> Vec<u32> {
        Vec::new()
    }

    fn forget_discussion(_: &mut G) {}

    fn write_moves(_: &G::View, _: &[&G::Action], _: &mut CodeWriter) {}

    fn read_moves(_: &G, _: &mut CodeReader) -> Result<Vec<G::Action>, ValidationError> {
        Ok(Vec::new())
    }
}

/// The task of a co-operative game, such as one of Take Time's clock puzzles.
pub struct Puzzle {
    /// The name under which the statistics count this task.
    pub name: String,
    /// The whole task as JSON, which only that game's own screens read.
    pub details: String,
}
