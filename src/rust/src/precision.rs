//! Precision-recall areas, and curves in PRROC's layout.

use extendr_api::prelude::*;
use rocrs_core::area::area;
use rocrs_core::curve::Curve;
use rocrs_core::measure::Measure;
use rocrs_core::parallel;
use rocrs_core::precision::{PrArea, PrRows};
use rocrs_core::ranking::Ranking;
use rocrs_core::sweep::Steps;

use crate::arguments::{self, with_curve, AnyCurve, SamplingFields, Scores};
use crate::failure::{reply, Outcome};
use crate::input::Fields;
use crate::output::{record, Output};
use crate::pool;

/// A curve's average precision (`"ap"`) or precision-recall integral (`"pr"`).
#[extendr]
fn rs_pr_area(curve: Robj, kind: &str) -> Robj {
    reply(|| {
        let (fields, kind) = (Fields::new(&curve)?, arguments::pr_area(kind)?);
        let curve = AnyCurve::read(&fields)?;
        with_curve!(curve, |curve| kind.of(curve))
    })
}

/// The areas of a `PRROC` object and, if `request` has `rows`, its matrix.
#[extendr]
fn rs_prroc(marker: Robj, sampling: Robj, request: Robj) -> Robj {
    reply(|| {
        let (fields, sampling) = (Fields::new(&marker)?, SamplingFields::new(&sampling)?);
        let (scores, request) = (Scores::read(&fields)?, Fields::new(&request)?);
        let (marker, sampling) = (scores.marker(&fields)?, sampling.read(scores.lens())?);
        if sampling.is_unweighted() {
            let mut steps = pool::run(scores.rows(), || {
                Steps::new(marker.scores, marker.direction)
            })??;
            steps.restore_scores(marker.direction);
            return describe(&steps.curve(), &steps.scores, &request);
        }
        let mut ranking = pool::run(scores.rows(), || {
            Ranking::new(marker.scores, marker.direction)
        })??;
        ranking.steps.restore_scores(marker.direction);
        let curve = ranking.weighted(|class, row| sampling.mass(class, row))?;
        describe(&curve, &ranking.steps.scores, &request)
    })
}

fn describe<C: Curve>(curve: &C, scores: &[f64], request: &Fields) -> Outcome<Robj> {
    let with_rows = request.flag("rows")?;
    if request.text("type")? == "ROC" {
        let rows = with_rows.then(|| roc_rows(curve, scores)).transpose()?;
        let area = pool::run(curve.steps(), || area(curve))?;
        return Ok(record([(c"area", area.into()), (c"rows", or_null(rows))]));
    }
    let spacing = request.number("spacing")?;
    let rows = with_rows
        .then(|| pr_rows(curve, scores, spacing))
        .transpose()?;
    let area = |kind: PrArea| pool::run(curve.steps(), || kind.of(curve));
    let trapezoids = request
        .flag("whole")?
        .then(|| area(PrArea::DavisGoadrich))
        .transpose()?;
    Ok(record([
        (c"area", area(PrArea::Integral)?.into()),
        (c"davis_goadrich", or_null(trapezoids)),
        (c"rows", or_null(rows)),
    ]))
}

fn or_null(value: Option<impl Into<Robj>>) -> Robj {
    value.map_or_else(|| ().into(), Into::into)
}

fn pr_rows<C: Curve>(curve: &C, scores: &[f64], spacing: f64) -> Outcome<Robj> {
    let rows = pool::run(curve.steps(), || PrRows::new(curve, spacing))?;
    three_columns(rows.rows(), |columns| rows.write(scores, columns))
}

/// False positive rate, sensitivity and the highest score that is negative, from none positive to all.
fn roc_rows<C: Curve>(curve: &C, scores: &[f64]) -> Outcome<Robj> {
    let last = curve.steps();
    let rate = |row: usize, measure| curve.confusion(last - row).measure(measure);
    three_columns(last + 1, |[alarms, hits, cuts]| {
        parallel::fill(alarms, |row| rate(row, Measure::FalsePositiveRate));
        parallel::fill(hits, |row| rate(row, Measure::Sensitivity));
        parallel::fill(cuts, |row| scores[last.saturating_sub(row + 1)]);
    })
}

fn three_columns(rows: usize, write: impl FnOnce([&mut [f64]; 3]) + Send) -> Outcome<Robj> {
    let mut matrix = Output::new(rows.saturating_mul(3))?;
    let mut rest = &mut *matrix;
    let columns = [(); 3].map(|()| parallel::take(&mut rest, rows));
    pool::run(rows, || write(columns))?;
    Ok(matrix.into_matrix(rows))
}

extendr_module! {
    mod precision;
    fn rs_pr_area;
    fn rs_prroc;
}
