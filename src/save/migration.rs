//! Steps that convert entries (stored JSON values) from version 1 of the save format (*format 1*)
//! to version 2. Everything that a step adds follows from the entry itself, so that a backup and
//! the device that it came from get the same result. The data has not been validated, so a step
//! must not panic on any JSON.

use serde_json::Value;

use super::{Origin, json};
use crate::engine::{Chance, Seed};

/// Sets a field of a JSON object. Does nothing to any other value.
pub fn set(object: &mut Value, name: &str, value: impl Into<Value>) {
    if let Value::Object(fields) = object {
        fields.insert(name.to_owned(), value.into());
    }
}

/// The id of the save's match. Format 1 did not store one, but derived it from the bots' seed.
pub fn deal_id(save: &Value) -> Option<u32> {
    let seed = Seed::try_from(save["sitting"]["bot_seed"].as_str()?.to_owned()).ok()?;
    Some(Chance::branch(seed, u64::MAX).below(u32::MAX))
}

/// Gives the save's match, which is stored as `sitting`, its `id` and its `origin`.
pub fn add_match_id(save: &mut Value, origin: Origin) {
    // Without a valid seed the save is refused anyway. Any id will do, so that the error is about
    // the seed.
    let id = deal_id(save).unwrap_or_default();
    if let Some(current_match) = save.get_mut("sitting") {
        set(current_match, "id", id);
        set(
            current_match,
            "origin",
            serde_json::to_value(origin).expect("an origin is a plain name"),
        );
    }
}

/// Turns the statistics into a ledger (one device's record of the matches that it has counted).
/// Format 1 has one set of totals, and the ids of the `latest` matches, including those from before
/// the statistics were last cleared.
pub fn convert_to_ledger(data: &mut Value) {
    let Some(latest) = data["latest"].as_array() else { return };
    let games = data["games"].as_array().into_iter().flatten();
    let played = games.filter_map(|game| game["played"].as_u64()).fold(0, u64::saturating_add);
    let (ids, cleared) = latest.split_at(played.min(latest.len() as u64) as usize);
    let field = |name: &str, value: Value| (name.to_owned(), value);
    let none = || Value::Array(Vec::new());
    let own = [
        field("first", ids.last().cloned().unwrap_or_default()),
        field("ids", ids.into()),
        field("apart", none()),
        field("earlier", data.clone()),
    ];
    let own = field("own", Value::from_iter(own));
    *data = Value::from_iter([own, field("imported", none()), field("cleared", cleared.into())]);
}

/// Gives each frame (stored position) of a replay the fields for its actions, which stay empty.
/// Format 1 stored only the events that each frame's move caused.
pub fn add_empty_actions(replay: &mut Value) {
    for frame in replay.get_mut("frames").and_then(Value::as_array_mut).into_iter().flatten() {
        set(frame, "action", Value::Null);
        set(frame, "before", Value::Array(Vec::new()));
    }
}

/// Moves a replay summary's `dial` (its Take Time puzzle) to the general field `puzzle`, and adds
/// an unknown `origin`.
pub fn move_dial_to_puzzle(summary: &mut Value) {
    let dial = summary.get_mut("dial").map(Value::take).filter(|dial| !dial.is_null());
    set(summary, "puzzle", dial.as_ref().map(json));
    set(summary, "origin", Value::Null);
}
