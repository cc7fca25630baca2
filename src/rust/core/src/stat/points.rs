//! The rates of operating points that are chosen in advance.

use super::{Column, Replicate, Statistic};
use crate::curve::locate::{at_flagged, at_rate, point_at, Axis};
use crate::curve::measure::{Confusion, Measure};
use crate::curve::Curve;
use crate::data::class::Direction;
use crate::data::count::Count;
use crate::memory::{self, Result};

/// The class sizes, and both rates of this many points.
pub(super) fn point_columns(points: usize) -> Vec<Column> {
    let sizes = [("controls", 1), ("cases", 1)];
    [sizes, [("specificity", points), ("sensitivity", points)]].concat()
}

/// Writes the [`point_columns`].
pub(super) fn write_points(
    replicate: &Replicate,
    tables: impl ExactSizeIterator<Item = Confusion>,
    values: &mut [f64],
) {
    let points = tables.len();
    (values[0], values[1]) = (replicate.sizes.controls, replicate.sizes.cases);
    for (i, table) in tables.enumerate() {
        values[2 + i] = table.measure(Measure::Specificity);
        values[2 + points + i] = table.measure(Measure::Sensitivity);
    }
}

/// The points with these rates.
pub struct AtRates {
    pub axis: Axis,
    pub rates: Vec<f64>,
}

impl Statistic for AtRates {
    fn columns(&self) -> Vec<Column> {
        point_columns(self.rates.len())
    }

    fn write<C: Curve>(&self, curve: &C, replicate: Replicate, values: &mut [f64]) -> Result<()> {
        let table = |&rate: &f64| at_rate(curve, self.axis, rate).confusion(curve);
        write_points(&replicate, self.rates.iter().map(table), values);
        Ok(())
    }

    fn needs_only_shape(&self) -> bool {
        true
    }
}

/// The points at which this many of a class test right, or wrong.
pub struct AtCounts {
    pub axis: Axis,
    pub amounts: Vec<f64>,
    pub wrong: bool,
}

impl Statistic for AtCounts {
    fn columns(&self) -> Vec<Column> {
        point_columns(self.amounts.len())
    }

    fn write<C: Curve>(&self, curve: &C, replicate: Replicate, values: &mut [f64]) -> Result<()> {
        let size = match self.axis {
            Axis::Specificity => replicate.sizes.controls,
            Axis::Sensitivity => replicate.sizes.cases,
        };
        let table = |&amount: &f64| {
            let share = amount / size;
            let rate = if self.wrong { 1.0 - share } else { share };
            at_rate(curve, self.axis, rate).confusion(curve)
        };
        if self.amounts.iter().all(|&amount| amount <= size) {
            write_points(&replicate, self.amounts.iter().map(table), values);
        }
        Ok(())
    }

    fn needs_only_shape(&self) -> bool {
        true
    }
}

/// The points at which this many rows test positive.
pub struct AtFlagged(pub Vec<f64>);

impl Statistic for AtFlagged {
    fn columns(&self) -> Vec<Column> {
        point_columns(self.0.len())
    }

    fn write<C: Curve>(&self, curve: &C, replicate: Replicate, values: &mut [f64]) -> Result<()> {
        let table = |&amount: &f64| at_flagged(curve, amount).confusion(curve);
        write_points(&replicate, self.0.iter().map(table), values);
        Ok(())
    }

    fn needs_only_shape(&self) -> bool {
        true
    }
}

/// The points at these thresholds.
pub struct AtThresholds {
    thresholds: Vec<f64>,
    points: Vec<usize>,
}

impl AtThresholds {
    pub fn new(thresholds: Vec<f64>) -> Self {
        let points = Vec::new();
        Self { thresholds, points }
    }
}

impl Statistic for AtThresholds {
    fn columns(&self) -> Vec<Column> {
        point_columns(self.thresholds.len())
    }

    fn prepare(&mut self, scores: &[f64], direction: Direction) -> Result<()> {
        let point = |&threshold: &f64| point_at(scores, direction.orient(threshold));
        self.points = memory::collect(self.thresholds.iter().map(point))?;
        Ok(())
    }

    fn write<C: Curve>(&self, curve: &C, replicate: Replicate, values: &mut [f64]) -> Result<()> {
        let table =
            |&point: &usize| Confusion::new(curve.below(point).map(Count::to_f64), replicate.sizes);
        write_points(&replicate, self.points.iter().map(table), values);
        Ok(())
    }
}
