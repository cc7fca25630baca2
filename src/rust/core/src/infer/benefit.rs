//! Whom a model treats at each threshold, which gives its net benefit (Vickers and Elkin, 2006).

use std::ops::Range;

use super::cohort::Cohort;
use super::design::Covariance;
use crate::data::class::PerClass;
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel;

/// The equal parts of the range of risks. A power of two, so that finding one's part is exact.
const CELLS: usize = 2048;
/// A risk and a threshold that are closer than this, relatively, differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// Ascending thresholds, indexed so that most risks are placed among them without a search.
pub struct Thresholds {
    bounds: Vec<f64>,
    /// The number of bounds below each cell.
    below: Vec<u32>,
}

impl Thresholds {
    pub fn new(ascending: &[f64]) -> Result<Self> {
        let bounds = memory::collect(ascending.iter().map(|bound| bound * (1.0 - ROUNDING)))?;
        let mut below = vec![0; CELLS + 2];
        for &bound in &bounds {
            below[cell_of(bound) + 1] += 1;
        }
        for cell in 1..below.len() {
            below[cell] += below[cell - 1];
        }
        Ok(Self { bounds, below })
    }

    #[inline]
    fn reached_by(&self, risk: f64) -> usize {
        let cell = cell_of(risk);
        let (start, end) = (self.below[cell] as usize, self.below[cell + 1] as usize);
        start + self.bounds[start..end].partition_point(|&bound| bound <= risk)
    }
}

#[inline]
fn cell_of(risk: f64) -> usize {
    ((risk * CELLS as f64) as u32 as usize).min(CELLS)
}

/// A way to choose whom to treat: by a sample's risks or, with a `cut`, by its binary test.
pub struct Strategy<'a> {
    pub sample: Sample<'a>,
    pub cut: Option<f64>,
}

impl Strategy<'_> {
    /// The number of thresholds, from the lowest, at which a row is treated.
    #[inline]
    fn level(&self, thresholds: &Thresholds, row: usize) -> usize {
        match self.cut {
            None => thresholds.reached_by(self.sample.scores[row]),
            Some(cut) => usize::from(self.sample.is_positive(row, cut)) * thresholds.bounds.len(),
        }
    }
}

/// A strategy against a `rival` on the same rows, or else against treating nobody.
pub struct Contest<'a> {
    pub own: &'a Strategy<'a>,
    pub rival: Option<&'a Strategy<'a>>,
    pub thresholds: Thresholds,
}

/// The masses, at each threshold, that only one of the two treats.
pub struct Treated {
    pub sizes: PerClass<f64>,
    pub own: Vec<PerClass<f64>>,
    pub rival: Vec<PerClass<f64>>,
}

/// What it is worth, at one threshold, to treat a whole class, or to treat everyone if all were
/// of that class.
pub type Worth = PerClass<f64>;

impl Contest<'_> {
    #[inline]
    fn levels(&self, row: usize) -> [usize; 2] {
        let level = |strategy: &Strategy| strategy.level(&self.thresholds, row);
        [level(self.own), self.rival.map_or(0, level)]
    }

    /// The masses whose `level` is at least each number, from zero.
    fn reaching(&self, level: impl Fn(usize) -> usize + Sync) -> Result<Vec<PerClass<f64>>> {
        let sample = &self.own.sample;
        let part = |rows: Range<usize>| -> Result<Vec<PerClass<f64>>> {
            let levels = 0..self.thresholds.bounds.len() + 1;
            let mut masses = memory::collect(levels.map(|_| PerClass::new(0.0, 0.0)))?;
            for row in rows {
                let slot = &mut masses[level(row)];
                *slot = *slot + sample.masses(row);
            }
            Ok(masses)
        };
        let mut masses = parallel::reduce(0..sample.rows(), part, |all, part| {
            let mut all = all?;
            all.iter_mut().zip(part?).for_each(|(a, b)| *a = *a + b);
            Ok(all)
        })?;
        for level in (1..masses.len()).rev() {
            masses[level - 1] = masses[level - 1] + masses[level];
        }
        Ok(masses)
    }

    pub fn treated(&self) -> Result<Treated> {
        let mut own = self.reaching(|row| self.own.level(&self.thresholds, row))?;
        let sizes = own.remove(0);
        let mut rival = Vec::new();
        if self.rival.is_some() {
            let both = self.reaching(|row| self.levels(row).into_iter().min().unwrap_or(0))?;
            rival = self.reaching(|row| self.levels(row)[1])?;
            rival.remove(0);
            for masses in [&mut own, &mut rival] {
                for (mass, &both) in masses.iter_mut().zip(&both[1..]) {
                    *mass = mass.zip(both).map(|(all, both)| remainder(all, both));
                }
            }
        }
        Ok(Treated { sizes, own, rival })
    }

    /// The variance of the lead in net benefit at each threshold. With `fixed_sizes` the worths
    /// are those of whole classes, whose shares of the population are known.
    pub fn variances(
        &self,
        cohort: &Cohort,
        treated: &Treated,
        worths: &[Worth],
        fixed_sizes: bool,
    ) -> Result<Vec<Covariance>> {
        let (sample, sizes) = (cohort.sample, treated.sizes);
        let mut levels: Vec<[u32; 2]> = memory::zeroed(sample.rows())?;
        parallel::fill(&mut levels, |row| self.levels(row).map(|x| x as u32));
        parallel::try_map(worths.iter().enumerate(), |(at, worth)| {
            let net = treated.own[at] - treated.rival.get(at).copied().unwrap_or_default();
            let total = sizes.controls + sizes.cases;
            let lead = (worth.controls * net.controls + worth.cases * net.cases) / total;
            // By class, and by whether only the rival, both or neither, or only this one treats.
            let influences = PerClass::from_fn(|class| {
                [-1.0, 0.0, 1.0].map(|sign| match fixed_sizes {
                    true => worth[class] * (sign - net[class] / sizes[class]) / sizes[class],
                    false => (worth[class] * sign - lead) / total,
                })
            });
            let errors = cohort.errors(|row| {
                let [own, rival] = levels[row].map(|level| usize::from(level as usize > at));
                influences[sample.classes[row]][1 + own - rival]
            })?;
            Ok(match fixed_sizes {
                true => cohort.design.covariance(&errors, &errors),
                false => cohort.covariance(&errors, &errors),
            })
        })
    }
}

/// Sums of the same weights in another order differ by rounding.
fn remainder(all: f64, part: f64) -> f64 {
    if all - part > all * 1e-13 {
        all - part
    } else {
        0.0
    }
}
