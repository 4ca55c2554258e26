//! Probability helpers and a fast random number generator. Their floating-point results are
//! identical in wasm and native code.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::{Chance, Seed};

pub fn logistic(score: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-score))
}

/// Turns scores (logits) into probabilities that add up to 1, in place. A score more than 12 below
/// the highest gets probability 0.
pub fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in scores.iter_mut() {
        *score = if *score < top - 12.0 { 0.0 } else { libm::expf(*score - top) };
    }
    let sum: f32 = scores.iter().sum();
    for score in scores {
        *score /= sum;
    }
}

/// The index of the highest score. The first one wins a tie.
pub fn argmax(scores: &[f32]) -> usize {
    (0..scores.len()).fold(0, |top, index| if scores[index] > scores[top] { index } else { top })
}

/// A fast random number generator for inner loops, where the engine's [`Chance`] is too slow.
#[derive(Clone)]
pub struct FastRng {
    generator: Xoshiro256PlusPlus,
}

impl FastRng {
    pub fn new(chance: &mut Chance) -> Self {
        let Seed(seed) = chance.seed();
        Self { generator: Xoshiro256PlusPlus::from_seed(seed) }
    }

    /// A uniform integer in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.generator.random_range(0..bound as u32) as usize
    }

    /// A uniform number in `0.0..1.0`.
    pub fn uniform(&mut self) -> f32 {
        self.generator.random()
    }

    /// Returns `true` with the given probability.
    pub fn with_probability(&mut self, probability: f32) -> bool {
        self.uniform() < probability
    }

    /// Samples an index from `probabilities`, which add up to 1.
    pub fn sample_index(&mut self, probabilities: &[f32]) -> usize {
        let mut remaining = self.uniform();
        let reached = probabilities.iter().position(|probability| {
            remaining -= probability;
            remaining < 0.0
        });
        reached.unwrap_or_else(|| argmax(probabilities))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
