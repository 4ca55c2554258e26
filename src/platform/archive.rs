//! Stores the replays of finished matches in IndexedDB. Only the most recent stay, apart from those
//! that the player has chosen to keep. Each call sees what earlier calls have written.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use crate::save::replay::EncodedReplay;

#[wasm_bindgen(raw_module = "./archive.js")]
extern "C" {
    /// Stores a replay and its summary. Of the replays that are not marked as kept, only the latest
    /// `max_recent` stay.
    #[wasm_bindgen(js_name = keep)]
    pub fn store(key: &str, summary: &str, replay: &str, max_recent: usize);

    pub fn clear();

    #[wasm_bindgen(js_name = list)]
    fn list_all(reply: JsValue);

    #[wasm_bindgen(js_name = read)]
    fn read_one(key: &str, reply: JsValue);

    #[wasm_bindgen(js_name = readKept)]
    fn read_all_kept(reply: JsValue);

    #[wasm_bindgen(js_name = setKept)]
    fn set_kept_within(key: &str, is_kept: bool, max_bytes: usize) -> Promise;

    #[wasm_bindgen(js_name = addKept)]
    fn add_kept_within(
        key: &str,
        at: f64,
        summary: &str,
        replay: &str,
        max_bytes: usize,
    ) -> Promise;
}

/// The contents of the archive, without the replays themselves.
#[derive(Clone)]
pub struct ArchiveListing {
    /// Each replay's encoded summary, latest first.
    pub summaries: Vec<String>,
    /// The keys of the replays that are kept permanently.
    pub kept_keys: Vec<String>,
    /// False if the database could not be read, or has refused to store some of the replays.
    pub is_complete: bool,
}

/// Why a replay could not be kept permanently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeepError {
    /// The kept replays would exceed [`EncodedReplay::MAX_TOTAL_BYTES`].
    NoRoom,
    /// The browser refused the write.
    Refused,
}

pub fn list(reply: Box<dyn FnOnce(ArchiveListing)>) {
    list_all(Closure::once_into_js(
        move |summaries: Vec<String>, kept_keys: Vec<String>, is_complete: bool| {
            reply(ArchiveListing { summaries, kept_keys, is_complete });
        },
    ));
}

/// `reply` gets the encoded replay if there is one, and whether the database could be read.
pub fn read(key: &str, reply: Box<dyn FnOnce(Option<String>, bool)>) {
    read_one(key, Closure::once_into_js(reply));
}

/// `reply` gets every replay that is kept permanently, or `None` if the database could not be read.
pub fn read_kept(reply: Box<dyn FnOnce(Option<Vec<EncodedReplay>>)>) {
    read_all_kept(Closure::once_into_js(move |texts: Vec<String>, is_reachable: bool| {
        let mut texts = texts.into_iter();
        let next = || {
            Some(EncodedReplay {
                key: texts.next()?,
                summary: texts.next()?,
                replay: texts.next()?,
            })
        };
        reply(is_reachable.then(|| std::iter::from_fn(next).collect()));
    }));
}

/// Marks a replay as kept permanently, or lets it be deleted once it is no longer among the latest.
pub async fn set_kept(key: &str, is_kept: bool) -> Result<(), KeepError> {
    keep_result(set_kept_within(key, is_kept, EncodedReplay::MAX_TOTAL_BYTES)).await
}

/// Stores a replay from a backup, and marks it as kept. `played_at` is in milliseconds since 1970.
pub async fn add_kept(kept: &EncodedReplay, played_at: u64) -> Result<(), KeepError> {
    let EncodedReplay { key, summary, replay } = kept;
    keep_result(add_kept_within(
        key,
        played_at as f64,
        summary,
        replay,
        EncodedReplay::MAX_TOTAL_BYTES,
    ))
    .await
}

async fn keep_result(code: Promise) -> Result<(), KeepError> {
    match code.await.ok().and_then(|code| code.as_f64()) {
        Some(0.0) => Ok(()),
        Some(1.0) => Err(KeepError::NoRoom),
        _ => Err(KeepError::Refused),
    }
}
