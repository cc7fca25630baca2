//! Estimates with their variances, and the designs that those rest on.

use extendr_api::prelude::*;
use rocrs_core::data::class::PerClass;
use rocrs_core::infer::design::Design;
use rocrs_core::infer::effective::{effective, Binomial};
use rocrs_core::infer::estimate::{Measured, Sharing};
use rocrs_core::infer::{delong, score};
use rocrs_core::stat::placement::{self, influence_on};
use rocrs_core::stat::share::{Cells, Share};
use rocrs_core::stat::Influence;
use rocrs_core::{memory, parallel};

use crate::r::{ensure, reply, Outcome, Session, Value};
use crate::types::estimate::Comparison;
use crate::types::sample::Data;
use crate::types::view::View;

/// A curve as its object holds it, with its rows if the variance needs them.
struct Held<'a> {
    view: View<'a>,
    data: Option<Data<'a>>,
    /// Given only if they lie exactly between the rows' scores, which saves a tally.
    thresholds: Option<&'a [f64]>,
}

impl<'a> Held<'a> {
    fn read(r: &Session, list: Value<'a>) -> Outcome<Self> {
        let [view, sample, thresholds] = list.fields(["view", "sample", "thresholds"])?;
        let (view, thresholds) = (View::read(r, view)?, thresholds.optional(Value::doubles)?);
        ensure(thresholds.map_or(true, |thresholds| thresholds.len() == view.steps() + 1))?;
        let data = sample.optional(|sample| Data::read(r, sample))?;
        Ok(Self {
            view,
            data,
            thresholds,
        })
    }
}

/// The estimate of some curves' whole areas, or of sums of them.
#[extendr]
fn rs_areas(curves: Robj, comparison: Robj) -> Robj {
    reply(|r| {
        let curves = r.read(&curves).each(|list| Held::read(r, list))?;
        let samples = curves
            .iter()
            .map(|held| held.data.as_ref().map(Data::sample).transpose());
        let samples = memory::try_collect(samples)?;
        let with_rows = memory::gather(samples.iter().flatten().copied())?;
        let comparison = Comparison::read(r.read(&comparison), &with_rows)?;
        ensure(matches!(comparison.sharing, Sharing::None) || with_rows.len() == curves.len())?;
        let measure = |(held, sample): (&Held, _)| -> memory::Result<Measured> {
            match (&held.view, sample, held.thresholds) {
                (View::Whole(curve), None, _) => delong::of_curve(curve),
                (View::Weighted(curve), None, _) => delong::of_curve(curve),
                (_, Some(sample), None) => delong::of_rows(sample, None),
                (View::Whole(curve), Some(sample), Some(cuts)) => {
                    delong::of_rows(sample, Some(influence_on(curve, cuts, &sample)?))
                }
                (View::Weighted(curve), Some(sample), Some(cuts)) => {
                    delong::of_rows(sample, Some(influence_on(curve, cuts, &sample)?))
                }
            }
        };
        let work = curves.iter().map(|held| held.view.steps()).sum::<usize>()
            + with_rows
                .iter()
                .map(|sample| 2 * sample.rows())
                .sum::<usize>();
        let areas = r.run(work, || {
            parallel::try_map(curves.iter().zip(samples), measure)
        })??;
        comparison.describe(r, areas, work)
    })
}

/// For areas without variance, the bounds of the score interval that lie some normal `quantiles`
/// away, and the standard errors that the areas would have if they were true.
#[extendr]
fn rs_score(areas: Robj, sizes: Robj, quantiles: Robj) -> Robj {
    reply(|r| {
        let (areas, quantiles) = (r.read(&areas).doubles()?, r.read(&quantiles).doubles()?);
        let [controls, cases] = r.read(&sizes).fields(["controls", "cases"])?;
        let (controls, cases) = (controls.numbers()?, cases.numbers()?);
        ensure([quantiles.len(), controls.len(), cases.len()] == [areas.len(); 3])?;
        let each = || (0..areas.len()).map(|i| (i, PerClass::new(controls[i], cases[i])));
        let bounds = each().map(|(i, sizes)| score::bound(areas[i], sizes, quantiles[i]));
        let errors = each().map(|(i, sizes)| score::error(areas[i], sizes));
        r.record(&[
            ("bounds", r.collect(bounds)?),
            ("errors", r.collect(errors)?),
        ])
    })
}

/// What one observation of each row adds to the error of the area or, given a threshold, to that
/// of each share of its cross table.
#[extendr]
fn rs_influences(sample: Robj, threshold: Robj, shares: Robj) -> Robj {
    reply(|r| {
        let data = Data::read(r, r.read(&sample))?;
        let sample = data.sample()?;
        let design = Design::new(&sample)?;
        let errors = |share: Option<&Share>| {
            let errors = r.run(sample.rows(), || {
                let mut errors = match share {
                    Some(share) => share.influence(&sample)?,
                    None => placement::measure(&sample)?.1,
                };
                design.weigh(&mut errors).map(|()| errors)
            })??;
            r.collect(errors.into_iter())
        };
        match r.read(&threshold).optional(Value::number)? {
            None => errors(None),
            Some(cut) => r.list(
                read_shares(r.read(&shares), cut)?
                    .iter()
                    .map(Some)
                    .map(errors),
            ),
        }
    })
}

/// For each class: the units `holding` it, its `observations`, and its `effective` size.
#[extendr]
fn rs_units(sample: Robj) -> Robj {
    reply(|r| {
        let data = Data::read(r, r.read(&sample))?;
        let sample = data.sample()?;
        let design = Design::new(&sample)?;
        let both = |sizes: PerClass<f64>| r.collect([sizes.controls, sizes.cases].into_iter());
        r.record(&[
            ("holding", both(design.units.holding)?),
            ("observations", both(design.observations())?),
            (
                "effective",
                both(r.run(sample.rows(), || design.effective_sizes())??)?,
            ),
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
            ("df", column(|share| share.df)?),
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
    fn rs_areas;
    fn rs_score;
    fn rs_influences;
    fn rs_units;
    fn rs_shares;
}
