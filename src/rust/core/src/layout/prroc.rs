//! The matrices of PRROC's curves.

use crate::curve::measure::Measure;
use crate::curve::{Curve, Step};
use crate::data::class::Direction;
use crate::data::count::Count;
use crate::parallel;
use crate::stat::precision::Gain;

/// Gives scores back the sign that they had before they were oriented.
pub fn restore_scores(scores: &mut [f64], direction: Direction) {
    if direction == Direction::CasesLower {
        scores
            .iter_mut()
            .for_each(|score| *score = direction.orient(*score));
    }
}

/// Writes the false positive rate, the sensitivity and the highest score that is
/// negative, from none positive to all.
pub fn write_roc_rows<C: Curve>(curve: &C, scores: &[f64], [alarms, hits, cuts]: [&mut [f64]; 3]) {
    let last = curve.steps();
    let rate = |row: usize, measure| curve.confusion(last - row).measure(measure);
    parallel::fill(alarms, |row| rate(row, Measure::FalsePositiveRate));
    parallel::fill(hits, |row| rate(row, Measure::Sensitivity));
    parallel::fill(cuts, |row| scores[last.saturating_sub(row + 1)]);
}

/// The rows of a precision-recall curve, from full recall to none.
///
/// Each score has a row. Precision is not linear along a step, so one that
/// gains more than `spacing` cases is followed by a row every `spacing` cases.
/// The first row is doubled and the last has no recall, as in PRROC.
pub struct PrRows<'a, C> {
    curve: &'a C,
    spacing: f64,
    chunk_rows: Vec<f64>,
}

impl<'a, C: Curve> PrRows<'a, C> {
    pub fn new(curve: &'a C, spacing: f64) -> Self {
        let totals = curve.totals();
        let inner = |step| inner_rows(Gain::new(step, totals), spacing);
        let rows = |steps: std::ops::Range<usize>| {
            let is_long = |step: &Step<C::Count>| step.tied().cases.to_f64() > spacing;
            steps.len() as f64 + curve.walk(steps).filter(is_long).map(inner).sum::<f64>()
        };
        let chunks = parallel::chunks(0..curve.steps());
        Self {
            curve,
            spacing,
            chunk_rows: parallel::map(chunks, rows),
        }
    }

    /// Saturates where the spacing asks for more rows than can be counted.
    pub fn rows(&self) -> usize {
        (self.chunk_rows.iter().sum::<f64>() + 2.0) as usize
    }

    /// Writes the columns of recall, precision and score. `scores` has one for each step.
    pub fn write(&self, scores: &[f64], mut columns: [&mut [f64]; 3]) {
        let totals = self.curve.totals();
        let cases = totals.cases.to_f64();
        let mut rest = columns.each_mut().map(|column| &mut column[1..]);
        let shares = self.chunk_rows.iter().map(|&rows| {
            rest.each_mut()
                .map(|column| parallel::take(column, rows as usize))
        });
        let chunks = parallel::chunks(0..self.curve.steps());
        parallel::for_each(
            chunks.zip(shares),
            |(steps, [recalls, precisions, cuts])| {
                let mut row = 0;
                for (step, &score) in self.curve.walk(steps.clone()).zip(&scores[steps]) {
                    let gain = Gain::new(step, totals);
                    let mut push = |found: f64, precision: f64| {
                        recalls[row] = (gain.before.cases + found) / cases;
                        (precisions[row], cuts[row]) = (precision, score);
                        row += 1;
                    };
                    push(gain.added.cases, gain.last_precision());
                    for i in (0..inner_rows(gain, self.spacing) as u64).rev() {
                        let found = (i as f64 * self.spacing).min(gain.added.cases);
                        push(found, gain.precision_after(found));
                    }
                }
            },
        );
        let last = self.rows() - 1;
        for column in &mut columns {
            (column[0], column[last]) = (column[1], column[last - 1]);
        }
        columns[0][last] = 0.0;
    }
}

/// The number of rows that trace a step, beside its own.
#[inline]
fn inner_rows(gain: Gain, spacing: f64) -> f64 {
    // The allowance of R's `seq(by =)`, so that 0.3 / 0.1 counts as 3.
    const FUZZ: f64 = 1e-10;
    let is_short = gain.added.cases <= spacing * (1.0 + FUZZ);
    if is_short || (gain.first_precision() - gain.last_precision()).abs() <= 1e-14 {
        return 0.0;
    }
    (gain.added.cases / spacing + FUZZ).floor() + 1.0
}
