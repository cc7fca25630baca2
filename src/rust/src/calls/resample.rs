//! Running experiments on R's random stream.
//!
//! R holds a prepared experiment and asks for its replicates a slice at a
//! time. Between slices it takes interrupts and shows progress by itself.

use extendr_api::prelude::*;
use rocrs_core::curve::smooth::Smooth;
use rocrs_core::data::class::{Direction, PerClass};
use rocrs_core::memory;
use rocrs_core::resample::sieve::{Sieve, BATCH};
use rocrs_core::resample::stream::Twister;
use rocrs_core::resample::venkatraman::{Ranks, Ties, Venkatraman};
use rocrs_core::resample::Resampler;
use rocrs_core::stat::{Replicate, ReplicateCurve};
use rocrs_core::sweep::quantile::quantiles;

use crate::r::{ensure, reply, Failure, Made, Outcome, Session, Value};
use crate::types::sample::Data;
use crate::types::{plan, statistic};

/// A prepared experiment, until R releases it.
#[derive(Default)]
struct Job {
    resampler: Option<Box<dyn Resampler>>,
    /// With room for a batch of replicates.
    sieve: Option<(Sieve, Vec<f64>)>,
}

impl Job {
    fn hold<'r>(
        &mut self,
        r: &'r Session,
        experiment: impl Resampler + 'static,
    ) -> Outcome<[(&'static str, Made<'r>); 2]> {
        let resampler = self.resampler.insert(Box::new(experiment));
        let (width, rows) = (resampler.width() as f64, resampler.rows() as f64);
        Ok([("width", r.scalar(width)?), ("rows", r.scalar(rows)?)])
    }
}

/// An empty job. R makes it first, so that it can release whatever the job comes to hold.
#[extendr]
fn rs_job() -> ExternalPtr<Job> {
    ExternalPtr::new(Job::default())
}

/// Frees an experiment now, as R's collector cannot see how large it is.
#[extendr]
fn rs_release(mut job: ExternalPtr<Job>) {
    *job = Job::default();
}

/// Ranks the curves of some populations, ready for their bootstrap.
#[extendr]
fn rs_bootstrap(mut job: ExternalPtr<Job>, populations: Robj) -> Robj {
    reply(|r| r.record(&job.hold(r, plan::read(r, r.read(&populations))?)?))
}

/// Prepares Venkatraman's test of two samples whose scores are ranks, and computes its statistic.
#[extendr]
fn rs_venkatraman(mut job: ExternalPtr<Job>, samples: Robj, paired: bool, ties: Robj) -> Robj {
    reply(|r| {
        let ties = r.read(&ties).choice(&[
            ("spread", Ties::Spread),
            ("first", Ties::First),
            ("last", Ties::Last),
            ("random", Ties::Random),
            ("average", Ties::Average),
            ("min", Ties::Min),
            ("max", Ties::Max),
        ])?;
        let sides = r.read(&samples).each(|sample| ranks(r, sample))?;
        let sides: [Ranks; 2] = sides.try_into().map_err(|_| Failure::Damaged)?;
        ensure(!paired || sides[0].classes == sides[1].classes)?;
        let test = Venkatraman::new(sides, paired, ties)?;
        let observed = ("observed", r.scalar(test.observed()?)?);
        let [width, rows] = job.hold(r, test)?;
        r.record(&[width, rows, observed])
    })
}

fn ranks(r: &Session, list: Value) -> Outcome<Ranks> {
    let data = Data::read(r, list)?;
    let sample = data.sample()?;
    Ok(Ranks {
        classes: memory::collect(sample.classes.iter().copied())?,
        ranks: memory::collect(sample.scores.iter().copied())?,
    })
}

/// Fills `values` with replicates, end to end.
///
/// Given the `seed` of R's default generator, it draws by itself on any thread
/// and returns the new seed. Otherwise it asks R for each number.
fn draw<'r>(
    r: &'r Session,
    resampler: &dyn Resampler,
    seed: Value,
    values: &mut [f64],
) -> Outcome<Made<'r>> {
    let seed = seed.optional(Value::integers)?.map(bytemuck::cast_slice);
    let Some(mut twister) = seed.and_then(Twister::new) else {
        r.with_generator(|stream| resampler.run_alone(stream, values))??;
        return Ok(r.null());
    };
    let work = resampler.rows() * (values.len() / resampler.width());
    r.run(work, || resampler.run_shared(&mut twister, values))??;
    let seed: Vec<u32> = twister.seed().collect();
    r.collect(seed.into_iter().map(|word| word as i32))
}

