//! The Web Worker that computes the bots' moves, hints for players, and analyses of finished games,
//! off the main thread.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./thinker.js")]
extern "C" {
    /// Starts the worker, and fetches the bots of the game with this slug ahead of their first job.
    pub fn prepare(game: &str);
    /// Whether the worker's code is still being downloaded.
    #[wasm_bindgen(js_name = isLoading)]
    pub fn is_loading() -> bool;

    #[wasm_bindgen(js_name = think)]
    fn post(job: &str, reply: JsValue);
    #[wasm_bindgen(js_name = muse)]
    fn post_interruptible(job: &str, reply: JsValue);
}

/// Sends a job to the worker. `reply` is called exactly once, and never before this returns. It
/// gets `None` if the worker fails or hangs.
pub fn submit(job: &str, reply: Box<dyn FnOnce(Option<String>)>) {
    post(job, Closure::once_into_js(reply));
}

/// Like [`submit`], for a long job of low priority. Any later job cancels it, and `reply` then gets
/// `None`.
pub fn submit_interruptible(job: &str, reply: Box<dyn FnOnce(Option<String>)>) {
    post_interruptible(job, Closure::once_into_js(reply));
}
