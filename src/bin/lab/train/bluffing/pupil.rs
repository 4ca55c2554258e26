//! A network that is learning: back-propagation, and its optimiser.

use tell_time::bots::brain::net::{
    DETAIL_ROWS, Detail, NARROW, NARROW_BIASES, Net, OUTPUT_ROW, Situation, Trace, WEIGHTS, WIDE,
    WIDE_ROWS,
};
use tell_time::bots::odds::Dice;

use crate::train::adam::Adam;

pub struct Pupil {
    pub net: Net,
    adam: Adam,
}

impl Pupil {
    pub fn new(dice: &mut Dice) -> Self {
        let spread = |index: usize| match index {
            ..WIDE_ROWS => 0.3,
            WIDE_ROWS..NARROW_BIASES => 0.35,
            _ => 0.05,
        };
        let weights = (0..WEIGHTS).map(|index| spread(index) * (2.0 * dice.unit() - 1.0));
        Self { net: Net(weights.collect()), adam: Adam::new(WEIGHTS) }
    }

    pub fn run(&self, situation: &Situation, detail: &Detail) -> Trace {
        self.net.run(self.net.primed(situation), detail)
    }

    /// Notes that each output in one situation should move by its slope.
    pub fn nudge<'a>(
        &mut self,
        situation: &Situation,
        outputs: impl IntoIterator<Item = (&'a Detail, &'a Trace, f32)>,
    ) {
        let (weights, gradient) = (&self.net.0, &mut self.adam.gradient);
        let mut shared = [0.0; WIDE];
        for (detail, Trace { wide, narrow, .. }, slope) in outputs {
            add_rows(&mut gradient[OUTPUT_ROW..], narrow, [slope]);
            let at_narrow: [f32; NARROW] = pass_back(&weights[OUTPUT_ROW..], narrow, [slope]);
            add_rows(&mut gradient[NARROW_BIASES..], &[1.0], at_narrow);
            add_rows(&mut gradient[WIDE_ROWS..], wide, at_narrow);
            let at_wide = pass_back(&weights[WIDE_ROWS..], wide, at_narrow);
            add_rows(&mut gradient[DETAIL_ROWS..], detail, at_wide);
            shared.iter_mut().zip(at_wide).for_each(|(sum, slope)| *sum += slope);
        }
        add_rows(gradient, situation, shared);
    }

    pub fn step(&mut self, rate: f32) {
        self.adam.step(&mut self.net.0, rate, 1e-4);
    }
}

fn add_rows<const N: usize>(gradient: &mut [f32], inputs: &[f32], slopes: [f32; N]) {
    for (&input, row) in inputs.iter().zip(gradient.as_chunks_mut::<N>().0) {
        if input != 0.0 {
            row.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += input * slope);
        }
    }
}

/// The slopes at a layer of rectified `units`, from those at the next.
fn pass_back<const M: usize, const N: usize>(
    weights: &[f32],
    units: &[f32; M],
    slopes: [f32; N],
) -> [f32; M] {
    let rows = weights.as_chunks::<N>().0;
    let through = |unit: usize| rows[unit].iter().zip(slopes).map(|(it, slope)| it * slope).sum();
    std::array::from_fn(|unit| if units[unit] > 0.0 { through(unit) } else { 0.0 })
}
