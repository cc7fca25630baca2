//! How well predicted risks agree with the classes (Van Calster and others, 2019).

use std::ops::Range;

use super::logistic::{add, chances, Fit, Line, Outcomes, Shift};
use super::risks::Risks;
use super::spline::{Knots, Spline};
use super::{Column, Replicate, Statistic};
use crate::curve::Curve;
use crate::data::class::Direction;
use crate::memory::{self, Result};
use crate::parallel;

pub const METRICS: usize = 8;

/// The metrics, with what the sample settled for all its replicates.
pub struct Calibration {
    pub knots: Knots,
    /// How many the masses stand for, which places a quantile between two of them.
    pub observations: f64,
    pub risks: Risks,
}

/// The means over all the mass.
#[derive(Clone, Copy)]
pub struct Means {
    pub mass: f64,
    pub observed: f64,
    pub expected: f64,
    pub brier: f64,
    pub log_loss: f64,
}

/// The share of cases at each risk.
pub enum Smooth {
    Spline(Box<Fit<Spline, 4>>),
    /// Where the spline has no finite fit.
    Line(Fit<Line, 2>),
    /// Each risk's own share, where they are so few that the spline would pass through them all.
    Shares,
    /// The risks separate the classes.
    None,
}

/// A curve's calibration.
pub struct Assessment {
    /// Of the controls and the cases at each risk.
    pub masses: Vec<[f64; 2]>,
    pub means: Means,
    pub shift: Option<Fit<Shift, 1>>,
    pub line: Option<Fit<Line, 2>>,
    pub smooth: Smooth,
    /// The mean and the 90th percentile of the distance from a risk to the smooth curve.
    pub distances: [f64; 2],
}

/// The sums of some terms over a run of steps.
pub fn sums<const K: usize>(
    steps: Range<usize>,
    terms: impl Fn(usize) -> [f64; K] + Sync,
) -> [f64; K] {
    let part = |steps: Range<usize>| steps.map(&terms).fold([0.0; K], add);
    parallel::reduce(steps, part, add)
}

impl Means {
    fn new(risks: &Risks, masses: &[[f64; 2]]) -> Self {
        let [mass, cases, expected, squares, losses] = sums(0..masses.len(), |step| {
            let (risk, [controls, cases]) = (risks.values[step], masses[step]);
            let squares = controls * risk * risk + cases * (1.0 - risk) * (1.0 - risk);
            // An infinite loss that nobody incurs must not become NaN.
            let loss = |class: usize| masses[step][class] * risks.losses[step][class].min(f64::MAX);
            let mass = controls + cases;
            [mass, cases, mass * risk, squares, loss(0) + loss(1)]
        });
        let is_wrong = |step: usize, class: usize| {
            masses[step][class] > 0.0 && risks.losses[step][class].is_infinite()
        };
        let certainly_wrong = is_wrong(0, 1) || is_wrong(masses.len() - 1, 0);
        Self {
            mass,
            observed: cases / mass,
            expected: expected / mass,
            brier: squares / mass,
            log_loss: if certainly_wrong {
                f64::INFINITY
            } else {
                losses / mass
            },
        }
    }

    /// The Brier score of the prevalence as everyone's risk.
    pub fn uncertainty(&self) -> f64 {
        self.observed * (1.0 - self.observed)
    }

    /// The Brier score, its scaled form, the log loss, and observed over expected.
    pub fn metrics(&self) -> [f64; 4] {
        let scaled = 1.0 - self.brier / self.uncertainty();
        let ratio = self.observed / self.expected;
        [self.brier, scaled, self.log_loss, ratio]
    }

    /// Their derivatives by the mass of a row, whose `outcome` is 0 or 1.
    #[inline]
    pub fn influences(&self, risk: f64, outcome: f64, loss: f64) -> [f64; 4] {
        let (per_mass, per_uncertainty) = (self.mass.recip(), self.uncertainty().recip());
        let per_expected = self.expected.recip();
        let brier = (outcome - risk) * (outcome - risk) - self.brier;
        let uncertainty = (1.0 - 2.0 * self.observed) * (outcome - self.observed);
        let scaled = (self.brier * per_uncertainty * uncertainty - brier) * per_uncertainty;
        let ratio = (outcome - self.observed * per_expected * risk) * per_expected;
        [brier, scaled, loss - self.log_loss, ratio].map(|influence| influence * per_mass)
    }
}

impl Calibration {
    pub fn assess(&self, curve: &impl Curve) -> Result<Assessment> {
        let mut masses: Vec<[f64; 2]> = memory::zeroed(curve.steps())?;
        parallel::fill(&mut masses, |step| {
            let tied = curve.step(step).to_f64().tied();
            [tied.controls, tied.cases]
        });
        let outcomes = Outcomes {
            logits: &self.risks.logits,
            masses: &masses,
        };
        let centre = (self.knots[1] + self.knots[2]) / 2.0;
        let line = overlap(&masses).then(|| Fit::new(Line { centre }, &outcomes));
        let line = line.transpose()?.flatten();
        let smooth = self.smooth(&outcomes, line)?;
        let means = Means::new(&self.risks, &masses);
        Ok(Assessment {
            shift: Fit::new(Shift, &outcomes)?,
            distances: self.distances(&smooth, &masses, means.mass)?,
            masses,
            means,
            line,
            smooth,
        })
    }

