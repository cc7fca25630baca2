//! The one shape that every statistic reads: cumulative counts along the scores.

pub mod locate;
pub mod measure;
pub mod reweighted;
pub mod smooth;

use std::ops::Range;

use crate::curve::measure::Confusion;
use crate::data::class::PerClass;
use crate::data::count::Count;
use crate::parallel;
use crate::simd::vectorised;

/// The operating points of a test, from "all positive" to "none positive".
///
/// Point 0 has no observation below its threshold and the last point has them
/// all. Step `i` leads from point `i` to point `i + 1` and holds the
/// observations of one score. In a resampled curve a step may be empty.
pub trait Curve: Sync {
    type Count: Count;

    /// The number of steps, one fewer than the points.
    fn steps(&self) -> usize;

    /// The observations under a point's threshold: the true and false negatives.
    fn below(&self, point: usize) -> PerClass<Self::Count>;

    /// [`Curve::below`] for a run of points. Overridden where that saves bounds checks.
    #[inline]
    fn below_each(&self, points: Range<usize>) -> impl Iterator<Item = PerClass<Self::Count>> {
        points.map(|point| self.below(point))
    }

    #[inline]
    fn step(&self, index: usize) -> Step<Self::Count> {
        Step {
            start: self.below(index),
            end: self.below(index + 1),
        }
    }

    /// A run of steps.
    #[inline]
    fn walk(&self, steps: Range<usize>) -> impl Iterator<Item = Step<Self::Count>> {
        let ends = self.below_each(steps.start + 1..steps.end + 1);
        let starts = self.below_each(steps);
        starts.zip(ends).map(|(start, end)| Step { start, end })
    }

    fn points(&self) -> Range<usize> {
        0..self.steps() + 1
    }

    fn totals(&self) -> PerClass<Self::Count> {
        self.below(self.steps())
    }

    /// The totals, for arithmetic.
    fn sizes(&self) -> PerClass<f64> {
        self.totals().map(Count::to_f64)
    }

    fn confusion(&self, point: usize) -> Confusion {
        Confusion::new(self.below(point).map(Count::to_f64), self.sizes())
    }

    /// The relative difference under which two values on this curve are one value.
    fn slack(&self) -> f64 {
        Self::Count::SLACK
    }

    /// The sum of a term over the steps, in an order that suits vector units and never varies.
    fn sum(&self, term: impl Fn(Step<f64>) -> f64 + Copy + Send + Sync) -> f64 {
        let chunk = |steps| vectorised!(sum_in_lanes(self, steps, term));
        parallel::reduce(0..self.steps(), chunk, |a, b| a + b)
    }

    /// The first point whose counts are `reached`, which must stay so from there on.
    /// One past the last point if there is none.
    fn first_point(&self, reached: impl Fn(PerClass<f64>) -> bool) -> usize {
        let Range { mut start, mut end } = self.points();
        while start < end {
            let middle = start + (end - start) / 2;
            if reached(self.below(middle).map(Count::to_f64)) {
                end = middle;
            } else {
                start = middle + 1;
            }
        }
        start
    }
}

#[inline(always)]
fn sum_in_lanes<C: Curve + ?Sized>(
    curve: &C,
    steps: Range<usize>,
    term: impl Fn(Step<f64>) -> f64,
) -> f64 {
    const LANES: usize = 128;
    let mut sums = [0.0; LANES];
    let (mut controls, mut cases) = ([0.0; LANES + 1], [0.0; LANES + 1]);
    for start in steps.clone().step_by(LANES) {
        let len = LANES.min(steps.end - start);
        let slots = controls.iter_mut().zip(&mut cases);
        for ((controls, cases), below) in slots.zip(curve.below_each(start..start + len + 1)) {
            (*controls, *cases) = (below.controls.to_f64(), below.cases.to_f64());
        }
        for i in 0..len {
            let start = PerClass::new(controls[i], cases[i]);
            let end = PerClass::new(controls[i + 1], cases[i + 1]);
            sums[i] += term(Step { start, end });
        }
    }
    sums[..LANES.min(steps.len())].iter().sum()
}

/// The counts below the two ends of a step.
#[derive(Clone, Copy, Debug)]
pub struct Step<C> {
    pub start: PerClass<C>,
    pub end: PerClass<C>,
}

impl<C: Count> Step<C> {
    /// The observations that share this step's score.
    #[inline]
    pub fn tied(self) -> PerClass<C> {
        self.end - self.start
    }

    #[inline]
    pub fn to_f64(self) -> Step<f64> {
        Step {
            start: self.start.map(C::to_f64),
            end: self.end.map(C::to_f64),
        }
    }
}

/// A curve with the classes' roles exchanged, so that what is written for
/// specificity also serves sensitivity. Its points run backwards.
pub struct Flipped<'a, C: Curve> {
    curve: &'a C,
    totals: PerClass<C::Count>,
}

impl<'a, C: Curve> Flipped<'a, C> {
    pub fn new(curve: &'a C) -> Self {
        let totals = curve.totals();
        Self { curve, totals }
    }
}

impl<C: Curve> Curve for Flipped<'_, C> {
    type Count = C::Count;

    fn steps(&self) -> usize {
        self.curve.steps()
    }

    #[inline]
    fn below(&self, point: usize) -> PerClass<C::Count> {
        let above = self.totals - self.curve.below(self.steps() - point);
        PerClass::new(above.cases, above.controls)
    }

    fn slack(&self) -> f64 {
        self.curve.slack()
    }
}

/// A curve held as two columns of cumulative counts, each starting at zero.
#[derive(Clone, Copy, Debug)]
pub struct Cumulative<'a, T>(pub PerClass<&'a [T]>);

/// How a [`Count`] is kept in a column.
pub trait Stored: Copy + Send + Sync {
    type Count: Count;

    fn store(rows: u32) -> Self;
    fn load(self) -> Self::Count;
}

impl Stored for u32 {
    type Count = u64;

    #[inline]
    fn store(rows: u32) -> Self {
        rows
    }

    #[inline]
    fn load(self) -> u64 {
        self.into()
    }
}

impl Stored for f64 {
    type Count = f64;

    #[inline]
    fn store(rows: u32) -> Self {
        rows.into()
    }

    #[inline]
    fn load(self) -> f64 {
        self
    }
}

impl<T: Stored> Curve for Cumulative<'_, T> {
    type Count = T::Count;

    fn steps(&self) -> usize {
        self.0.controls.len() - 1
    }

    #[inline]
    fn below(&self, point: usize) -> PerClass<T::Count> {
        self.0.map(|column| column[point].load())
    }

    #[inline]
    fn below_each(&self, points: Range<usize>) -> impl Iterator<Item = PerClass<T::Count>> {
        let PerClass { controls, cases } = self.0.map(|column| &column[points.clone()]);
        let rows = controls.iter().zip(cases);
        rows.map(|(controls, cases)| PerClass::new(controls.load(), cases.load()))
    }
}
