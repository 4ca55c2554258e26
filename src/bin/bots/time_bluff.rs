//! The web worker in which Time Bluff's bots think. `public/worker/think.js` loads it.

use tell_time::bots::job;
use tell_time::games::time_bluff::TimeBluff;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn work(job: &str) -> Option<String> {
    job::run::<TimeBluff>(job).ok()
}

fn main() {}
