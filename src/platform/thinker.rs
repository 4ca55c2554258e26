//! The worker in which bots think.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./thinker.js")]
extern "C" {
    /// Starts the worker, ahead of its first job.
    pub fn prepare();
    #[wasm_bindgen(js_name = think)]
    fn post(job: &str, is_move: bool, reply: JsValue);
    #[wasm_bindgen(js_name = muse)]
    fn post_to_give_way(job: &str, reply: JsValue);
}

/// Sends a job. `reply` is called once, and later: with `None` if the worker fails or hangs. A
/// table waits only a few seconds for a job that `is_move`.
pub fn think(job: &str, is_move: bool, reply: Box<dyn FnOnce(Option<String>)>) {
    post(job, is_move, Closure::once_into_js(reply));
}

/// The same for a long job that nobody waits for. Any later job cuts it short.
pub fn muse(job: &str, reply: Box<dyn FnOnce(Option<String>)>) {
    post_to_give_way(job, Closure::once_into_js(reply));
}
