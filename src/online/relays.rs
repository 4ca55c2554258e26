//! The site's list of relays, `relays.json`.

use serde::Deserialize;

use crate::save::read;

const FILE_LIMIT: usize = 16 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay {
    pub url: String,
    /// Its host and port, as a link spells them.
    pub name: String,
}

impl Relay {
    /// The usable relays in the file, in order. `None` if it is no such list.
    pub fn list(text: &str) -> Option<Vec<Self>> {
        #[derive(Deserialize)]
        struct List {
            relays: Vec<String>,
        }
        let text = Some(text).filter(|it| it.len() <= FILE_LIMIT)?;
        Some(
            read::<List>(text).ok()?.relays.iter().filter_map(|url| Self::at(url.trim())).collect(),
        )
    }

    /// Only a relay on this very machine may do without TLS.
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
