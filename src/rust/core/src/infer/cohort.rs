//! Variances in a cohort, where the number of cases is left to chance too.

use super::design::{unbiased, Covariance, Design, Errors};
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel;
use crate::stat::Influence;

/// The influence that a function gives each row. One without mass has none, even if it is infinite.
pub struct ByRow<F>(pub F);

impl<F: Fn(usize) -> f64 + Send + Sync> Influence for ByRow<F> {
    fn influence(&self, sample: &Sample) -> Result<Vec<f64>> {
        let mut influence = memory::zeroed(sample.rows())?;
        parallel::fill(&mut influence, |row| {
            if sample.mass(row) > 0.0 {
                self.0(row)
            } else {
                0.0
            }
        });
        Ok(influence)
    }
}

/// A sample with its design.
pub struct Cohort<'a> {
    pub sample: &'a Sample<'a>,
    pub design: Design<'a>,
    /// The clusters, or else the observations, censored ones too.
    units: f64,
}

impl<'a> Cohort<'a> {
    /// `None` for observations of equal weight, whose variances have closed forms.
    pub fn unless_simple(sample: &'a Sample<'a>) -> Result<Option<Self>> {
        if sample.weights.is_none() && sample.clusters.is_none() {
            return Ok(None);
        }
        let design = Design::new(sample)?;
        let units = design.units();
        Ok(Some(Self {
            sample,
            design,
            units,
        }))
    }

    pub fn errors(&self, of_row: impl Fn(usize) -> f64 + Send + Sync) -> Result<Errors> {
        self.design.errors(ByRow(of_row).influence(self.sample)?)
    }

    /// One mean was estimated from all the units, not one from each class's.
    pub fn covariance(&self, a: &Errors, b: &Errors) -> Covariance {
        let scale = unbiased(self.units);
        let Covariance { within, across } = self.design.products(a, b);
        Covariance {
            within: within.map(|part| part * scale),
            across: across * scale,
        }
    }

    pub fn variance(&self, of_row: impl Fn(usize) -> f64 + Send + Sync) -> Result<Covariance> {
        let errors = self.errors(of_row)?;
        Ok(self.covariance(&errors, &errors))
    }
}
