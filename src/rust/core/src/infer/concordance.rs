//! The concordance index with the infinitesimal jackknife's variance.

use super::design::{unbiased, Design, Scale};
use super::estimate::Measured;
use crate::data::class::PerClass;
use crate::data::sample::Sample;
use crate::memory::Result;
use crate::stat::concordance::Timeline;

/// The index of a marker on a `timeline`'s rows, of which so many are `events` that count.
///
/// An index has no classes, so all the `sample`'s rows must be of one.
pub fn measure<'a>(timeline: &Timeline, sample: Sample<'a>, events: f64) -> Result<Measured<'a>> {
    let (found, design) = (timeline.concordance(&sample)?, Design::new(&sample)?);
    let units = design.units;
    let scale = Scale::uniform(units.clusters.map_or(1.0, |_| unbiased(units.count)));
    let mut measured = Measured::new(found.index, design, design.errors(found.influence)?, scale);
    measured.estimate = measured.estimate.of_area(|| {
        let others = sample.observations().controls - events;
        Ok(PerClass::new(others.max(events - 1.0).max(1.0), events))
    })?;
    Ok(measured)
}
