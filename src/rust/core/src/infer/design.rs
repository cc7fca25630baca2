//! The one routine that turns influences into variances.
//!
//! A statistic's error is the sum of what each independent unit adds to it. A unit
//! is an observation or, with clusters, all the rows of one (Obuchowski, 1997).

use std::ops::{Add, Mul};

use crate::data::censoring::{into_corrections, Censoring, Leaving};
use crate::data::class::{Class, PerClass};
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel::{self, sum};

/// A sample with its independent units.
#[derive(Clone, Copy, Debug)]
pub struct Design<'a> {
    pub sample: Sample<'a>,
    pub units: Units,
}

/// How many independent units a sample has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Units {
    /// The clusters, or else the observations, censored ones too.
    pub count: f64,
    /// The units that hold each class.
    pub holding: PerClass<f64>,
    /// All the clusters. `None` for observations, which hold one class each.
    pub clusters: Option<usize>,
}

impl Units {
    /// Independent observations of each class.
    pub fn of_observations(sizes: PerClass<f64>) -> Self {
        Self {
            count: sizes.controls + sizes.cases,
            holding: sizes,
            clusters: None,
        }
    }

    /// Satterthwaite's degrees of freedom of a variance with these parts `within` the classes, and
    /// never more than the clusters allow. Infinite without clusters.
    pub fn freedom(&self, within: PerClass<f64>) -> f64 {
        if self.clusters.is_none() {
            return f64::INFINITY;
        }
        let spread = |class| within[class].powi(2) / (self.holding[class] - 1.0);
        let df = (within.controls + within.cases).powi(2)
            / (spread(Class::Control) + spread(Class::Case));
        let fewest = self.holding.controls.min(self.holding.cases) - 1.0;
        let df = if df.is_nan() { fewest } else { df };
        df.min(self.count - 1.0).max(1.0)
    }
}

/// The factors that make up for the means that were estimated from a sample's own units.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub within: PerClass<f64>,
    pub across: f64,
}

impl Scale {
    pub fn uniform(factor: f64) -> Self {
        Self {
            within: PerClass::new(factor, factor),
            across: factor,
        }
    }

    pub fn apply(self, products: Covariance) -> Covariance {
        Covariance {
            within: PerClass::from_fn(|class| self.within[class] * products.within[class]),
            across: self.across * products.across,
        }
    }
}

/// What each unit adds to a statistic's error.
pub enum Errors {
    Rows(Vec<f64>),
    /// Through each cluster's controls, and through its cases.
    Clusters(Vec<[f64; 2]>),
}

/// The covariance of two statistics, by where it comes from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Covariance {
    pub within: PerClass<f64>,
    /// From clusters that hold both classes.
    pub across: f64,
}

impl Covariance {
    /// A variance that has no parts by class.
    pub fn whole(variance: f64) -> Self {
        Self {
            across: variance,
            ..Self::default()
        }
    }

    pub fn total(self) -> f64 {
        without_noise(self.within.controls + self.within.cases + self.across)
    }
}

impl Add for Covariance {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            within: self.within + other.within,
            across: self.across + other.across,
        }
    }
}

impl Mul<f64> for Covariance {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Scale::uniform(factor).apply(self)
    }
}

/// Influences that are all zero still differ from it by rounding.
pub(super) fn without_noise(variance: f64) -> f64 {
    if variance.abs() < 1e-30 {
        0.0
    } else {
        variance
    }
}

/// What makes up for a mean that was estimated from so many units. NaN for one.
pub(super) fn unbiased(units: f64) -> f64 {
    if units > 1.0 {
        units / (units - 1.0)
    } else {
        f64::NAN
    }
}

impl<'a> Design<'a> {
    pub fn new(sample: &Sample<'a>) -> Result<Self> {
        let holds = sample.cluster_classes()?;
        let holding = match &holds {
            Some(holds) => PerClass::from_fn(|class| {
                holds.iter().filter(|holds| holds[class as usize]).count() as f64
            }),
            None => sample.observations(),
        };
        let clusters = holds.as_ref().map(Vec::len);
        let rows = sample.rows() as f64;
        let observations = || sample.counts.map_or(rows, |counts| counts.iter().sum());
        Ok(Self {
            sample: *sample,
            units: Units {
                count: clusters.map_or_else(observations, |all| all as f64),
                holding,
                clusters,
            },
        })
    }

