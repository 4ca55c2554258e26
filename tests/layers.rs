//! Imports point one way.

mod support;

use support::sources;

/// Each layer, and those that it may use.
const LAYERS: [(&str, &[&str]); 7] = [
    ("engine", &[]),
    ("games", &["engine"]),
    ("bots", &["engine", "games"]),
    ("save", &["engine", "games"]),
    ("online", &["engine", "save"]),
    ("platform", &["engine", "games", "bots", "save", "online"]),
    ("ui", &["engine", "games", "bots", "save", "online", "platform"]),
];

#[test]
fn no_layer_uses_one_above_it() {
    for (layer, allowed) in LAYERS {
        for (path, source) in sources(layer) {
            for import in source.split("crate::").skip(1) {
                let used: String = import.chars().take_while(char::is_ascii_alphabetic).collect();
                assert!(used == layer || allowed.contains(&used.as_str()), "{path} uses {used}");
            }
        }
    }
}
