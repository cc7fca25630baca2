//! The score interval of an area (Newcombe, 2006, method 5).
//!
//! It serves where the sample shows no variance: the classes lie wholly apart, or all scores tie.

use crate::data::class::PerClass;

/// The normal quantile of a 95% interval.
const USUAL_REACH: f64 = 1.959_963_984_540_054;

/// The standard error of an estimate from independent classes of these `sizes`, given the true `area`.
pub fn error(area: f64, sizes: PerClass<f64>) -> f64 {
    let others = (sizes.controls + sizes.cases) / 2.0 - 1.0;
    let spread = 1.0 + others * ((1.0 - area) / (2.0 - area) + area / (1.0 + area));
    (area * (1.0 - area) * spread / (sizes.controls * sizes.cases)).sqrt()
}

/// The true area that lies `reach` of its own standard errors from the `estimate`, by bisection.
pub fn bound(estimate: f64, sizes: PerClass<f64>, reach: f64) -> f64 {
    let estimate = estimate.clamp(0.0, 1.0);
    let mut low = if reach < 0.0 { 0.0 } else { estimate };
    let mut high = if reach > 0.0 { 1.0 } else { estimate };
    for _ in 0..50 {
        let middle = (low + high) / 2.0;
        if middle - estimate > reach * error(middle, sizes) {
            high = middle;
        } else {
            low = middle;
        }
    }
    (low + high) / 2.0
}

/// The variance with which Wald's 95% interval reaches as far as the score interval does.
pub fn implied_variance(estimate: f64, sizes: PerClass<f64>) -> f64 {
    let distance = |reach: f64| (bound(estimate, sizes, reach) - estimate).abs();
    (distance(-USUAL_REACH).max(distance(USUAL_REACH)) / USUAL_REACH).powi(2)
}
