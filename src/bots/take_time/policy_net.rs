//! The policy network: one small neural network that scores Take Time moves on any clock and under
//! any plan. Its output is a correction to the score from the plan follower, a hand-written policy
//! that does what the team's plan says.
//!
//! Each active feature of a move selects a row of weights, and the rows are summed to give the one
//! hidden layer. Rows that many moves share are therefore summed only once.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::board::MAX_HELD;
pub use super::features::ActiveRows;
use super::features::{self, FEATURE_ROWS};
use super::follower;
use super::observation::{Move, Observation};
use super::policy::{MoveScorer, ScoredMoves};

/// The number of units in the hidden layer.
pub const HIDDEN_UNITS: usize = 48;
/// The index of the row that holds the output weights, which follows the features' rows.
pub const OUTPUT_ROW: usize = FEATURE_ROWS;
/// The value of one unit in the weights file, which stores each weight as a signed byte.
pub const WEIGHT_SCALE: f32 = 1.0 / 48.0;
/// The weight of the plan follower's score in a move's final score.
const FOLLOWER_WEIGHT: f32 = 0.6;

/// One number for each hidden unit: a row of weights, or the hidden layer's sums.
pub type Layer = [f32; HIDDEN_UNITS];

/// The built-in network, trained by `lab train take-time`.
pub static TRAINED_NET: LazyLock<PolicyNet> =
    LazyLock::new(|| PolicyNet::read(include_bytes!("policy-net.bin")));

static USES_SIMD: AtomicBool = AtomicBool::new(true);

/// Checks the network's SIMD code against the scalar code, and stops using SIMD if they disagree.
/// Returns whether the answers computed so far can be trusted.
///
/// Safari's optimising compiler could corrupt SIMD values until late 2023. It optimises a function
/// only once the function has run many times, so call this after each of the worker's jobs.
pub fn check_simd() -> bool {
    !USES_SIMD.load(Ordering::Relaxed)
        || TRAINED_NET.simd_agrees()
        || !USES_SIMD.swap(false, Ordering::Relaxed)
}

/// A neural network with one hidden ReLU layer, which scores each move that a seat could make.
#[derive(Clone)]
pub struct PolicyNet {
    /// A row of weights for each feature value, followed by the row of output weights.
    pub rows: Vec<Layer>,
}

/// Receives the intermediate values of a forward pass, which training needs for back-propagation.
pub trait ScoreObserver {
    /// Called once for each group of features that several moves share.
    fn shared(&mut self, _scope: FeatureScope, _rows: &ActiveRows) {}

    /// Called for each move, with its own features and the hidden layer's sums before the ReLU.
    fn scored(
        &mut self,
        _card_move: Move,
        _rows: &ActiveRows,
        _sums: &Layer,
        _follower_score: f32,
    ) {
    }
}

/// The set of moves that share a group of features.
#[derive(Clone, Copy)]
pub enum FeatureScope {
    /// Every move in the position.
    All,
    /// The moves that play the card at this index in the hand.
    Slot(usize),
    /// The moves that place a card in this segment.
    Segment(usize),
}

impl ScoreObserver for () {}

impl MoveScorer for PolicyNet {
    fn scores(&self, observation: &Observation) -> ScoredMoves {
        self.observed_scores(observation, &mut ())
    }
}

impl PolicyNet {
    /// Decodes a weights file.
    pub fn read(bytes: &[u8]) -> Self {
        let (stored, _) = bytes.as_chunks();
        let mut rows: Vec<Layer> =
            stored.iter().map(|row| row.map(|byte| f32::from(byte as i8) * WEIGHT_SCALE)).collect();
        rows.resize(OUTPUT_ROW + 1, [0.0; HIDDEN_UNITS]);
        Self { rows }
    }

    /// Encodes the weights in the form that [`Self::read`] takes.
    pub fn bytes(&self) -> Vec<u8> {
        self.rows
            .as_flattened()
            .iter()
            .map(|weight| (weight / WEIGHT_SCALE).round() as i8 as u8)
            .collect()
    }

