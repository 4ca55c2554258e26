//! Finished games, in IndexedDB. Each call sees what earlier ones have written.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./archive.js")]
extern "C" {
    /// Stores a record and its summary, and drops all but the latest `most`.
    pub fn keep(key: &str, summary: &str, record: &str, most: usize);
    pub fn clear();
    #[wasm_bindgen(js_name = list)]
    fn list_all(reply: JsValue);
    #[wasm_bindgen(js_name = read)]
    fn read_one(key: &str, reply: JsValue);
}

/// Gives the summaries, one to a line and the latest first, and whether the browser keeps them all.
pub fn list(reply: Box<dyn FnOnce(String, bool)>) {
    list_all(Closure::once_into_js(reply));
}

/// Gives the record if there is one, and whether the browser could be asked.
pub fn read(key: &str, reply: Box<dyn FnOnce(Option<String>, bool)>) {
    read_one(key, Closure::once_into_js(reply));
}
