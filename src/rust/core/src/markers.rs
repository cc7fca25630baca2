//! Summing a marker up without keeping its curve.

use rustc_hash::FxHashMap;

use crate::area::area;
use crate::class::{Direction, PerClass};
use crate::delong::{sampled_variance, variance};
use crate::memory::{self, Result};
use crate::precision::PrArea;
use crate::ranking::Ranking;
use crate::sampling::Sampling;
use crate::split::{Role, Split};
use crate::sweep::Steps;

/// The rows of one group, with the columns of [`Sampling`] not yet split by class.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a> {
    pub roles: &'a [Role],
    pub counts: Option<&'a [f64]>,
    pub weights: Option<&'a [f64]>,
    pub clusters: Option<&'a [u32]>,
}

/// One marker in one group. The statistics are NaN if a class is absent.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub observations: PerClass<f64>,
    pub missing: f64,
    pub area: f64,
    pub variance: f64,
    pub average_precision: f64,
}

impl Group<'_> {
    /// `scores` has one for each row, NaN where it is missing.
    pub fn summarise(&self, scores: &[f64], direction: Direction) -> Result<Summary> {
        let split = Split::new(
            memory::collect(self.roles.iter().copied())?,
            scores,
            f64::is_nan,
        );
        let dealt = |column: Option<&[f64]>| column.map(|values| split.dealt(values)).transpose();
        let (scores, counts) = (split.dealt(scores)?, dealt(self.counts)?);
        let missing = split.dropped(Role::Missing)?.into_iter();
        let rows = split.sizes().map(|rows| rows as f64);
        let mut summary = Summary {
            observations: counts
                .as_ref()
                .map_or(rows, |counts| slices(counts).map(|own| own.iter().sum())),
            missing: missing
                .map(|row| self.counts.map_or(1.0, |counts| counts[row as usize]))
                .fold(0.0, |a, b| a + b),
            area: f64::NAN,
            variance: f64::NAN,
            average_precision: f64::NAN,
        };
        if rows.controls == 0.0 || rows.cases == 0.0 {
            return Ok(summary);
        }
        let weights = dealt(self.weights)?;
        let clusters = self
            .clusters
            .map(|ids| split.dealt(&renumbered(ids)?))
            .transpose()?;
        let sampling = Sampling {
            counts: counts.as_ref().map(slices),
            weights: weights.as_ref().map(slices),
            clusters: clusters.as_ref().map(slices),
        };
        [summary.area, summary.variance, summary.average_precision] =
            statistics(slices(&scores), direction, &sampling)?;
        Ok(summary)
    }
}

fn statistics(
    scores: PerClass<&[f64]>,
    direction: Direction,
    sampling: &Sampling,
) -> Result<[f64; 3]> {
    if sampling.is_unweighted() && sampling.clusters.is_none() {
        let steps = Steps::new(scores, direction)?;
        let (curve, area) = (steps.curve(), area(&steps.curve()));
        return Ok([
            area,
            variance(&curve, area),
            PrArea::AveragePrecision.of(&curve),
        ]);
    }
    let ranking = Ranking::new(scores, direction)?;
    let curve = ranking.weighted(|class, row| sampling.mass(class, row))?;
    Ok([
        area(&curve),
        sampled_variance(&ranking, sampling)?,
        PrArea::AveragePrecision.of(&curve),
    ])
}

fn slices<T>(columns: &PerClass<Vec<T>>) -> PerClass<&[T]> {
    columns.as_ref().map(Vec::as_slice)
}

/// Clusters numbered from zero, so that a group's work does not grow with the other groups.
fn renumbered(ids: &[u32]) -> Result<Vec<u32>> {
    let mut numbers = FxHashMap::default();
    numbers.try_reserve(ids.len())?;
    memory::collect(ids.iter().map(|id| {
        let next = numbers.len() as u32;
        *numbers.entry(id).or_insert(next)
    }))
}
