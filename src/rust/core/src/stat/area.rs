//! The area under a curve, whole or in part.

use std::ops::Range;

use super::binormal::Line;
use super::{Column, Replicate, Statistic};
use crate::curve::locate::{Axis, Band};
use crate::curve::{Curve, Flipped, Step};
use crate::data::count::Count;
use crate::memory::Result;
use crate::parallel;

/// The chance that a case outranks a control, ties counting half.
pub fn area<C: Curve>(curve: &C) -> f64 {
    let sizes = curve.sizes();
    pairs_won(curve, 0..curve.steps()) / (sizes.controls * sizes.cases)
}

/// The pairs in which a control of these steps is outranked.
fn pairs_won<C: Curve>(curve: &C, steps: Range<usize>) -> f64 {
    let cases = curve.totals().cases;
    // Doubled, so that half a pair stays a whole number.
    let doubled = |step: Step<C::Count>| {
        let above = (cases - step.start.cases) + (cases - step.end.cases);
        step.tied().controls.pairs(above)
    };
    let add = |a, b| a + b;
    let sum = |steps| curve.walk(steps).map(doubled).fold(Default::default(), add);
    C::Count::pairs_to_f64(parallel::reduce(steps, sum, add)) / 2.0
}

/// The area under the part of the curve that lies in `band`.
pub fn partial_area<C: Curve>(curve: &C, band: Band) -> f64 {
    match band.axis {
        Axis::Specificity => between_specificities(curve, band),
        Axis::Sensitivity => between_specificities(&Flipped::new(curve), band),
    }
}

fn between_specificities<C: Curve>(curve: &C, band: Band) -> f64 {
    let sizes = curve.sizes();
    let (low, high) = (band.low * sizes.controls, band.high * sizes.controls);
    let clipped = |index: usize| {
        let step = curve.step(index).to_f64();
        let (from, to) = (step.start.controls.max(low), step.end.controls.min(high));
        if from >= to {
            return 0.0;
        }
        let along = ((from + to) / 2.0 - step.start.controls) / step.tied().controls;
        (to - from) * (sizes.cases - step.start.cases - along * step.tied().cases)
    };
    let step_before = |point: usize| point.clamp(1, curve.steps()) - 1;
    let first = step_before(curve.first_point(|below| below.controls > low));
    let last = step_before(curve.first_point(|below| below.controls >= high));
    let pairs = if first < last {
        clipped(first) + pairs_won(curve, first + 1..last) + clipped(last)
    } else {
        clipped(first)
    };
    pairs / (sizes.controls * sizes.cases)
}

/// An area as users ask for it.
#[derive(Clone, Copy, Debug)]
pub enum Area {
    Whole,
    Partial(Band),
    /// Rescaled so that chance is 0.5 and a perfect test 1 (McClish, 1989).
    /// Undefined, so NaN, under the diagonal unless `allow_below_chance`.
    Corrected {
        band: Band,
        allow_below_chance: bool,
    },
}

impl Area {
    pub fn of<C: Curve>(self, curve: &C) -> f64 {
        match self {
            Self::Whole => area(curve),
            Self::Partial(band) => partial_area(curve, band),
            Self::Corrected {
                band,
                allow_below_chance,
            } => {
                let perfect = band.high - band.low;
                let chance = perfect * (1.0 - (band.low + band.high) / 2.0);
                let gain = partial_area(curve, band) - chance;
                if gain < -C::Count::SLACK && !allow_below_chance {
                    return f64::NAN;
                }
                (1.0 + gain / (perfect - chance)) / 2.0
            }
        }
    }
}

impl Statistic for Area {
    fn columns(&self) -> Vec<Column> {
        vec![("area", 1)]
    }

    fn write<C: Curve>(&self, curve: &C, _: Replicate, values: &mut [f64]) -> Result<()> {
        values[0] = self.of(curve);
        Ok(())
    }

    fn needs_only_shape(&self) -> bool {
        true
    }

    fn of_line(&self, line: Line) -> Option<f64> {
        matches!(self, Self::Whole).then(|| line.area())
    }
}
