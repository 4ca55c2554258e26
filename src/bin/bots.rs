//! The worker in which bots think. `public/worker/think.js` loads it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use tell_time::bots::{job, take_time};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
    }

    #[wasm_bindgen]
    pub fn work(job: &str) -> Option<String> {
        job::work(job, &now).ok()
    }

    #[wasm_bindgen]
    pub fn rehearse() -> usize {
        take_time::rehearse()
    }
}

fn main() {}
