//! What `native_comparison()` makes, and the estimate that goes back to R.

use rocrs_core::data::sample::Sample;
use rocrs_core::infer::estimate::{Estimate, Joint, Measured, Sharing, Term};
use rocrs_core::memory;

use crate::r::{ensure, nan_to_na, Failure, Made, Outcome, Session, Value};

/// How some samples are related, and which sums of their statistics are wanted.
pub struct Comparison<'a> {
    pub sharing: Sharing<'a>,
    /// `None` asks for the statistics themselves, with their covariance matrix.
    sums: Option<Vec<Vec<Term>>>,
}

impl<'a> Comparison<'a> {
    /// `samples` has the one behind each statistic.
    pub fn read(list: Value<'a>, samples: &[Sample]) -> Outcome<Self> {
        let [units, statistics, weights] = list.fields(["units", "statistics", "weights"])?;
        Ok(Self {
            sharing: sharing(units, samples)?,
            sums: statistics.optional(|statistics| sums(statistics, weights))?,
        })
    }

    pub fn describe<'r>(
        &self,
        r: &'r Session,
        statistics: Vec<Measured>,
        work: usize,
    ) -> Outcome<Made<'r>> {
        let size = statistics.len();
        let joint = r.run(work, || Joint::new(statistics, &self.sharing))??;
        let Some(sums) = &self.sums else {
            let own = memory::collect(joint.statistics.iter().map(|own| own.estimate))?;
            let cell = |i: usize| {
                joint
                    .covariance(i / size, i % size)
                    .unwrap_or_default()
                    .total()
            };
            let covariance = (
                "covariance",
                r.collect((0..size * size).map(cell).map(nan_to_na))?,
            );
            return r.record(&[&columns(r, &own)?[..], &[covariance]].concat());
        };
        ensure(
            sums.iter()
                .flatten()
                .all(|&(statistic, _)| statistic < size),
        )?;
        describe(
            r,
            &memory::collect(sums.iter().map(|terms| joint.combine(terms)))?,
        )
    }
}

/// `TRUE` for all the units, `FALSE` for none, or else a number for each row of each sample.
fn sharing<'a>(units: Value<'a>, samples: &[Sample]) -> Outcome<Sharing<'a>> {
    if let Ok(is_shared) = units.flag() {
        let fits =
            |own: &Sample| own.rows() == samples[0].rows() && own.clusters == samples[0].clusters;
        ensure(!is_shared || samples.iter().all(fits))?;
        return Ok(if is_shared {
            Sharing::All
        } else {
            Sharing::None
        });
    }
    let numbers: Vec<&[u32]> = units.each(|own| Ok(bytemuck::cast_slice(own.integers()?)))?;
    let rows = samples.iter().map(Sample::rows);
    ensure(numbers.iter().map(|own| own.len()).eq(rows.clone()))?;
    let count = numbers
        .iter()
        .copied()
        .flatten()
        .max()
        .map_or(0, |&most| most as usize + 1);
    ensure(count <= rows.sum())?;
    Ok(Sharing::Numbered { numbers, count })
}

/// Each sum has one term for each of the `weights`, and their statistics follow one another.
fn sums(statistics: Value, weights: Value) -> Outcome<Vec<Vec<Term>>> {
    let (statistics, weights) = (statistics.integers()?, weights.doubles()?);
    ensure(!weights.is_empty() && statistics.len() % weights.len() == 0)?;
    let place = |&statistic: &i32| (statistic as usize).wrapping_sub(1);
    let terms = |own: &[i32]| memory::collect(own.iter().map(place).zip(weights.iter().copied()));
    memory::try_collect(statistics.chunks(weights.len()).map(terms)).map_err(Failure::from)
}

/// Some estimates as the columns that `R/stat-inference.R` lists.
pub fn describe<'r>(r: &'r Session, estimates: &[Estimate]) -> Outcome<Made<'r>> {
    r.record(&columns(r, estimates)?)
}

fn columns<'r>(r: &'r Session, estimates: &[Estimate]) -> Outcome<[(&'static str, Made<'r>); 7]> {
    let column =
        |value: fn(&Estimate) -> f64| r.collect(estimates.iter().map(value).map(nan_to_na));
    Ok([
        ("value", column(|own| own.value)?),
        ("variance", column(|own| own.variance.total())?),
        ("df", column(|own| own.df)?),
        ("implied", column(Estimate::implied_variance)?),
        (
            "controls",
            column(|own| own.sizes.map_or(f64::NAN, |sizes| sizes.controls))?,
        ),
        (
            "cases",
            column(|own| own.sizes.map_or(f64::NAN, |sizes| sizes.cases))?,
        ),
        ("from_cases", column(|own| own.variance.within.cases)?),
    ])
}
