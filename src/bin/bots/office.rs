//! The web worker in which Office's bots think. `public/worker/think.js` loads it.

use tell_time::bots::job;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn work(job: &str) -> Option<String> {
    job::run::<Shedding<Office>>(job).ok()
}

fn main() {}
