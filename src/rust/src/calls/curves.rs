//! Building curves, measuring their areas and thinning them for plots.

use extendr_api::prelude::*;
use rocrs_core::data::class::PerClass;
use rocrs_core::layout::columns::{Columns, Orientation, Sorted, Unsorted, Written};
use rocrs_core::layout::thin::visible_points;
use rocrs_core::stat::distance::distance;
use rocrs_core::{memory, parallel};

use crate::r::{ensure, reply, Made, Outcome, Output, Session, Value};
use crate::types::sample::{Data, DIRECTIONS};
use crate::types::statistic;
use crate::types::view::{with_curve, View};

/// The curve of each sample. With `by_medians`, a sample's direction only breaks a tie.
///
/// It sorts on the pool, allocates on R's thread, and fills on the pool again.
#[extendr]
fn rs_sweep(samples: Robj, by_medians: bool, full: f64) -> Robj {
    reply(|r| {
        let samples = r.read(&samples).each(|list| Data::read(r, list))?;
        let rows = samples.iter().map(Data::rows).sum();
        let forms = memory::try_collect(samples.iter().map(Data::unsorted))?;
        let runs = forms.chunk_by(Unsorted::shares_scores);
        let sorted = r.run(rows, || parallel::try_map(runs, Sorted::all))??;
        let sorted = memory::gather(sorted.into_iter().flatten())?;

        let allocate = |rows| Outcome::Ok([r.output(rows)?, r.output(rows)?, r.output(rows)?]);
        let mut outputs = memory::try_collect(sorted.iter().map(|own| allocate(own.points())))?;
        let columns = outputs.iter_mut().map(|[scores, sp, se]| Columns {
            scores,
            below: PerClass::new(sp, se),
        });
        let orient = if by_medians {
            Orientation::ByMedians
        } else {
            Orientation::Given
        };
        let orientations = samples.iter().map(|data| orient(data.direction));
        let jobs = memory::collect(sorted.into_iter().zip(columns).zip(orientations))?;
        let write = |((sorted, columns), orientation)| {
            Ok(Sorted::write(sorted, columns, orientation, full))
        };
        let written = r.run(rows, || parallel::try_map(jobs, write))??;
        r.list(
            outputs
                .into_iter()
                .zip(written)
                .map(|(columns, curve)| describe(r, columns, curve)),
        )
    })
}

fn describe<'r>(
    r: &'r Session,
    [thresholds, sp, se]: [Output<'r, f64>; 3],
    Written {
        direction,
        sizes,
        area,
    }: Written,
) -> Outcome<Made<'r>> {
    let sign = DIRECTIONS[usize::from(DIRECTIONS[0].1 != direction)].0;
    r.record(&[
        ("sensitivities", se.into()),
        ("specificities", sp.into()),
        ("thresholds", thresholds.into()),
        ("direction", r.strings(std::iter::once(Ok(sign)))?),
        (
            "sizes",
            r.collect([sizes.controls, sizes.cases].into_iter())?,
        ),
        ("area", r.scalar(area)?),
    ])
}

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
    fn rs_sweep;
    fn rs_area;
    fn rs_distance;
    fn rs_thin;
}
