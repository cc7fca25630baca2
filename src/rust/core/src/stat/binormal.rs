//! Binormal smoothing: a straight line through a curve's points on probit axes.

use std::f64::consts::SQRT_2;
use std::ops::Range;

use statrs::function::erf::erfc_inv;

use crate::curve::smooth::Smooth;
use crate::curve::Curve;
use crate::data::class::PerClass;
use crate::data::count::Count;
use crate::memory::{self, Result};
use crate::parallel;

fn probit(rate: f64) -> f64 {
    -SQRT_2 * erfc_inv(2.0 * rate)
}

/// libm's, as statrs' is good only to 1e-10.
fn normal_cdf(z: f64) -> f64 {
    libm::erfc(-z / SQRT_2) / 2.0
}

/// The points at which neither rate is 0 or 1.
pub fn inner_points<C: Curve>(curve: &C) -> Range<usize> {
    let sizes = curve.sizes();
    let start = curve.first_point(|below| below.controls > 0.0 && below.cases > 0.0);
    let end =
        curve.first_point(|below| below.controls >= sizes.controls || below.cases >= sizes.cases);
    start..end.max(start)
}

/// The probits of specificity and sensitivity at each of some inner points, under
/// `controls` and `cases`. `None` for a point that repeats the one before.
pub fn probits<C: Curve>(
    curve: &C,
    points: Range<usize>,
) -> impl Iterator<Item = Option<PerClass<f64>>> + '_ {
    let sizes = curve.sizes();
    let mut known = PerClass::new(None, None);
    curve
        .walk(points.start - 1..points.end - 1)
        .map(move |step| {
            let (tied, below) = (step.to_f64().tied(), step.end.map(Count::to_f64));
            // Most steps move along one axis only.
            if tied.controls > 0.0 || known.controls.is_none() {
                known.controls = Some(probit(below.controls / sizes.controls));
            }
            if tied.cases > 0.0 || known.cases.is_none() {
                known.cases = Some(probit((sizes.cases - below.cases) / sizes.cases));
            }
            let moved = tied.controls > 0.0 || tied.cases > 0.0;
            moved.then(|| known.map(Option::unwrap_or_default))
        })
}

/// probit(specificity) = `intercept` + `slope` x probit(sensitivity).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub intercept: f64,
    pub slope: f64,
}

impl Line {
    /// By least squares. `None` unless two inner points differ in sensitivity.
    pub fn fit<C: Curve>(curve: &C) -> Option<Self> {
        let points = inner_points(curve);
        if points.len() < 2 || curve.below(points.start).cases == curve.below(points.end - 1).cases
        {
            return None;
        }
        // Sums about the first point lose less to cancellation, and are exact if y is constant.
        let origin = probits(curve, points.clone()).flatten().next()?;
        let add = |a: [f64; 5], b: [f64; 5]| std::array::from_fn(|i| a[i] + b[i]);
        let moments = |points| {
            let centred = probits(curve, points).flatten().map(|point| point - origin);
            let terms = centred
                .map(|point| (point.cases, point.controls))
                .map(|(x, y)| [1.0, x, y, x * x, x * y]);
            terms.fold([0.0; 5], add)
        };
        let [n, x, y, xx, xy] = parallel::reduce(points, moments, add);
        let slope = (xy - x * y / n) / (xx - x * x / n);
        let intercept = origin.controls + y / n - slope * (origin.cases + x / n);
        Some(Self { intercept, slope })
    }

    /// The whole area under the line's curve, exactly.
    pub fn area(self) -> f64 {
        normal_cdf(self.intercept / self.slope.hypot(1.0))
    }

    fn specificity(self, probit: f64) -> f64 {
        // A flat line stays flat at the infinite ends.
        let rise = if self.slope == 0.0 {
            0.0
        } else {
            self.slope * probit
        };
        normal_cdf(self.intercept + rise)
    }
}

/// Evenly spaced sensitivities from 1 to 0, with each end doubled for the curve's corners.
pub struct Grid {
    pub sensitivities: Vec<f64>,
    probits: Vec<f64>,
}

impl Grid {
    /// Of `points` sensitivities, at least two.
    pub fn new(points: usize) -> Result<Self> {
        let rate = |i: usize| (points - i.clamp(1, points)) as f64 / (points - 1) as f64;
        let sensitivities = memory::collect((0..points + 2).map(rate))?;
        let probits = memory::collect(sensitivities.iter().copied().map(probit))?;
        Ok(Self {
            sensitivities,
            probits,
        })
    }

    pub fn points(&self) -> usize {
        self.probits.len()
    }

    pub fn specificities(&self, line: Line) -> Result<Vec<f64>> {
        let mut rates =
            memory::collect(self.probits.iter().map(|&probit| line.specificity(probit)))?;
        (rates[0], rates[self.points() - 1]) = (0.0, 1.0);
        Ok(rates)
    }

    pub fn curve<'a>(&'a self, specificities: &'a [f64]) -> Smooth<'a> {
        Smooth {
            specificities,
            sensitivities: &self.sensitivities,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binormal_curve_gives_back_its_line() {
        let (grid, line) = (
            Grid::new(50).unwrap(),
            Line {
                intercept: 1.2,
                slope: -0.7,
            },
        );
        let fitted = Line::fit(&grid.curve(&grid.specificities(line).unwrap())).unwrap();
        assert!((fitted.intercept - 1.2).abs() + (fitted.slope + 0.7).abs() < 1e-12);
    }
}
