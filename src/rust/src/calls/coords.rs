//! Finding operating points and measuring them.

use extendr_api::prelude::*;
use rocrs_core::curve::locate::{at_flagged, at_rate, corners, tables_at};
use rocrs_core::curve::measure::{Confusion, Measure};
use rocrs_core::data::class::PerClass;
use rocrs_core::layout::table::tabulate;
use rocrs_core::memory;

use crate::r::{ensure, reply, Made, Outcome, Session, NA_INTEGER};
use crate::types::sample::Data;
use crate::types::statistic::{self, AXES};
use crate::types::view::{with_curve, View};

/// The points that tie for best under a rule.
#[extendr]
fn rs_optima(view: Robj, rule: Robj) -> Robj {
    reply(|r| {
        let (view, rule) = (
            View::read(r, r.read(&view))?,
            statistic::rule(r.read(&rule))?,
        );
        r.positions(with_curve!(r, view, |curve| rule.optima(curve))??.into_iter())
    })
}

/// The upper-left corners of a curve.
#[extendr]
fn rs_corners(view: Robj) -> Robj {
    reply(|r| {
        let view = View::read(r, r.read(&view))?;
        r.positions(with_curve!(r, view, |curve| corners(curve))??.into_iter())
    })
}

/// The points in a band.
#[extendr]
fn rs_band(view: Robj, band: Robj) -> Robj {
    reply(|r| {
        let (view, band) = (
            View::read(r, r.read(&view))?,
            statistic::band(r.read(&band))?,
        );
        r.positions(with_curve!(r, view, |curve| band.points(curve))?)
    })
}

/// The places with the given rates, as fractions, or without an `axis` with so many positives.
/// `row` is `NA` between two points.
#[extendr]
fn rs_at_rates(view: Robj, axis: Robj, rates: Robj) -> Robj {
    reply(|r| {
        let view = View::read(r, r.read(&view))?;
        let axis = r.read(&axis).optional(|axis| axis.choice(&AXES))?;
        let rates = r.read(&rates).numbers()?;
        let places = with_curve!(r, view, |curve| {
            let places = rates.iter().map(|&rate| match axis {
                Some(axis) => at_rate(curve, axis, rate),
                None => at_flagged(curve, rate),
            });
            memory::collect(places.map(|place| (place.point, place.confusion(curve))))
        })??;
        let row = |point: Option<usize>| point.map_or(NA_INTEGER, |point| point as i32 + 1);
        let rows = ("row", r.collect(places.iter().map(|place| row(place.0)))?);
        let [specificity, sensitivity] = both_rates(r, places.iter().map(|place| place.1))?;
        r.record(&[specificity, sensitivity, rows])
    })
}

/// Both rates at each threshold, as fractions.
#[extendr]
fn rs_at_thresholds(sample: Robj, thresholds: Robj) -> Robj {
    reply(|r| {
        let data = Data::read(r, r.read(&sample))?;
        let (sample, thresholds) = (data.sample()?, r.read(&thresholds).numbers()?);
        let tables = r.run(sample.rows(), || tables_at(&thresholds, &sample))??;
        r.record(&both_rates(r, tables.into_iter())?)
    })
}

fn both_rates(
    r: &Session,
    tables: impl ExactSizeIterator<Item = Confusion> + Clone,
) -> Outcome<[(&'static str, Made<'_>); 2]> {
    let rate = |measure| r.collect(tables.clone().map(|table| table.measure(measure)));
    Ok([
        ("specificity", rate(Measure::Specificity)?),
        ("sensitivity", rate(Measure::Sensitivity)?),
    ])
}

/// The named measures of points given by their rates. Class sizes are one
/// number each, or one for each point.
#[extendr]
fn rs_measures(points: Robj, names: Robj, weight: f64) -> Robj {
    reply(|r| {
        let [sp, se, controls, cases, full] =
            r.read(&points)
                .fields(["specificity", "sensitivity", "controls", "cases", "full"])?;
        let (sp, se, full) = (sp.numbers()?, se.numbers()?, full.number()?);
        let sizes = PerClass::new(controls.numbers()?, cases.numbers()?);
        let stride = usize::from(sizes.controls.len() > 1);
        let rows = if stride == 0 { 1 } else { sp.len() };
        ensure(sp.len() == se.len() && sizes.controls.len() == rows && sizes.cases.len() == rows)?;
        let table = |i: usize| {
            let sizes = sizes.as_ref().map(|sizes| sizes[i * stride]);
            Confusion::from_rates(sp[i] / full, se[i] / full, sizes)
        };
        let measures = r.read(&names).choices(&measures(weight))?;
        let mut columns = memory::try_collect(measures.iter().map(|_| r.output(sp.len())))?;
        let slices = columns.iter_mut().map(|column| &mut **column).collect();
        r.run(sp.len(), || tabulate(table, &measures, full, slices))??;
        r.list(columns.into_iter().map(|column| Ok(column.into())))
    })
}

fn measures(weight: f64) -> [(&'static str, Measure); 22] {
    [
        ("tn", Measure::TrueNegatives),
        ("fp", Measure::FalsePositives),
        ("fn", Measure::FalseNegatives),
        ("tp", Measure::TruePositives),
        ("specificity", Measure::Specificity),
        ("sensitivity", Measure::Sensitivity),
        ("fpr", Measure::FalsePositiveRate),
        ("fnr", Measure::FalseNegativeRate),
        ("accuracy", Measure::Accuracy),
        ("1-accuracy", Measure::ErrorRate),
        ("npv", Measure::NegativePredictiveValue),
        ("ppv", Measure::PositivePredictiveValue),
        ("1-npv", Measure::FalseOmissionRate),
        ("fdr", Measure::FalseDiscoveryRate),
        ("lr_pos", Measure::PositiveLikelihoodRatio),
        ("lr_neg", Measure::NegativeLikelihoodRatio),
        ("f1", Measure::F1),
        ("mcc", Measure::Matthews),
        ("flagged", Measure::Flagged),
        ("lift", Measure::Lift),
        ("youden", Measure::Youden(weight)),
        ("closest.topleft", Measure::TopLeft(weight)),
    ]
}

extendr_module! {
    mod coords;
    fn rs_optima;
    fn rs_corners;
    fn rs_band;
    fn rs_at_rates;
    fn rs_at_thresholds;
    fn rs_measures;
}
