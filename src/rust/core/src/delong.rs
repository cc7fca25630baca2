//! Variances and covariances of areas, from placement values.
//!
//! An observation's placement is the share of the other class that it beats.
//! The area is the mean placement of either class, and varies as those means
//! do (DeLong, DeLong and Clarke-Pearson, 1988). With clusters the deviations
//! are first added up within each (Obuchowski, 1997).

use crate::area::area;
use crate::class::{Class, PerClass};
use crate::curve::{Curve, Step};
use crate::memory::{self, Result};
use crate::parallel;
use crate::ranking::Ranking;
use crate::sampling::Sampling;
use crate::sweep::Marker;

/// How far the placements of a step's controls and cases lie from the area.
#[inline]
fn deviations(sizes: PerClass<f64>, area: f64) -> impl Fn(Step<f64>) -> PerClass<f64> + Copy {
    let halves = sizes.map(|size| 0.5 / size);
    move |step| {
        let doubled = step.start + step.end;
        PerClass::new(
            (2.0 * sizes.cases - doubled.cases) * halves.cases - area,
            doubled.controls * halves.controls - area,
        )
    }
}

/// Placements that all equal the area still differ from it by rounding.
fn without_noise(variance: f64) -> f64 {
    if variance.abs() < 1e-30 {
        0.0
    } else {
        variance
    }
}

/// The variance of the `area` of a curve of independent observations.
/// NaN if a class has only one.
pub fn variance<C: Curve>(curve: &C, area: f64) -> f64 {
    let sizes = curve.sizes();
    if sizes.controls < 2.0 || sizes.cases < 2.0 {
        return f64::NAN;
    }
    let deviations = deviations(sizes, area);
    let scales = sizes.map(|size| (size * (size - 1.0)).recip());
    without_noise(curve.sum(move |step| {
        let (tied, deviations) = (step.tied(), deviations(step));
        let term = |class| scales[class] * tied[class] * deviations[class] * deviations[class];
        term(Class::Control) + term(Class::Case)
    }))
}

/// The covariance of two areas, by where it comes from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Covariance {
    pub within: PerClass<f64>,
    /// From clusters that hold both classes.
    pub across: f64,
}

impl Covariance {
    pub fn total(self) -> f64 {
        without_noise(self.within.controls + self.within.cases + self.across)
    }
}

/// The covariances of the areas of markers measured on the same rows, row by row.
pub fn covariances(markers: &[Marker], sampling: &Sampling) -> Result<Vec<Covariance>> {
    let influences = parallel::try_map(markers, |marker| {
        Influence::new(&Ranking::new(marker.scores, marker.direction)?, sampling)
    })?;
    let units = Units::new(markers[0].scores.map(<[f64]>::len), sampling)?;
    let pairs = influences
        .iter()
        .flat_map(|a| influences.iter().map(move |b| (a, b)));
    Ok(parallel::map(pairs, |(a, b)| a.covariance(b, units)))
}

/// The variance of the area of one ranked sample.
pub fn sampled_variance(ranking: &Ranking, sampling: &Sampling) -> Result<f64> {
    let influence = Influence::new(ranking, sampling)?;
    let units = Units::new(ranking.order.as_ref().map(Vec::len), sampling)?;
    Ok(influence.covariance(&influence, units).total())
}

/// The numbers of independent units: observations, or clusters.
#[derive(Clone, Copy, Debug)]
pub struct Units {
    /// Those that hold each class.
    pub holding: PerClass<f64>,
    /// All clusters. `None` for observations, which hold one class each.
    pub clusters: Option<f64>,
}

