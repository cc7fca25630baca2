//! Running experiments on R's random stream.
//!
//! R holds a prepared experiment and asks for its replicates a slice at a
//! time. Between slices it takes interrupts and shows progress by itself.

use extendr_api::prelude::*;
use rocrs_core::class::{Direction, PerClass};
use rocrs_core::resample::quantile::quantiles;
use rocrs_core::resample::statistic::Replicate;
use rocrs_core::resample::stream::{Stream, Twister};
use rocrs_core::resample::Resampler;

use crate::arguments::{doubles, AnyCurve};
use crate::failure::{ensure, reply, Failure, Outcome};
use crate::ffi::{unif_rand, GetRNGstate, PutRNGstate, R_unif_index};
use crate::input::{self, Fields};
use crate::output::{record, Output};
use crate::{experiments, pool};

/// A prepared experiment, until R releases it.
struct Job(Option<Box<dyn Resampler>>);

fn hold(resampler: Box<dyn Resampler>, observed: Option<f64>) -> Robj {
    let (width, rows) = (resampler.width() as f64, resampler.rows() as f64);
    record([
        (c"pointer", ExternalPtr::new(Job(Some(resampler))).into()),
        (c"width", width.into()),
        (c"rows", rows.into()),
        (c"observed", observed.into()),
    ])
}

/// Ranks the curves of some samples, ready for their bootstrap.
#[extendr]
fn rs_bootstrap(samples: Robj) -> Robj {
    reply(|| Ok(hold(experiments::bootstrap(&samples)?, None)))
}

/// Prepares Venkatraman's test, and computes its statistic.
#[extendr]
fn rs_venkatraman(sides: Robj, paired: bool, ties: &str) -> Robj {
    reply(|| {
        let test = experiments::venkatraman(&sides, paired, ties)?;
        let observed = test.observed()?;
        Ok(hold(Box::new(test), Some(observed)))
    })
}

/// Frees an experiment now, as R's collector cannot see how large it is.
#[extendr]
fn rs_release(mut job: ExternalPtr<Job>) {
    job.0 = None;
}

/// The `values` of the next replicates, end to end.
///
/// Given the `seed` of R's default generator, it draws by itself on any thread
/// and returns the new `seed`. Otherwise it asks R for each number.
#[extendr]
fn rs_replicates(job: ExternalPtr<Job>, count: f64, seed: Robj) -> Robj {
    reply(|| {
        let resampler = job.0.as_deref().ok_or(Failure::Damaged)?;
        let mut values = Output::new(resampler.width().saturating_mul(count as usize))?;
        let seed = input::integers(&seed).ok().map(bytemuck::cast_slice);
        let Some(mut twister) = seed.and_then(Twister::new) else {
            resampler.run_alone(&mut RStream::new(), &mut values)?;
            return Ok(record([(c"values", values.into())]));
        };
        let out = &mut *values;
        pool::run(resampler.rows() * count as usize, || {
            resampler.run_shared(&mut twister, out)
        })??;
        let seed: Vec<i32> = twister.seed().map(|word| word as i32).collect();
        let seed = Output::collect(seed.into_iter())?;
        Ok(record([(c"values", values.into()), (c"seed", seed.into())]))
    })
}

/// The number of values that a statistic has.
#[extendr]
fn rs_width(statistic: Robj) -> Robj {
    reply(|| Ok(experiments::statistic(&statistic)?.width() as f64))
}

/// A statistic of a replicate that was smoothed in R, from classes of these sizes.
#[extendr]
fn rs_statistic(curve: Robj, statistic: Robj, controls: f64, cases: f64) -> Robj {
    reply(|| {
        let (fields, statistic) = (Fields::new(&curve)?, experiments::statistic(&statistic)?);
        let AnyCurve::Weighted(curve) = AnyCurve::read(&fields)? else {
            return Err(Failure::Damaged);
        };
        let replicate = Replicate {
            sizes: PerClass::new(controls, cases),
            scores: &[],
            direction: Direction::CasesHigher,
        };
        let mut values = Output::collect((0..statistic.width()).map(|_| f64::NAN))?;
        statistic.write(&curve, replicate, Some(&mut RStream::new()), &mut values);
        Ok(values)
    })
}

/// The quantiles of each of the `width` values of some replicates.
#[extendr]
fn rs_quantiles(replicates: Robj, width: f64, probabilities: Robj) -> Robj {
    reply(|| {
        let (replicates, probabilities) = (doubles(&replicates)?, doubles(&probabilities)?);
        ensure(width >= 1.0 && !probabilities.is_empty())?;
        let mut found = Output::new(width as usize * probabilities.len())?;
        let out = &mut *found;
        pool::run(replicates.len(), || {
            quantiles(replicates, width as usize, probabilities, out)
        })??;
        Outcome::Ok(found)
    })
}

/// Whichever generator R has been set to. It stays on R's thread.
struct RStream(std::marker::PhantomData<*const ()>);

impl RStream {
    fn new() -> Self {
        // SAFETY: on R's thread, as are the calls below, because `Self` is not `Send`.
        unsafe { GetRNGstate() };
        Self(std::marker::PhantomData)
    }
}

impl Stream for RStream {
    fn uniform(&mut self) -> f64 {
        // SAFETY: see `new`.
        unsafe { unif_rand() }
    }

    fn index(&mut self, n: u32) -> u32 {
        // SAFETY: see `new`.
        unsafe { R_unif_index(n.into()) as u32 }
    }
}

impl Drop for RStream {
    fn drop(&mut self) {
        // SAFETY: see `new`.
        unsafe { PutRNGstate() };
    }
}

extendr_module! {
    mod resample;
    fn rs_bootstrap;
    fn rs_venkatraman;
    fn rs_release;
    fn rs_replicates;
    fn rs_width;
    fn rs_statistic;
    fn rs_quantiles;
}
