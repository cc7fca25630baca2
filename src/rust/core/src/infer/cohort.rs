//! Variances in a cohort, where the number of cases is left to chance too.

use super::design::{Covariance, Design, Errors};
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
}

impl<'a> Cohort<'a> {
    pub fn new(sample: &'a Sample<'a>) -> Result<Self> {
        let design = Design::new(sample)?;
        Ok(Self { sample, design })
    }

    /// `None` for observations of equal weight, whose variances have closed forms.
    pub fn unless_simple(sample: &'a Sample<'a>) -> Result<Option<Self>> {
        let is_simple = sample.weights.is_none() && sample.clusters.is_none();
        (!is_simple).then(|| Self::new(sample)).transpose()
    }

    pub fn errors(&self, of_row: impl Fn(usize) -> f64 + Send + Sync) -> Result<Errors> {
        self.design.errors(ByRow(of_row).influence(self.sample)?)
    }

    pub fn covariance(&self, a: &Errors, b: &Errors) -> Covariance {
        let products = self.design.products(a, b);
        self.design.scale_as_cohort().apply(products)
    }

    pub fn variance(&self, of_row: impl Fn(usize) -> f64 + Send + Sync) -> Result<Covariance> {
        let errors = self.errors(of_row)?;
        Ok(self.covariance(&errors, &errors))
    }
}
