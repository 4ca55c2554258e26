//! Turns a replay into the moves that the review judges. The *review* is a bot's rating of the
//! moves, made after the match.

use crate::bots::Knowledge;
use crate::bots::take_time::review::MoveToReview;
use crate::engine::Chance;
use crate::games::take_time::{Action, TakeTime, View};
use crate::save::replay::Replay;

/// One move for each frame (stored position) after the first. The list stops at a frame whose
/// action is unknown.
pub fn cases(replay: &Replay<TakeTime>) -> Vec<MoveToReview> {
    let case = |index: usize| {
        let (frame, table) =
            (&replay.frames[index], replay.table_at(index - 1, Chance::new(0.into())));
        let knowledge = Knowledge::of(&table, frame.by);
        let action =
            frame.action.or_else(|| action_between(&knowledge.view, &frame.game.open_view()))?;
        Some(MoveToReview { knowledge, action, kinds: replay.lineup.map(|player| player.kind) })
    };
    (1..replay.frames.len()).map_while(case).collect()
}

/// Infers the action from the positions before and after it, since a replay in version 1 of the
/// save format has no actions.
fn action_between(before: &View, after: &View) -> Option<Action> {
    if let Some(passing) = after.passing {
        return Some(Action::Pass { card: passing.card?, face: passing.face });
    }
    let placed = after.placed.last()?;
    Some(match before.passing {
        Some(_) => Action::Direct(placed.segment),
        None => Action::Place { card: placed.card?, segment: placed.segment, face: placed.face },
    })
}
