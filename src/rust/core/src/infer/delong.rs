//! DeLong's variance, read off a curve of independent observations without its rows.

use super::design::without_noise;
use crate::curve::Curve;
use crate::data::class::Class;
use crate::stat::placement::deviations;

/// The variance of the `area` of a curve of independent observations.
/// NaN if a class has only one.
pub fn variance<C: Curve>(curve: &C, area: f64) -> f64 {
    let sizes = curve.sizes();
    if sizes.controls < 2.0 || sizes.cases < 2.0 {
        return f64::NAN;
    }
    let deviations = deviations(sizes, area);
    let scales = sizes.map(|size| (size * (size - 1.0)).recip());
    without_noise(curve.sum(move |step| {
        let (tied, deviations) = (step.tied(), deviations(step));
        let term = |class| scales[class] * tied[class] * deviations[class] * deviations[class];
        term(Class::Control) + term(Class::Case)
    }))
}
