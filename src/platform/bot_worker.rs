//! The worker in which bots think.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./thinker.js")]
extern "C" {
    /// Starts the worker, ahead of its first job.
    pub fn prepare();
    /// Whether the worker's program has yet to arrive.
    #[wasm_bindgen(js_name = isLoading)]
    pub fn is_loading() -> bool;

    #[wasm_bindgen(js_name = think)]
    fn post(job: &str, reply: JsValue);
    #[wasm_bindgen(js_name = muse)]
    fn post_interruptible(job: &str, reply: JsValue);
}

/// Sends a job. `reply` is called once, and later: with `None` if the worker fails or hangs.
pub fn submit(job: &str, reply: Box<dyn FnOnce(Option<String>)>) {
    post(job, Closure::once_into_js(reply));
}

/// The same for a long job that nobody waits for. Any later job cuts it short.
pub fn submit_interruptible(job: &str, reply: Box<dyn FnOnce(Option<String>)>) {
    post_interruptible(job, Closure::once_into_js(reply));
}
