//! Calibration, net benefit and lift.

use extendr_api::prelude::*;
use rocrs_core::curve::Curve;
use rocrs_core::data::class::{Class, PerClass};
use rocrs_core::data::count::Count;
use rocrs_core::infer::benefit::{Contest, Strategy, Thresholds};
use rocrs_core::infer::validation::{Group, Validation, SMOOTH_METRICS};
use rocrs_core::stat::calibration::Smooth;
use rocrs_core::stat::groups;
use rocrs_core::sweep::can_sweep;
use rocrs_core::{memory, parallel};

use crate::r::{ensure, reply, Failure, Made, Outcome, Session, Value};
use crate::types::estimate::{self, Comparison};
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
            ("metrics", estimate::describe(r, &report.metrics)?),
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
    let observed = memory::collect(groups.iter().map(|group| group.observed))?;
    r.record(&[
        ("mass", column(|group| group.mass)?),
        ("expected", column(|group| group.expected)?),
        ("observed", estimate::describe(r, &observed)?),
        ("trials", column(|group| group.trials)?),
    ])
}

/// The estimate of sums of some samples' calibration metrics. Each sample has six in turn.
#[extendr]
fn rs_calibrations(samples: Robj, comparison: Robj) -> Robj {
    reply(|r| {
        let data = r.read(&samples).each(|list| Data::read(r, list))?;
        let samples = memory::try_collect(data.iter().map(Data::sample))?;
        let behind = memory::gather(samples.iter().flat_map(|&own| [own; SMOOTH_METRICS]))?;
        let comparison = Comparison::read(r.read(&comparison), &behind)?;
        let work = behind.iter().map(|sample| sample.rows()).sum();
        let metrics = r.run(work, || parallel::try_map(&samples, Validation::measure))??;
        comparison.describe(r, memory::gather(metrics.into_iter().flatten())?, work)
    })
}

fn by_class<'r>(r: &'r Session, masses: &[PerClass<f64>]) -> Outcome<Made<'r>> {
    let column = |class| r.collect(masses.iter().map(|mass| mass[class]));
    r.record(&[
        ("controls", column(Class::Control)?),
        ("cases", column(Class::Case)?),
    ])
}

/// The `estimate` of one strategy's net benefit, or of its lead over a second, at ascending
/// thresholds. With it come the `prevalence`, and each threshold's four cells in turn.
#[extendr]
fn rs_benefit(strategies: Robj, thresholds: Robj, prevalence: Robj) -> Robj {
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
        let thresholds = r.read(&thresholds).doubles()?;
        ensure(thresholds.windows(2).all(|pair| pair[0] <= pair[1]))?;
        ensure(rival.map_or(true, |rival| rival.sample.classes == own.sample.classes))?;
        let contest = Contest {
            own,
            rival,
            thresholds: Thresholds::new(thresholds)?,
            prevalence: r.read(&prevalence).optional(Value::number)?,
        };
        let (benefits, prevalence) = r.run(own.sample.rows() * 4, || contest.benefits())??;
        let estimates = memory::collect(benefits.iter().map(|benefit| benefit.estimate))?;
        let cells = memory::gather(benefits.iter().flat_map(|benefit| benefit.cells))?;
        r.record(&[
            ("estimate", estimate::describe(r, &estimates)?),
            ("prevalence", r.scalar(prevalence)?),
            ("shares", r.collect(cells.iter().map(|cell| cell.share))?),
            ("worths", r.collect(cells.iter().map(|cell| cell.worth))?),
            ("trials", r.collect(cells.iter().map(|cell| cell.trials))?),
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
    fn rs_calibrations;
    fn rs_benefit;
    fn rs_groups;
    fn rs_score_ranges;
}
