//! Choosing the best operating points.

use std::ops::Range;

use crate::class::PerClass;
use crate::count::Count;
use crate::curve::Curve;
use crate::locate::Band;
use crate::measure::{Confusion, Measure};
use crate::parallel;
use crate::simd::vectorised;

/// What a threshold should be best at.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// Sensitivity plus this multiple of specificity.
    Youden(f64),
    /// Nearness to the perfect corner, with this weight on specificity.
    TopLeft(f64),
    /// The least cost, a false negative costing this many false positives.
    Cost(f64),
    F1,
    /// Sensitivity, and among equals specificity.
    Sensitivity,
    /// Specificity, and among equals sensitivity.
    Specificity,
}

/// A goal, and the limits within which to pursue it.
#[derive(Clone, Debug)]
pub struct Rule {
    pub goal: Goal,
    pub bands: Vec<Band>,
    pub min_precision: Option<f64>,
    /// The share of cases that costs, F1 and precision assume, if not the sample's.
    pub prevalence: Option<f64>,
}

impl Rule {
    /// All the points that tie for best, from the most sensitive to the least.
    /// Empty if no point is within the limits.
    pub fn optima<C: Curve>(&self, curve: &C) -> Vec<usize> {
        let sizes = curve.sizes();
        let population = self
            .prevalence
            .map_or(PerClass::new(1.0, 1.0), |prevalence| {
                PerClass::new(
                    (1.0 - prevalence) / sizes.controls,
                    prevalence / sizes.cases,
                )
            });
        let search = Search {
            curve,
            points: self.points(curve),
            population,
            min_precision: self.min_precision,
        };
        // Each arm gets a loop of its own. Rates are put over a common
        // denominator, so that equal optima are equal whole numbers.
        let PerClass { controls, cases } = sizes;
        match self.goal {
            Goal::Youden(weight) => search
                .least(|at| at.false_negatives * controls + weight * (at.false_positives * cases)),
            Goal::TopLeft(weight) => search.least(|at| {
                (at.false_negatives * controls).powi(2)
                    + weight * (at.false_positives * cases).powi(2)
            }),
            Goal::Cost(cost) => search.least(|at| {
                let at = at.scaled(population);
                cost * at.false_negatives + at.false_positives
            }),
            Goal::F1 => search.least(|at| -at.scaled(population).measure(Measure::F1)),
            Goal::Sensitivity => {
                Vec::from_iter(search.least(|at| at.false_negatives).last().copied())
            }
            Goal::Specificity => {
                Vec::from_iter(search.least(|at| at.false_positives).first().copied())
            }
        }
    }

    fn points<C: Curve>(&self, curve: &C) -> Range<usize> {
        let bands = self.bands.iter().map(|band| band.points(curve));
        let overlap = |a: Range<usize>, b: Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        let points = bands.fold(curve.points(), overlap);
        points.start..points.end.max(points.start)
    }
}

struct Search<'a, C> {
    curve: &'a C,
    points: Range<usize>,
    population: PerClass<f64>,
    min_precision: Option<f64>,
}

impl<C: Curve> Search<'_, C> {
    fn least(&self, loss: impl Fn(Confusion) -> f64 + Sync) -> Vec<usize> {
        let Some(floor) = self.min_precision else {
            return self.least_of_all(loss);
        };
        let floor = floor * (1.0 - self.curve.slack());
        self.least_of_all(|at| {
            let precision = at
                .scaled(self.population)
                .measure(Measure::PositivePredictiveValue);
            if precision >= floor {
                loss(at)
            } else {
                f64::INFINITY
            }
        })
    }

    /// Finds each block's least loss, then looks again only at the best blocks.
    fn least_of_all(&self, loss: impl Fn(Confusion) -> f64 + Sync) -> Vec<usize> {
        const BLOCK: usize = 128;
        let sizes = self.curve.sizes();
        let loss =
            |below: PerClass<C::Count>| loss(Confusion::new(below.map(Count::to_f64), sizes));
        let block = |start: usize| start..self.points.end.min(start + BLOCK);
        let minima = parallel::map(parallel::chunks(self.points.clone()), |points| {
            let least = |start| least(self.curve.below_each(block(start)).map(loss));
            vectorised!(points.step_by(BLOCK).map(least).collect::<Vec<f64>>())
        });
        let best = least(minima.iter().flatten().copied());
        if best == f64::INFINITY {
            return Vec::new();
        }
        let limit = best + best.abs() * self.curve.slack();
        let blocks = self
            .points
            .clone()
            .step_by(BLOCK)
            .zip(minima.iter().flatten());
        let mut optima: Vec<usize> = blocks
            .filter(|(_, &least)| least <= limit)
            .flat_map(|(start, _)| block(start))
            .filter(|&point| loss(self.curve.below(point)) <= limit)
            .collect();
        // Empty steps repeat a point.
        optima.dedup_by_key(|point| self.curve.below(*point));
        optima
    }
}

/// The least of some values, none NaN. Integer comparisons vectorise; `f64::min` does not.
#[inline(always)]
fn least(values: impl Iterator<Item = f64>) -> f64 {
    let ordered = |bits: i64| bits ^ ((bits >> 63) & i64::MAX);
    let key = |value: f64| ordered(value.to_bits() as i64);
    let least = values.map(key).fold(key(f64::INFINITY), i64::min);
    f64::from_bits(ordered(least) as u64)
}
