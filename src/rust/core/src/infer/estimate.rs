//! What is known of some statistics of some samples: values, covariances and degrees of freedom.
//!
//! The covariance of two statistics is a sum over the independent units that their samples share.
//! Paired, unpaired and overlapping samples differ only in their [`Sharing`].

use super::design::{Covariance, Design, Errors, Scale, Units};
use super::score;
use crate::data::class::{Class, PerClass};
use crate::memory::{self, Result};
use crate::parallel;

/// What rounding leaves of a variance of zero is smaller than this.
const NIL: f64 = 1e-25;

/// One statistic, or one weighted sum of statistics.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    pub value: f64,
    pub variance: Covariance,
    /// Infinite where the estimate is taken as normal.
    pub df: f64,
    /// For an area without variance, the independent observations that each class is worth.
    pub sizes: Option<PerClass<f64>>,
}

impl Estimate {
    pub fn new(value: f64, variance: Covariance, units: Units) -> Self {
        Self {
            value,
            variance,
            df: units.freedom(variance.within),
            sizes: None,
        }
    }

    /// Marks an area, whose classes' effective `sizes` are needed only if it has no variance.
    pub fn of_area(self, sizes: impl FnOnce() -> Result<PerClass<f64>>) -> Result<Self> {
        let sizes = (self.variance.total() < NIL).then(sizes).transpose()?;
        Ok(Self { sizes, ..self })
    }

    /// An area that cannot vary within its sample still varies between samples, by this much.
    pub fn implied_variance(&self) -> f64 {
        let implied = |sizes| score::implied_variance(self.value, sizes);
        self.sizes.map_or(self.variance.total(), implied)
    }
}

/// One statistic of one sample.
pub struct Measured<'a> {
    pub estimate: Estimate,
    pub units: Units,
    /// Needed only if the sample shares units with another.
    pub errors: Option<UnitErrors<'a>>,
}

/// What each unit of a design adds to a statistic's error.
pub struct UnitErrors<'a> {
    design: Design<'a>,
    errors: Errors,
    scale: Scale,
}

impl<'a> Measured<'a> {
    pub fn new(value: f64, design: Design<'a>, errors: Errors, scale: Scale) -> Self {
        let variance = scale.apply(design.products(&errors, &errors));
        Self {
            estimate: Estimate::new(value, variance, design.units),
            units: design.units,
            errors: Some(UnitErrors {
                design,
                errors,
                scale,
            }),
        }
    }
}

/// Which units some samples have in common.
pub enum Sharing<'a> {
    None,
    /// All of them, in one order.
    All,
    /// Those with equal numbers. Each sample has a number below `count` for each of its rows.
    Numbered {
        numbers: Vec<&'a [u32]>,
        count: usize,
    },
}

/// A statistic's position, and its weight in a sum.
pub type Term = (usize, f64);

/// Some statistics with their covariance matrix.
pub struct Joint<'a> {
    pub statistics: Vec<Measured<'a>>,
    /// By rows, up to the diagonal. `None` where two samples share no unit.
    lower: Vec<Vec<Option<Covariance>>>,
}

impl<'a> Joint<'a> {
    pub fn new(statistics: Vec<Measured<'a>>, sharing: &Sharing) -> Result<Self> {
        let errors = memory::gather(statistics.iter().filter_map(|own| own.errors.as_ref()))?;
        let lower = match sharing {
            Sharing::None => Vec::new(),
            Sharing::All => parallel::try_map(0..errors.len(), |i| {
                let covariance = |other: &&UnitErrors| Some(errors[i].aligned_with(other));
                memory::collect(errors[..i].iter().map(covariance))
            })?,
            Sharing::Numbered { numbers, count } => {
                let units = errors.iter().zip(numbers);
                let units = parallel::try_map(units, |(own, numbers)| own.numbered(numbers))?;
                parallel::try_map(0..units.len(), |i| {
                    units[i].shared_with(&units[..i], *count)
                })?
            }
        };
        Ok(Self { statistics, lower })
    }

    /// `None` if the two statistics' samples share no unit.
    pub fn covariance(&self, i: usize, j: usize) -> Option<Covariance> {
        if i == j {
            return Some(self.statistics[i].estimate.variance);
        }
        self.lower.get(i.max(j))?[i.min(j)]
    }

    /// A weighted sum of the statistics, such as a difference or a mean.
    pub fn combine(&self, terms: &[Term]) -> Estimate {
        let value = |&(i, weight): &Term| weight * self.statistics[i].estimate.value;
        let (mut variance, mut own, mut is_shared) = (Covariance::default(), 0.0, false);
        for &(i, a) in terms {
            own += a * a * self.statistics[i].estimate.variance.total();
            for &(j, b) in terms {
                let covariance = self.covariance(i, j);
                is_shared |= i != j && covariance.is_some();
                variance = variance + covariance.unwrap_or_default() * (a * b);
            }
        }
        let (variance, df) = if is_shared {
            // The samples together have at least as many units as the largest has.
            let freedom = |&(i, _): &Term| self.statistics[i].units.freedom(variance.within);
            let df = terms.iter().map(freedom).fold(1.0, f64::max);
            let cancels = variance.total() <= 1e-14 * own;
            (variance * f64::from(!cancels), df)
        } else {
            self.welch(terms)
        };
        Estimate {
            value: terms.iter().map(value).sum(),
            variance,
            df,
            sizes: None,
        }
    }

