//! Curves as users hold them: thresholds, specificities and sensitivities.

use std::marker::PhantomData;
use std::ops::Range;

use crate::class::{Class, Direction, PerClass};
use crate::count::Count;
use crate::curve::{Cumulative, Curve};
use crate::parallel::{self, CHUNK};
use crate::simd::vectorised;

/// A curve read from its rates. Whole counts are recovered exactly by rounding.
#[derive(Clone, Copy, Debug)]
pub struct Rates<'a, C> {
    specificities: &'a [f64],
    sensitivities: &'a [f64],
    /// The observations in one unit of rate.
    unit: PerClass<f64>,
    full: f64,
    slack: f64,
    count: PhantomData<C>,
}

impl<'a, C: Count> Rates<'a, C> {
    /// `full` is a rate of 100%: 1 or 100. See [`Rates::is_sound`] for rates from outside.
    pub fn new(
        specificities: &'a [f64],
        sensitivities: &'a [f64],
        sizes: PerClass<f64>,
        full: f64,
    ) -> Self {
        Self {
            specificities,
            sensitivities,
            unit: sizes.map(|size| size / full),
            full,
            slack: C::SLACK,
            count: PhantomData,
        }
    }

    /// A smoothed curve has no steps to snap to, and points closer than any slack.
    pub fn smoothed(self) -> Self {
        Self { slack: 0.0, ..self }
    }

    /// Whether the rates run from corner to corner without turning back, in
    /// steps that the class sizes allow.
    pub fn is_sound(&self) -> bool {
        let (sp, se) = (self.specificities, self.sensitivities);
        let ends = |rates: &[f64]| (rates[0], rates[rates.len() - 1]);
        sp.len() == se.len()
            && sp.len() >= 2
            && ends(sp) == (0.0, self.full)
            && ends(se) == (self.full, 0.0)
            && parallel::reduce(
                0..self.steps(),
                |steps| self.has_sound(steps),
                |a, b| a && b,
            )
    }

    fn has_sound(&self, steps: Range<usize>) -> bool {
        let sound = |rates: &[f64], unit: f64, sign: f64| {
            let (starts, ends) = (&rates[steps.clone()], &rates[steps.start + 1..]);
            let tolerance = unit * self.full * C::SLACK;
            vectorised!({
                starts.iter().zip(ends).fold(true, |sound, (start, end)| {
                    let rounding = end * unit - C::nearest(end * unit).to_f64();
                    sound & (sign * (end - start) >= 0.0) & (rounding.abs() <= tolerance)
                })
            })
        };
        sound(self.specificities, self.unit.controls, 1.0)
            && sound(self.sensitivities, self.unit.cases, -1.0)
    }

    #[inline]
    fn counts(&self, specificity: f64, sensitivity: f64) -> PerClass<C> {
        PerClass::new(
            C::nearest(specificity * self.unit.controls),
            C::nearest((self.full - sensitivity) * self.unit.cases),
        )
    }
}

impl<C: Count> Curve for Rates<'_, C> {
    type Count = C;

    fn steps(&self) -> usize {
        self.specificities.len() - 1
    }

    #[inline]
    fn below(&self, point: usize) -> PerClass<C> {
        self.counts(self.specificities[point], self.sensitivities[point])
    }

    #[inline]
    fn below_each(&self, points: Range<usize>) -> impl Iterator<Item = PerClass<C>> {
        let rates = self.specificities[points.clone()].iter();
        let rates = rates.zip(&self.sensitivities[points]);
        rates.map(|(&sp, &se)| self.counts(sp, se))
    }

    fn slack(&self) -> f64 {
        self.slack
    }
}

/// The threshold between two neighbouring scores: their midpoint, or `high`
/// where rounding would put it on `low` and so call `low` positive.
#[inline]
pub fn threshold_between(low: f64, high: f64) -> f64 {
    let sum = low + high;
    let middle = if sum.abs() < f64::INFINITY {
        sum / 2.0
    } else {
        low / 2.0 + high / 2.0
    };
    if middle > low {
        middle
    } else {
        high
    }
}

