//! Summing a marker up without keeping its curve.

use std::ops::Range;

use super::delong;
use super::design::{Covariance, Units};
use super::estimate::Estimate;
use super::running::{Carried, Running};
use crate::data::class::{Direction, PerClass};
use crate::data::labels::number_labels;
use crate::data::sample::Sample;
use crate::data::split::{Role, Split};
use crate::memory::{self, Result};
use crate::stat::distance::distance;
use crate::stat::placement;
use crate::stat::precision::PrArea;
use crate::sweep::ranking::Ranking;
use crate::sweep::Steps;

/// The rows of one group, with the columns of a [`Sample`], before any row is dropped.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a> {
    pub roles: &'a [Role],
    pub counts: Option<&'a [f64]>,
    pub weights: Option<&'a [f64]>,
    pub clusters: Option<&'a [u32]>,
}

/// One marker in one group. The statistics are NaN if a class is absent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub observations: PerClass<f64>,
    pub missing: f64,
    pub area: Estimate,
    pub average_precision: f64,
    /// Kolmogorov and Smirnov's.
    pub distance: f64,
    pub clusters: Option<usize>,
}

impl Group<'_> {
    /// A run of its rows.
    pub fn part(&self, rows: Range<usize>) -> Self {
        Self {
            roles: &self.roles[rows.clone()],
            counts: self.counts.map(|counts| &counts[rows.clone()]),
            weights: self.weights.map(|weights| &weights[rows.clone()]),
            clusters: self.clusters.map(|clusters| &clusters[rows.clone()]),
        }
    }

    /// `scores` has one for each row, NaN where it is missing.
    pub fn summarise(&self, scores: &[f64], direction: Direction) -> Result<Summary> {
        let (split, observations, missing) = self.split(scores)?;
        let mut summary = Summary {
            observations,
            ..Summary::empty(missing)
        };
        if observations.controls == 0.0 || observations.cases == 0.0 {
            return Ok(summary);
        }
        if self.is_plain() {
            summary.measure_plain(&steps(&split, scores, direction)?)?;
        } else {
            self.with_sample(&split, scores, direction, |sample| {
                summary.measure(sample, &Ranking::new(sample.scores, direction)?)
            })?;
        }
        Ok(summary)
    }

    /// Adds these rows to the totals of the rows whose scores are all higher, as oriented.
    pub fn carry(&self, scores: &[f64], direction: Direction, above: &Carried) -> Result<Carried> {
        let mut carried = above.clone();
        let (split, observations, missing) = self.split(scores)?;
        carried.sums.missing += missing;
        if observations.controls + observations.cases == 0.0 {
            return Ok(carried);
        }
        if self.is_plain() {
            let steps = steps(&split, scores, direction)?;
            carried.add(&steps.curve(), &steps.curve(), observations)?;
            return Ok(carried);
        }
        self.with_sample(&split, scores, direction, |sample| {
            let ranking = Ranking::new(sample.scores, direction)?;
            let masses = ranking.weigh(sample)?;
            let squared = |row| sample.masses(row).map(|mass| mass * sample.weight(row));
            carried.add(
                &masses.curve(),
                &ranking.tally(squared)?.curve(),
                observations,
            )?;
            Ok(carried)
        })
    }

    fn is_plain(&self) -> bool {
        self.counts.is_none() && self.weights.is_none() && self.clusters.is_none()
    }

    /// The rows' roles, with the observations of each class and those that are missing.
    pub(super) fn split(&self, scores: &[f64]) -> Result<(Split, PerClass<f64>, f64)> {
        let roles = memory::collect(self.roles.iter().copied())?;
        let split = Split::new(roles, scores, f64::is_nan);
        let count = |row: usize| self.counts.map_or(1.0, |counts| counts[row]);
        let counted = |role| -> Result<f64> {
            let rows = split.rows_of(role)?.into_iter();
            Ok(rows.fold(0.0, |sum, row| sum + count(row as usize)))
        };
        let observations = match self.counts {
            None => split.sizes().map(|rows| rows as f64),
            Some(_) => PerClass::new(Role::Control, Role::Case).try_map(counted)?,
        };
        let missing = counted(Role::Missing)?;
        Ok((split, observations, missing))
    }

    /// Does some `work` on the rows that a `split` keeps.
    pub fn with_sample<T>(
        &self,
        split: &Split,
        scores: &[f64],
        direction: Direction,
        work: impl FnOnce(&Sample) -> Result<T>,
    ) -> Result<T> {
        let kept = |column| Option::map(column, |values| split.kept(values)).transpose();
        let (counts, weights) = (kept(self.counts)?, kept(self.weights)?);
        let clusters = self.clusters.map(|ids| renumbered(&split.kept(ids)?));
        let clusters = clusters.transpose()?;
        let (scores, classes) = (split.kept(scores)?, split.classes()?);
        work(&Sample {
            counts: counts.as_deref(),
            weights: weights.as_deref(),
            clusters: clusters.as_deref(),
            ..Sample::new(&scores, direction, &classes)
        })
    }
}

fn steps(split: &Split, scores: &[f64], direction: Direction) -> Result<Steps> {
    Steps::new(split.dealt(scores)?.as_ref().map(Vec::as_slice), direction)
}

impl From<Carried> for Summary {
    fn from(carried: Carried) -> Self {
        Self {
            distance: carried.distance(),
            ..Self::from(carried.sums)
        }
    }
}

impl From<Running> for Summary {
    fn from(sums: Running) -> Self {
        let [area, variance, average_precision] = sums.statistics();
        let variance = Covariance::whole(variance);
        let mut area = Estimate::new(area, variance, Units::default());
        area.sizes = (variance.total() == 0.0).then(|| sums.effective());
        Self {
            observations: sums.observations(),
            missing: sums.missing,
            area,
            average_precision,
            distance: f64::NAN,
            clusters: None,
        }
    }
}

impl Summary {
    pub(super) fn empty(missing: f64) -> Self {
        Self {
            missing,
            ..Self::from(Running::default())
        }
    }

    fn measure_plain(&mut self, steps: &Steps) -> Result<()> {
        self.area = delong::of_curve(&steps.curve())?.estimate;
        self.average_precision = PrArea::AveragePrecision.of(&steps.curve());
        self.distance = distance(&steps.curve());
        Ok(())
    }

    pub(super) fn measure(&mut self, sample: &Sample, ranking: &Ranking) -> Result<()> {
        let tally = ranking.weigh(sample)?;
        let known = placement::influence(ranking, &tally.curve(), sample.classes)?;
        let measured = delong::of_rows(*sample, Some(known))?;
        self.area = measured.estimate;
        self.clusters = measured.units.clusters;
        self.average_precision = PrArea::AveragePrecision.of(&tally.curve());
        self.distance = distance(&tally.curve());
        Ok(())
    }
}

/// Clusters numbered from zero, so that a group's work does not grow with the other groups.
fn renumbered(ids: &[u32]) -> Result<Vec<u32>> {
    let mut numbers = memory::zeroed(ids.len())?;
    number_labels(ids, &mut numbers)?;
    Ok(numbers)
}
