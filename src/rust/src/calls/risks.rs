//! Calibration, net benefit and lift.

use extendr_api::prelude::*;
use rocrs_core::curve::Curve;
use rocrs_core::data::class::{Class, PerClass};
use rocrs_core::data::count::Count;
use rocrs_core::infer::benefit::{Contest, Strategy, Thresholds};
use rocrs_core::infer::cohort::Cohort;
use rocrs_core::infer::design::Covariance;
use rocrs_core::infer::validation::{Group, Validation};
use rocrs_core::memory;
use rocrs_core::stat::calibration::Smooth;
use rocrs_core::stat::groups;
use rocrs_core::sweep::can_sweep;

use crate::r::{ensure, reply, Failure, Made, Outcome, Session, Value};
use crate::types::sample::{Data, DIRECTIONS};
use crate::types::view::{with_curve, View};

/// The calibration of a sample of risks, with at most this many `groups` for its plot.
#[extendr]
fn rs_calibration(sample: Robj, groups: f64) -> Robj {
    reply(|r| {
        let (data, groups) = (Data::read(r, r.read(&sample))?, groups as usize);
        let work = data.rows() * 4;
        let report = if let Some(risks) = data.apart() {
            r.run(work, || Validation::of_plain(risks, groups))??
        } else {
            let sample = data.sample()?;
            r.run(work, || Validation::of_rows(&sample, groups))??
        };
        let smooth = match report.found.smooth {
            Smooth::Spline(_) => "spline",
            Smooth::Line(_) => "line",
            Smooth::Shares => "shares",
            Smooth::None => "none",
        };
        let band = |column: usize| r.collect(report.band.points.iter().map(|point| point[column]));
        let bars = |class| r.collect(report.bars.iter().map(|bar| bar.1[class]));
        r.record(&[
            ("estimates", r.collect(report.found.metrics().into_iter())?),
            ("variances", variances(r, report.variances.iter())?),
            (
                "decomposition",
                r.collect(report.decomposition.into_iter())?,
            ),
            ("knots", r.collect(report.calibration.knots.into_iter())?),
            ("smooth", r.strings(std::iter::once(Ok(smooth)))?),
            ("risks", band(0)?),
            ("log_odds", band(1)?),
            ("errors", band(2)?),
            ("departure", r.collect(report.band.departure.into_iter())?),
            ("groups", describe_groups(r, &report.groups)?),
            ("bars", r.collect(report.bars.iter().map(|bar| bar.0))?),
            ("controls", bars(Class::Control)?),
            ("cases", bars(Class::Case)?),
        ])
    })
}

fn describe_groups<'r>(r: &'r Session, groups: &[Group]) -> Outcome<Made<'r>> {
    let column = |value: fn(&Group) -> f64| r.collect(groups.iter().map(value));
    let own = groups.iter().map(|group| &group.variance);
    r.record(&[
        ("mass", column(|group| group.mass)?),
        ("expected", column(|group| group.expected)?),
        ("observed", column(|group| group.observed)?),
        ("trials", column(|group| group.trials)?),
        ("variances", variances(r, own)?),
    ])
}

/// Each one's `total`, and its parts from the `controls` and the `cases`.
fn variances<'r, 'a>(
    r: &'r Session,
    all: impl ExactSizeIterator<Item = &'a Covariance> + Clone,
) -> Outcome<Made<'r>> {
    let part = |part: fn(&Covariance) -> f64| r.collect(all.clone().map(part));
    r.record(&[
        ("total", part(|own| own.total())?),
        ("controls", part(|own| own.within.controls)?),
        ("cases", part(|own| own.within.cases)?),
    ])
}

fn by_class<'r>(r: &'r Session, masses: &[PerClass<f64>]) -> Outcome<Made<'r>> {
    let column = |class| r.collect(masses.iter().map(|mass| mass[class]));
    r.record(&[
        ("controls", column(Class::Control)?),
        ("cases", column(Class::Case)?),
    ])
}

