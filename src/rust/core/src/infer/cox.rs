//! The calibration slope of a Cox model on log(-log(1 - risk)), with follow-up cut at the horizon
//! (McLernon and others, 2023). Tied events count by Efron's method.

use super::design::{Covariance, Design};
use super::estimate::Estimate;
use crate::data::class::{Class, Direction};
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel;
use crate::sweep::ranking::Ranking;

/// More tied events than this are taken in so many equal parts.
const MOST_PARTS: f64 = 1e5;

/// A sample's rows in the order of their times. Its cases are the events.
struct Model<'a> {
    sample: &'a Sample<'a>,
    ranking: Ranking,
    /// Centred, and in the order of the times.
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
struct Row {
    x: f64,
    mass: f64,
    /// The observations that have their event here.
    events: f64,
}

/// One time's share of the partial likelihood.
#[derive(Clone, Copy, Default)]
struct Moment {
    score: f64,
    information: f64,
    /// The baseline hazard's step, and the mean of those at risk.
    hazard: f64,
    mean: f64,
}

/// NaN if the slope has no finite estimate. `sample` has only its sampling weights. Without those
/// or clusters the variance is the model's, and otherwise it is the sandwich.
pub fn slope(sample: &Sample, times: &[f64]) -> Result<Estimate> {
    let (model, design) = (Model::new(sample, times)?, Design::new(sample)?);
    let Some((slope, information)) = model.fit() else {
        return Ok(Estimate::new(
            f64::NAN,
            Covariance::whole(f64::NAN),
            design.units,
        ));
    };
    let variance = if sample.weights.is_none() && sample.clusters.is_none() {
        Covariance::whole(information.recip())
    } else {
        let errors = design.errors(model.influence(slope, information)?)?;
        design
            .scale_as_cohort()
            .apply(design.products(&errors, &errors))
    };
    Ok(Estimate::new(slope, variance, design.units))
}

impl<'a> Model<'a> {
    fn new(sample: &'a Sample<'a>, times: &[f64]) -> Result<Self> {
        let ranking = Ranking::new(times, Direction::CasesHigher)?;
        let mut xs = memory::zeroed::<f64>(sample.rows())?;
        parallel::fill(&mut xs, |row| (-(-sample.scores[row]).ln_1p()).ln());
        let centre = xs.iter().sum::<f64>() / xs.len() as f64;
        let row = |&row: &u32| {
            let row = row as usize;
            Row {
                x: xs[row] - centre,
                mass: sample.mass(row),
                events: f64::from(sample.classes[row] == Class::Case) * sample.count(row),
            }
        };
        let rows = memory::collect(ranking.order.iter().map(row))?;
        Ok(Self {
            sample,
            ranking,
            rows,
        })
    }

    /// From the last time back to the first.
    fn moments(&self, slope: f64) -> impl Iterator<Item = Moment> + '_ {
        let mut at_risk = [0.0; 3];
        (0..self.ranking.scores.len()).rev().map(move |time| {
            let (mut ending, mut count, mut mass, mut sum) = ([0.0; 3], 0.0, 0.0, 0.0);
            for row in &self.rows[self.ranking.ranks_of(time)] {
                let (risk, is_event) = (
                    row.mass * (slope * row.x).exp(),
                    f64::from(row.events > 0.0),
                );
                for (power, term) in [risk, risk * row.x, risk * row.x * row.x]
                    .into_iter()
                    .enumerate()
                {
                    at_risk[power] += term;
                    ending[power] += is_event * term;
                }
                count += row.events;
                mass += is_event * row.mass;
                sum += is_event * row.mass * row.x;
            }
            let mut moment = Moment {
                score: sum,
                hazard: mass / at_risk[0],
                mean: at_risk[1] / at_risk[0],
                information: 0.0,
            };
            let parts = count.min(MOST_PARTS);
            for part in 0..parts as usize {
                let left = |power: usize| at_risk[power] - part as f64 / parts * ending[power];
                let mean = left(1) / left(0);
                moment.score -= mass / parts * mean;
                moment.information += mass / parts * (left(2) / left(0) - mean * mean);
            }
            moment
        })
    }

    /// The slope and its information, by Newton's method with bounded steps.
    fn fit(&self) -> Option<(f64, f64)> {
        let (mut slope, mut low, mut high) = (1.0, f64::NEG_INFINITY, f64::INFINITY);
        for _ in 0..60 {
            let add = |(score, information), own: Moment| {
                (score + own.score, information + own.information)
            };
            let (score, information): (f64, f64) = self.moments(slope).fold((0.0, 0.0), add);
            if information.is_nan() || information <= 1e-12 {
                return None;
            }
            let step = score / information;
            if step.abs() < 1e-9 {
                return Some((slope + step, information));
            }
            *(if step > 0.0 { &mut low } else { &mut high }) = slope;
            slope += step.clamp(-2.0, 2.0);
            if slope <= low || slope >= high {
                slope = (low + high) / 2.0;
            }
        }
        None
    }

    /// Each row's score residual over the information, with Breslow's hazard.
    fn influence(&self, slope: f64, information: f64) -> Result<Vec<f64>> {
        let moments = memory::gather(self.moments(slope))?;
        let mut influence = memory::zeroed(self.sample.rows())?;
        let (mut hazard, mut weighted) = (0.0, 0.0);
        for (time, moment) in moments.iter().rev().enumerate() {
            hazard += moment.hazard;
            weighted += moment.hazard * moment.mean;
            for rank in self.ranking.ranks_of(time) {
                let Row { x, events, .. } = self.rows[rank];
                let own = f64::from(events > 0.0) * (x - moment.mean);
                let expected = (slope * x).exp() * (x * hazard - weighted);
                influence[self.ranking.order[rank] as usize] = (own - expected) / information;
            }
        }
        Ok(influence)
    }
}
