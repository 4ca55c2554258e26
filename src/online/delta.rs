//! Differences between JSON texts, so that a text need not be sent whole to someone who has one like it.
//!
//! In a patch, an object lists the fields or the indices that differ. An array of one value holds a
//! replacement. An array of `null` and further values has those values appended.

use serde_json::Value;

/// The patch that turns `old` into `new`. `None` if `new` is not JSON.
pub fn patch(old: &Value, new: &str) -> Option<String> {
    Some(difference(old, new.parse().ok()?).to_string())
}

/// `None` if either text is not JSON.
pub fn apply(old: &str, patch: &str) -> Option<String> {
    let mut value = old.parse().ok()?;
    merge(&mut value, patch.parse().ok()?);
    Some(value.to_string())
}

fn difference(old: &Value, new: Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            changed(&mut old.values().zip(new))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            changed(&mut old.iter().zip((0..).map(|index: usize| index.to_string()).zip(new)))
        }
        (Value::Array(old), Value::Array(mut new)) if new.starts_with(old) => {
            new.splice(..old.len(), [Value::Null]);
            Value::Array(new)
        }
        (_, new) => Value::Array(vec![new]),
    }
}

/// Takes each old value with the name and the new value in its place.
fn changed(pairs: &mut dyn Iterator<Item = (&Value, (String, Value))>) -> Value {
    let changed = pairs.filter(|(old, (_, new))| *old != new);
    changed.map(|(old, (name, new))| (name, difference(old, new))).collect()
}

fn merge(value: &mut Value, patch: Value) {
    match (value, patch) {
        (value, Value::Object(parts)) => {
            for (name, patch) in parts {
                let part = match name.parse::<usize>() {
                    Ok(index) if value.is_array() => value.get_mut(index),
                    _ => value.get_mut(&name),
                };
                if let Some(part) = part {
                    merge(part, patch);
                }
            }
        }
        (Value::Array(items), Value::Array(more)) if more.len() > 1 => {
            items.extend(more.into_iter().skip(1));
        }
        (value, mut replacement) => {
            *value = replacement.get_mut(0).map_or(Value::Null, Value::take);
        }
    }
}
