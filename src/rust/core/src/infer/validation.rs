//! All that is reported of a sample's calibration: the metrics' variances, and what the plot shows.

use std::array::from_fn;

use super::cohort::{ByRow, Cohort};
use super::design::Covariance;
use crate::curve::Curve;
use crate::data::class::{Class, Direction, PerClass};
use crate::data::count::Count;
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel;
use crate::stat::calibration::{sums, Assessment, Calibration, Smooth, METRICS};
use crate::stat::logistic::{invert, quadratic, Fit, Matrix, Model};
use crate::stat::risks::{losses, Risks};
use crate::stat::spline::place_knots;
use crate::stat::{groups, isotonic, Influence};
use crate::sweep::ranking::Ranking;
use crate::sweep::Steps;

const BAND_POINTS: usize = 101;
const BARS: usize = 50;

pub struct Validation {
    pub calibration: Calibration,
    pub found: Assessment,
    /// Of each metric. NaN where no formula gives one.
    pub variances: [Covariance; METRICS],
    /// The Brier score's miscalibration, discrimination and uncertainty.
    pub decomposition: [f64; 3],
    pub band: Band,
    pub groups: Vec<Group>,
    /// The middle of each bar of a histogram, and each class's share there.
    pub bars: [(f64, PerClass<f64>); BARS],
}

/// The smooth curve. It has no points if there is none.
#[derive(Default)]
pub struct Band {
    /// A risk, the log odds there, and their standard error.
    pub points: Vec<[f64; 3]>,
    /// Wald's statistic for the curve being the diagonal, and its degrees of freedom.
    pub departure: [f64; 2],
}

/// Neighbouring risks.
pub struct Group {
    pub mass: f64,
    pub expected: f64,
    pub observed: f64,
    /// Of a binomial share that is as precise as `observed`.
    pub trials: f64,
    pub variance: Covariance,
}

fn only(variance: f64) -> Covariance {
    Covariance {
        across: variance,
        ..Covariance::default()
    }
}

impl Validation {
    /// Of each class's risks, for observations that count for one each.
    pub fn of_plain(risks: PerClass<&[f64]>, groups: usize) -> Result<Self> {
        let mut steps = Steps::new(risks, Direction::CasesHigher)?;
        let risks = Risks::new(std::mem::take(&mut steps.scores))?;
        Self::new(risks, &steps.curve(), &steps.curve(), None, groups)
    }

    pub fn of_rows(sample: &Sample, groups: usize) -> Result<Self> {
        let ranking = Ranking::new(sample.scores, Direction::CasesHigher)?;
        let tally = ranking.weigh(sample)?;
        let counted = ranking.tally(|row| sample.classes[row].only(sample.count(row)))?;
        let (risks, cohort) = (Risks::new(ranking.scores)?, Cohort::unless_simple(sample)?);
        let cohort = cohort.as_ref();
        let mut report = Self::new(risks, &tally.curve(), &counted.curve(), cohort, groups)?;
        if let Some((cohort, censoring)) = cohort.zip(sample.censoring) {
            let all = Sample {
                weights: censoring.weights,
                ..*sample
            };
            report.expect_from(&all, cohort)?;
        }
        Ok(report)
    }

    /// Censoring hides outcomes but no risks, so the expected share is the mean of `all` the rows.
    fn expect_from(&mut self, all: &Sample, cohort: &Cohort) -> Result<()> {
        let of_row = |row: usize| [all.mass(row), all.mass(row) * all.scores[row]];
        let [mass, risks] = sums(0..all.rows(), of_row);
        self.found.means.expected = risks / mass;
        let means = self.found.means;
        let observed = |row: usize| f64::from(all.classes[row] as u8) - means.observed;
        let mut errors = ByRow(|row| observed(row) / means.mass).influence(cohort.sample)?;
        cohort.design.weigh(&mut errors)?;
        parallel::update(&mut errors, |row, observed| {
            let expected = all.weight(row) * (all.scores[row] - means.expected) / mass;
            (observed - means.observed / means.expected * expected) / means.expected
        });
        let errors = cohort.design.gather(errors)?;
        self.variances[3] = cohort.covariance(&errors, &errors);
        Ok(())
    }

    /// `counted` is the curve without its weights.
    fn new(
        risks: Risks,
        curve: &impl Curve,
        counted: &impl Curve,
        cohort: Option<&Cohort>,
        groups: usize,
    ) -> Result<Self> {
        let calibration = Calibration {
            knots: place_knots(counted, &risks.logits),
            observations: counted.sizes().controls + counted.sizes().cases,
            risks,
        };
        let (found, risks) = (calibration.assess(curve)?, &calibration.risks);
        let study = Study {
            risks,
            found: &found,
            cohort,
        };
        let bounds = groups::bounds(curve, groups)?;
        let groups = bounds.windows(2).map(|ends| study.group(ends[0], ends[1]));
        Ok(Self {
            variances: study.variances()?,
            decomposition: study.decomposition()?,
            band: match &found.smooth {
                Smooth::Spline(fit) => study.band(&**fit)?,
                Smooth::Line(fit) => study.band(fit)?,
                _ => Band::default(),
            },
            groups: memory::try_collect(groups)?,
            bars: bars(curve, &risks.values),
            calibration,
            found,
        })
    }
}

/// Without a `cohort` the observations are simple, and the fits have the variances of `glm()`.
struct Study<'a> {
    risks: &'a Risks,
    found: &'a Assessment,
    cohort: Option<&'a Cohort<'a>>,
}

