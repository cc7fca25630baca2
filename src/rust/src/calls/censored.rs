//! From follow-up to classes and weights, and concordance.

use extendr_api::prelude::*;
use rocrs_core::data::class::{Class, PerClass};
use rocrs_core::data::sample::Sample;
use rocrs_core::data::split::{Role, Split};
use rocrs_core::infer::observed::Observed;
use rocrs_core::infer::validation::before_censoring;
use rocrs_core::infer::{concordance, cox};
use rocrs_core::stat::concordance::Timeline;
use rocrs_core::sweep::follow_up::FollowUp;
use rocrs_core::sweep::{can_sweep, ties};
use rocrs_core::{memory, parallel};

use crate::r::{ensure, reply, Failure, Value, NA_INTEGER};
use crate::types::estimate::{self, Comparison};
use crate::types::follow_up::{horizons, Outcomes};
use crate::types::sample::{cluster_numbers, complete, Data, DIRECTIONS};

/// Times without gaps, with those that differ only by rounding made equal. `NULL` if none does.
#[extendr]
fn rs_tie_times(times: Robj) -> Robj {
    reply(|r| {
        let times = r.read(&times).doubles()?;
        ensure(can_sweep(times))?;
        let tied = r.run(times.len(), || ties::tie(times))??;
        tied.map_or(Ok(r.null()), |tied| r.collect(tied.into_iter()))
    })
}

/// Each horizon, or the one of some times that it differs from only by rounding.
#[extendr]
fn rs_snap_times(horizons: Robj, times: Robj) -> Robj {
    reply(|r| {
        let (horizons, times) = (r.read(&horizons).numbers()?, r.read(&times).doubles()?);
        r.collect(horizons.iter().map(|&horizon| ties::snap(horizon, times)))
    })
}

/// The `events` of each group of a censored sample, whose scores run from `low` to `high`.
#[extendr]
fn rs_group_events(sample: Robj, low: Robj, high: Robj) -> Robj {
    reply(|r| {
        let data = Data::read(r, r.read(&sample))?;
        let (sample, low, high) = (
            data.sample()?,
            r.read(&low).doubles()?,
            r.read(&high).doubles()?,
        );
        let censoring = sample.censoring.ok_or(Failure::Damaged)?;
        let events = |(&low, &high): (&f64, &f64)| {
            let holds = |row: usize| (low..=high).contains(&sample.scores[row]);
            Ok(Observed::new(&sample, &censoring, holds)?.events)
        };
        let events = r.run(sample.rows() * low.len(), || {
            parallel::try_map(low.iter().zip(high), events)
        })??;
        r.collect(events.into_iter())
    })
}

/// The estimate of the Cox slope of a censored sample of risks, whose rows have these `times`.
#[extendr]
fn rs_cox_slope(sample: Robj, times: Robj) -> Robj {
    reply(|r| {
        let (data, times) = (Data::read(r, r.read(&sample))?, r.read(&times).doubles()?);
        let sample = Sample {
            censoring: None,
            ..before_censoring(&data.sample()?).ok_or(Failure::Damaged)?
        };
        ensure(times.len() == sample.rows() && can_sweep(times))?;
        estimate::describe(
            r,
            &[r.run(sample.rows() * 4, || cox::slope(&sample, times))??],
        )
    })
}

/// Each row's exit: its place among the censorings.
#[extendr]
fn rs_exits(follow_up: Robj) -> Robj {
    reply(|r| {
        let outcomes = Outcomes::read(r.read(&follow_up))?;
        let follow_up = outcomes.follow_up()?;
        let mut exits = r.output::<i32>(follow_up.rows())?;
        let out = bytemuck::cast_slice_mut(&mut exits);
        r.run(follow_up.rows(), || follow_up.write_exits(out))??;
        Ok(exits.into())
    })
}

