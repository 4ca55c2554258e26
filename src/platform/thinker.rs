//! The worker in which bots think.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./thinker.js")]
extern "C" {
    /// Starts the worker, ahead of its first job.
    pub fn prepare();
    #[wasm_bindgen(js_name = think)]
    fn post(job: &str, reply: JsValue);
}

/// Sends a job. `reply` is called once, and later: with `None` if the worker fails or hangs.
pub fn think(job: &str, reply: Box<dyn FnOnce(Option<String>)>) {
    post(job, Closure::once_into_js(reply));
}
