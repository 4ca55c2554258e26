//! The worker in which bots think. `public/worker/think.js` loads it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use tell_time::bots::job::Worker;
    use tell_time::bots::take_time;
    use tell_time::games::AllGames;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn work(job: &str) -> Option<String> {
        let answer = AllGames::work(job);
        if take_time::policy_net::check_simd() { answer } else { AllGames::work(job) }.ok()
    }

    #[wasm_bindgen]
    pub fn rehearse() -> usize {
        take_time::rehearse()
    }
}

fn main() {}
