//! A small network that scores moves on any clock, under any plan. It corrects the follower.
//!
//! A move's features each name a row of weights. The rows add up to one hidden layer, so those that
//! many moves share are added once.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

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
pub static TRAINED: LazyLock<PolicyNet> =
    LazyLock::new(|| PolicyNet::read(include_bytes!("instinct.bin")));

static USES_SIMD: AtomicBool = AtomicBool::new(true);

/// Checks the network's SIMD code against its plain twin, and stops using it if they differ. Returns
/// whether answers so far can be trusted.
///
/// Safari's optimising compiler could spoil SIMD values until late 2023. It takes a function over
/// only once that has run often, so call this after each job.
pub fn check_simd() -> bool {
    !USES_SIMD.load(Ordering::Relaxed)
        || TRAINED.simd_agrees()
        || !USES_SIMD.swap(false, Ordering::Relaxed)
}

#[derive(Clone)]
pub struct PolicyNet(pub Vec<Layer>);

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

impl Scorer for PolicyNet {
    fn scores(&self, sight: &Sight) -> Scored {
        self.watched_scores(sight, &mut ())
    }
}

impl PolicyNet {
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

    /// Whether SIMD gives the very same sums and score for a sample of the rows.
    fn simd_agrees(&self) -> bool {
        let rows: Vec<u16> = (0..ROWS as u16).step_by(ROWS / 16).collect();
        let (card, segment) = (&self.0[0], &self.0[OUTPUT]);
        self.simd_sum(card, &rows) == self.plain_sum(card, &rows)
            && self.simd_finish(card, segment, &rows) == self.plain_finish(card, segment, &rows)
    }

    fn sum(&self, from: &Layer, rows: &[u16]) -> Layer {
        match USES_SIMD.load(Ordering::Relaxed) {
            true => self.simd_sum(from, rows),
            false => self.plain_sum(from, rows),
        }
    }

    fn finish(&self, card: &Layer, segment: &Layer, rows: &[u16]) -> (Layer, f32) {
        match USES_SIMD.load(Ordering::Relaxed) {
            true => self.simd_finish(card, segment, rows),
            false => self.plain_finish(card, segment, rows),
        }
    }

    // The page never runs these, so it needs no SIMD.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn simd_sum(&self, from: &Layer, rows: &[u16]) -> Layer {
        self.plain_sum(from, rows)
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn simd_finish(&self, card: &Layer, segment: &Layer, rows: &[u16]) -> (Layer, f32) {
        self.plain_finish(card, segment, rows)
    }

    // Inlined, so that each caller's own features decide whether it is vectorised.
    #[inline(always)]
    fn plain_sum(&self, from: &Layer, rows: &[u16]) -> Layer {
        let mut sums = *from;
        for &row in rows {
            sums.iter_mut().zip(&self.0[usize::from(row)]).for_each(|(sum, weight)| *sum += weight);
        }
        sums
    }

    #[inline(always)]
    fn plain_finish(&self, card: &Layer, segment: &Layer, rows: &[u16]) -> (Layer, f32) {
        let sums = self.plain_sum(&std::array::from_fn(|unit| card[unit] + segment[unit]), rows);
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
