//! Kolmogorov and Smirnov's distance between the two classes.

use std::ops::Range;

use crate::curve::Curve;
use crate::data::count::Count;
use crate::parallel;

/// The largest gap, either way, between the shares of the two classes below a threshold.
pub fn distance<C: Curve>(curve: &C) -> f64 {
    let sizes = curve.sizes();
    // Over a common denominator, so that whole counts stay whole. Gaps are never negative, so
    // their bits order as they do, and integers vectorise where a float's maximum does not.
    let widest = |points: Range<usize>| {
        let gaps = curve.below_each(points).map(|below| {
            let below = below.map(Count::to_f64);
            (below.controls * sizes.cases - below.cases * sizes.controls).abs()
        });
        gaps.map(f64::to_bits).fold(0, u64::max)
    };
    let widest = parallel::reduce(curve.points(), widest, u64::max);
    f64::from_bits(widest) / (sizes.controls * sizes.cases)
}
