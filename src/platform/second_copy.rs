//! The saves' second copy, in IndexedDB.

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

/// Gives the copies that the storage may have lost, and whether this tab has written any before.
/// That is at once unless the database is slow, and never if it cannot be read.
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
