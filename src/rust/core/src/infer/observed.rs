//! The events that a group of censored rows has by the horizon, from that group's own follow-up.
//!
//! Weighting a group's cases by its own censoring gives its Kaplan-Meier risk or, where events
//! compete, its Aalen-Johansen risk.

use crate::data::censoring::{into_corrections, into_weights, Censoring, Leaving};
use crate::data::class::Class;
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel;

/// Some of a censored sample's rows.
pub struct Observed {
    /// Of the rows themselves, whatever became of them.
    pub mass: f64,
    /// That mass times the group's risk.
    pub events: f64,
    /// What one observation of each row of the sample adds to the `events`.
    pub gains: Vec<f64>,
}

impl Observed {
    pub fn new(
        sample: &Sample,
        censoring: &Censoring,
        holds: impl Fn(usize) -> bool + Sync,
    ) -> Result<Self> {
        let weight = |row| f64::from(holds(row)) * censoring.weight(row);
        let mut weights = censoring.sums(|row| sample.count(row) * weight(row))?;
        let mass = weights.iter().sum();
        into_weights(&mut weights);
        let event = |row: usize| {
            let is_case = sample.classes[row] == Class::Case;
            f64::from(is_case) * weight(row) * weights[censoring.exit(row)]
        };
        let mut exits = censoring.sums(|row| Leaving {
            mass: sample.count(row) * weight(row),
            error: sample.count(row) * event(row),
        })?;
        let events = exits.iter().map(|exit| exit.error).sum::<f64>().min(mass);
        into_corrections(&mut exits);
        let mut gains = memory::zeroed(sample.rows())?;
        parallel::fill(&mut gains, |row| {
            event(row) + weight(row) * exits[censoring.exit(row)].error
        });
        Ok(Self {
            mass,
            events,
            gains,
        })
    }
}
