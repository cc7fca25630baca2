//! Finding operating points: at a rate, at a threshold, or at the curve's corners.

use std::ops::Range;

use crate::class::{Class, PerClass};
use crate::count::Count;
use crate::curve::{Curve, Flipped, Step};
use crate::measure::Confusion;
use crate::memory::{self, Result};
use crate::parallel;
use crate::sampling::Sampling;
use crate::simd::vectorised;
use crate::sweep::Marker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Specificity,
    Sensitivity,
}

/// A range of rates on one axis, ends included.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub axis: Axis,
    pub low: f64,
    pub high: f64,
}

impl Band {
    /// The curve's points that lie in the band.
    pub fn points<C: Curve>(self, curve: &C) -> Range<usize> {
        match self.axis {
            Axis::Specificity => self.points_by_specificity(curve),
            Axis::Sensitivity => {
                let flipped = self.points_by_specificity(&Flipped::new(curve));
                curve.points().end - flipped.end..curve.points().end - flipped.start
            }
        }
    }

    fn points_by_specificity<C: Curve>(self, curve: &C) -> Range<usize> {
        let controls = curve.sizes().controls;
        let low = (self.low - curve.slack()) * controls;
        let high = (self.high + curve.slack()) * controls;
        curve.first_point(|below| below.controls >= low)
            ..curve.first_point(|below| below.controls > high)
    }
}

/// A place on a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// The point that it falls on, or `None` between two.
    pub point: Option<usize>,
    pub negatives: PerClass<f64>,
}

/// The place with a given rate, from 0 to 1. Where a stretch of the curve has
/// that rate, its upper-left end: the one that is best on the other axis.
pub fn at_rate<C: Curve>(curve: &C, axis: Axis, rate: f64) -> Place {
    if axis == Axis::Specificity {
        return at_specificity(curve, rate);
    }
    let Place { point, negatives } = at_specificity(&Flipped::new(curve), rate);
    Place {
        point: point.map(|point| curve.steps() - point),
        negatives: curve.sizes() - PerClass::new(negatives.cases, negatives.controls),
    }
}

fn at_specificity<C: Curve>(curve: &C, rate: f64) -> Place {
    let controls = curve.sizes().controls;
    // A rate such as 0.1 * 3 means the step at 3/10, though it rounds past it.
    let (target, slack) = (rate * controls, curve.slack() * controls);
    let point = curve.first_point(|below| below.controls >= target - slack);
    let point = point.min(curve.steps());
    let end = curve.below(point).map(Count::to_f64);
    if end.controls <= target + slack || point == 0 {
        return Place {
            point: Some(point),
            negatives: end,
        };
    }
    let start = curve.below(point - 1).map(Count::to_f64);
    let along = (target - start.controls) / (end.controls - start.controls);
    Place {
        point: None,
        negatives: PerClass::new(target, start.cases + along * (end.cases - start.cases)),
    }
}

impl Place {
    pub fn confusion<C: Curve>(self, curve: &C) -> Confusion {
        Confusion::new(self.negatives, curve.sizes())
    }
}

/// How much of a class each threshold calls negative.
///
/// A curve's own thresholds cannot answer this, as they hide on which side of
/// a midpoint the scores lie.
pub fn negatives_at(
    thresholds: &[f64],
    Marker { scores, direction }: Marker,
    sampling: &Sampling,
    class: Class,
) -> Result<Vec<f64>> {
    const FEW: usize = 16;
    let oriented = || scores[class].iter().map(|&score| direction.orient(score));
    let thresholds = memory::collect(thresholds.iter().map(|&cut| direction.orient(cut)))?;
    if sampling.is_unweighted() && thresholds.len() <= FEW {
        let count = |cut| vectorised!(oriented().filter(|&score| score < cut).count());
        return Ok(parallel::map(thresholds, |cut| count(cut) as f64));
    }
    let mut cuts = memory::collect(thresholds.iter().copied())?;
    cuts.sort_unstable_by(f64::total_cmp);
    let passed = |score: f64| cuts.partition_point(|&cut| cut <= score);
    let mut totals = memory::zeroed::<f64>(cuts.len() + 1)?;
    for (row, score) in oriented().enumerate() {
        totals[passed(score)] += sampling.mass(class, row);
    }
    for i in 1..totals.len() {
        totals[i] += totals[i - 1];
    }
    memory::collect(thresholds.iter().map(|&cut| totals[passed(cut) - 1]))
}

/// The points that no neighbour beats on one axis while matching on the other.
pub fn corners<C: Curve>(curve: &C) -> Vec<usize> {
    let gains_controls = |step: Step<C::Count>| step.end.controls > step.start.controls;
    let loses_cases = |step: Step<C::Count>| step.end.cases > step.start.cases;
    let inner = parallel::map(parallel::chunks(1..curve.steps()), |points| {
        let arriving = curve.walk(points.start - 1..points.end - 1);
        let (mut found, mut len) = (vec![0; points.len()], 0);
        for (point, (arriving, leaving)) in points.clone().zip(arriving.zip(curve.walk(points))) {
            found[len] = point;
            len += usize::from(gains_controls(arriving) & loses_cases(leaving));
        }
        found.truncate(len);
        found
    });
    let last = curve.steps();
    let first = loses_cases(curve.step(0)).then_some(0);
    let last = gains_controls(curve.step(last - 1)).then_some(last);
    first
        .into_iter()
        .chain(inner.concat())
        .chain(last)
        .collect()
}
