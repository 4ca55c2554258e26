//! The web worker in which bots think. `public/worker/think.js` loads it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use tell_time::bots::job::JobDispatch;
    use tell_time::bots::take_time;
    use tell_time::games::AllGames;
    use wasm_bindgen::prelude::*;

    /// Runs a job (JSON) and returns its answer, or `None` if the job cannot be read. The job is
    /// run again if the browser's SIMD turns out to be faulty.
    #[wasm_bindgen]
    pub fn work(job: &str) -> Option<String> {
        let answer = AllGames::run_job(job);
        if take_time::policy_net::check_simd() { answer } else { AllGames::run_job(job) }.ok()
    }

    /// Runs the benchmark of the Take Time expert's search, and returns the number of deals
    /// sampled.
    #[wasm_bindgen]
    pub fn rehearse() -> usize {
        take_time::run_benchmark()
    }
}

fn main() {}
