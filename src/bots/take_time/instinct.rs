//! A small network that scores moves on any clock, under any plan. It corrects the follower.
//!
//! A move's features each name a row of weights. The rows add up to one hidden layer, so those that
//! many moves share are added once.

use std::sync::LazyLock;

use super::board::ROW;
pub use super::features::Rows;
use super::features::{self, ROWS};
use super::follower;
use super::sight::{Move, Sight};
use super::style::{Scored, Scorer};

pub const WIDTH: usize = 48;
/// The output's weights are a row after those of the features.
pub const OUTPUT: usize = ROWS;
/// What 1 in the file stands for. Each weight is a signed byte.
pub const STEP: f32 = 1.0 / 48.0;
/// What the follower's score counts for.
const ANCHOR: f32 = 0.6;

pub type Layer = [f32; WIDTH];

/// Made by `lab train take-time`.
pub static TRAINED: LazyLock<Instinct> =
    LazyLock::new(|| Instinct::read(include_bytes!("instinct.bin")));

#[derive(Clone)]
pub struct Instinct(pub Vec<Layer>);

/// What is told how each score came about, in order to learn from it.
pub trait Watcher {
    fn shared(&mut self, _by: Sharers, _rows: &Rows) {}

    fn scored(&mut self, _made: Move, _rows: &Rows, _sums: &Layer, _by_words: f32) {}
}

/// The moves that have some rows in common.
#[derive(Clone, Copy)]
pub enum Sharers {
    All,
    Slot(usize),
    Segment(usize),
}

impl Watcher for () {}

impl Scorer for Instinct {
    fn scores(&self, sight: &Sight) -> Scored {
        self.watched_scores(sight, &mut ())
    }
}

impl Instinct {
    pub fn read(bytes: &[u8]) -> Self {
        let mut rows: Vec<Layer> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|row| row.map(|it| f32::from(it as i8) * STEP))
            .collect();
        rows.resize(OUTPUT + 1, [0.0; WIDTH]);
        Self(rows)
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().map(|weight| (weight / STEP).round() as i8 as u8).collect()
    }

    #[inline]
    pub fn watched_scores(&self, sight: &Sight, watcher: &mut impl Watcher) -> Scored {
        let mut scored = Scored::new();
        let misses = features::misses(sight);
        let mut share = |by: Sharers, from: &Layer, rows: Rows| {
            watcher.shared(by, &rows);
            self.sum(from, &rows)
        };
        let common = share(Sharers::All, &[0.0; WIDTH], features::of_table(sight));
        let (mut cards, mut segments) = ([None; ROW], [None; 6]);
        for (slot, at) in sight.choices() {
            if cards[slot].is_none() {
                let rows = features::of_card(sight, &misses, slot);
                cards[slot] = Some(share(Sharers::Slot(slot), &common, rows));
            }
            if segments[at].is_none() {
                let rows = features::of_segment(sight, at);
                segments[at] = Some(share(Sharers::Segment(at), &[0.0; WIDTH], rows));
            }
        }
        for (slot, at) in sight.choices() {
            let (Some(card), Some(segment)) = (&cards[slot], &segments[at]) else { continue };
            let fit = sight.fit(slot, at);
            let (made, by_words) =
                (sight.faced(slot, at, &fit), follower::score(sight, slot, at, &fit));
            let rows = features::of_move(sight, &misses, made, &fit);
            let (sums, output) = self.finish(card, segment, &rows);
            watcher.scored(made, &rows, &sums, by_words);
            scored.push((made, ANCHOR * by_words + output));
        }
        scored
    }

    // The page never runs these, so it needs no SIMD.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn sum(&self, from: &Layer, rows: &[u16]) -> Layer {
        let mut sums = *from;
        for &row in rows {
            sums.iter_mut().zip(&self.0[usize::from(row)]).for_each(|(sum, weight)| *sum += weight);
        }
        sums
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn finish(&self, card: &Layer, segment: &Layer, rows: &[u16]) -> (Layer, f32) {
        let sums = self.sum(&std::array::from_fn(|unit| card[unit] + segment[unit]), rows);
        // Lanes in a fixed order vectorise, and add up alike on every machine.
        let mut lanes = [0.0; 8];
        for (sums, weights) in sums.as_chunks::<8>().0.iter().zip(self.0[OUTPUT].as_chunks::<8>().0)
        {
            for lane in 0..8 {
                lanes[lane] += weights[lane] * if sums[lane] > 0.0 { sums[lane] } else { 0.0 };
            }
        }
        (sums, lanes.iter().sum())
    }
}
