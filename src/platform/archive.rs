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

type Reply = Box<dyn FnOnce(Option<String>)>;

/// The summaries, one to a line and the latest first. `None` if the browser denies storage.
pub fn list(reply: Reply) {
    list_all(Closure::once_into_js(reply));
}

pub fn read(key: &str, reply: Reply) {
    read_one(key, Closure::once_into_js(reply));
}
