//! Variances, and the designs that they rest on.

use extendr_api::prelude::*;
use rocrs_core::curve::Curve;
use rocrs_core::data::class::PerClass;
use rocrs_core::data::sample::Sample;
use rocrs_core::infer::delong::variance;
use rocrs_core::infer::design::{covariances, Covariance, Design};
use rocrs_core::infer::effective::{effective, Binomial};
use rocrs_core::memory;
use rocrs_core::stat::area::area;
use rocrs_core::stat::placement::{influence_on, Placements};
use rocrs_core::stat::share::{Cells, Share};
use rocrs_core::stat::Influence;

use crate::r::{ensure, reply, Failure, Outcome, Session, Value};
use crate::types::sample::Data;
use crate::types::view::{with_curve, View};

/// The variance of the whole area of a curve of independent observations.
#[extendr]
fn rs_variance(view: Robj) -> Robj {
    reply(|r| {
        let view = View::read(r, r.read(&view))?;
        r.scalar(with_curve!(r, view, |curve| variance(curve, area(curve)))?)
    })
}

/// The covariance matrix of the areas of markers on the same rows, and the parts of it that come
/// from the controls and from the cases. Each sample's curve, if it is given, saves a tally.
#[extendr]
fn rs_covariances(samples: Robj, curves: Robj) -> Robj {
    reply(|r| {
        let data = r.read(&samples).each(|list| Data::read(r, list))?;
        let markers = memory::try_collect(data.iter().map(Data::sample))?;
        let curves = r
            .read(&curves)
            .each(|curve| curve.optional(|curve| swept(r, curve)))?;
        let first = markers.first().ok_or(Failure::Damaged)?;
        let fits = |own: &Sample| own.rows() == first.rows() && own.clusters == first.clusters;
        ensure(markers.len() == curves.len() && markers.iter().all(fits))?;

        let influence = |i: usize| match &curves[i] {
            None => Placements.influence(&markers[i]),
            Some((View::Whole(curve), cuts)) => influence_on(curve, cuts, &markers[i]),
            Some((View::Weighted(curve), cuts)) => influence_on(curve, cuts, &markers[i]),
        };
        let matrix = r.run(first.rows() * 4, || covariances(&markers, influence))??;
        let part = |part: fn(&Covariance) -> f64| r.collect(matrix.iter().map(part));
        r.record(&[
            ("total", part(|cell| cell.total())?),
            ("controls", part(|cell| cell.within.controls)?),
            ("cases", part(|cell| cell.within.cases)?),
        ])
    })
}

/// A curve with its thresholds.
fn swept<'a>(r: &Session, list: Value<'a>) -> Outcome<(View<'a>, &'a [f64])> {
    let [view, thresholds] = list.fields(["view", "thresholds"])?;
    let (view, thresholds) = (View::read(r, view)?, thresholds.doubles()?);
    ensure(thresholds.len() == with_curve!(r, view, |curve| curve.points().len())?)?;
    Ok((view, thresholds))
}

/// What one observation of each row adds to the error of the area or, given a threshold, to that
/// of each share of its cross table.
#[extendr]
fn rs_influences(sample: Robj, threshold: Robj, shares: Robj) -> Robj {
    reply(|r| {
        let data = Data::read(r, r.read(&sample))?;
        let sample = data.sample()?;
        let design = Design::new(&sample)?;
        let errors = |statistic: &dyn Influence| {
            let errors = r.run(sample.rows(), || {
                let mut errors = statistic.influence(&sample)?;
                design.weigh(&mut errors).map(|()| errors)
            })??;
            r.collect(errors.into_iter())
        };
        match r.read(&threshold).optional(Value::number)? {
            None => errors(&Placements),
            Some(cut) => r.list(
                read_shares(r.read(&shares), cut)?
                    .iter()
                    .map(|own| errors(own)),
            ),
        }
    })
}

/// The independent units that hold each class, and the number of clusters.
#[extendr]
fn rs_units(sample: Robj) -> Robj {
    reply(|r| {
        let data = Data::read(r, r.read(&sample))?;
        let design = Design::new(&data.sample()?)?;
        let PerClass { controls, cases } = design.holding;
        r.record(&[
            ("controls", r.scalar(controls)?),
            ("cases", r.scalar(cases)?),
            ("clusters", r.scalar(design.clusters.unwrap_or(0) as f64)?),
        ])
    })
}

/// Shares of the cross table at a threshold, as binomials that are as precise.
#[extendr]
fn rs_shares(sample: Robj, threshold: f64, shares: Robj) -> Robj {
    reply(|r| {
        let data = Data::read(r, r.read(&sample))?;
        let shares = read_shares(r.read(&shares), threshold)?;
        ensure(!shares.is_empty())?;
        let sample = data.sample()?;
        let found = r.run(sample.rows(), || effective(&shares, &sample))??;
        let column = |value: fn(&Binomial) -> f64| r.collect(found.iter().map(value));
        r.record(&[
            ("rate", column(|share| share.rate)?),
            ("trials", column(|share| share.trials)?),
            ("controls", column(|share| share.within.controls)?),
            ("cases", column(|share| share.within.cases)?),
            ("correlation", column(|share| share.correlation)?),
        ])
    })
}

fn read_shares(shares: Value, threshold: f64) -> Outcome<Vec<Share>> {
    shares.each(|share| {
        let [successes, trials] = share.fields(["successes", "trials"])?;
        Ok(Share {
            threshold,
            successes: cells(successes)?,
            trials: cells(trials)?,
        })
    })
}

fn cells(names: Value) -> Outcome<Cells> {
    let named = names.choices(&[("tn", 0), ("fp", 1), ("fn", 2), ("tp", 3)])?;
    Ok(std::array::from_fn(|cell| named.contains(&cell)))
}

extendr_module! {
    mod variance;
    fn rs_variance;
    fn rs_covariances;
    fn rs_influences;
    fn rs_units;
    fn rs_shares;
}
