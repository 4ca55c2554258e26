//! Differences between JSON texts. When each guest's message is almost the same as one that everybody
//! may read, the host sends that one once for all, and each guest a small patch before it.

use serde_json::Value;

/// The first character of a patch, which no JSON text starts with.
pub const PATCH_PREFIX: char = '+';

/// The patch that turns `shared` into `own`. `None` if `own` is not JSON.
pub fn patch(shared: &Value, own: &str) -> Option<String> {
    Some(format!("{PATCH_PREFIX}{}", difference(shared, own.parse().ok()?)))
}

/// Applies a patch, given without its prefix. `None` if either text is not JSON.
pub fn apply(shared: &str, patch: &str) -> Option<String> {
    let mut value = shared.parse().ok()?;
    merge(&mut value, patch.parse().ok()?);
    Some(value.to_string())
}

/// In a patch, an object lists the fields that differ, and an array holds one replacement value.
fn difference(shared: &Value, own: Value) -> Value {
    match (shared, own) {
        (Value::Object(shared), Value::Object(own)) if shared.keys().eq(own.keys()) => {
            let changed = shared.values().zip(own).filter(|(old, (_, new))| *old != new);
            changed.map(|(old, (name, new))| (name, difference(old, new))).collect()
        }
        (_, own) => Value::Array(vec![own]),
    }
}

fn merge(value: &mut Value, patch: Value) {
    match patch {
        Value::Object(fields) => {
            for (name, patch) in fields {
                if let Some(field) = value.get_mut(&name) {
                    merge(field, patch);
                }
            }
        }
        mut replacement => *value = replacement.get_mut(0).map_or(Value::Null, Value::take),
    }
}
