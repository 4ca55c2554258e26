//! The worker in which bots think.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./thinker.js")]
extern "C" {
    /// Starts the worker, ahead of its first job.
    pub fn prepare();
    #[wasm_bindgen(js_name = think)]
    fn post(job: &str, is_move: bool, reply: JsValue);
}

/// Sends a job. `reply` is called once, and later: with `None` if the worker fails or hangs. A
/// table waits only a few seconds for a job that `is_move`.
pub fn think(job: &str, is_move: bool, reply: Box<dyn FnOnce(Option<String>)>) {
    post(job, is_move, Closure::once_into_js(reply));
}
