//! Smoothing: binormal, and by kernel densities.

use extendr_api::prelude::*;
use rocrs_core::curve::Curve;
use rocrs_core::parallel::{self, CHUNK};
use rocrs_core::stat::binormal::{inner_points, probits, Line};
use rocrs_core::stat::density::{deviation, extremes, quartiles, Lattice};

use crate::r::{ensure, reply, Failure, Made, Outcome, Session};
use crate::types::plan::grid;
use crate::types::view::{with_curve, View};

/// The binormal line of a curve and its rates at `points` sensitivities. `NULL` if it has none.
#[extendr]
fn rs_binormal(view: Robj, points: Robj) -> Robj {
    reply(|r| {
        let view = View::read(r, r.read(&view))?;
        let Some(line) = with_curve!(r, view, |curve| Line::fit(curve))? else {
            return Ok(r.null());
        };
        let grid = grid(r.read(&points))?;
        r.record(&[
            ("intercept", r.scalar(line.intercept)?),
            ("slope", r.scalar(line.slope)?),
            (
                "specificity",
                r.collect(grid.specificities(line)?.into_iter())?,
            ),
            ("sensitivity", r.collect(grid.sensitivities.into_iter())?),
        ])
    })
}

/// The whole area under a binormal line's curve.
#[extendr]
fn rs_binormal_area(coefficients: Robj) -> Robj {
    reply(|r| match *r.read(&coefficients).doubles()? {
        [intercept, slope] => r.scalar(Line { intercept, slope }.area()),
        _ => Err(Failure::Damaged),
    })
}

/// The probits of the points that the line is fitted to, and the position of the first.
#[extendr]
fn rs_probits(view: Robj) -> Robj {
    reply(|r| match View::read(r, r.read(&view))? {
        View::Whole(curve) => probit_columns(r, &curve),
        View::Weighted(curve) => probit_columns(r, &curve),
    })
}

fn probit_columns<'r>(r: &'r Session, curve: &impl Curve) -> Outcome<Made<'r>> {
    let points = inner_points(curve);
    let (mut sp, mut se) = (r.output(points.len())?, r.output(points.len())?);
    let jobs = parallel::chunks(points.clone()).zip(sp.chunks_mut(CHUNK).zip(se.chunks_mut(CHUNK)));
    r.run(points.len(), || {
        parallel::for_each(jobs, |(points, (sp, se))| {
            for (point, (sp, se)) in probits(curve, points).zip(sp.iter_mut().zip(se)) {
                (*sp, *se) = point.map_or((f64::NAN, f64::NAN), |at| (at.controls, at.cases));
            }
        });
    })?;
    let first = r.scalar(points.start as i32 + 1)?;
    r.record(&[("sp", sp.into()), ("se", se.into()), ("first", first)])
}

/// The `range` of some scores and, if that is finite, their `sd` and `quartiles`.
#[extendr]
fn rs_spread(scores: Robj) -> Robj {
    reply(|r| {
        let scores = r.read(&scores).numbers()?;
        ensure(scores.len() >= 2)?;
        let range = r.run(scores.len(), || extremes(&scores))?;
        let mut fields = vec![("range", r.collect(range.into_iter())?)];
        if range.iter().all(|end| end.is_finite()) {
            let both = || (deviation(&scores), quartiles(&scores, range));
            let (sd, quartiles) = r.run(scores.len(), both)?;
            fields.push(("sd", r.scalar(sd)?));
            fields.push(("quartiles", r.collect(quartiles?.into_iter())?));
        }
        r.record(&fields)
    })
}

/// The scores' mass at each of some equally spaced points.
#[extendr]
fn rs_lattice(scores: Robj, first: f64, step: f64, points: f64) -> Robj {
    reply(|r| {
        let (scores, points) = (r.read(&scores).numbers()?, points as usize);
        ensure(points <= 1 << 24)?;
        let lattice = Lattice {
            first,
            step,
            points,
        };
        r.collect(
            r.run(scores.len(), || lattice.masses(&scores))??
                .into_iter(),
        )
    })
}

extendr_module! {
    mod smooth;
    fn rs_binormal;
    fn rs_binormal_area;
    fn rs_probits;
    fn rs_spread;
    fn rs_lattice;
}