    /// The variance of a sum of independent statistics, and Welch's degrees of freedom.
    fn welch(&self, terms: &[Term]) -> (Covariance, f64) {
        let (mut total, mut spread) = (0.0, 0.0);
        for &(i, weight) in terms {
            let Measured {
                estimate, units, ..
            } = &self.statistics[i];
            let part = weight * weight * estimate.implied_variance();
            total += part;
            spread += part * part / units.clusters.map_or(units.count - 1.0, |_| estimate.df);
        }
        (Covariance::whole(total), total * total / spread)
    }
}

impl UnitErrors<'_> {
    /// Censored samples at two horizons have one set of units, but each has its own classes.
    fn aligned_with(&self, other: &Self) -> Covariance {
        let mean = |a: f64, b: f64| if a == b { a } else { (a * b).sqrt() };
        let scale = Scale {
            within: self
                .scale
                .within
                .zip(other.scale.within)
                .map(|(a, b)| mean(a, b)),
            across: mean(self.scale.across, other.scale.across),
        };
        scale.apply(self.design.products(&self.errors, &other.errors))
    }

    fn numbered(&self, numbers: &[u32]) -> Result<Numbered> {
        let sample = &self.design.sample;
        let units = match (&self.errors, sample.clusters) {
            (Errors::Clusters(errors), Some(clusters)) => {
                let mut units =
                    memory::collect(errors.iter().map(|&[a, b]| (0, PerClass::new(a, b))))?;
                for (&cluster, &number) in clusters.iter().zip(numbers) {
                    units[cluster as usize].0 = number;
                }
                units
            }
            (Errors::Rows(errors), _) => {
                let unit = |row: usize| (numbers[row], sample.classes[row].only(errors[row]));
                memory::collect((0..errors.len()).map(unit))?
            }
            _ => unreachable!("only clusters gather errors"),
        };
        let scale = self.scale;
        let across = |class| {
            self.design
                .units
                .clusters
                .map_or(scale.within[class], |_| scale.across)
        };
        Ok(Numbered {
            units,
            within: scale.within.map(f64::sqrt),
            across: PerClass::from_fn(across).map(f64::sqrt),
        })
    }
}

/// Each unit's number and errors, and the roots of the factors that make their products unbiased.
struct Numbered {
    units: Vec<(u32, PerClass<f64>)>,
    within: PerClass<f64>,
    across: PerClass<f64>,
}

impl Numbered {
    fn shared_with(&self, others: &[Self], count: usize) -> Result<Vec<Option<Covariance>>> {
        // One more than each unit's place in this sample, and zero for the units that it lacks.
        let mut places = memory::zeroed::<u32>(count)?;
        for (place, &(number, _)) in (1..).zip(&self.units) {
            places[number as usize] = place;
        }
        memory::collect(others.iter().map(|other| {
            let products = other.units.iter().filter_map(|&(number, theirs)| {
                let (_, ours) = self.units[places[number as usize].checked_sub(1)? as usize];
                let within = |c| self.within[c] * ours[c] * other.within[c] * theirs[c];
                let across = |c, d| self.across[c] * ours[c] * other.across[d] * theirs[d];
                Some(Covariance {
                    within: PerClass::from_fn(within),
                    across: across(Class::Control, Class::Case)
                        + across(Class::Case, Class::Control),
                })
            });
            products.reduce(|sum, product| sum + product)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::class::Direction;
    use crate::data::sample::Sample;
    use crate::infer::delong;

    #[test]
    fn units_with_equal_numbers_are_paired_in_any_order() {
        let classes = [0, 0, 0, 1, 1, 1, 0].map(|class| Class::BOTH[class]);
        let (x, z) = ([1., 2., 4., 3., 5., 6., 5.], [2., 1., 5., 6., 3., 4., 0.]);
        let (mut turned_z, mut turned_classes) = (z, classes);
        turned_z.reverse();
        turned_classes.reverse();
        let sample = |scores, classes| Sample::new(scores, Direction::CasesHigher, classes);
        let difference = |second, sharing| {
            let areas = [sample(&x[..], &classes[..]), second]
                .map(|own| delong::of_rows(own, None).unwrap());
            let joint = Joint::new(areas.into(), &sharing).unwrap();
            joint.combine(&[(0, 1.0), (1, -1.0)]).variance.total()
        };
        let paired = difference(sample(&z, &classes), Sharing::All);
        let numbers = vec![&[0, 1, 2, 3, 4, 5, 6][..], &[6, 5, 4, 3, 2, 1, 0][..]];
        let sharing = Sharing::Numbered { numbers, count: 7 };
        let numbered = difference(sample(&turned_z, &turned_classes), sharing);
        assert!((paired - numbered).abs() < 1e-15);
        assert_ne!(paired, difference(sample(&z, &classes), Sharing::None));
    }
}