    /// Scores every move that the seat would consider, and reports the working to `observer`.
    #[inline]
    pub fn observed_scores(
        &self,
        observation: &Observation,
        observer: &mut impl ScoreObserver,
    ) -> ScoredMoves {
        let mut scored = ScoredMoves::new();
        let misses = features::misses(observation);
        let mut sum_shared = |scope: FeatureScope, from: &Layer, rows: ActiveRows| {
            observer.shared(scope, &rows);
            self.sum(from, &rows)
        };
        let common = sum_shared(
            FeatureScope::All,
            &[0.0; HIDDEN_UNITS],
            features::table_features(observation),
        );
        let (mut cards, mut segments) = ([None; MAX_HELD], [None; 6]);
        for (slot, segment) in observation.choices() {
            if cards[slot].is_none() {
                let rows = features::card_features(observation, &misses, slot);
                cards[slot] = Some(sum_shared(FeatureScope::Slot(slot), &common, rows));
            }
            if segments[segment].is_none() {
                let rows = features::segment_features(observation, segment);
                segments[segment] =
                    Some(sum_shared(FeatureScope::Segment(segment), &[0.0; HIDDEN_UNITS], rows));
            }
        }
        for (slot, segment) in observation.choices() {
            let (Some(card), Some(segment_sums)) = (&cards[slot], &segments[segment]) else {
                continue;
            };
            let effect = observation.effect(slot, segment);
            let (card_move, follower_score) = (
                observation.with_planned_face(slot, segment, &effect),
                follower::score(observation, slot, segment, &effect),
            );
            let rows = features::move_features(observation, &misses, card_move, &effect);
            let (sums, output) = self.finish(card, segment_sums, &rows);
            observer.scored(card_move, &rows, &sums, follower_score);
            scored.push((card_move, FOLLOWER_WEIGHT * follower_score + output));
        }
        scored
    }

    /// Whether the SIMD code gives exactly the scalar code's sums and score, on a sample of the
    /// rows.
    fn simd_agrees(&self) -> bool {
        let rows: Vec<u16> = (0..FEATURE_ROWS as u16).step_by(FEATURE_ROWS / 16).collect();
        let (card, segment) = (&self.rows[0], &self.rows[OUTPUT_ROW]);
        self.simd_sum(card, &rows) == self.scalar_sum(card, &rows)
            && self.simd_finish(card, segment, &rows) == self.scalar_finish(card, segment, &rows)
    }

    /// Adds the weights of `rows` to `from`.
    fn sum(&self, from: &Layer, rows: &[u16]) -> Layer {
        match USES_SIMD.load(Ordering::Relaxed) {
            true => self.simd_sum(from, rows),
            false => self.scalar_sum(from, rows),
        }
    }

    /// Completes a move's forward pass from the sums that it shares with other moves of the same
    /// card or to the same segment. Returns the hidden layer's sums and the output.
    fn finish(&self, card: &Layer, segment: &Layer, rows: &[u16]) -> (Layer, f32) {
        match USES_SIMD.load(Ordering::Relaxed) {
            true => self.simd_finish(card, segment, rows),
            false => self.scalar_finish(card, segment, rows),
        }
    }

    // Only the worker runs these two, so the page itself does not need SIMD support.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn simd_sum(&self, from: &Layer, rows: &[u16]) -> Layer {
        self.scalar_sum(from, rows)
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn simd_finish(&self, card: &Layer, segment: &Layer, rows: &[u16]) -> (Layer, f32) {
        self.scalar_finish(card, segment, rows)
    }

    // Inlined, so that each caller's target features decide whether the loop is vectorised.
    #[inline(always)]
    fn scalar_sum(&self, from: &Layer, rows: &[u16]) -> Layer {
        let mut sums = *from;
        for &row in rows {
            for (sum, weight) in sums.iter_mut().zip(&self.rows[usize::from(row)]) {
                *sum += weight;
            }
        }
        sums
    }

    #[inline(always)]
    fn scalar_finish(&self, card: &Layer, segment: &Layer, rows: &[u16]) -> (Layer, f32) {
        let sums = self.scalar_sum(&std::array::from_fn(|unit| card[unit] + segment[unit]), rows);
        // Summing in fixed lanes vectorises, and gives the same rounding on every machine.
        let mut lanes = [0.0; 8];
        let ((sum_chunks, _), (weight_chunks, _)) =
            (sums.as_chunks::<8>(), self.rows[OUTPUT_ROW].as_chunks::<8>());
        for (sums, weights) in sum_chunks.iter().zip(weight_chunks) {
            for lane in 0..8 {
                lanes[lane] += weights[lane] * if sums[lane] > 0.0 { sums[lane] } else { 0.0 };
            }
        }
        (sums, lanes.iter().sum())
    }
}
