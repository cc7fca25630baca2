//! Finding operating points and measuring them.

use extendr_api::prelude::*;
use rocrs_core::class::{Class, PerClass};
use rocrs_core::locate::{at_rate, corners, negatives_at};
use rocrs_core::measure::{Confusion, Measure};
use rocrs_core::{memory, parallel};

use crate::arguments::{self, with_curve, AnyCurve, SamplingFields, Scores};
use crate::failure::{ensure, reply, Failure, Outcome};
use crate::input::{self, Fields, NA_INTEGER};
use crate::output::{positions, record, Output};
use crate::pool;

/// The points that tie for best under a rule.
#[extendr]
fn rs_optima(curve: Robj, rule: Robj) -> Robj {
    reply(|| {
        let (fields, rule) = (Fields::new(&curve)?, arguments::rule(&rule)?);
        let curve = AnyCurve::read(&fields)?;
        positions(with_curve!(curve, |curve| rule.optima(curve))?.into_iter())
    })
}

/// The upper-left corners of a curve.
#[extendr]
fn rs_corners(curve: Robj) -> Robj {
    reply(|| {
        let fields = Fields::new(&curve)?;
        let curve = AnyCurve::read(&fields)?;
        positions(with_curve!(curve, |curve| corners(curve))?.into_iter())
    })
}

/// The first point in a band, and the number of points in it.
#[extendr]
fn rs_band(curve: Robj, band: Robj) -> Robj {
    reply(|| {
        let (fields, band) = (Fields::new(&curve)?, arguments::band(&band)?);
        let curve = AnyCurve::read(&fields)?;
        let points = with_curve!(curve, |curve| band.points(curve))?;
        Ok(record([
            (c"from", (points.start as i32 + 1).into()),
            (c"length", (points.len() as i32).into()),
        ]))
    })
}

/// The places with the given rates, as fractions. `point` is `NA` between two.
#[extendr]
fn rs_at_rates(curve: Robj, axis: &str, rates: Robj) -> Robj {
    reply(|| {
        let (fields, axis) = (Fields::new(&curve)?, arguments::axis(axis)?);
        let (curve, rates) = (AnyCurve::read(&fields)?, input::numbers(&rates)?);
        let places = with_curve!(curve, |curve| {
            let places = rates.iter().map(|&rate| at_rate(curve, axis, rate));
            memory::collect(places.map(|place| (place.point, place.confusion(curve))))
        })??;
        let point = |point: Option<usize>| point.map_or(NA_INTEGER, |point| point as i32 + 1);
        let rate = |measure| Output::collect(places.iter().map(|(_, at)| at.measure(measure)));
        Ok(record([
            (
                c"point",
                Output::collect(places.iter().map(|place| point(place.0)))?.into(),
            ),
            (c"specificity", rate(Measure::Specificity)?.into()),
            (c"sensitivity", rate(Measure::Sensitivity)?.into()),
        ]))
    })
}

/// How much of each class tests negative at each threshold.
#[extendr]
fn rs_negatives(marker: Robj, sampling: Robj, thresholds: Robj) -> Robj {
    reply(|| {
        let (fields, sampling) = (Fields::new(&marker)?, SamplingFields::new(&sampling)?);
        let (scores, thresholds) = (Scores::read(&fields)?, input::numbers(&thresholds)?);
        let (marker, sampling) = (scores.marker(&fields)?, sampling.read(scores.lens())?);
        let negatives = pool::run(scores.rows(), || {
            parallel::try_map(Class::BOTH, |class| {
                negatives_at(&thresholds, marker, &sampling, class)
            })
        })??;
        let column = |class: Class| Output::collect(negatives[class as usize].iter().copied());
        Ok(record([
            (c"controls", column(Class::Control)?.into()),
            (c"cases", column(Class::Case)?.into()),
        ]))
    })
}

/// The named measures of points given by their rates. Class sizes are one
/// number each, or one for each point.
#[extendr]
fn rs_measures(points: Robj, names: Vec<String>, weight: f64) -> Robj {
    reply(|| {
        let fields = Fields::new(&points)?;
        let column = |name| input::numbers(fields.get(name));
        let (sp, se, full) = (column("sp")?, column("se")?, fields.number("full")?);
        let sizes = PerClass::new("controls", "cases").try_map(column)?;
        let stride = usize::from(sizes.controls.len() > 1);
        let rows = if stride == 0 { 1 } else { sp.len() };
        ensure(sp.len() == se.len() && sizes.controls.len() == rows && sizes.cases.len() == rows)?;
        let table = |i: usize| {
            let sizes = sizes.as_ref().map(|sizes| sizes[i * stride]);
            Confusion::from_rates(sp[i] / full, se[i] / full, sizes)
        };
        let measures = names.iter().map(|name| measure(name, weight));
        let measures = measures.collect::<Outcome<Vec<_>>>()?;
        let columns = measures.iter().map(|_| Output::new(sp.len()));
        let mut columns = columns.collect::<Outcome<Vec<_>>>()?;
        let slices = columns.iter_mut().map(|column| &mut **column).collect();
        pool::run(sp.len(), || {
            rocrs_core::measure::tabulate(table, &measures, full, slices)
        })?;
        Ok(List::from_values(
            columns.into_iter().map(Robj::from).collect::<Vec<_>>(),
        ))
    })
}

fn measure(name: &str, weight: f64) -> Outcome<Measure> {
    Ok(match name {
        "tn" => Measure::TrueNegatives,
        "fp" => Measure::FalsePositives,
        "fn" => Measure::FalseNegatives,
        "tp" => Measure::TruePositives,
        "specificity" => Measure::Specificity,
        "sensitivity" => Measure::Sensitivity,
        "fpr" => Measure::FalsePositiveRate,
        "fnr" => Measure::FalseNegativeRate,
        "accuracy" => Measure::Accuracy,
        "1-accuracy" => Measure::ErrorRate,
        "npv" => Measure::NegativePredictiveValue,
        "ppv" => Measure::PositivePredictiveValue,
        "1-npv" => Measure::FalseOmissionRate,
        "fdr" => Measure::FalseDiscoveryRate,
        "lr_pos" => Measure::PositiveLikelihoodRatio,
        "lr_neg" => Measure::NegativeLikelihoodRatio,
        "f1" => Measure::F1,
        "mcc" => Measure::Matthews,
        "youden" => Measure::Youden(weight),
        "closest.topleft" => Measure::TopLeft(weight),
        _ => return Err(Failure::Damaged),
    })
}

extendr_module! {
    mod coords;
    fn rs_optima;
    fn rs_corners;
    fn rs_band;
    fn rs_at_rates;
    fn rs_negatives;
    fn rs_measures;
}
