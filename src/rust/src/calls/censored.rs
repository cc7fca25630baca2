//! From follow-up to classes and weights, and concordance.

use extendr_api::prelude::*;
use rocrs_core::data::class::{Class, PerClass};
use rocrs_core::data::sample::Sample;
use rocrs_core::data::split::{Role, Split};
use rocrs_core::infer::design::{Design, Errors};
use rocrs_core::stat::concordance::Timeline;
use rocrs_core::sweep::follow_up::Status;
use rocrs_core::{memory, parallel};

use crate::r::{ensure, reply, Failure, Value, NA_INTEGER};
use crate::types::follow_up::{horizons, Outcomes};
use crate::types::sample::{cluster_numbers, complete, DIRECTIONS};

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

/// The `index` of some markers on one follow-up, and the sums of the products of their errors.
#[extendr]
fn rs_concordance(follow_up: Robj, markers: Robj, clusters: Robj, tau: Robj) -> Robj {
    reply(|r| {
        let outcomes = Outcomes::read(r.read(&follow_up))?;
        let (follow_up, tau) = (outcomes.follow_up()?, r.read(&tau).optional(Value::number)?);
        let rows = follow_up.rows();
        let clusters = r
            .read(&clusters)
            .optional(|ids| cluster_numbers(ids, rows))?;
        let markers = r.read(&markers).each(|marker| {
            let [scores, direction] = marker.fields(["scores", "direction"])?;
            let scores = complete(r, scores)?;
            ensure(scores.len() == rows)?;
            Ok((scores, direction.choice(&DIRECTIONS)?))
        })?;
        let class = |&status: &Status| Class::BOTH[usize::from(status != Status::Censored)];
        let classes = memory::collect(follow_up.statuses.iter().map(class))?;
        let samples = memory::collect(markers.iter().map(|(scores, direction)| Sample {
            counts: follow_up.counts,
            weights: follow_up.weights,
            clusters,
            ..Sample::new(scores, *direction, &classes)
        }))?;
        let design = Design::new(samples.first().ok_or(Failure::Damaged)?)?;

        let found: Vec<(f64, Errors)> = r.run(rows * samples.len(), || {
            let timeline = Timeline::new(&follow_up, tau)?;
            parallel::try_map(&samples, |sample| {
                let found = timeline.concordance(sample)?;
                Ok((found.index, design.errors(found.influence)?))
            })
        })??;
        let size = found.len();
        let cell = |i: usize| {
            design
                .products(&found[i / size].1, &found[i % size].1)
                .total()
        };
        r.record(&[
            ("index", r.collect(found.iter().map(|own| own.0))?),
            ("covariances", r.collect((0..size * size).map(cell))?),
        ])
    })
}

extendr_module! {
    mod censored;
    fn rs_exits;
    fn rs_censor;
    fn rs_concordance;
}
