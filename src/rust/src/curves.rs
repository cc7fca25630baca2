//! Building curves, measuring their areas and thinning them for plots.

use extendr_api::prelude::*;
use rocrs_core::class::{Direction, PerClass};
use rocrs_core::columns::{Columns, Sorted};
use rocrs_core::parallel;
use rocrs_core::sampling::Sampling;
use rocrs_core::thin::visible_points;

use crate::arguments::{self, with_curve, AnyCurve, SamplingFields, Scores};
use crate::failure::{ensure, reply, Outcome};
use crate::input::{self, Fields};
use crate::output::{positions, record, Output};
use crate::pool;

/// The thresholds, rates, direction and whole area of two classes' scores.
#[extendr]
fn rs_sweep(controls: Robj, cases: Robj, direction: &str, full: f64, sampling: Robj) -> Robj {
    reply(|| {
        let scores = Scores::fresh(&controls, &cases)?;
        let sampling = SamplingFields::new(&sampling)?;
        let sampling = sampling.read(scores.lens())?;
        Ok(sweep_all(&[scores], &sampling, direction, full)?.remove(0))
    })
}

/// The same for each of a list of samples, side by side.
#[extendr]
fn rs_sweep_each(samples: Robj, direction: &str, full: f64) -> Robj {
    reply(|| {
        let samples = Fields::each(&samples)?;
        let scores = samples
            .iter()
            .map(Scores::read)
            .collect::<Outcome<Vec<_>>>()?;
        sweep_all(&scores, &Sampling::default(), direction, full).map(List::from_values)
    })
}

/// Sorts on the pool, allocates on R's thread, and fills on the pool again.
/// A `direction` that is neither sign is guessed.
fn sweep_all(
    samples: &[Scores],
    sampling: &Sampling,
    direction: &str,
    full: f64,
) -> Outcome<Vec<Robj>> {
    let direction = arguments::direction(direction).ok();
    let rows = samples.iter().map(Scores::rows).sum();
    let sort = |scores: &Scores| Sorted::new(scores.slices(), sampling);
    let sorted = pool::run(rows, || parallel::try_map(samples, sort))??;

    let allocate = |points| {
        Ok([
            Output::new(points)?,
            Output::new(points)?,
            Output::new(points)?,
        ])
    };
    let outputs = sorted.iter().map(|sorted| allocate(sorted.points()));
    let mut outputs = outputs.collect::<Outcome<Vec<_>>>()?;
    let columns = outputs.iter_mut().map(|[thresholds, sp, se]| Columns {
        scores: thresholds,
        below: PerClass::new(sp, se),
    });
    let jobs: Vec<_> = sorted.into_iter().zip(columns).collect();
    let write =
        |(sorted, columns): (Sorted, Columns)| sorted.write(columns, sampling, direction, full);
    let results = pool::run(rows, || parallel::try_map(jobs, write))??;

    let describe =
        |([thresholds, sp, se], (direction, area)): ([Output<f64>; 3], (Direction, f64))| {
            let sign = if direction == Direction::CasesHigher {
                "<"
            } else {
                ">"
            };
            record([
                (c"sensitivities", se.into()),
                (c"specificities", sp.into()),
                (c"thresholds", thresholds.into()),
                (c"direction", sign.into()),
                (c"area", area.into()),
            ])
        };
    Ok(outputs.into_iter().zip(results).map(describe).collect())
}

/// A curve's area, as a fraction.
#[extendr]
fn rs_area(curve: Robj, area: Robj) -> Robj {
    reply(|| {
        let (fields, area) = (Fields::new(&curve)?, arguments::area(&area)?);
        let curve = AnyCurve::read(&fields)?;
        with_curve!(curve, |curve| area.of(curve))
    })
}

/// The points of a line that show on a grid of this `cell` size.
/// Without `y`, `x` is a matrix of three columns whose first two are the line.
#[extendr]
fn rs_thin(x: Robj, y: Robj, cell: f64) -> Robj {
    reply(|| {
        let (first, second) = (
            input::numbers(&x)?,
            (!y.is_null()).then(|| input::numbers(&y)).transpose()?,
        );
        let rows = first.len() / 3;
        let (x, y) = second
            .as_deref()
            .map_or((&first[..rows], &first[rows..2 * rows]), |y| (&first, y));
        ensure(x.len() == y.len())?;
        positions(pool::run(x.len(), || visible_points(x, y, cell))?.into_iter())
    })
}

extendr_module! {
    mod curves;
    fn rs_sweep;
    fn rs_sweep_each;
    fn rs_area;
    fn rs_thin;
}