/// At one horizon: each row's role, weight and label, the `last` exit, and the scores of the
/// controls and of the cases. `NULL` if nobody is followed that far.
#[extendr]
fn rs_censor(follow_up: Robj, exits: Robj, horizon: Robj, scores: Robj) -> Robj {
    reply(|r| {
        let outcomes = Outcomes::read(r.read(&follow_up))?;
        let (follow_up, scores) = (outcomes.follow_up()?, r.read(&scores).numbers()?);
        let (rows, exits) = (follow_up.rows(), r.read(&exits).integers()?);
        let horizon = horizons(r.read(&horizon))?.pop().ok_or(Failure::Damaged)?;
        ensure(exits.len() == rows && scores.len() == rows)?;
        let exits = bytemuck::cast_slice(exits);
        let Some(censoring) = r.run(rows, || follow_up.censoring(exits, horizon.time))? else {
            return Ok(r.null());
        };
        ensure(censoring.last as usize <= 2 * rows)?;

        let (mut weights, mut roles, mut labels) =
            (r.output(rows)?, r.output(rows)?, r.output(rows)?);
        let (of_rows, classes, codes) = (&mut *weights, &mut *roles, &mut *labels);
        let split = r.run(rows, || {
            follow_up.write_weights(&censoring, horizon, of_rows)?;
            parallel::fill(classes, |row| follow_up.class(row, horizon) as u8);
            let code =
                |row| [NA_INTEGER, 1 + i32::from(classes[row])][usize::from(of_rows[row] > 0.0)];
            parallel::fill(codes, code);
            let role = |&class: &u8| [Role::Control, Role::Case][usize::from(class)];
            let roles = memory::collect(classes.iter().map(role))?;
            memory::Result::Ok(Split::new(roles, of_rows, |weight| weight == 0.0))
        })??;
        let mut apart = split.sizes().try_map(|len| r.output::<f64>(len))?;
        let slices = apart.as_mut().map(|out| &mut **out);
        r.run(rows, || split.deal(&scores, slices))?;
        let PerClass { controls, cases } = apart;
        r.record(&[
            ("roles", roles.into()),
            ("weights", weights.into()),
            ("labels", labels.into()),
            ("last", r.scalar(f64::from(censoring.last))?),
            ("controls", controls.into()),
            ("cases", cases.into()),
        ])
    })
}

/// The chance of staying uncensored until just `before` each row's time, and `through` some times.
#[extendr]
fn rs_staying(follow_up: Robj, exits: Robj, times: Robj) -> Robj {
    reply(|r| {
        let outcomes = Outcomes::read(r.read(&follow_up))?;
        let (follow_up, times) = (outcomes.follow_up()?, r.read(&times).doubles()?);
        let exits: &[u32] = bytemuck::cast_slice(r.read(&exits).integers()?);
        let is_exit = |&exit: &u32| exit as usize <= 2 * exits.len();
        ensure(exits.len() == follow_up.rows() && exits.iter().all(is_exit))?;
        let [before, through] = follow_up.staying(exits, times)?;
        r.record(&[
            ("before", r.collect(before.into_iter())?),
            ("through", r.collect(through.into_iter())?),
        ])
    })
}

/// The `estimate` of some markers' concordance indices, or of sums of them, with each marker's
/// `observations` and `events`. Each has a `follow_up`, `scores`, a `direction` and any `clusters`.
#[extendr]
fn rs_concordance(markers: Robj, tau: Robj, comparison: Robj) -> Robj {
    reply(|r| {
        let tau = r.read(&tau).optional(Value::number)?;
        let markers = r.read(&markers).each(|marker| {
            let [follow_up, scores, direction, clusters] =
                marker.fields(["follow_up", "scores", "direction", "clusters"])?;
            let (outcomes, scores) = (Outcomes::read(follow_up)?, complete(r, scores)?);
            ensure(scores.len() == outcomes.times.len())?;
            let clusters = clusters.optional(|ids| cluster_numbers(ids, scores.len()))?;
            Ok((outcomes, scores, direction.choice(&DIRECTIONS)?, clusters))
        })?;
        let follow_ups = memory::try_collect(markers.iter().map(|marker| marker.0.follow_up()))?;
        let longest = follow_ups.iter().map(FollowUp::rows).max().unwrap_or(0);
        let one_class = memory::collect((0..longest).map(|_| Class::Control))?;
        let samples = markers.iter().zip(&follow_ups);
        let samples =
            memory::collect(
                samples.map(|((_, scores, direction, clusters), own)| Sample {
                    counts: own.counts,
                    weights: own.weights,
                    clusters: *clusters,
                    ..Sample::new(scores, *direction, &one_class[..scores.len()])
                }),
            )?;
        let comparison = Comparison::read(r.read(&comparison), &samples)?;

        let work = samples.iter().map(Sample::rows).sum();
        let markers = memory::collect(follow_ups.into_iter().zip(samples))?;
        // Markers of one follow-up share its timeline.
        let runs = markers.chunk_by(|a, b| std::ptr::eq(a.0.times, b.0.times));
        let found = r.run(work, || {
            parallel::try_map(runs, |run| {
                let follow_up = &run[0].0;
                let counts = follow_up.count_events(tau.unwrap_or(f64::INFINITY));
                let timeline = Timeline::new(follow_up, tau)?;
                parallel::try_map(run, |&(_, sample)| {
                    Ok((concordance::measure(&timeline, sample, counts[1])?, counts))
                })
            })
        })??;
        let (indices, counts): (Vec<_>, Vec<_>) = found.into_iter().flatten().unzip();
        r.record(&[
            ("estimate", comparison.describe(r, indices, work)?),
            ("observations", r.collect(counts.iter().map(|own| own[0]))?),
            ("events", r.collect(counts.iter().map(|own| own[1]))?),
        ])
    })
}

extendr_module! {
    mod censored;
    fn rs_tie_times;
    fn rs_snap_times;
    fn rs_group_events;
    fn rs_cox_slope;
    fn rs_exits;
    fn rs_censor;
    fn rs_staying;
    fn rs_concordance;
}