/// The `values` of the next replicates, and the `seed` after them.
#[extendr]
fn rs_replicates(job: ExternalPtr<Job>, count: f64, seed: Robj) -> Robj {
    reply(|r| {
        let resampler = job.resampler.as_deref().ok_or(Failure::Damaged)?;
        let mut values = r.output(resampler.width().saturating_mul(count as usize))?;
        let seed = draw(r, resampler, r.read(&seed), &mut values)?;
        r.record(&[("values", values.into()), ("seed", seed)])
    })
}

/// Gives a job a sieve for three ascending probabilities, and returns the size of its batches.
#[extendr]
fn rs_sieve(mut job: ExternalPtr<Job>, probabilities: Robj) -> Robj {
    reply(|r| {
        let width = job.resampler.as_ref().ok_or(Failure::Damaged)?.width();
        let probabilities = r.read(&probabilities).doubles()?.try_into();
        let sieve = Sieve::new(width, probabilities.map_err(|_| Failure::Damaged)?)?;
        job.sieve = Some((sieve, memory::zeroed(BATCH * width)?));
        r.scalar(BATCH as f64)
    })
}

/// Shows the sieve the next replicates, at most a batch, and returns the `seed` after them.
#[extendr]
fn rs_sift(mut job: ExternalPtr<Job>, count: f64, seed: Robj) -> Robj {
    reply(|r| {
        let Job {
            resampler: Some(resampler),
            sieve: Some((sieve, batch)),
        } = &mut *job
        else {
            return Err(Failure::Damaged);
        };
        let values = batch
            .get_mut(..count as usize * resampler.width())
            .ok_or(Failure::Damaged)?;
        let seed = draw(r, &**resampler, r.read(&seed), values)?;
        r.run(values.len(), || sieve.show(values))??;
        r.record(&[("seed", seed)])
    })
}

/// Ends a pass. The first gives the number of complete replicates, and the second the percentiles.
#[extendr]
fn rs_sifted(mut job: ExternalPtr<Job>, is_last: bool) -> Robj {
    reply(|r| {
        let (sieve, batch) = job.sieve.as_mut().ok_or(Failure::Damaged)?;
        if !is_last {
            sieve.choose_bins()?;
            return r.scalar(sieve.complete as f64);
        }
        let mut found = r.output(3 * batch.len() / BATCH)?;
        let out = &mut *found;
        r.run(batch.len(), || sieve.write(out))?;
        Ok(found.into())
    })
}

/// The length of each named column of a statistic.
#[extendr]
fn rs_columns(statistic: Robj) -> Robj {
    reply(|r| {
        let columns = statistic::read(r.read(&statistic))?.columns().into_iter();
        let field = |(name, len)| Outcome::Ok((name, r.scalar(len as f64)?));
        r.record(&memory::try_collect(columns.map(field))?)
    })
}

/// A statistic of a replicate that was smoothed in R.
#[extendr]
fn rs_statistic(smoothed: Robj, statistic: Robj) -> Robj {
    reply(|r| {
        let [sp, se, controls, cases] =
            r.read(&smoothed)
                .fields(["specificity", "sensitivity", "controls", "cases"])?;
        let (specificities, sensitivities) = (sp.doubles()?, se.doubles()?);
        ensure(specificities.len() >= 2 && specificities.len() == sensitivities.len())?;
        let curve = ReplicateCurve::Smooth(Smooth {
            specificities,
            sensitivities,
        });
        let sizes = PerClass::new(controls.number()?, cases.number()?);
        let statistic = statistic::read(r.read(&statistic))?;
        let mut values = r.output(statistic.width())?;
        values.fill(f64::NAN);
        r.with_generator(|stream| {
            let replicate = Replicate {
                sizes,
                scores: &[],
                direction: Direction::CasesHigher,
                choose: &mut |count| stream.index(count),
                left_out: None,
            };
            statistic.write_any(curve, replicate, &mut values)
        })??;
        Ok(values.into())
    })
}

/// The quantiles of each of the `width` values of some replicates.
#[extendr]
fn rs_quantiles(replicates: Robj, width: f64, probabilities: Robj) -> Robj {
    reply(|r| {
        let replicates = r.read(&replicates).doubles()?;
        let probabilities = r.read(&probabilities).doubles()?;
        ensure(width >= 1.0 && !probabilities.is_empty())?;
        let mut found = r.output(width as usize * probabilities.len())?;
        let out = &mut *found;
        r.run(replicates.len(), || {
            quantiles(replicates, width as usize, probabilities, out)
        })??;
        Ok(found.into())
    })
}

extendr_module! {
    mod resample;
    fn rs_job;
    fn rs_release;
    fn rs_bootstrap;
    fn rs_venkatraman;
    fn rs_replicates;
    fn rs_sieve;
    fn rs_sift;
    fn rs_sifted;
    fn rs_columns;
    fn rs_statistic;
    fn rs_quantiles;
}