/// Whom one strategy treats, or only one of two, at ascending thresholds. Under weights or
/// clusters, also the `variances` of the net benefit and the `effective` sizes.
#[extendr]
fn rs_treated(strategies: Robj, request: Robj) -> Robj {
    reply(|r| {
        let data = r.read(&strategies).each(|list| {
            let [sample, cut] = list.fields(["sample", "cut"])?;
            Ok((Data::read(r, sample)?, cut.optional(Value::number)?))
        })?;
        let strategies = memory::try_collect(data.iter().map(|(data, cut)| {
            let (sample, cut) = (data.sample()?, *cut);
            Outcome::Ok(Strategy { sample, cut })
        }))?;
        let (own, rival) = (
            strategies.first().ok_or(Failure::Damaged)?,
            strategies.get(1),
        );
        let [thresholds, controls, cases, fixed_sizes] =
            r.read(&request)
                .fields(["thresholds", "controls", "cases", "fixed_sizes"])?;
        let (thresholds, rows) = (thresholds.doubles()?, own.sample.rows());
        let worths = controls.doubles()?.iter().zip(cases.doubles()?);
        let worths = memory::collect(worths.map(|(&control, &case)| PerClass::new(control, case)))?;
        ensure(worths.len() == thresholds.len() && thresholds.windows(2).all(|t| t[0] <= t[1]))?;
        ensure(rival.map_or(true, |rival| rival.sample.classes == own.sample.classes))?;
        let contest = Contest {
            own,
            rival,
            thresholds: Thresholds::new(thresholds)?,
        };
        let treated = r.run(rows, || contest.treated())??;
        let (mut spread, mut effective) = (r.null(), r.null());
        if let Some(cohort) = Cohort::unless_simple(&own.sample)? {
            let fixed_sizes = fixed_sizes.flag()?;
            let find = || contest.variances(&cohort, &treated, &worths, fixed_sizes);
            spread = variances(r, r.run(rows * worths.len(), find)??.iter())?;
            effective = if fixed_sizes {
                let sizes = cohort.design.effective_sizes()?;
                r.collect([sizes.controls, sizes.cases].into_iter())?
            } else {
                r.scalar(cohort.design.effective_size(|_| true)?)?
            };
        }
        let PerClass { controls, cases } = treated.sizes;
        r.record(&[
            ("sizes", r.collect([controls, cases].into_iter())?),
            ("own", by_class(r, &treated.own)?),
            ("rival", by_class(r, &treated.rival)?),
            ("variances", spread),
            ("effective", effective),
        ])
    })
}

/// The `points` that bound a curve's groups of about equal mass, and the masses `below` each.
#[extendr]
fn rs_groups(view: Robj, groups: f64) -> Robj {
    reply(|r| {
        let view = View::read(r, r.read(&view))?;
        let (points, below) = with_curve!(r, view, |curve| bounded(curve, groups as usize))??;
        r.record(&[
            ("points", r.positions(points.into_iter())?),
            ("below", by_class(r, &below)?),
        ])
    })
}

fn bounded(curve: &impl Curve, groups: usize) -> memory::Result<(Vec<usize>, Vec<PerClass<f64>>)> {
    let points = groups::bounds(curve, groups)?;
    let below = |&point: &usize| curve.below(point).map(Count::to_f64);
    let below = memory::collect(points.iter().map(below))?;
    Ok((points, below))
}

/// The `low` and `high` score of each group that some thresholds make, from the controls' side.
#[extendr]
fn rs_score_ranges(scores: Robj, direction: Robj, thresholds: Robj) -> Robj {
    reply(|r| {
        let (scores, direction) = (r.read(&scores).numbers()?, r.read(&direction));
        let direction = direction.choice(&DIRECTIONS)?;
        ensure(r.run(scores.len() / 4, || can_sweep(&scores))?)?;
        let cuts = r.read(&thresholds).doubles()?.iter();
        let cuts = memory::collect(cuts.map(|&cut| direction.orient(cut)))?;
        let ranges = r.run(scores.len(), || groups::ranges(&scores, direction, &cuts))??;
        ensure(ranges.iter().all(|[low, high]| low <= high))?;
        let end = |pick: fn(f64, f64) -> f64| {
            let restored = |&[a, b]: &[f64; 2]| pick(direction.orient(a), direction.orient(b));
            r.collect(ranges.iter().map(restored))
        };
        r.record(&[("low", end(f64::min)?), ("high", end(f64::max)?)])
    })
}

extendr_module! {
    mod risks;
    fn rs_calibration;
    fn rs_treated;
    fn rs_groups;
    fn rs_score_ranges;
}
