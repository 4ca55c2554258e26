//! Gradient ascent with Adam (Kingma and Ba, 2015).

#[derive(Clone)]
pub struct Adam {
    /// What the next step climbs. A step clears it.
    pub gradient: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    /// The share of `squares` that is still its starting value.
    unwarmed: f32,
}

impl Adam {
    pub fn new(size: usize) -> Self {
        let zeros = vec![0.0; size];
        Self { gradient: zeros.clone(), means: zeros.clone(), squares: zeros, unwarmed: 1.0 }
    }

    /// A weight whose gradient is mostly below `floor` moves more slowly, and so gathers less noise.
    pub fn step(&mut self, weights: &mut [f32], rate: f32, floor: f32) {
        // Keeps the averages of unused weights clear of subnormal numbers, which are slow.
        const TINY: f32 = 1e-12;
        self.unwarmed *= 0.995;
        let warmth = 1.0 / (1.0 - self.unwarmed);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            *mean = 0.9 * *mean + 0.1 * *slope + TINY;
            *square = 0.995 * *square + 0.005 * *slope * *slope + TINY;
            *weight += rate * *mean / ((*square * warmth).sqrt() + floor);
            *slope = 0.0;
        }
    }
}
