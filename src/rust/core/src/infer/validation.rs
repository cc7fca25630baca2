//! All that is reported of a sample's calibration: the metrics' variances, and what the plot shows.

use std::array::from_fn;

use std::ops::RangeInclusive;

use super::cohort::{ByRow, Cohort};
use super::design::{Covariance, Errors, Units};
use super::estimate::{Estimate, Measured};
use super::observed::Observed;
use crate::curve::Curve;
use crate::data::censoring::Censoring;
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
    /// The variances are NaN where no formula gives one.
    pub metrics: [Estimate; METRICS],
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
    pub observed: Estimate,
    /// Of a binomial share that is as precise as `observed`.
    pub trials: f64,
}

/// The metrics that have an influence come first. ICI and E90 follow them.
pub const SMOOTH_METRICS: usize = 6;

impl Validation {
    /// Of each class's risks, for observations that count for one each.
    pub fn of_plain(risks: PerClass<&[f64]>, groups: usize) -> Result<Self> {
        let mut steps = Steps::new(risks, Direction::CasesHigher)?;
        let risks = Risks::new(std::mem::take(&mut steps.scores))?;
        let curve = steps.curve();
        Self::new(risks, [&curve, &curve, &curve], None, groups)
    }

    pub fn of_rows(sample: &Sample, groups: usize) -> Result<Self> {
        let ranking = Ranking::new(sample.scores, Direction::CasesHigher)?;
        let tally = ranking.weigh(sample)?;
        let counted = ranking.tally(|row| sample.classes[row].only(sample.count(row)))?;
        let people = before_censoring(sample)
            .map(|all| ranking.weigh(&all))
            .transpose()?;
        let (risks, cohort) = (Risks::new(ranking.scores)?, Cohort::unless_simple(sample)?);
        let people = people.as_ref().unwrap_or(&tally);
        let curves = [&tally.curve(), &people.curve(), &counted.curve()];
        Self::new(risks, curves, cohort.as_ref(), groups)
    }

    /// The first metrics with their units' errors, for comparing them with another model's.
    pub fn measure<'a>(sample: &'a Sample<'a>) -> Result<Vec<Measured<'a>>> {
        let (report, cohort) = (Self::of_rows(sample, 1)?, Cohort::new(sample)?);
        let study = Study {
            risks: &report.calibration.risks,
            found: &report.found,
            cohort: Some(&cohort),
        };
        let (design, values) = (cohort.design, report.found.metrics());
        parallel::try_map(0..SMOOTH_METRICS, |metric| {
            let errors = study.errors(&cohort, metric)?;
            Ok(Measured::new(
                values[metric],
                design,
                errors,
                design.scale_as_cohort(),
            ))
        })
    }

    /// `people` is the curve without its censoring weights, and `counted` without any weights.
    fn new(
        risks: Risks,
        [curve, people, counted]: [&impl Curve; 3],
        cohort: Option<&Cohort>,
        groups: usize,
    ) -> Result<Self> {
        let calibration = Calibration {
            knots: place_knots(counted, &risks.logits),
            observations: counted.sizes().controls + counted.sizes().cases,
            risks,
        };
        let (mut found, risks) = (calibration.assess(curve)?, &calibration.risks);
        if let Some(all) = cohort.and_then(|cohort| before_censoring(cohort.sample)) {
            let [mass, risks] = sums(0..all.rows(), |row| {
                [all.mass(row), all.mass(row) * all.scores[row]]
            });
            found.means.expected = risks / mass;
        }
        let study = Study {
            risks,
            found: &found,
            cohort,
        };
        let bounds = groups::bounds(people, groups)?;
        let groups = bounds.windows(2).map(|ends| study.group(ends[0], ends[1]));
        Ok(Self {
            metrics: study.metrics()?,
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

/// Censoring hides outcomes but no risks, so the expected share is the mean risk of these rows.
pub fn before_censoring<'a>(sample: &Sample<'a>) -> Option<Sample<'a>> {
    sample.censoring.map(|censoring| Sample {
        weights: censoring.weights,
        ..*sample
    })
}

/// Without a `cohort` the observations are simple, and the fits have the variances of `glm()`.
struct Study<'a> {
    risks: &'a Risks,
    found: &'a Assessment,
    cohort: Option<&'a Cohort<'a>>,
}

impl Study<'_> {
    fn units(&self) -> Units {
        self.cohort
            .map(|cohort| cohort.design.units)
            .unwrap_or_default()
    }

    fn metrics(&self) -> Result<[Estimate; METRICS]> {
        let mut variances = [Covariance::whole(f64::NAN); METRICS];
        if let Some(cohort) = self.cohort {
            for (metric, variance) in variances[..SMOOTH_METRICS].iter_mut().enumerate() {
                let errors = self.errors(cohort, metric)?;
                *variance = cohort.covariance(&errors, &errors);
            }
        } else {
            variances[..4].copy_from_slice(&self.simple_variances().map(Covariance::whole));
            let shift = self
                .found
                .shift
                .as_ref()
                .map(|fit| self.shift_variance(fit));
            let slope = self.found.line.as_ref().map(|fit| fit.inverse[1][1]);
            [variances[4], variances[5]] =
                [shift, slope].map(|own| Covariance::whole(own.unwrap_or(f64::NAN)));
        }
        let values = self.found.metrics();
        Ok(from_fn(|i| {
            Estimate::new(values[i], variances[i], self.units())
        }))
    }

