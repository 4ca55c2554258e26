//! Gradient ascent with Adam (Kingma and Ba, 2015).

/// The state of the Adam optimiser for one vector of weights.
#[derive(Clone)]
pub struct Adam {
    /// The gradient that the next step climbs. A step resets it to zero.
    pub gradient: Vec<f32>,
    /// The moving average of each weight's gradient.
    means: Vec<f32>,
    /// The moving average of each weight's squared gradient.
    squares: Vec<f32>,
    /// The share of `squares` that is still its starting value of zero, for bias correction.
    initial_share: f32,
}

impl Adam {
    pub fn new(size: usize) -> Self {
        let zeros = vec![0.0; size];
        Self { gradient: zeros.clone(), means: zeros.clone(), squares: zeros, initial_share: 1.0 }
    }

    /// Updates `weights`. A weight whose gradient is mostly below `epsilon` moves more slowly, and
    /// so gathers less noise.
    pub fn step(&mut self, weights: &mut [f32], learning_rate: f32, epsilon: f32) {
        // Keeps the averages of unused weights clear of subnormal numbers, which are slow.
        const TINY: f32 = 1e-12;
        self.initial_share *= 0.995;
        let bias_correction = 1.0 / (1.0 - self.initial_share);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            *mean = 0.9 * *mean + 0.1 * *slope + TINY;
            *square = 0.995 * *square + 0.005 * *slope * *slope + TINY;
            *weight += learning_rate * *mean / ((*square * bias_correction).sqrt() + epsilon);
            *slope = 0.0;
        }
    }
}
