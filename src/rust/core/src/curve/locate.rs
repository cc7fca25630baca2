//! Finding operating points: at a rate, at a threshold, or at the curve's corners.

use std::ops::Range;

use crate::curve::measure::Confusion;
use crate::curve::{Curve, Flipped, Step};
use crate::data::class::PerClass;
use crate::data::count::Count;
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel;
use crate::simd::vectorised;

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
    let mut place = place_along(curve, |below| below.controls, target, slack);
    if place.point.is_none() {
        place.negatives.controls = target;
    }
    place
}

/// The first place where an `amount` of the negatives reaches a target.
fn place_along<C: Curve>(
    curve: &C,
    amount: impl Fn(PerClass<f64>) -> f64,
    target: f64,
    slack: f64,
) -> Place {
    let point = curve.first_point(|below| amount(below) >= target - slack);
    let point = point.min(curve.steps());
    let end = curve.below(point).map(Count::to_f64);
    if amount(end) <= target + slack || point == 0 {
        return Place {
            point: Some(point),
            negatives: end,
        };
    }
    let start = curve.below(point - 1).map(Count::to_f64);
    let along = (target - amount(start)) / (amount(end) - amount(start));
    Place {
        point: None,
        negatives: start + (end - start).map(|gain| along * gain),
    }
}

/// The place at which this amount of both classes tests positive. Tied rows enter in proportion.
pub fn at_flagged<C: Curve>(curve: &C, amount: f64) -> Place {
    let total = |below: PerClass<f64>| below.controls + below.cases;
    let (target, slack) = (
        total(curve.sizes()) - amount,
        curve.slack() * total(curve.sizes()),
    );
    place_along(curve, total, target, slack)
}

impl Place {
    pub fn confusion<C: Curve>(self, curve: &C) -> Confusion {
        Confusion::new(self.negatives, curve.sizes())
    }
}

/// The point whose positives are the ascending `scores` of at least `threshold`.
pub fn point_at(scores: &[f64], threshold: f64) -> usize {
    scores.partition_point(|&score| score < threshold)
}

/// The threshold between two neighbouring scores: their midpoint, or `high`
/// where rounding would put it on `low` and so call `low` positive.
#[inline]
pub fn threshold_between(low: f64, high: f64) -> f64 {
    let sum = low + high;
    let middle = if sum.abs() < f64::INFINITY {
        sum / 2.0
    } else {
        low / 2.0 + high / 2.0
    };
    if middle > low {
        middle
    } else {
        high
    }
}

/// The cross table at each threshold.
///
/// A curve's own thresholds cannot answer this, as they hide on which side of a
/// midpoint the scores lie. Each cell is summed by itself, so an empty one is exactly zero.
pub fn tables_at(thresholds: &[f64], sample: &Sample) -> Result<Vec<Confusion>> {
    const FEW: usize = 16;
    if sample.is_unweighted() && thresholds.len() <= FEW {
        return memory::collect(thresholds.iter().map(|&cut| counted_table(cut, sample)));
    }
    let orient = |&score: &f64| sample.direction.orient(score);
    let mut cuts = memory::collect(thresholds.iter().map(orient))?;
    cuts.sort_unstable_by(f64::total_cmp);
    let passed = |score: &f64| cuts.partition_point(|&cut| cut <= orient(score));
    let mut below = memory::zeroed::<[f64; 2]>(cuts.len() + 1)?;
    for (row, score) in sample.scores.iter().enumerate() {
        below[passed(score)][sample.classes[row] as usize] += sample.mass(row);
    }
    let mut above = memory::collect(below.iter().copied())?;
    accumulate(below.iter_mut());
    accumulate(above.iter_mut().rev());
    memory::collect(thresholds.iter().map(passed).map(|bin| {
        let results = |class| [below[bin - 1][class as usize], above[bin][class as usize]];
        Confusion::from_results(PerClass::from_fn(results))
    }))
}

fn accumulate<'a>(bins: impl Iterator<Item = &'a mut [f64; 2]>) {
    let mut sums = [0.0; 2];
    for bin in bins {
        sums = [sums[0] + bin[0], sums[1] + bin[1]];
        *bin = sums;
    }
}

fn counted_table(threshold: f64, sample: &Sample) -> Confusion {
    let (direction, cut) = (sample.direction, sample.direction.orient(threshold));
    let add = |a: [u64; 3], b: [u64; 3]| [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
    let chunk = |rows: Range<usize>| {
        let rows = sample.scores[rows.clone()]
            .iter()
            .zip(&sample.classes[rows]);
        let cells = rows.map(|(&score, &class)| {
            let is_positive = u64::from(direction.orient(score) >= cut);
            [class as u64, is_positive, is_positive & class as u64]
        });
        vectorised!(cells.fold([0; 3], add))
    };
    let counts = parallel::reduce(0..sample.rows(), chunk, add);
    let [cases, positives, found] = counts.map(Count::to_f64);
    let sizes = PerClass::new(sample.rows() as f64 - cases, cases);
    Confusion::new(sizes - PerClass::new(positives - found, found), sizes)
}

/// The points that no neighbour beats on one axis while matching on the other.
pub fn corners<C: Curve>(curve: &C) -> Result<Vec<usize>> {
    let gains_controls = |step: Step<C::Count>| step.end.controls > step.start.controls;
    let loses_cases = |step: Step<C::Count>| step.end.cases > step.start.cases;
    let mut lists = parallel::try_map(parallel::chunks(1..curve.steps()), |points| {
        let arriving = curve.walk(points.start - 1..points.end - 1);
        let (mut found, mut len) = (memory::zeroed(points.len())?, 0);
        for (point, (arriving, leaving)) in points.clone().zip(arriving.zip(curve.walk(points))) {
            found[len] = point;
            len += usize::from(gains_controls(arriving) & loses_cases(leaving));
        }
        memory::collect(found[..len].iter().copied())
    })?;
    let last = curve.steps();
    lists.insert(0, Vec::from_iter(loses_cases(curve.step(0)).then_some(0)));
    lists.push(Vec::from_iter(
        gains_controls(curve.step(last - 1)).then_some(last),
    ));
    memory::concat(&lists)
}
