//! The whole area with DeLong's variance.

use super::design::{Covariance, Design, Units};
use super::estimate::{Estimate, Measured};
use crate::curve::Curve;
use crate::data::class::Class;
use crate::data::sample::Sample;
use crate::memory::Result;
use crate::stat::area::area;
use crate::stat::placement::{self, deviations};

/// Of independent observations, read off their curve without the rows. The variance is NaN if a
/// class has only one.
pub fn of_curve<C: Curve>(curve: &C) -> Result<Measured<'static>> {
    let (sizes, area) = (curve.sizes(), area(curve));
    let deviations = deviations(sizes, area);
    let scales = sizes.map(|size| (size * (size - 1.0)).recip());
    let variance = curve.sum(move |step| {
        let (tied, deviations) = (step.tied(), deviations(step));
        let term = |class| scales[class] * tied[class] * deviations[class] * deviations[class];
        term(Class::Control) + term(Class::Case)
    });
    let has_one = sizes.controls < 2.0 || sizes.cases < 2.0;
    let variance = Covariance::whole(if has_one { f64::NAN } else { variance });
    let units = Units::of_observations(sizes);
    Ok(Measured {
        estimate: Estimate::new(area, variance, units).of_area(|| Ok(sizes))?,
        units,
        errors: None,
    })
}

/// Of any design. The area and each row's influence on it are found here unless they are `known`.
pub fn of_rows(sample: Sample<'_>, known: Option<(f64, Vec<f64>)>) -> Result<Measured<'_>> {
    let (area, influence) = known.map_or_else(|| placement::measure(&sample), Ok)?;
    let design = Design::new(&sample)?;
    let errors = design.errors(influence)?;
    let mut measured = Measured::new(area, design, errors, design.scale_by_class());
    measured.estimate = measured.estimate.of_area(|| design.effective_sizes())?;
    Ok(measured)
}
