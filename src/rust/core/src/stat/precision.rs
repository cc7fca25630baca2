//! Precision-recall curves and their three areas.

use super::{Column, Replicate, Statistic};
use crate::curve::{Curve, Step};
use crate::data::class::PerClass;
use crate::data::count::Count;
use crate::memory::Result;
use crate::parallel;

/// A step as precision sees it: from the positives above its score to those at or above it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gain {
    pub(crate) before: PerClass<f64>,
    pub(crate) added: PerClass<f64>,
}

impl Gain {
    #[inline]
    pub(crate) fn new<C: Count>(step: Step<C>, totals: PerClass<C>) -> Self {
        Self {
            before: (totals - step.end).map(C::to_f64),
            added: step.tied().map(C::to_f64),
        }
    }

    /// The precision once `cases` of the step's cases are in, with their share of its controls.
    #[inline]
    pub(crate) fn precision_after(self, cases: f64) -> f64 {
        let controls = self.before.controls + cases * self.added.controls / self.added.cases;
        precision(PerClass::new(controls, self.before.cases + cases))
    }

    /// The precision before the step. Where nothing is positive yet, its limit.
    #[inline]
    pub(crate) fn first_precision(self) -> f64 {
        let started = self.before.controls + self.before.cases > 0.0;
        precision(if started { self.before } else { self.added })
    }

    #[inline]
    pub(crate) fn last_precision(self) -> f64 {
        precision(self.before + self.added)
    }

    /// Along the step, precision is `purity + bend / (offset + cases)`.
    fn hyperbola(self) -> (f64, f64, f64) {
        let purity = precision(self.added);
        let offset = purity * total(self.before);
        (purity, purity * (self.before.cases - offset), offset)
    }

    /// The exact integral of precision over the step's cases (Keilwagen, Grosse and Grau, 2014).
    fn integral(self) -> f64 {
        let (purity, bend, offset) = self.hyperbola();
        let curved = if offset > 0.0 {
            bend * ln_1p(self.added.cases / offset)
        } else {
            0.0
        };
        purity * self.added.cases + curved
    }

    /// Trapezoids between whole numbers of cases (Davis and Goadrich, 2006).
    #[inline]
    fn trapezoids(self) -> f64 {
        if self.added.cases > 1.0 {
            return self.several_trapezoids();
        }
        (self.first_precision() + self.last_precision()) / 2.0
    }

    fn several_trapezoids(self) -> f64 {
        const ONE_BY_ONE: f64 = 256.0;
        if self.added.cases > ONE_BY_ONE {
            let head = self
                .added
                .map(|added| added * ONE_BY_ONE / self.added.cases);
            let tail = Self {
                before: self.before + head,
                added: self.added - head,
            };
            let head = PerClass::new(head.controls, ONE_BY_ONE);
            return Self {
                added: head,
                ..self
            }
            .trapezoids()
                + tail.many_trapezoids();
        }
        let inner = (1..self.added.cases as u32).map(|cases| self.precision_after(cases.into()));
        (self.first_precision() + self.last_precision()) / 2.0 + inner.sum::<f64>()
    }

    /// The same sum by the Euler-Maclaurin formula, so that counted rows need no
    /// expanding. Exact to rounding once a few hundred cases are in.
    fn many_trapezoids(self) -> f64 {
        let (_, bend, offset) = self.hyperbola();
        let excess = |at: f64| bend * (at.powi(-4) / 120.0 - at.powi(-2) / 12.0);
        self.integral() + excess(offset + self.added.cases) - excess(offset)
    }
}

/// Nearly every step of a long curve is small enough for five terms of the series to be exact.
#[inline]
fn ln_1p(x: f64) -> f64 {
    if x < 5e-4 {
        x * (1.0 - x * (1.0 / 2.0 - x * (1.0 / 3.0 - x * (1.0 / 4.0 - x * (1.0 / 5.0)))))
    } else {
        x.ln_1p()
    }
}

#[inline]
fn total(positives: PerClass<f64>) -> f64 {
    positives.controls + positives.cases
}

#[inline]
fn precision(positives: PerClass<f64>) -> f64 {
    positives.cases / total(positives)
}

/// A way to sum up a precision-recall curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrArea {
    /// The mean, over cases, of the precision at each one's score.
    AveragePrecision,
    /// The area when a step's cases and controls enter in proportion.
    Integral,
    /// The same path, by trapezoids. Only for whole counts.
    DavisGoadrich,
}

impl PrArea {
    pub fn of<C: Curve>(self, curve: &C) -> f64 {
        let totals = curve.sizes();
        let sum = match self {
            Self::AveragePrecision => summed_precision(curve, totals),
            Self::Integral => sum_over_cases(curve, Gain::integral),
            Self::DavisGoadrich => sum_over_cases(curve, Gain::trapezoids),
        };
        sum / totals.cases
    }
}

/// The sum of the precision at each case's score. `totals` may include rows above the curve's.
pub(crate) fn summed_precision<C: Curve>(curve: &C, totals: PerClass<f64>) -> f64 {
    curve.sum(move |step| {
        let gain = Gain::new(step, totals);
        let positives = gain.before + gain.added;
        // An empty step at the top would be 0 / 0, and a branch would be mispredicted.
        gain.added.cases * positives.cases / (total(positives) + f64::MIN_POSITIVE)
    })
}

impl Statistic for PrArea {
    fn columns(&self) -> Vec<Column> {
        vec![("area", 1)]
    }

    fn write<C: Curve>(&self, curve: &C, _: Replicate, values: &mut [f64]) -> Result<()> {
        values[0] = self.of(curve);
        Ok(())
    }
}

/// Sums `term` over the steps that hold a case.
fn sum_over_cases<C: Curve>(curve: &C, term: impl Fn(Gain) -> f64 + Sync) -> f64 {
    const BLOCK: usize = 256;
    let totals = curve.totals();
    // Steps with cases are listed first, as a branch on each would be mispredicted.
    let block = |steps: std::ops::Range<usize>| -> f64 {
        let (mut offsets, mut len) = ([0u8; BLOCK], 0);
        for (offset, step) in curve.walk(steps.clone()).enumerate() {
            offsets[len % BLOCK] = offset as u8;
            len += usize::from(step.end.cases > step.start.cases);
        }
        let gain = |&offset: &u8| Gain::new(curve.step(steps.start + usize::from(offset)), totals);
        offsets[..len].iter().map(gain).map(&term).sum()
    };
    let chunk = |steps: std::ops::Range<usize>| -> f64 {
        let starts = steps.clone().step_by(BLOCK);
        starts
            .map(|start| block(start..steps.end.min(start + BLOCK)))
            .sum()
    };
    parallel::reduce(0..curve.steps(), chunk, |a, b| a + b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_steps_sum_as_their_trapezoids_do() {
        for before in [
            PerClass::new(0.0, 0.0),
            PerClass::new(900.0, 1.0),
            PerClass::new(2.0, 7e4),
        ] {
            let added = PerClass::new(1234.0, 5000.0);
            let gain = Gain { before, added };
            let terms: Vec<f64> = (1..5000)
                .map(|cases| gain.precision_after(cases.into()))
                .collect();
            // In blocks, as one running sum of like terms drifts by more than the tolerance.
            let inner: f64 = terms
                .chunks(64)
                .map(|block| block.iter().sum::<f64>())
                .sum();
            let expected = inner + (gain.first_precision() + gain.last_precision()) / 2.0;
            assert!((gain.trapezoids() / expected - 1.0).abs() < 1e-13);
        }
    }
}