impl Units {
    pub fn new(rows: PerClass<usize>, sampling: &Sampling) -> Result<Self> {
        let Some(ids) = sampling.clusters else {
            let counted = sampling
                .counts
                .map(|counts| counts.map(|counts| counts.iter().sum()));
            return Ok(Self {
                holding: counted.unwrap_or(rows.map(|rows| rows as f64)),
                clusters: None,
            });
        };
        let mut holds = memory::zeroed::<[bool; 2]>(sampling.cluster_limit())?;
        for (class, ids) in ids.each() {
            ids.iter()
                .for_each(|&id| holds[id as usize][class as usize] = true);
        }
        let count = |test: &dyn Fn([bool; 2]) -> bool| {
            holds.iter().filter(|&&holds| test(holds)).count() as f64
        };
        Ok(Self {
            holding: PerClass::from_fn(|class| count(&|holds| holds[class as usize])),
            clusters: Some(count(&|holds| holds[0] || holds[1])),
        })
    }
}

/// Each unit's share of the area's error, through its controls and through its cases.
struct Influence(PerClass<Vec<f64>>);

impl Influence {
    fn new(ranking: &Ranking, sampling: &Sampling) -> Result<Self> {
        let mut shares = if sampling.is_unweighted() {
            row_shares(ranking, &ranking.steps.curve())?
        } else {
            row_shares(
                ranking,
                &ranking.weighted(|class, row| sampling.mass(class, row))?,
            )?
        };
        for (class, shares) in shares.as_mut().each() {
            if let Some(ids) = sampling.clusters {
                let mut sums = memory::zeroed(sampling.cluster_limit())?;
                for (row, (share, &id)) in shares.iter().zip(ids[class]).enumerate() {
                    sums[id as usize] += share * sampling.mass(class, row);
                }
                *shares = sums;
            } else if !sampling.is_unweighted() {
                // A row of `count` observations adds its square `count` times.
                for (row, share) in shares.iter_mut().enumerate() {
                    *share *= sampling.weight(class, row) * sampling.count(class, row).sqrt();
                }
            }
        }
        Ok(Self(shares))
    }

    fn covariance(&self, other: &Self, units: Units) -> Covariance {
        let unbiased = |units: f64| {
            if units > 1.0 {
                units / (units - 1.0)
            } else {
                f64::NAN
            }
        };
        let product = |own: Class, theirs: Class| dot(&self.0[own], &other.0[theirs]);
        Covariance {
            within: PerClass::from_fn(|class| {
                unbiased(units.holding[class]) * product(class, class)
            }),
            across: units.clusters.map_or(0.0, |clusters| {
                unbiased(clusters)
                    * (product(Class::Control, Class::Case) + product(Class::Case, Class::Control))
            }),
        }
    }
}

/// Each row's deviation from the area, over the size of its class.
fn row_shares<C: Curve>(ranking: &Ranking, curve: &C) -> Result<PerClass<Vec<f64>>> {
    let sizes = curve.sizes();
    let deviations = deviations(sizes, area(curve));
    let mut shares = ranking
        .order
        .as_ref()
        .try_map(|rows| memory::zeroed(rows.len()))?;
    parallel::for_each(shares.as_mut().each(), |(class, shares)| {
        let order = &ranking.order[class];
        let ranks = &ranking.steps.below[class];
        // Writing to a step's first row even if it has none saves a mispredicted
        // branch: that row belongs to a later step, which overwrites it.
        let steps = ranks.partition_point(|&rank| (rank as usize) < order.len());
        for (step, ranks) in curve.walk(0..steps).zip(ranks.windows(2)) {
            let share = deviations(step.to_f64())[class] / sizes[class];
            shares[order[ranks[0] as usize] as usize] = share;
            for rank in ranks[0] + 1..ranks[1] {
                shares[order[rank as usize] as usize] = share;
            }
        }
    });
    Ok(shares)
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    let part = |rows: std::ops::Range<usize>| -> f64 {
        a[rows.clone()]
            .iter()
            .zip(&b[rows])
            .map(|(a, b)| a * b)
            .sum()
    };
    parallel::reduce(0..a.len(), part, |a, b| a + b)
}
