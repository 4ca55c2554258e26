//! The worker in which bots think.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./thinker.js")]
extern "C" {
    /// Starts the worker, ahead of its first job.
    pub fn prepare();
    #[wasm_bindgen(js_name = think)]
    fn post(job: &str, is_move: bool, reply: JsValue);
}

type Reply = Box<dyn FnOnce(Option<String>)>;

/// Sends a job. `reply` is called once, and later: with `None` if the worker fails or hangs.
pub fn think(job: &str, reply: Reply) {
    post(job, false, Closure::once_into_js(reply));
}

/// [`think`] for a bot's move, which a table waits only a few seconds for.
pub fn choose_move(job: &str, reply: Reply) {
    post(job, true, Closure::once_into_js(reply));
}