/// Three columns, a row for each point, that a sweep fills with scores and
/// counts and that then become thresholds and rates where they lie.
pub struct Columns<'a> {
    /// The score of the step that ends at each point. The first row is unused.
    pub scores: &'a mut [f64],
    pub below: PerClass<&'a mut [f64]>,
}

impl Columns<'_> {
    fn curve(&self) -> Cumulative<'_, f64> {
        Cumulative(self.below.as_ref().map(|column| &**column))
    }

    /// Copies in a curve, and the score of each of its steps.
    pub fn fill(&mut self, scores: &[f64], curve: &impl Curve) {
        parallel::fill(&mut self.scores[1..], |step| scores[step]);
        for (class, column) in self.below.as_mut().each() {
            parallel::fill(column, |point| curve.below(point)[class].to_f64());
        }
    }

    /// The observations of each class.
    pub fn sizes(&self) -> PerClass<f64> {
        self.curve().sizes()
    }

    /// The direction that the classes' medians suggest.
    pub fn guess_direction(&self) -> Direction {
        if self.median(Class::Control) > self.median(Class::Case) {
            Direction::CasesLower
        } else {
            Direction::CasesHigher
        }
    }

    fn median(&self, class: Class) -> f64 {
        let curve = self.curve();
        let half = curve.sizes()[class] / 2.0;
        let slack = half * f64::EPSILON * 8.0;
        let lower = curve.first_point(|below| below[class] >= half - slack);
        let upper = curve.first_point(|below| below[class] > half + slack);
        self.scores[lower] / 2.0 + self.scores[upper] / 2.0
    }

    /// Leaves thresholds in `scores`, specificities in the controls' column
    /// and sensitivities in the cases', with `full` for 100%.
    pub fn into_rates(mut self, direction: Direction, full: f64) {
        let sizes = self.sizes();
        if direction == Direction::CasesLower {
            self.reverse();
        }
        let scores = &mut self.scores[1..];
        let firsts: Vec<f64> = scores.iter().step_by(CHUNK).copied().collect();
        let PerClass { controls, cases } = self.below.map(|column| column.chunks_mut(CHUNK));
        parallel::for_each(scores.chunks_mut(CHUNK).enumerate(), |(i, scores)| {
            into_thresholds(scores, firsts.get(i + 1).copied(), direction);
        });
        parallel::for_each(controls.zip(cases), |(controls, cases)| {
            let reversed = direction == Direction::CasesLower;
            into_shares(controls, sizes.controls, reversed, full);
            into_shares(cases, sizes.cases, !reversed, full);
        });
        self.scores[0] = direction.orient(f64::NEG_INFINITY);
    }

    fn reverse(&mut self) {
        let PerClass { controls, cases } = self.below.as_mut();
        let halves = [&mut self.scores[1..], controls, cases].map(|column| {
            let (front, back) = column.split_at_mut(column.len() / 2);
            front.chunks_mut(CHUNK).zip(back.rchunks_mut(CHUNK))
        });
        parallel::for_each(halves.into_iter().flatten(), |(front, back)| {
            let pairs = front.iter_mut().zip(back.iter_mut().rev());
            pairs.for_each(|(a, b)| std::mem::swap(a, b));
        });
    }
}

/// Replaces each score with the threshold between it and the next.
fn into_thresholds(scores: &mut [f64], next: Option<f64>, direction: Direction) {
    let between =
        |a, b| direction.orient(threshold_between(direction.orient(a), direction.orient(b)));
    let last = scores.len() - 1;
    vectorised!({
        for i in 0..last {
            scores[i] = between(scores[i], scores[i + 1]);
        }
    });
    let end = direction.orient(f64::INFINITY);
    scores[last] = next.map_or(end, |next| between(scores[last], next));
}

/// Replaces each count with its share of `size`, or with the share of the rest.
fn into_shares(counts: &mut [f64], size: f64, of_rest: bool, full: f64) {
    vectorised!({
        for count in counts {
            *count = if of_rest { size - *count } else { *count } / size * full;
        }
    });
}
