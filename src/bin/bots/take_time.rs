//! The web worker in which Take Time's bots think. `public/worker/think.js` loads it.

use tell_time::bots::{job, take_time};
use tell_time::games::take_time::TakeTime;

/// The job is run again if the browser's SIMD turns out to be faulty.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn work(job: &str) -> Option<String> {
    let answer = job::run::<TakeTime>(job);
    if take_time::policy_net::check_simd() { answer } else { job::run::<TakeTime>(job) }.ok()
}

/// Runs the benchmark of the expert's search, and returns the number of deals sampled.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn rehearse() -> usize {
    take_time::run_benchmark()
}

fn main() {}
