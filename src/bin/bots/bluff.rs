//! The web worker in which Bluff's bots think. `public/worker/think.js` loads it.

use tell_time::bots::job;
use tell_time::games::bluff::Bluff;
use tell_time::games::shedding::Shedding;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn work(job: &str) -> Option<String> {
    job::run::<Shedding<Bluff>>(job).ok()
}

fn main() {}
