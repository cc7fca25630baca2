//! How rows came into the sample, where they are not one independent observation each.

use crate::class::{Class, PerClass};

/// Columns that describe each class's rows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sampling<'a> {
    /// The observations that a row stands for.
    pub counts: Option<PerClass<&'a [f64]>>,
    /// The sampling weight of each of those observations.
    pub weights: Option<PerClass<&'a [f64]>>,
    /// The cluster of a row, numbered from zero.
    pub clusters: Option<PerClass<&'a [u32]>>,
}

impl Sampling<'_> {
    /// Whether every row counts for one in the estimates.
    pub fn is_unweighted(&self) -> bool {
        self.counts.is_none() && self.weights.is_none()
    }

    #[inline]
    pub fn count(&self, class: Class, row: usize) -> f64 {
        self.counts.map_or(1.0, |counts| counts[class][row])
    }

    #[inline]
    pub fn weight(&self, class: Class, row: usize) -> f64 {
        self.weights.map_or(1.0, |weights| weights[class][row])
    }

    /// What a row counts for in the estimates.
    #[inline]
    pub fn mass(&self, class: Class, row: usize) -> f64 {
        self.count(class, row) * self.weight(class, row)
    }

    /// One more than the highest cluster number.
    pub fn cluster_limit(&self) -> usize {
        let ids = self
            .clusters
            .iter()
            .flat_map(|ids| [ids.controls, ids.cases]);
        ids.flatten()
            .max()
            .map_or(0, |&highest| highest as usize + 1)
    }
}
