//! The small neural network that the bluffing experts are built from.

/// The number of input features that describe the state of the game.
pub const STATE_FEATURES: usize = 34;
/// The number of input features that describe one candidate action, or one play to challenge.
pub const ACTION_FEATURES: usize = 46;
/// The number of units in the first hidden layer.
pub const HIDDEN_1: usize = 48;
/// The number of units in the second hidden layer.
pub const HIDDEN_2: usize = 16;

// Offsets into `Mlp::weights`. A row holds the weights that lead out of one input or unit.
pub const ACTION_ROWS: usize = STATE_FEATURES * HIDDEN_1;
pub const HIDDEN_1_ROWS: usize = ACTION_ROWS + ACTION_FEATURES * HIDDEN_1;
pub const HIDDEN_2_BIASES: usize = HIDDEN_1_ROWS + HIDDEN_1 * HIDDEN_2;
pub const OUTPUT_ROW: usize = HIDDEN_2_BIASES + HIDDEN_2;
/// The total number of weights in one network.
pub const WEIGHT_COUNT: usize = OUTPUT_ROW + HIDDEN_2;

/// The features of the game state. The first is always 1, so its row acts as the first layer's
/// biases.
pub type StateFeatures = [f32; STATE_FEATURES];
/// The features of one candidate action, or of a play that could be challenged.
pub type ActionFeatures = [f32; ACTION_FEATURES];

/// Concatenates groups of features into one array, padded with zeros.
pub fn concat_features<const SIZE: usize>(groups: &[&[f32]]) -> [f32; SIZE] {
    let (mut all, mut end) = ([0.0; SIZE], 0);
    for group in groups {
        all[end..end + group.len()].copy_from_slice(group);
        end += group.len();
    }
    all
}

/// A multilayer perceptron with two hidden ReLU layers and one output. Its input is the state's
/// features followed by an action's features.
#[derive(Clone)]
pub struct Mlp {
    pub weights: Vec<f32>,
}

/// The output of each layer in one forward pass, kept for back-propagation.
#[derive(Clone)]
pub struct Activations {
    pub hidden_1: [f32; HIDDEN_1],
    pub hidden_2: [f32; HIDDEN_2],
    pub output: f32,
}

impl Mlp {
    /// The state's contribution to the first hidden layer. It is computed once and reused for every
    /// action in that state.
    pub fn state_sums(&self, state_features: &StateFeatures) -> [f32; HIDDEN_1] {
        self.add_rows([0.0; HIDDEN_1], 0, state_features)
    }

    /// Runs the network on one action, starting from the result of [`Self::state_sums`].
    pub fn forward(
        &self,
        state_sums: [f32; HIDDEN_1],
        action_features: &ActionFeatures,
    ) -> Activations {
        let hidden_1 =
            self.add_rows(state_sums, ACTION_ROWS, action_features).map(|sum| sum.max(0.0));
        let biases = self.add_rows([0.0; HIDDEN_2], HIDDEN_2_BIASES, &[1.0]);
        let hidden_2 = self.add_rows(biases, HIDDEN_1_ROWS, &hidden_1).map(|sum| sum.max(0.0));
        let [output] = self.add_rows([0.0], OUTPUT_ROW, &hidden_2);
        Activations { hidden_1, hidden_2, output }
    }

    /// Adds to `sums` each input times its row of weights. The rows begin at offset `start`.
    fn add_rows<const N: usize>(
        &self,
        mut sums: [f32; N],
        start: usize,
        inputs: &[f32],
    ) -> [f32; N] {
        let (rows, _) = self.weights[start..].as_chunks::<N>();
        for (&input, row) in inputs.iter().zip(rows) {
            if input != 0.0 {
                for (sum, weight) in sums.iter_mut().zip(row) {
                    *sum += input * weight;
                }
            }
        }
        sums
    }
}
