//! Each row's influence on the whole area.
//!
//! An observation's placement is the share of the other class that it beats.
//! The area is the mean placement of either class, and varies as those means
//! do (DeLong, DeLong and Clarke-Pearson, 1988).

use super::area::area;
use crate::curve::{Curve, Step};
use crate::data::class::{Class, PerClass};
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::sweep::ranking::Ranking;
use crate::sweep::search::Sorted;

/// The area of a sample, and each row's influence on it.
pub fn measure(sample: &Sample) -> Result<(f64, Vec<f64>)> {
    let ranking = Ranking::new(sample.scores, sample.direction)?;
    let classes = sample.classes;
    if sample.is_unweighted() {
        influence(&ranking, &ranking.count(classes)?.curve(), classes)
    } else {
        influence(&ranking, &ranking.weigh(sample)?.curve(), classes)
    }
}

/// How far the placements of a step's controls and cases lie from the area.
#[inline]
pub fn deviations(sizes: PerClass<f64>, area: f64) -> impl Fn(Step<f64>) -> PerClass<f64> + Copy {
    let halves = sizes.map(|size| 0.5 / size);
    move |step| {
        let doubled = step.start + step.end;
        PerClass::new(
            (2.0 * sizes.cases - doubled.cases) * halves.cases - area,
            doubled.controls * halves.controls - area,
        )
    }
}

/// The area, and each row's deviation over the size of its class, where the `curve` is the ranking's.
pub fn influence<C: Curve>(
    ranking: &Ranking,
    curve: &C,
    classes: &[Class],
) -> Result<(f64, Vec<f64>)> {
    let (sizes, area) = (curve.sizes(), area(curve));
    let (deviations, units) = (deviations(sizes, area), sizes.map(f64::recip));
    let mut values = memory::zeroed(classes.len())?;
    for (index, step) in curve.walk(0..curve.steps()).enumerate() {
        let PerClass { controls, cases } = deviations(step.to_f64());
        // An array is indexed without a branch on the class, which would be mispredicted.
        let of_class = [controls * units.controls, cases * units.cases];
        for row in ranking.rows_of(index) {
            values[row] = of_class[classes[row] as usize];
        }
    }
    Ok((area, values))
}

/// The same without a tally, for a `curve` that is the sample's and has these `thresholds`.
pub fn influence_on<C: Curve>(
    curve: &C,
    thresholds: &[f64],
    sample: &Sample,
) -> Result<(f64, Vec<f64>)> {
    let (sizes, area) = (curve.sizes(), area(curve));
    let (deviations, units) = (deviations(sizes, area), sizes.map(f64::recip));
    let value = |class: Class, step| {
        let PerClass { controls, cases } = deviations(curve.step(step).to_f64());
        [controls * units.controls, cases * units.cases][class as usize]
    };
    let cuts = Sorted {
        scores: &thresholds[1..curve.steps()],
        direction: sample.direction,
    };
    let mut values = memory::zeroed(sample.rows())?;
    let class = |row: usize| sample.classes[row];
    cuts.locate(
        sample.scores,
        class,
        |cut, own| cut <= own,
        &mut values,
        value,
    )?;
    Ok((area, values))
}
