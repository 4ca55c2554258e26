//! Floating-point chance, which comes out alike in wasm and native code.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::Chance;

pub fn logistic(score: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-score))
}

/// Turns scores into chances that add up to 1.
pub fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in scores.iter_mut() {
        *score = if *score < top - 12.0 { 0.0 } else { libm::expf(*score - top) };
    }
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
}

/// Where the first of the highest scores is.
pub fn best(scores: &[f32]) -> usize {
    (0..scores.len()).fold(0, |best, at| if scores[at] > scores[best] { at } else { best })
}

/// A random stream for inner loops, where [`Chance`] is too slow.
#[derive(Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(chance: &mut Chance) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(chance.seed().0))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    /// From 0 up to, but without, 1.
    pub fn unit(&mut self) -> f32 {
        self.0.random()
    }

    pub fn happens(&mut self, chance: f32) -> bool {
        self.unit() < chance
    }

    /// An index, drawn by `chances` that add up to 1.
    pub fn draw(&mut self, chances: &[f32]) -> usize {
        let mut left = self.unit();
        let reached = chances.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        reached.unwrap_or_else(|| best(chances))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