    fn smooth(&self, outcomes: &Outcomes, line: Option<Fit<Line, 2>>) -> Result<Smooth> {
        let mut held = outcomes.masses.iter().filter(|&&mass| mass != [0.0; 2]);
        if held.nth(self.knots.len()).is_none() {
            return Ok(Smooth::Shares);
        }
        let Some(line) = line else {
            return Ok(Smooth::None);
        };
        let fit = Spline::new(self.knots).map(|spline| Fit::new(spline, outcomes));
        let fit = fit.transpose()?.flatten();
        Ok(fit.map_or(Smooth::Line(line), |fit| Smooth::Spline(Box::new(fit))))
    }

    /// The ICI and E90 of Austin and Steyerberg (2019).
    fn distances(&self, smooth: &Smooth, masses: &[[f64; 2]], total: f64) -> Result<[f64; 2]> {
        if matches!(smooth, Smooth::None) {
            return Ok([f64::NAN; 2]);
        }
        let mut distances: Vec<[f64; 2]> = memory::zeroed(masses.len())?;
        parallel::fill(&mut distances, |step| {
            let (logit, [controls, cases]) = (self.risks.logits[step], masses[step]);
            let share = match smooth {
                Smooth::Spline(fit) => chances(fit.log_odds(logit))[1],
                Smooth::Line(fit) => chances(fit.log_odds(logit))[1],
                _ => cases / (controls + cases).max(f64::MIN_POSITIVE),
            };
            let observations = (controls + cases) * (self.observations / total);
            [(share - self.risks.values[step]).abs(), observations]
        });
        let [sum] = sums(0..masses.len(), |i| [distances[i][0] * distances[i][1]]);
        let position = 0.9 * (self.observations - 1.0);
        Ok([sum / self.observations, quantile(&mut distances, position)])
    }
}

/// Whether each class has a risk above one of the other's. A slope is finite just then.
fn overlap(masses: &[[f64; 2]]) -> bool {
    let lowest = |class: usize| masses.iter().position(|mass| mass[class] > 0.0);
    let highest = |class: usize| masses.iter().rposition(|mass| mass[class] > 0.0);
    lowest(0) < highest(1) && lowest(1) < highest(0)
}

/// The value at a position, from zero, among values that each stand for an amount of observations.
fn quantile(values: &mut [[f64; 2]], position: f64) -> f64 {
    // Equal weights add up to whole observations only nearly.
    let rank = position.floor() + 1e-6;
    let (mut rest, mut passed) = (&mut *values, 0.0);
    while rest.len() > 1 {
        let half = rest.len() / 2;
        rest.select_nth_unstable_by_key(half, |value| value[0].to_bits());
        let (lower, upper) = rest.split_at_mut(half);
        let through = passed + lower.iter().map(|value| value[1]).sum::<f64>();
        (rest, passed) = if through > rank {
            (lower, passed)
        } else {
            (upper, through)
        };
    }
    let low = rest[0][0];
    let (mut through, mut next) = (0.0, f64::INFINITY);
    for &[value, amount] in &*values {
        through += if value <= low { amount } else { 0.0 };
        if value < next && value > low && amount > 0.0 {
            next = value;
        }
    }
    if through > rank + 1.0 || next.is_infinite() {
        return low;
    }
    low + position.fract() * (next - low)
}

impl Assessment {
    /// NaN for those that cannot be estimated.
    pub fn metrics(&self) -> [f64; METRICS] {
        let [brier, scaled, log_loss, ratio] = self.means.metrics();
        let intercept = self.shift.map_or(f64::NAN, |fit| fit.coefficients[0]);
        let slope = self.line.map_or(f64::NAN, |fit| fit.coefficients[1]);
        let [ici, e90] = self.distances;
        [brier, scaled, log_loss, ratio, intercept, slope, ici, e90]
    }
}

impl Statistic for Calibration {
    fn columns(&self) -> Vec<Column> {
        vec![("metrics", METRICS)]
    }

    fn prepare(&mut self, scores: &[f64], _: Direction) -> Result<()> {
        self.risks = Risks::new(memory::collect(scores.iter().copied())?)?;
        Ok(())
    }

    fn write<C: Curve>(&self, curve: &C, _: Replicate, values: &mut [f64]) -> Result<()> {
        // A smoothed curve's steps are not the risks'.
        if curve.steps() == self.risks.values.len() {
            values.copy_from_slice(&self.assess(curve)?.metrics());
        }
        Ok(())
    }
}