impl Study<'_> {
    fn variances(&self) -> Result<[Covariance; METRICS]> {
        let mut variances = [only(f64::NAN); METRICS];
        match self.cohort {
            None => variances[..4].copy_from_slice(&self.simple_variances().map(only)),
            Some(cohort) => {
                for (metric, variance) in variances[..4].iter_mut().enumerate() {
                    *variance = cohort.variance(|row| {
                        let (risk, class) = (cohort.sample.scores[row], cohort.sample.classes[row]);
                        let (outcome, loss) =
                            (f64::from(class as u8), losses(risk)[class as usize]);
                        self.found.means.influences(risk, outcome, loss)[metric]
                    })?;
                }
            }
        }
        if let Some(fit) = &self.found.shift {
            variances[4] = self.covariances(fit)?[0][0];
        }
        if let Some(fit) = &self.found.line {
            variances[5] = self.covariances(fit)?[1][1];
        }
        Ok(variances)
    }

    fn simple_variances(&self) -> [f64; 4] {
        let (means, masses) = (self.found.means, &self.found.masses);
        let squares = sums(0..masses.len(), |step| {
            let [controls, cases] = [0, 1].map(|class| {
                let (mass, loss) = (masses[step][class], self.risks.losses[step][class]);
                let loss = if mass > 0.0 { loss } else { 0.0 };
                let influences = means.influences(self.risks.values[step], class as f64, loss);
                influences.map(|influence| mass * influence * influence)
            });
            from_fn(|metric| controls[metric] + cases[metric])
        });
        squares.map(|sum| sum * means.mass / (means.mass - 1.0))
    }

    fn covariances<M: Model<K>, const K: usize>(
        &self,
        fit: &Fit<M, K>,
    ) -> Result<[[Covariance; K]; K]> {
        let Some(cohort) = self.cohort else {
            return Ok(fit.inverse.map(|row| row.map(only)));
        };
        let errors = memory::try_collect((0..K).map(|coefficient| {
            cohort.errors(|row| {
                let logit = self.risks.logit(cohort.sample.scores[row]);
                fit.influence(
                    coefficient,
                    logit,
                    cohort.sample.classes[row] == Class::Case,
                )
            })
        }))?;
        Ok(from_fn(|i| {
            from_fn(|j| cohort.covariance(&errors[i], &errors[j]))
        }))
    }

    /// After Dimitriadis, Gneiting and Jordan (2021).
    fn decomposition(&self) -> Result<[f64; 3]> {
        let means = self.found.means;
        let recalibrated = isotonic::squared_error(&self.found.masses)? / means.mass;
        let above = |score: f64| (score - recalibrated).max(0.0);
        let uncertainty = means.uncertainty();
        Ok([above(means.brier), above(uncertainty), uncertainty])
    }

    fn band<M: Model<K>, const K: usize>(&self, fit: &Fit<M, K>) -> Result<Band> {
        let covariance: Matrix<K> = self.covariances(fit)?.map(|row| row.map(Covariance::total));
        let values = &self.risks.values;
        let (low, high) = (values[0], values[values.len() - 1]);
        let point = |i: usize| {
            let risk = high.min(low + (high - low) * i as f64 / (BAND_POINTS - 1) as f64);
            let logit = self.risks.logit(risk);
            let variance = quadratic(&covariance, fit.model.terms(logit));
            [risk, fit.log_odds(logit), variance.max(0.0).sqrt()]
        };
        let gaps = from_fn(|i| fit.coefficients[i] - fit.model.identity()[i]);
        let statistic = invert(covariance).map_or(f64::NAN, |inverse| quadratic(&inverse, gaps));
        Ok(Band {
            points: (0..BAND_POINTS).map(point).collect(),
            departure: [statistic, K as f64],
        })
    }

    /// The steps between two points.
    fn group(&self, start: usize, end: usize) -> Result<Group> {
        let values = &self.risks.values;
        let [mass, cases, expected] = sums(start..end, |step| {
            let [controls, cases] = self.found.masses[step];
            [controls + cases, cases, (controls + cases) * values[step]]
        });
        let observed = cases / mass;
        let (mut trials, mut variance) = (mass, Covariance::default());
        if let Some(cohort) = self.cohort {
            let (sample, range) = (cohort.sample, values[start]..=values[end - 1]);
            let holds = |row: usize| range.contains(&sample.scores[row]);
            let residual = |row: usize| f64::from(sample.classes[row] as u8) - observed;
            variance = cohort.variance(|row| f64::from(holds(row)) * residual(row) / mass)?;
            trials = if variance.total() > 1e-25 {
                observed * (1.0 - observed) / variance.total()
            } else {
                cohort.design.effective_size(holds)?
            };
        }
        Ok(Group {
            mass,
            expected: expected / mass,
            observed,
            trials,
            variance,
        })
    }
}

/// Bars of equal width from zero to the highest risk.
fn bars(curve: &impl Curve, risks: &[f64]) -> [(f64, PerClass<f64>); BARS] {
    let width = risks[risks.len() - 1] / BARS as f64;
    let below = |edge: usize| {
        let is_below = |&risk: &f64| edge == BARS || risk < width * edge as f64;
        let point = risks.partition_point(is_below);
        curve.below(point).map(Count::to_f64)
    };
    from_fn(|bar| {
        let held = (below(bar + 1) - below(bar)).zip(curve.sizes());
        let shares = held.map(|(held, size)| held / size);
        (width * (bar as f64 + 0.5), shares)
    })
}
