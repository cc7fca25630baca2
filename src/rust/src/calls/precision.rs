//! Precision-recall areas, and curves in PRROC's layout.

use extendr_api::prelude::*;
use rocrs_core::curve::Curve;
use rocrs_core::layout::prroc::{restore_scores, write_roc_rows, PrRows};
use rocrs_core::parallel;
use rocrs_core::stat::area::area;
use rocrs_core::stat::precision::PrArea;
use rocrs_core::sweep::ranking::Ranking;
use rocrs_core::sweep::Steps;

use crate::r::{reply, Made, Outcome, Session, Value};
use crate::types::sample::{Data, Form};
use crate::types::view::{with_curve, View};

/// A curve's average precision (`"ap"`) or precision-recall integral (`"pr"`).
#[extendr]
fn rs_pr_area(view: Robj, kind: Robj) -> Robj {
    reply(|r| {
        let kinds = [("ap", PrArea::AveragePrecision), ("pr", PrArea::Integral)];
        let (view, kind) = (View::read(r, r.read(&view))?, r.read(&kind).choice(&kinds)?);
        r.scalar(with_curve!(r, view, |curve| kind.of(curve))?)
    })
}

/// The areas of a `PRROC` object and, if `request` has `rows`, its matrix.
#[extendr]
fn rs_prroc(sample: Robj, request: Robj) -> Robj {
    reply(|r| {
        let (data, request) = (Data::read(r, r.read(&sample))?, r.read(&request));
        let (rows, direction) = (data.rows(), data.direction);
        if let Some(scores) = data.apart() {
            let mut steps = r.run(rows, || Steps::new(scores, direction))??;
            restore_scores(&mut steps.scores, direction);
            return describe(r, &steps.curve(), &steps.scores, request);
        }
        let (mut ranking, tally);
        if let Form::Soft { scores, masses } = &data.form {
            ranking = r.run(rows, || Ranking::new(scores, direction))??;
            tally = r.run(rows, || {
                ranking.tally(|row| masses.map(|masses| masses[row]))
            })??;
        } else {
            let sample = data.sample()?;
            ranking = r.run(rows, || Ranking::new(sample.scores, direction))??;
            tally = r.run(rows, || ranking.weigh(&sample))??;
        }
        restore_scores(&mut ranking.scores, direction);
        describe(r, &tally.curve(), &ranking.scores, request)
    })
}

fn describe<'r>(
    r: &'r Session,
    curve: &impl Curve,
    scores: &[f64],
    request: Value,
) -> Outcome<Made<'r>> {
    let [kind, with_rows, whole, spacing] = request.fields(["type", "rows", "whole", "spacing"])?;
    let (with_rows, steps) = (with_rows.flag()?, curve.steps());
    let or_null = |made: Option<Outcome<Made<'r>>>| made.unwrap_or(Ok(r.null()));
    if kind.choice(&[("ROC", true), ("PR", false)])? {
        let rows = || {
            three_columns(r, steps + 1, |columns| {
                write_roc_rows(curve, scores, columns)
            })
        };
        let area = r.scalar(r.run(steps, || area(curve))?)?;
        return r.record(&[("area", area), ("rows", or_null(with_rows.then(rows))?)]);
    }
    let spacing = spacing.number()?;
    let rows = || {
        let rows = r.run(steps, || PrRows::new(curve, spacing))?;
        three_columns(r, rows.rows(), |columns| rows.write(scores, columns))
    };
    let area = |kind: PrArea| r.scalar(r.run(steps, || kind.of(curve))?);
    r.record(&[
        ("rows", or_null(with_rows.then(rows))?),
        ("area", area(PrArea::Integral)?),
        (
            "davis_goadrich",
            or_null(whole.flag()?.then(|| area(PrArea::DavisGoadrich)))?,
        ),
    ])
}

fn three_columns(
    r: &Session,
    rows: usize,
    write: impl FnOnce([&mut [f64]; 3]) + Send,
) -> Outcome<Made<'_>> {
    let mut matrix = r.output(rows.saturating_mul(3))?;
    let mut rest = &mut *matrix;
    let columns = [(); 3].map(|()| parallel::take(&mut rest, rows));
    r.run(rows, || write(columns))?;
    r.matrix(matrix, rows)
}

extendr_module! {
    mod precision;
    fn rs_pr_area;
    fn rs_prroc;
}
