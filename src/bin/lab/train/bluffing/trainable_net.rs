//! Back-propagation for the bluffing experts' networks.

use tell_time::bots::brain::net::{
    ACTION_ROWS, ActionFeatures, Activations, HIDDEN_1, HIDDEN_1_ROWS, HIDDEN_2, HIDDEN_2_BIASES,
    Mlp, OUTPUT_ROW, StateFeatures, WEIGHT_COUNT,
};
use tell_time::bots::probability::FastRng;

use crate::train::adam::Adam;

/// A network that is being trained, with its optimiser and the gradient gathered since the last
/// step.
pub struct TrainableNet {
    pub net: Mlp,
    adam: Adam,
}

impl TrainableNet {
    /// A network with small random weights.
    pub fn new(rng: &mut FastRng) -> Self {
        let spread = |index: usize| match index {
            ..HIDDEN_1_ROWS => 0.3,
            HIDDEN_1_ROWS..HIDDEN_2_BIASES => 0.35,
            _ => 0.05,
        };
        let weights = (0..WEIGHT_COUNT).map(|index| spread(index) * (2.0 * rng.uniform() - 1.0));
        Self::starting_from(Mlp { weights: weights.collect() })
    }

    pub fn starting_from(net: Mlp) -> Self {
        Self { net, adam: Adam::new(WEIGHT_COUNT) }
    }

    pub fn forward(
        &self,
        state_features: &StateFeatures,
        action_features: &ActionFeatures,
    ) -> Activations {
        self.net.forward(self.net.state_sums(state_features), action_features)
    }

    /// Back-propagates through several forward passes in one state, and adds the result to the
    /// gradient. Each item of `outputs` has an action's features, its activations, and the
    /// derivative of the objective with respect to its output.
    pub fn backpropagate<'a>(
        &mut self,
        state_features: &StateFeatures,
        outputs: impl IntoIterator<Item = (&'a ActionFeatures, &'a Activations, f32)>,
    ) {
        let (weights, gradient) = (&self.net.weights, &mut self.adam.gradient);
        let mut shared = [0.0; HIDDEN_1];
        for (action_features, Activations { hidden_1, hidden_2, .. }, slope) in outputs {
            add_rows(&mut gradient[OUTPUT_ROW..], hidden_2, [slope]);
            let hidden_2_slopes: [f32; HIDDEN_2] =
                backpropagate_layer(&weights[OUTPUT_ROW..], hidden_2, [slope]);
            add_rows(&mut gradient[HIDDEN_2_BIASES..], &[1.0], hidden_2_slopes);
            add_rows(&mut gradient[HIDDEN_1_ROWS..], hidden_1, hidden_2_slopes);
            let hidden_1_slopes =
                backpropagate_layer(&weights[HIDDEN_1_ROWS..], hidden_1, hidden_2_slopes);
            add_rows(&mut gradient[ACTION_ROWS..], action_features, hidden_1_slopes);
            for (sum, slope) in shared.iter_mut().zip(hidden_1_slopes) {
                *sum += slope;
            }
        }
        add_rows(gradient, state_features, shared);
    }

    /// Updates the weights from the gathered gradient, and clears it.
    pub fn step(&mut self, learning_rate: f32) {
        self.adam.step(&mut self.net.weights, learning_rate, 1e-4);
    }
}

/// Adds each input times `slopes` to that input's row of `gradient`.
fn add_rows<const N: usize>(gradient: &mut [f32], inputs: &[f32], slopes: [f32; N]) {
    let (rows, _) = gradient.as_chunks_mut::<N>();
    for (&input, row) in inputs.iter().zip(rows) {
        if input != 0.0 {
            for (sum, slope) in row.iter_mut().zip(slopes) {
                *sum += input * slope;
            }
        }
    }
}

/// The derivatives at a layer of ReLU `units`, given the derivatives `slopes` at the next layer.
fn backpropagate_layer<const M: usize, const N: usize>(
    weights: &[f32],
    units: &[f32; M],
    slopes: [f32; N],
) -> [f32; M] {
    let (rows, _) = weights.as_chunks::<N>();
    let through =
        |unit: usize| rows[unit].iter().zip(slopes).map(|(weight, slope)| weight * slope).sum();
    std::array::from_fn(|unit| if units[unit] > 0.0 { through(unit) } else { 0.0 })
}
