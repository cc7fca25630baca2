//! The corners of a curve's convex hull, on both of its sides.
//!
//! The Kolmogorov-Smirnov gap is linear in a point's masses, so it is widest at one of these,
//! whatever the classes' totals turn out to be.

use crate::curve::Curve;
use crate::data::count::Count;
use crate::memory::{self, Result};
use crate::parallel;

/// The masses of controls and of cases above a threshold.
pub type Point = [f64; 2];

const CHUNK: usize = 1 << 16;

/// The `corners` so far, joined by a `curve` that lies below them all. `totals` are of both.
pub fn extend<C: Curve>(corners: &[Point], curve: &C, totals: Point) -> Result<Vec<Point>> {
    let end = curve.points().end;
    let of_chunk = |start: usize| {
        let below = curve.below_each(start..end.min(start + CHUNK));
        hull(below.map(|below| {
            let below = below.map(Count::to_f64);
            [totals[0] - below.controls, totals[1] - below.cases]
        }))
    };
    let chunks = parallel::try_map((0..end).step_by(CHUNK).rev(), of_chunk)?;
    hull(corners.iter().chain(chunks.iter().flatten()).copied())
}

/// Andrew's monotone chain, for points in the curve's order or its reverse. The corners ascend.
fn hull(points: impl Iterator<Item = Point>) -> Result<Vec<Point>> {
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for point in points {
        push_corner(&mut left, point, 1.0)?;
        push_corner(&mut right, point, -1.0)?;
    }
    for point in right {
        memory::push(&mut left, point)?;
    }
    left.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    left.dedup();
    Ok(left)
}

#[inline]
fn push_corner(side: &mut Vec<Point>, point: Point, sign: f64) -> Result<()> {
    while let [.., a, b] = side[..] {
        let turn = (b[0] - a[0]) * (point[1] - b[1]) - (b[1] - a[1]) * (point[0] - b[0]);
        if sign * turn > 0.0 {
            break;
        }
        side.pop();
    }
    memory::push(side, point)
}

/// The largest gap between the two classes' shares. NaN if a class is absent.
pub fn widest_gap(corners: &[Point], totals: Point) -> f64 {
    let gap = |point: &Point| (point[0] * totals[1] - point[1] * totals[0]).abs();
    corners.iter().map(gap).fold(0.0, f64::max) / (totals[0] * totals[1])
}
