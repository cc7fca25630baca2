//! Groups of about equal mass along the scores, which never part tied rows.

use std::ops::Range;

use crate::curve::Curve;
use crate::data::class::{Direction, PerClass};
use crate::data::count::Count;
use crate::memory::{self, Result};
use crate::parallel;

/// The ascending points that bound at most `groups` groups, none of them empty. Each is the
/// nearest to its equal share, or the lower of two. Few enough scores are a group each.
pub fn bounds(curve: &impl Curve, groups: usize) -> Result<Vec<usize>> {
    let sum = |below: PerClass<f64>| below.controls + below.cases;
    let below = |point| sum(curve.below(point).map(Count::to_f64));
    let (steps, total) = (curve.steps(), sum(curve.sizes()));
    let nearest = |group: usize| {
        let share = total * group as f64 / groups as f64;
        let after = curve.first_point(|below| sum(below) >= share);
        let after = after.clamp(1, steps);
        let lead = (share - below(after - 1)) - (below(after) - share);
        after - usize::from(lead <= total * curve.slack())
    };
    let mut points = vec![0];
    for group in 1..groups.min(steps) {
        let point = if steps <= groups {
            group
        } else {
            nearest(group)
        };
        if below(points[points.len() - 1]) < below(point) && below(point) < total {
            memory::push(&mut points, point)?;
        }
    }
    memory::push(&mut points, steps)?;
    Ok(points)
}

/// The least and the greatest oriented score in each group that ascending, oriented `cuts` make.
pub fn ranges(scores: &[f64], direction: Direction, cuts: &[f64]) -> Result<Vec<[f64; 2]>> {
    let widen = |range: &mut [f64; 2], [low, high]: [f64; 2]| {
        if low < range[0] {
            range[0] = low;
        }
        if high > range[1] {
            range[1] = high;
        }
    };
    let part = |rows: Range<usize>| -> Result<Vec<[f64; 2]>> {
        let empty = |_| [f64::INFINITY, f64::NEG_INFINITY];
        let mut ranges = memory::collect((0..cuts.len() + 1).map(empty))?;
        for score in scores[rows].iter().map(|&score| direction.orient(score)) {
            let group = cuts.partition_point(|&cut| cut <= score);
            widen(&mut ranges[group], [score; 2]);
        }
        Ok(ranges)
    };
    parallel::reduce(0..scores.len(), part, |all, part| {
        let mut all = all?;
        all.iter_mut().zip(part?).for_each(|(a, b)| widen(a, b));
        Ok(all)
    })
}
