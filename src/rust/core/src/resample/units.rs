//! What a bootstrap draws: rows, the observations that they count, or clusters.

use std::ops::Range;

use crate::data::class::Class;
use crate::data::sample::Sample;
use crate::memory::{self, Result};

/// Which units are drawn apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strata {
    None,
    /// The classes. Of clusters: those of controls only, of cases only, and of both.
    Classes,
    /// The cases are one unit, which is always drawn.
    FixedCases,
}

/// Units numbered stratum by stratum, and within one in the order of the rows.
pub struct Units {
    /// The number of units in each stratum.
    sizes: Vec<usize>,
    /// The unit of each row.
    pub of_row: Vec<u32>,
    /// The observations that each unit stands for, if not one. They are drawn one by one.
    pub repeats: Option<Vec<f64>>,
}

impl Units {
    /// Rows that are a unit each, and lie in these strata.
    pub fn of_rows(strata: impl ExactSizeIterator<Item = usize> + Clone) -> Result<Self> {
        let mut sizes = memory::zeroed::<usize>(strata.clone().max().map_or(0, |last| last + 1))?;
        strata.clone().for_each(|stratum| sizes[stratum] += 1);
        let mut units = Self {
            sizes,
            of_row: Vec::new(),
            repeats: None,
        };
        let mut numbers: Vec<_> = units.strata().collect();
        let number = |stratum: usize| numbers[stratum].next().expect("counted") as u32;
        units.of_row = memory::collect(strata.map(number))?;
        Ok(units)
    }

    pub fn new(sample: &Sample, strata: Strata) -> Result<Self> {
        let apart = usize::from(strata != Strata::None);
        if let Some((ids, holds)) = sample.clusters.zip(sample.cluster_classes()?) {
            let kind = |holds: &[bool; 2]| usize::from(holds[0]) + 2 * usize::from(holds[1]);
            let clusters = Self::of_rows(holds.iter().map(|holds| apart * kind(holds)))?;
            let of_row = memory::collect(ids.iter().map(|&id| clusters.of_row[id as usize]))?;
            return Ok(Self { of_row, ..clusters });
        }
        let mut units = Self::of_rows(sample.classes.iter().map(|&class| apart * class as usize))?;
        if strata == Strata::FixedCases {
            let cases = units.sizes[Class::Control as usize] as u32;
            units
                .of_row
                .iter_mut()
                .for_each(|unit| *unit = cases.min(*unit));
            units.sizes[Class::Case as usize] = 1;
        } else if let Some(counts) = sample.counts {
            let repeats = units.repeats.insert(memory::zeroed(counts.len())?);
            for (&unit, &count) in units.of_row.iter().zip(counts) {
                repeats[unit as usize] = count;
            }
        }
        Ok(units)
    }

    pub fn count(&self) -> usize {
        self.sizes.iter().sum()
    }

    /// The units of each stratum.
    pub fn strata(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        self.sizes.iter().scan(0, |start, &size| {
            *start += size;
            Some(*start - size..*start)
        })
    }
}
