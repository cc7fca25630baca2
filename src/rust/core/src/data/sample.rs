//! The complete rows of one marker, in the user's order.

use super::censoring::Censoring;
use super::class::{Class, Direction, PerClass};
use crate::memory::{self, Result};
use crate::parallel;
use crate::simd::vectorised;

/// Every column has a value for each row.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    pub scores: &'a [f64],
    pub direction: Direction,
    pub classes: &'a [Class],
    /// The observations that a row stands for.
    pub counts: Option<&'a [f64]>,
    /// The sampling weight of each of those observations.
    pub weights: Option<&'a [f64]>,
    /// The cluster of a row, numbered from zero without gaps.
    pub clusters: Option<&'a [u32]>,
    /// With it, `weights` include the censoring weights, and rows of neither class have none.
    pub censoring: Option<Censoring<'a>>,
}

/// Whether some values can be counts, weights or masses.
pub fn are_amounts(values: &[f64]) -> bool {
    let is_amount = |all, value| all & (0.0..f64::INFINITY).contains(value);
    vectorised!(values.iter().fold(true, is_amount))
}

impl<'a> Sample<'a> {
    /// Rows that are one independent observation each.
    pub fn new(scores: &'a [f64], direction: Direction, classes: &'a [Class]) -> Self {
        Self {
            scores,
            direction,
            classes,
            counts: None,
            weights: None,
            clusters: None,
            censoring: None,
        }
    }

    pub fn rows(&self) -> usize {
        self.scores.len()
    }

    /// Whether every row counts for one in the estimates.
    pub fn is_unweighted(&self) -> bool {
        self.counts.is_none() && self.weights.is_none()
    }

    #[inline]
    pub fn count(&self, row: usize) -> f64 {
        self.counts.map_or(1.0, |counts| counts[row])
    }

    #[inline]
    pub fn weight(&self, row: usize) -> f64 {
        self.weights.map_or(1.0, |weights| weights[row])
    }

    /// What a row counts for in the estimates.
    #[inline]
    pub fn mass(&self, row: usize) -> f64 {
        self.count(row) * self.weight(row)
    }

    /// A row's mass as a control and as a case, of which one is zero.
    #[inline]
    pub fn masses(&self, row: usize) -> PerClass<f64> {
        self.classes[row].only(self.mass(row))
    }

    /// Whether a row's score is at or past a threshold, on the cases' side.
    #[inline]
    pub fn is_positive(&self, row: usize, threshold: f64) -> bool {
        self.direction.orient(self.scores[row]) >= self.direction.orient(threshold)
    }

    /// The observations of each class.
    pub fn observations(&self) -> PerClass<f64> {
        if self.is_unweighted() {
            let cases = vectorised!(self.classes.iter().map(|&class| class as u32).sum::<u32>());
            return PerClass::new(self.rows() as u32 - cases, cases).map(f64::from);
        }
        parallel::sum(self.rows(), |row| {
            self.classes[row].only(f64::from(self.weight(row) > 0.0) * self.count(row))
        })
    }

    /// The classes that each cluster holds. `None` without clusters.
    pub fn cluster_classes(&self) -> Result<Option<Vec<[bool; 2]>>> {
        let Some(ids) = self.clusters else {
            return Ok(None);
        };
        let count = ids.iter().max().map_or(0, |&highest| highest as usize + 1);
        let mut holds = memory::zeroed::<[bool; 2]>(count)?;
        for (row, (&id, &class)) in ids.iter().zip(self.classes).enumerate() {
            holds[id as usize][class as usize] |= self.weight(row) > 0.0;
        }
        Ok(Some(holds))
    }
}