    /// Turns the rows' influences at fixed weights into the errors of their units.
    pub fn errors(&self, mut influence: Vec<f64>) -> Result<Errors> {
        self.weigh(&mut influence)?;
        self.gather(influence)
    }

    /// Turns each row's influence into the error that one of its observations adds.
    pub fn weigh(&self, influence: &mut [f64]) -> Result<()> {
        if let Some(weights) = self.sample.weights {
            parallel::update(influence, |row, value| value * weights[row]);
        }
        let correct = |censoring| self.add_censoring(&censoring, influence);
        self.sample.censoring.map_or(Ok(()), correct)
    }

    /// The censoring weights were estimated from these same rows.
    fn add_censoring(&self, censoring: &Censoring, errors: &mut [f64]) -> Result<()> {
        let mut exits = censoring.sums(|row| Leaving {
            mass: self.sample.count(row) * censoring.weight(row),
            error: self.sample.count(row) * errors[row],
        })?;
        into_corrections(&mut exits);
        parallel::update(errors, |row, error| {
            error + censoring.weight(row) * exits[censoring.exit(row)].error
        });
        Ok(())
    }

    /// Adds up the errors of each unit's observations.
    pub(super) fn gather(&self, mut errors: Vec<f64>) -> Result<Errors> {
        let sample = &self.sample;
        if let Some((ids, count)) = sample.clusters.zip(self.units.clusters) {
            let mut sums = memory::zeroed::<[f64; 2]>(count)?;
            for (row, (error, &id)) in errors.iter().zip(ids).enumerate() {
                sums[id as usize][sample.classes[row] as usize] += error * sample.count(row);
            }
            return Ok(Errors::Clusters(sums));
        }
        if let Some(counts) = sample.counts {
            // A row of `count` observations adds its square `count` times.
            parallel::update(&mut errors, |row, error| error * counts[row].sqrt());
        }
        Ok(Errors::Rows(errors))
    }

    /// The sums of the products of two statistics' errors.
    pub fn products(&self, a: &Errors, b: &Errors) -> Covariance {
        match (a, b) {
            (Errors::Rows(a), Errors::Rows(b)) => Covariance {
                within: sum(a.len(), |row| {
                    self.sample.classes[row].only(a[row] * b[row])
                }),
                across: 0.0,
            },
            (Errors::Clusters(a), Errors::Clusters(b)) => sum(a.len(), |id| Covariance {
                within: PerClass::new(a[id][0] * b[id][0], a[id][1] * b[id][1]),
                across: a[id][0] * b[id][1] + a[id][1] * b[id][0],
            }),
            _ => unreachable!("one design gathered both"),
        }
    }

    /// For a statistic that estimates one mean in each class. NaN if one unit holds a class.
    pub fn scale_by_class(&self) -> Scale {
        let Units {
            count,
            holding,
            clusters,
        } = self.units;
        // Censoring ties the classes together, so that the rows have one mean between them.
        let units = |class| match self.sample.censoring {
            Some(_) if holding[class] > 1.0 => count,
            _ => holding[class],
        };
        Scale {
            within: PerClass::from_fn(|class| unbiased(units(class))),
            across: clusters.map_or(0.0, |_| unbiased(count)),
        }
    }

    /// For a statistic of a cohort, whose number of cases is left to chance too.
    pub fn scale_as_cohort(&self) -> Scale {
        Scale::uniform(unbiased(self.units.count))
    }

    pub fn observations(&self) -> PerClass<f64> {
        let in_clusters = |_| self.sample.observations();
        self.units.clusters.map_or(self.units.holding, in_clusters)
    }

    /// The number of equal, independent observations that some rows are worth at an intraclass
    /// correlation of 1 (Kish, 1965).
    pub fn effective_size(&self, includes: impl Fn(usize) -> bool + Sync) -> Result<f64> {
        let weight = |row| f64::from(includes(row)) * self.sample.weight(row);
        let weights = memory::collect((0..self.sample.rows()).map(weight))?;
        let total = sum(weights.len(), |row| weights[row] * self.sample.count(row));
        let masses = self.gather(weights)?;
        let Covariance { within, across } = self.products(&masses, &masses);
        Ok(total * total / (within.controls + within.cases + across))
    }

    /// The [`Design::effective_size`] of each class.
    pub fn effective_sizes(&self) -> Result<PerClass<f64>> {
        PerClass::new(Class::Control, Class::Case)
            .try_map(|class| self.effective_size(|row| self.sample.classes[row] == class))
    }
}
