//! Choosing the best operating points.

use std::ops::Range;

use crate::curve::locate::Band;
use crate::curve::measure::{Confusion, Measure};
use crate::curve::Curve;
use crate::data::class::PerClass;
use crate::data::count::Count;
use crate::memory::{self, Result};

/// What a threshold should be best at.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// Sensitivity plus this multiple of specificity.
    Youden(f64),
    /// Nearness to the perfect corner, with this weight on specificity.
    TopLeft(f64),
    /// The least cost, a false negative costing this many false positives.
    Cost(f64),
    /// The F score in which recall counts this many times as much as precision.
    F(f64),
    Matthews,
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
    pub min_npv: Option<f64>,
    /// The share of cases that costs, F and predictive values assume, if not the sample's.
    pub prevalence: Option<f64>,
}

impl Rule {
    /// All the points that tie for best, from the most sensitive to the least.
    /// Empty if no point is within the limits.
    pub fn optima<C: Curve>(&self, curve: &C) -> Result<Vec<usize>> {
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
            floors: [
                (Measure::PositivePredictiveValue, self.min_precision),
                (Measure::NegativePredictiveValue, self.min_npv),
            ],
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
            Goal::F(beta) => search.least(|at| -at.scaled(population).f_score(beta)),
            // Where all test alike it is 0 / 0, and its limit is 0.
            Goal::Matthews => search.least(|at| {
                let correlation = at.scaled(population).measure(Measure::Matthews);
                1.0 - if correlation.is_nan() {
                    0.0
                } else {
                    correlation
                }
            }),
            Goal::Sensitivity => Ok(Vec::from_iter(search.least(|at| at.false_negatives)?.pop())),
            Goal::Specificity => Ok(Vec::from_iter(
                search.least(|at| at.false_positives)?.first().copied(),
            )),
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
    floors: [(Measure, Option<f64>); 2],
}

impl<C: Curve> Search<'_, C> {
    fn least(&self, loss: impl Fn(Confusion) -> f64) -> Result<Vec<usize>> {
        if self.floors.iter().all(|(_, floor)| floor.is_none()) {
            return self.least_of_all(loss);
        }
        let leeway = 1.0 - self.curve.slack();
        self.least_of_all(|at| {
            let scaled = at.scaled(self.population);
            let meets = |&(measure, floor): &(Measure, Option<f64>)| {
                floor.map_or(true, |floor| scaled.measure(measure) >= floor * leeway)
            };
            if self.floors.iter().all(meets) {
                loss(at)
            } else {
                f64::INFINITY
            }
        })
    }

    fn least_of_all(&self, loss: impl Fn(Confusion) -> f64) -> Result<Vec<usize>> {
        let mut best = Best {
            slack: self.curve.slack(),
            limit: f64::MAX,
            points: Vec::new(),
        };
        let sizes = self.curve.sizes();
        let loss =
            |below: PerClass<C::Count>| loss(Confusion::new(below.map(Count::to_f64), sizes));
        self.descend(self.points.clone(), &loss, &mut best)?;
        let within = best
            .points
            .into_iter()
            .filter(|&(_, loss)| loss <= best.limit);
        let mut optima = memory::gather(within.map(|(point, _)| point))?;
        optima.sort_unstable();
        // Empty steps repeat a point.
        optima.dedup_by_key(|point| self.curve.below(*point));
        Ok(optima)
    }

    /// Branch and bound. Every loss grows with both kinds of error, so no point
    /// of a stretch beats the corner that has the fewest of each.
    fn descend(
        &self,
        points: Range<usize>,
        loss: &impl Fn(PerClass<C::Count>) -> f64,
        best: &mut Best,
    ) -> Result<()> {
        if points.len() <= 16 {
            for (point, below) in points.clone().zip(self.curve.below_each(points)) {
                best.offer(point, loss(below))?;
            }
            return Ok(());
        }
        let middle = points.start + points.len() / 2;
        let mut halves = [points.start..middle, middle..points.end].map(|half| {
            let (first, last) = (self.curve.below(half.start), self.curve.below(half.end - 1));
            (loss(PerClass::new(last.controls, first.cases)), half)
        });
        if halves[1].0 < halves[0].0 {
            halves.swap(0, 1);
        }
        for (bound, half) in halves {
            if bound <= best.limit {
                self.descend(half, loss, best)?;
            }
        }
        Ok(())
    }
}

/// The points that were within rounding of the least loss when they were seen.
struct Best {
    slack: f64,
    limit: f64,
    points: Vec<(usize, f64)>,
}

impl Best {
    #[inline]
    fn offer(&mut self, point: usize, loss: f64) -> Result<()> {
        if loss <= self.limit {
            self.limit = self.limit.min(loss + loss.abs() * self.slack);
            memory::push(&mut self.points, (point, loss))?;
        }
        Ok(())
    }
}
