//! Building curves, measuring their areas and thinning them for plots.

use extendr_api::prelude::*;
use rocrs_core::area::area;
use rocrs_core::class::{Direction, PerClass};
use rocrs_core::ranking::Ranking;
use rocrs_core::rates::{Columns, Rates};
use rocrs_core::sweep::Sweep;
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
        let (slices, rows) = (scores.slices(), scores.rows());
        let layout = Layout {
            direction: arguments::direction(direction).ok(),
            full,
            whole: sampling.weights.is_none(),
        };
        if sampling.is_unweighted() {
            let sweep = pool::run(rows, || Sweep::<u64>::new(slices, Direction::CasesHigher))??;
            return layout.build(sweep.steps(), move |columns| {
                sweep.write(
                    &mut columns.scores[1..],
                    columns.below.as_mut().map(|c| &mut **c),
                );
            });
        }
        let ranking = pool::run(rows, || Ranking::new(slices, Direction::CasesHigher))??;
        let curve = ranking.weighted(|class, row| sampling.mass(class, row))?;
        layout.build(ranking.steps.scores.len(), |columns| {
            columns.fill(&ranking.steps.scores, &curve)
        })
    })
}

/// How a curve is handed to R.
struct Layout {
    /// `None` to compare the medians.
    direction: Option<Direction>,
    full: f64,
    whole: bool,
}

impl Layout {
    fn build(self, steps: usize, write: impl FnOnce(&mut Columns) + Send) -> Outcome<Robj> {
        let mut thresholds = Output::new(steps + 1)?;
        let (mut sp, mut se) = (Output::new(steps + 1)?, Output::new(steps + 1)?);
        let mut columns = Columns {
            scores: &mut thresholds,
            below: PerClass::new(&mut sp, &mut se),
        };
        let (direction, sizes) = pool::run(steps, || {
            write(&mut columns);
            let direction = self.direction.unwrap_or_else(|| columns.guess_direction());
            let sizes = columns.sizes();
            columns.into_rates(direction, self.full);
            (direction, sizes)
        })?;
        let curve = if self.whole {
            AnyCurve::Whole(Rates::new(&sp, &se, sizes, self.full))
        } else {
            AnyCurve::Weighted(Rates::new(&sp, &se, sizes, self.full))
        };
        let area = with_curve!(curve, |curve| area(curve))?;
        Ok(record([
            (c"sensitivities", se.into()),
            (c"specificities", sp.into()),
            (c"thresholds", thresholds.into()),
            (
                c"direction",
                (if direction == Direction::CasesHigher {
                    "<"
                } else {
                    ">"
                })
                .into(),
            ),
            (c"area", area.into()),
        ]))
    }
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
#[extendr]
fn rs_thin(x: Robj, y: Robj, cell: f64) -> Robj {
    reply(|| {
        let (x, y) = (input::numbers(&x)?, input::numbers(&y)?);
        ensure(x.len() == y.len())?;
        positions(pool::run(x.len(), || visible_points(&x, &y, cell))?.into_iter())
    })
}

extendr_module! {
    mod curves;
    fn rs_sweep;
    fn rs_area;
    fn rs_thin;
}
