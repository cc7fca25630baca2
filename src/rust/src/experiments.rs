//! The experiments that R describes, read into the core's types.

use extendr_api::prelude::*;
use rocrs_core::class::{Class, PerClass};
use rocrs_core::memory;
use rocrs_core::resample::bootstrap::{Bootstrap, Sample, Tracked};
use rocrs_core::resample::statistic::Statistic;
use rocrs_core::resample::venkatraman::{Ranks, Ties, Venkatraman};
use rocrs_core::resample::Resampler;

use crate::arguments::{self, doubles, Scores};
use crate::failure::{ensure, Failure, Outcome};
use crate::input::{self, Fields};
use crate::{pool, smooth};

pub fn bootstrap(samples: &Robj) -> Outcome<Box<dyn Resampler>> {
    let samples = Fields::each(samples)?
        .iter()
        .map(sample)
        .collect::<Outcome<Vec<_>>>()?;
    Ok(if samples.iter().all(Sample::is_whole) {
        Box::new(Bootstrap::<u64>::new(samples))
    } else {
        Box::new(Bootstrap::<f64>::new(samples))
    })
}

fn sample(fields: &Fields) -> Outcome<Sample> {
    let strata = input::integers(fields.get("strata"))?;
    ensure(strata.iter().all(|&size| size >= 0))?;
    let mut sample = Sample {
        strata: strata.iter().map(|&size| size as usize).collect(),
        repeats: fields.optional("repeats", owned)?,
        curves: Vec::new(),
    };
    let is_size = |size: &f64| (1.0..=1e15).contains(size);
    let fits = |sizes: &Vec<f64>| sizes.len() == sample.units() && sizes.iter().all(is_size);
    ensure(sample.repeats.iter().all(fits))?;
    for curve in Fields::each(fields.get("curves"))? {
        sample.curves.push(tracked(&curve, sample.units())?);
    }
    Ok(sample)
}

fn tracked(fields: &Fields, unit_count: usize) -> Outcome<Tracked> {
    let scores = Scores::read(fields)?;
    let marker = scores.marker(fields)?;
    let units = PerClass::new("control_units", "case_units").try_map(|name| {
        let units: &[u32] = bytemuck::cast_slice(input::integers(fields.get(name))?);
        ensure(units.iter().all(|&unit| (unit as usize) < unit_count)).map(|()| units)
    })?;
    let masses = PerClass::new("control_masses", "case_masses");
    let masses = masses.try_map(|name| fields.optional(name, arguments::amounts))?;
    let masses = masses
        .controls
        .zip(masses.cases)
        .map(|(a, b)| PerClass::new(a, b));
    let lens = masses.map_or(scores.lens(), |masses| masses.map(<[f64]>::len));
    ensure(units.map(<[u32]>::len) == scores.lens() && lens == scores.lens())?;
    let smoothing = fields.optional("binormal", |points| smooth::grid(input::number(points)?))?;
    let statistic = statistic(fields.get("statistic"))?;
    Ok(pool::run(scores.rows(), || {
        Tracked::new(marker, units, masses, smoothing, statistic)
    })??)
}

pub fn statistic(list: &Robj) -> Outcome<Statistic> {
    let fields = Fields::new(list)?;
    let (axis, at) = (
        || arguments::axis(fields.text("axis")?),
        || owned(fields.get("at")),
    );
    Ok(match fields.text("kind")? {
        "auc" => Statistic::Area(arguments::area(list)?),
        "rates" => Statistic::Rates(axis()?, at()?),
        "counts" => Statistic::Counts {
            axis: axis()?,
            amounts: at()?,
            wrong: fields.flag("wrong")?,
        },
        "thresholds" => Statistic::Thresholds(at()?),
        "best" => Statistic::Best {
            rule: arguments::rule(list)?,
            at_random: fields.flag("at_random")?,
        },
        "out_of_bag" => Statistic::OutOfBag(arguments::rule(list)?),
        "scores" => Statistic::Scores(fields.number("rows")? as usize),
        other => Statistic::Precision(arguments::pr_area(other)?),
    })
}

fn owned(vector: &Robj) -> Outcome<Vec<f64>> {
    Ok(memory::collect(doubles(vector)?.iter().copied())?)
}

pub fn venkatraman(sides: &Robj, paired: bool, ties: &str) -> Outcome<Venkatraman> {
    let ties = match ties {
        "spread" => Ties::Spread,
        "first" => Ties::First,
        "last" => Ties::Last,
        "random" => Ties::Random,
        "average" => Ties::Average,
        "min" => Ties::Min,
        "max" => Ties::Max,
        _ => return Err(Failure::Damaged),
    };
    let sides = Fields::each(sides)?
        .iter()
        .map(ranks)
        .collect::<Outcome<Vec<_>>>()?;
    let sides: [Ranks; 2] = sides.try_into().map_err(|_| Failure::Damaged)?;
    ensure(!paired || sides[0].classes == sides[1].classes)?;
    Ok(Venkatraman::new(sides, paired, ties)?)
}

fn ranks(fields: &Fields) -> Outcome<Ranks> {
    let class = |&is_case: &i32| {
        if is_case == 1 {
            Class::Case
        } else {
            Class::Control
        }
    };
    let classes = memory::collect(input::integers(fields.get("is_case"))?.iter().map(class))?;
    let ranks = owned(fields.get("ranks"))?;
    let has_both = Class::BOTH.iter().all(|class| classes.contains(class));
    ensure(has_both && ranks.len() == classes.len() && ranks.iter().all(|&rank| rank >= 1.0))?;
    Ok(Ranks { classes, ranks })
}
