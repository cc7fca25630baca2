//! Patients followed over time, and the classes and weights that they have at a horizon.

use std::ops::Range;

use super::search::Sorted;
use super::Steps;
use crate::data::censoring::{into_weights, Censoring};
use crate::data::class::{Class, Direction, PerClass};
use crate::memory::{self, Result};
use crate::parallel;

/// How a row's follow-up ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Censored,
    Event,
    Competing,
}

/// Every column has a value for each row.
#[derive(Clone, Copy, Debug)]
pub struct FollowUp<'a> {
    pub times: &'a [f64],
    pub statuses: &'a [Status],
    pub counts: Option<&'a [f64]>,
    pub weights: Option<&'a [f64]>,
}

/// The time by which a case has had its event.
#[derive(Clone, Copy, Debug)]
pub struct Horizon {
    pub time: f64,
    /// Whether those with a competing event by then are controls, or are left out.
    pub keeps_competing: bool,
}

impl<'a> FollowUp<'a> {
    pub fn rows(&self) -> usize {
        self.times.len()
    }

    /// Writes each row's exit, as [`Censoring`] takes them.
    pub fn write_exits(&self, exits: &mut [u32]) -> Result<()> {
        let is_censored = |row: usize| self.statuses[row] == Status::Censored;
        let lost = parallel::try_map(parallel::chunks(0..self.rows()), |rows| {
            // Every time is written and only some are kept, to save a mispredicted branch.
            let (mut times, mut len) = (memory::zeroed(rows.len())?, 0);
            for row in rows {
                times[len] = self.times[row];
                len += usize::from(is_censored(row));
            }
            times.truncate(len);
            Ok(times)
        })?;
        let lost = memory::concat(&lost)?;
        let lost = Steps::new(PerClass::new(&lost, &[]), Direction::CasesHigher)?.scores;
        let class = |row| Class::BOTH[usize::from(is_censored(row))];
        let exit = |class, before| 2 * before as u32 + class as u32;
        let lost = Sorted {
            scores: &lost,
            direction: Direction::CasesHigher,
        };
        lost.locate(self.times, class, |lost, own| lost < own, exits, exit)
    }

    /// The censoring until a time. `None` if nobody is followed that far without an event.
    ///
    /// Those censored at that very time are known to have reached it.
    pub fn censoring(&self, exits: &'a [u32], time: f64) -> Option<Censoring<'a>> {
        let first_exit = |rows: Range<usize>| {
            let rows = self.times[rows.clone()].iter().zip(&exits[rows]);
            let exit = |(&own, &exit): (&f64, &u32)| {
                let reaches = (own > time) | ((own == time) & (exit % 2 == 1));
                exit | u32::from(!reaches).wrapping_neg()
            };
            rows.map(exit).fold(u32::MAX, u32::min)
        };
        let exit = Some(parallel::reduce(0..self.rows(), first_exit, u32::min))
            .filter(|&exit| exit < u32::MAX)?;
        Some(Censoring {
            exits,
            last: exit / 2 * 2,
            weights: self.weights,
        })
    }

    /// The censoring weight of each exit.
    pub fn exit_weights(&self, censoring: &Censoring) -> Result<Vec<f64>> {
        let count = |row: usize| self.counts.map_or(1.0, |counts| counts[row]);
        let mut masses = censoring.sums(|row| count(row) * censoring.weight(row))?;
        into_weights(&mut masses);
        Ok(masses)
    }

    /// The censoring over all the follow-up.
    pub fn whole_censoring(&self, exits: &'a [u32]) -> Censoring<'a> {
        Censoring {
            exits,
            last: exits
                .iter()
                .max()
                .map_or(0, |exit| exit.next_multiple_of(2)),
            weights: self.weights,
        }
    }

    /// The chance of staying uncensored until just before each row's time, and then through each
    /// of some `times`.
    pub fn staying(&self, exits: &'a [u32], times: &[f64]) -> Result<[Vec<f64>; 2]> {
        let weights = self.exit_weights(&self.whole_censoring(exits))?;
        let chance = |exit: u32| match weights[exit as usize / 2 * 2] {
            0.0 => 0.0,
            weight => weight.recip(),
        };
        let through = |&time: &f64| {
            let ended = self.times.iter().zip(exits).filter(|(&own, _)| own <= time);
            chance(ended.map(|(_, exit)| exit + 1).max().unwrap_or(0))
        };
        Ok([
            memory::collect(exits.iter().map(|&exit| chance(exit)))?,
            memory::collect(times.iter().map(through))?,
        ])
    }

    /// The observations, and those of them that have had the event by a time.
    pub fn count_events(&self, time: f64) -> [f64; 2] {
        let count = |row: usize| self.counts.map_or(1.0, |counts| counts[row]);
        let horizon = Horizon {
            time,
            keeps_competing: true,
        };
        let sizes: PerClass<f64> =
            parallel::sum(self.rows(), |row| self.class(row, horizon).only(count(row)));
        [sizes.controls + sizes.cases, sizes.cases]
    }

    /// Rows that are censored before the horizon, or left out, are controls without weight.
    #[inline]
    pub fn class(&self, row: usize, horizon: Horizon) -> Class {
        let is_case = (self.statuses[row] == Status::Event) & (self.times[row] <= horizon.time);
        Class::BOTH[usize::from(is_case)]
    }

    /// Writes each row's sampling weight times its censoring weight.
    pub fn write_weights(
        &self,
        censoring: &Censoring,
        horizon: Horizon,
        weights: &mut [f64],
    ) -> Result<()> {
        let of_exit = self.exit_weights(censoring)?;
        parallel::fill(weights, |row| {
            let is_left_out = !horizon.keeps_competing
                && (self.statuses[row] == Status::Competing) & (self.times[row] <= horizon.time);
            f64::from(!is_left_out) * censoring.weight(row) * of_exit[censoring.exit(row)]
        });
        Ok(())
    }
}
