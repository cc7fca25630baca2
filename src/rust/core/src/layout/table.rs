//! The columns of `coords()`.

use crate::curve::measure::{Confusion, Measure};
use crate::memory::{self, Result};
use crate::parallel;
use crate::simd::vectorised;

/// Fills a column for each measure from the cross `table` of each row.
/// `full` is a rate of 100%: 1 or 100.
pub fn tabulate(
    table: impl Fn(usize) -> Confusion + Sync,
    measures: &[Measure],
    full: f64,
    mut columns: Vec<&mut [f64]>,
) -> Result<()> {
    let rows = columns.first().map_or(0, |column| column.len());
    let jobs = parallel::chunks(0..rows).map(|rows| {
        let shares = columns
            .iter_mut()
            .map(|column| parallel::take(column, rows.len()));
        (shares.collect::<Vec<_>>(), rows)
    });
    parallel::try_for_each(jobs, |(columns, rows)| {
        let tables = memory::collect(rows.map(&table))?;
        for (column, &measure) in columns.into_iter().zip(measures) {
            let scale = if is_rate(measure) { full } else { 1.0 };
            let cells = column.iter_mut().zip(&tables);
            vectorised!(cells.for_each(|(cell, table)| *cell = table.measure(measure) * scale));
        }
        Ok(())
    })
}

/// Whether it is multiplied by 100 on a curve in percent.
fn is_rate(measure: Measure) -> bool {
    !matches!(
        measure,
        Measure::TrueNegatives
            | Measure::FalsePositives
            | Measure::FalseNegatives
            | Measure::TruePositives
            | Measure::PositiveLikelihoodRatio
            | Measure::NegativeLikelihoodRatio
            | Measure::Matthews
            | Measure::Flagged
            | Measure::Lift
    )
}
