//! A second copy of the saves, in IndexedDB. A browser may write `localStorage` to disk only once a
//! minute, so a crash can lose the latest moves from there.

use wasm_bindgen::prelude::*;

use super::page;
use crate::save::second_copy::{CopiedWrite, SecondCopy};

#[wasm_bindgen(raw_module = "./second-copy.js")]
extern "C" {
    type JsCopiedWrite;

    #[wasm_bindgen(method, getter)]
    fn key(this: &JsCopiedWrite) -> String;

    #[wasm_bindgen(method, getter)]
    fn stamp(this: &JsCopiedWrite) -> f64;

    #[wasm_bindgen(method, getter)]
    fn text(this: &JsCopiedWrite) -> Option<String>;

    fn put(key: &str, stamp: f64, text: Option<String>);

    fn clear();

    #[wasm_bindgen(js_name = whenFound)]
    fn when_found(reply: JsValue);
}

/// The [`SecondCopy`] that the browser uses.
pub struct IndexedDbCopy;

impl SecondCopy for IndexedDbCopy {
    fn now(&self) -> u64 {
        page::now()
    }

    fn put(&mut self, CopiedWrite { key, stamp, text }: CopiedWrite) {
        put(&key, stamp as f64, text);
    }

    fn clear(&mut self) {
        clear();
    }
}

/// `reply` gets the writes in the second copy that `localStorage` may have lost, and whether this
/// tab had saved anything before the current page load. `reply` is called at once unless the
/// database is slow, and never if the database cannot be read.
pub fn find(reply: Box<dyn FnOnce(Vec<CopiedWrite>, bool)>) {
    let copied = |found: JsCopiedWrite| CopiedWrite {
        key: found.key(),
        stamp: found.stamp() as u64,
        text: found.text(),
    };
    when_found(Closure::once_into_js(move |all: Vec<JsCopiedWrite>, has_written: bool| {
        reply(all.into_iter().map(copied).collect(), has_written);
    }));
}
