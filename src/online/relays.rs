//! The site's list of relays, `relays.json`.

use serde::Deserialize;

use crate::save::read;

const FILE_LIMIT: usize = 16 * 1024;

/// An MQTT broker that tables may use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay {
    pub url: String,
    /// The host and port of the URL, which is how a table's link names the relay.
    pub name: String,
}

impl Relay {
    /// The usable relays in the file, in order. `None` if the file is not such a list.
    pub fn list(text: &str) -> Option<Vec<Self>> {
        #[derive(Deserialize)]
        struct List {
            relays: Vec<String>,
        }
        let text = Some(text).filter(|text| text.len() <= FILE_LIMIT)?;
        Some(
            read::<List>(text).ok()?.relays.iter().filter_map(|url| Self::at(url.trim())).collect(),
        )
    }

    /// `None` if `url` is malformed, or lacks TLS and is not on this machine.
    fn at(url: &str) -> Option<Self> {
        let (scheme, rest) = url.split_once("://")?;
        let name = rest.split(['/', '?']).next()?;
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || ".-:".contains(letter);
        let is_loopback = matches!(name.split(':').next(), Some("127.0.0.1" | "localhost"));
        let is_usable =
            (scheme == "wss" || scheme == "ws" && is_loopback) && name.chars().all(is_plain);
        (is_usable && (1..=100).contains(&name.len()))
            .then(|| Self { url: url.to_owned(), name: name.to_owned() })
    }
}
