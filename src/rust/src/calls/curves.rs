//! Measuring curves' areas, and thinning them for plots.

use extendr_api::prelude::*;
use rocrs_core::layout::thin::visible_points;
use rocrs_core::stat::distance::distance;

use crate::r::{ensure, reply, Value};
use crate::types::statistic;
use crate::types::view::{with_curve, View};

/// A curve's area, as a fraction.
#[extendr]
fn rs_area(view: Robj, area: Robj) -> Robj {
    reply(|r| {
        let (view, area) = (
            View::read(r, r.read(&view))?,
            statistic::area(r.read(&area))?,
        );
        r.scalar(with_curve!(r, view, |curve| area.of(curve))?)
    })
}

/// A curve's Kolmogorov-Smirnov distance.
#[extendr]
fn rs_distance(view: Robj) -> Robj {
    reply(|r| {
        let view = View::read(r, r.read(&view))?;
        r.scalar(with_curve!(r, view, |curve| distance(curve))?)
    })
}

/// The points of a line that show on a grid of this `cell` size.
/// Without `y`, `x` is a matrix of three columns whose first two are the line.
#[extendr]
fn rs_thin(x: Robj, y: Robj, cell: f64) -> Robj {
    reply(|r| {
        let (first, second) = (r.read(&x).numbers()?, r.read(&y).optional(Value::numbers)?);
        let rows = first.len() / 3;
        let (x, y) = second
            .as_deref()
            .map_or((&first[..rows], &first[rows..2 * rows]), |y| (&first, y));
        ensure(x.len() == y.len())?;
        r.positions(r.run(x.len(), || visible_points(x, y, cell))??.into_iter())
    })
}

extendr_module! {
    mod curves;
    fn rs_area;
    fn rs_distance;
    fn rs_thin;
}
