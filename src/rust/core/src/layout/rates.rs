//! Reading a curve as users hold it: by its specificities and sensitivities.

use std::marker::PhantomData;
use std::ops::Range;

use crate::curve::Curve;
use crate::data::class::PerClass;
use crate::data::count::Count;
use crate::parallel;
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
