//! A small neural network, with two hidden layers and one output.

/// How many readings describe a situation, and how many one thing in it.
pub const SITUATION: usize = 34;
pub const DETAIL: usize = 46;
pub const WIDE: usize = 48;
pub const NARROW: usize = 16;

/// Where each layer's rows start. A row holds the weights out of one input.
pub const DETAIL_ROWS: usize = SITUATION * WIDE;
pub const WIDE_ROWS: usize = DETAIL_ROWS + DETAIL * WIDE;
pub const NARROW_BIASES: usize = WIDE_ROWS + WIDE * NARROW;
pub const OUTPUT_ROW: usize = NARROW_BIASES + NARROW;
pub const WEIGHTS: usize = OUTPUT_ROW + NARROW;

/// The first reading is always 1, which gives the first layer its biases.
pub type Situation = [f32; SITUATION];
pub type Detail = [f32; DETAIL];

/// Lays groups of readings end to end, with zeros after them.
pub fn readings<const SIZE: usize>(groups: &[&[f32]]) -> [f32; SIZE] {
    let (mut all, mut end) = ([0.0; SIZE], 0);
    for group in groups {
        all[end..end + group.len()].copy_from_slice(group);
        end += group.len();
    }
    all
}

#[derive(Clone)]
pub struct Net(pub Vec<f32>);

/// What each layer made of one input.
#[derive(Clone)]
pub struct Trace {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub output: f32,
}

impl Net {
    /// The situation's part of the first layer, which all the things in it share.
    pub fn primed(&self, situation: &Situation) -> [f32; WIDE] {
        self.add_rows([0.0; WIDE], 0, situation)
    }

    pub fn run(&self, primed: [f32; WIDE], detail: &Detail) -> Trace {
        let wide = self.add_rows(primed, DETAIL_ROWS, detail).map(|sum| sum.max(0.0));
        let biases = self.add_rows([0.0; NARROW], NARROW_BIASES, &[1.0]);
        let narrow = self.add_rows(biases, WIDE_ROWS, &wide).map(|sum| sum.max(0.0));
        let [output] = self.add_rows([0.0], OUTPUT_ROW, &narrow);
        Trace { wide, narrow, output }
    }

    fn add_rows<const N: usize>(
        &self,
        mut sums: [f32; N],
        start: usize,
        inputs: &[f32],
    ) -> [f32; N] {
        for (&input, row) in inputs.iter().zip(self.0[start..].as_chunks::<N>().0) {
            if input != 0.0 {
                sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
            }
        }
        sums
    }
}
