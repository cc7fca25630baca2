//! Binormal smoothing.

use extendr_api::prelude::*;
use rocrs_core::binormal::{inner_points, probits, Grid, Line};
use rocrs_core::curve::Curve;
use rocrs_core::parallel::{self, CHUNK};

use crate::arguments::{doubles, with_curve, AnyCurve};
use crate::failure::{ensure, reply, Failure, Outcome};
use crate::input::Fields;
use crate::output::{record, Output};
use crate::pool;

/// The binormal line of a curve and its rates at `points` sensitivities. `NULL` if it has none.
#[extendr]
fn rs_binormal(curve: Robj, points: f64) -> Robj {
    reply(|| {
        let fields = Fields::new(&curve)?;
        let curve = AnyCurve::read(&fields)?;
        let Some(line) = with_curve!(curve, |curve| Line::fit(curve))? else {
            return Ok(().into());
        };
        let grid = grid(points)?;
        Ok(record([
            (c"intercept", line.intercept.into()),
            (c"slope", line.slope.into()),
            (
                c"specificities",
                Output::collect(grid.specificities(line)?.into_iter())?.into(),
            ),
            (
                c"sensitivities",
                Output::collect(grid.sensitivities.into_iter())?.into(),
            ),
        ]))
    })
}

/// The whole area under a binormal line's curve.
#[extendr]
fn rs_binormal_area(coefficients: Robj) -> Robj {
    reply(|| match *doubles(&coefficients)? {
        [intercept, slope] => Ok(Line { intercept, slope }.area()),
        _ => Err(Failure::Damaged),
    })
}

pub fn grid(points: f64) -> Outcome<Grid> {
    ensure((2.0..=1e7).contains(&points))?;
    Ok(Grid::new(points as usize)?)
}

/// The probits of the points that the line is fitted to, and the position of the first.
#[extendr]
fn rs_probits(curve: Robj) -> Robj {
    reply(|| match AnyCurve::read(&Fields::new(&curve)?)? {
        AnyCurve::Whole(curve) => probit_columns(&curve),
        AnyCurve::Weighted(curve) => probit_columns(&curve),
    })
}

fn probit_columns(curve: &impl Curve) -> Outcome<Robj> {
    let points = inner_points(curve);
    let (mut sp, mut se) = (Output::new(points.len())?, Output::new(points.len())?);
    let jobs = parallel::chunks(points.clone()).zip(sp.chunks_mut(CHUNK).zip(se.chunks_mut(CHUNK)));
    pool::run(points.len(), || {
        parallel::for_each(jobs, |(points, (sp, se))| {
            for (point, (sp, se)) in probits(curve, points).zip(sp.iter_mut().zip(se)) {
                (*sp, *se) = point.map_or((f64::NAN, f64::NAN), |at| (at.controls, at.cases));
            }
        });
    })?;
    Ok(record([
        (c"sp", sp.into()),
        (c"se", se.into()),
        (c"first", (points.start as i32 + 1).into()),
    ]))
}

extendr_module! {
    mod smooth;
    fn rs_binormal;
    fn rs_binormal_area;
    fn rs_probits;
}