    /// What each unit adds to the error of a metric. NaN for a fit that failed.
    fn errors(&self, cohort: &Cohort, metric: usize) -> Result<Errors> {
        let (sample, found) = (cohort.sample, self.found);
        match (metric, &found.shift, &found.line, before_censoring(sample)) {
            (3, _, _, Some(all)) => self.ratio_errors(cohort, &all),
            (0..4, ..) => cohort.errors(|row| {
                let (risk, class) = (sample.scores[row], sample.classes[row]);
                let loss = losses(risk)[class as usize];
                found.means.influences(risk, f64::from(class as u8), loss)[metric]
            }),
            (4, Some(fit), ..) => self.fit_errors(cohort, fit, 0),
            (5, _, Some(fit), _) => self.fit_errors(cohort, fit, 1),
            _ => cohort.errors(|_| f64::NAN),
        }
    }

    /// Of observed over expected, where `all` the rows have a risk but only some an outcome.
    fn ratio_errors(&self, cohort: &Cohort, all: &Sample) -> Result<Errors> {
        let (means, mass) = (
            self.found.means,
            parallel::sum(all.rows(), |row| all.mass(row)),
        );
        let observed = |row: usize| f64::from(all.classes[row] as u8) - means.observed;
        let mut errors = ByRow(|row| observed(row) / means.mass).influence(cohort.sample)?;
        cohort.design.weigh(&mut errors)?;
        parallel::update(&mut errors, |row, observed| {
            let expected = all.weight(row) * (all.scores[row] - means.expected) / mass;
            (observed - means.observed / means.expected * expected) / means.expected
        });
        cohort.design.gather(errors)
    }

    fn fit_errors<M: Model<K>, const K: usize>(
        &self,
        cohort: &Cohort,
        fit: &Fit<M, K>,
        coefficient: usize,
    ) -> Result<Errors> {
        cohort.errors(|row| {
            let logit = self.risks.logit(cohort.sample.scores[row]);
            let is_case = cohort.sample.classes[row] == Class::Case;
            fit.influence(coefficient, logit, is_case)
        })
    }

    /// The intercept's model takes the slope to be 1. Where the data reject that, its variance
    /// comes from the residuals and not from the model.
    fn shift_variance<M: Model<1>>(&self, fit: &Fit<M, 1>) -> f64 {
        let departs =
            |line: &Fit<_, 2>| (line.coefficients[1] - 1.0).powi(2) > 4.0 * line.inverse[1][1];
        if !self.found.line.as_ref().is_some_and(departs) {
            return fit.inverse[0][0];
        }
        let masses = &self.found.masses;
        let [squares] = sums(0..masses.len(), |step| {
            let square = |class: usize| {
                fit.influence(0, self.risks.logits[step], class == 1)
                    .powi(2)
            };
            [masses[step][0] * square(0) + masses[step][1] * square(1)]
        });
        squares * self.found.means.mass / (self.found.means.mass - 1.0)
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

    fn covariances<M: Model<K>, const K: usize>(&self, fit: &Fit<M, K>) -> Result<Matrix<K>> {
        let Some(cohort) = self.cohort else {
            return Ok(fit.inverse);
        };
        let errors = memory::try_collect((0..K).map(|i| self.fit_errors(cohort, fit, i)))?;
        Ok(from_fn(|i| {
            from_fn(|j| cohort.covariance(&errors[i], &errors[j]).total())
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
        let covariance = self.covariances(fit)?;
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
        let censored = self
            .cohort
            .and_then(|cohort| Some((cohort, cohort.sample.censoring?)));
        if let Some((cohort, censoring)) = censored {
            return censored_group(cohort, &censoring, values[start]..=values[end - 1]);
        }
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
            observed: Estimate::new(observed, variance, self.units()),
            trials,
        })
    }
}

/// The rows whose risks are in a `range`, with their own follow-up.
fn censored_group(
    cohort: &Cohort,
    censoring: &Censoring,
    range: RangeInclusive<f64>,
) -> Result<Group> {
    let sample = cohort.sample;
    let holds = |row: usize| range.contains(&sample.scores[row]);
    let weight = |row: usize| f64::from(holds(row)) * censoring.weight(row);
    let Observed {
        mass,
        events,
        mut gains,
    } = Observed::new(sample, censoring, holds)?;
    let risk = events / mass;
    parallel::update(&mut gains, |row, gain| (gain - risk * weight(row)) / mass);
    let errors = cohort.design.gather(gains)?;
    let variance = cohort.covariance(&errors, &errors);
    let trials = if variance.total() > 1e-25 && risk < 1.0 {
        risk * (1.0 - risk) / variance.total()
    } else {
        // Without a variance, only the rows whose outcome is known say how sure the risk is.
        cohort.design.effective_size(holds)?.max(1e-9)
    };
    let expected = parallel::sum(sample.rows(), |row| {
        weight(row) * sample.count(row) * sample.scores[row]
    });
    Ok(Group {
        mass,
        expected: expected / mass,
        observed: Estimate::new(risk, variance, cohort.design.units),
        trials,
    })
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
