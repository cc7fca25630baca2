//! A proportion of the cross table at one threshold, such as the sensitivity or the PPV.

use super::Influence;
use crate::data::sample::Sample;
use crate::memory::{self, Result};

/// Which of the true negatives, false positives, false negatives and true positives count.
pub type Cells = [bool; 4];

/// The share of the `trials` that are `successes`.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub threshold: f64,
    pub successes: Cells,
    pub trials: Cells,
}

impl Share {
    #[inline]
    fn cell(&self, sample: &Sample, row: usize) -> usize {
        usize::from(sample.is_positive(row, self.threshold)) + 2 * sample.classes[row] as usize
    }

    #[inline]
    pub fn is_trial(&self, sample: &Sample, row: usize) -> bool {
        self.trials[self.cell(sample, row)]
    }

    /// The share, NaN if there is no trial, and the mass of the trials.
    pub fn of(&self, sample: &Sample) -> (f64, f64) {
        let mut table = [0.0; 4];
        for row in 0..sample.rows() {
            table[self.cell(sample, row)] += sample.mass(row);
        }
        let mass = |cells: Cells| -> f64 { (0..4).filter(|&i| cells[i]).map(|i| table[i]).sum() };
        (mass(self.successes) / mass(self.trials), mass(self.trials))
    }
}

impl Influence for Share {
    fn influence(&self, sample: &Sample) -> Result<Vec<f64>> {
        let (share, trials) = self.of(sample);
        let of_cell: [f64; 4] = std::array::from_fn(|cell| {
            (f64::from(self.successes[cell]) - share * f64::from(self.trials[cell])) / trials
        });
        memory::collect((0..sample.rows()).map(|row| of_cell[self.cell(sample, row)]))
    }
}
