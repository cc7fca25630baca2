//! What `native_statistic()` makes: a `kind`, and the `settings` that it takes.

use rocrs_core::curve::locate::{Axis, Band};
use rocrs_core::memory;
use rocrs_core::stat::area::Area;
use rocrs_core::stat::best::{Best, OutOfBag};
use rocrs_core::stat::calibration::Calibration;
use rocrs_core::stat::optimum::{Goal, Rule};
use rocrs_core::stat::points::{AtCounts, AtFlagged, AtRates, AtThresholds};
use rocrs_core::stat::precision::PrArea;
use rocrs_core::stat::risks::Risks;
use rocrs_core::stat::scores::DrawnScores;
use rocrs_core::stat::AnyStatistic;

use crate::r::{ensure, Failure, Outcome, Value};

pub const AXES: [(&str, Axis); 2] = [
    ("specificity", Axis::Specificity),
    ("sensitivity", Axis::Sensitivity),
];

type Boxed = Box<dyn AnyStatistic>;
type Parser = fn(Value) -> Outcome<Boxed>;

const KINDS: [(&str, Parser); 11] = [
    ("auc", |settings| Ok(Box::new(area(settings)?))),
    ("ap", |settings| bare(settings, PrArea::AveragePrecision)),
    ("pr", |settings| bare(settings, PrArea::Integral)),
    ("rates", at_rates),
    ("counts", at_counts),
    ("flagged", |settings| {
        Ok(Box::new(AtFlagged(owned(
            settings.fields(["amounts"])?[0],
        )?)))
    }),
    ("thresholds", at_thresholds),
    ("best", best),
    ("calibration", calibration),
    ("out_of_bag", |settings| {
        Ok(Box::new(OutOfBag(rule(settings.fields(["rule"])?[0])?)))
    }),
    ("scores", |settings| {
        Ok(Box::new(DrawnScores(
            settings.fields(["rows"])?[0].number()? as usize,
        )))
    }),
];

pub fn read(list: Value) -> Outcome<Boxed> {
    let [kind, settings] = list.fields(["kind", "settings"])?;
    kind.choice(&KINDS)?(settings)
}

/// A statistic that takes no settings.
fn bare(settings: Value, statistic: impl AnyStatistic + 'static) -> Outcome<Boxed> {
    let [] = settings.fields([])?;
    Ok(Box::new(statistic))
}

fn at_rates(settings: Value) -> Outcome<Boxed> {
    let [axis, rates] = settings.fields(["axis", "rates"])?;
    let (axis, rates) = (axis.choice(&AXES)?, owned(rates)?);
    Ok(Box::new(AtRates { axis, rates }))
}

fn at_counts(settings: Value) -> Outcome<Boxed> {
    let [axis, amounts, wrong] = settings.fields(["axis", "amounts", "wrong"])?;
    let (axis, amounts, wrong) = (axis.choice(&AXES)?, owned(amounts)?, wrong.flag()?);
    Ok(Box::new(AtCounts {
        axis,
        amounts,
        wrong,
    }))
}

fn at_thresholds(settings: Value) -> Outcome<Boxed> {
    let [thresholds] = settings.fields(["thresholds"])?;
    Ok(Box::new(AtThresholds::new(owned(thresholds)?)))
}

fn best(settings: Value) -> Outcome<Boxed> {
    let [given, at_random] = settings.fields(["rule", "at_random"])?;
    let (rule, at_random) = (rule(given)?, at_random.flag()?);
    Ok(Box::new(Best { rule, at_random }))
}

fn calibration(settings: Value) -> Outcome<Boxed> {
    let [knots, observations] = settings.fields(["knots", "observations"])?;
    Ok(Box::new(Calibration {
        knots: knots.doubles()?.try_into().map_err(|_| Failure::Damaged)?,
        observations: observations.number()?,
        risks: Risks::default(),
    }))
}

pub fn owned(vector: Value) -> Outcome<Vec<f64>> {
    Ok(memory::collect(vector.doubles()?.iter().copied())?)
}

/// What `native_band()` makes.
pub fn band(list: Value) -> Outcome<Band> {
    let [axis, low, high] = list.fields(["axis", "low", "high"])?;
    let (axis, low, high) = (axis.choice(&AXES)?, low.number()?, high.number()?);
    ensure(0.0 <= low && low <= high && high <= 1.0)?;
    Ok(Band { axis, low, high })
}

/// What `native_area()` makes.
pub fn area(list: Value) -> Outcome<Area> {
    let [given, correct, allow_below_chance] =
        list.fields(["band", "correct", "allow_below_chance"])?;
    Ok(match given.optional(band)? {
        None => Area::Whole,
        Some(band) if correct.flag()? => Area::Corrected {
            band,
            allow_below_chance: allow_below_chance.flag()?,
        },
        Some(band) => Area::Partial(band),
    })
}

/// What `native_rule()` makes.
pub fn rule(list: Value) -> Outcome<Rule> {
    let [goal, weight, bands, min_precision, min_npv, prevalence] = list.fields([
        "goal",
        "weight",
        "bands",
        "min_precision",
        "min_npv",
        "prevalence",
    ])?;
    let weight = weight.number()?;
    let goals = [
        ("youden", Goal::Youden(weight)),
        ("closest.topleft", Goal::TopLeft(weight)),
        ("cost", Goal::Cost(weight)),
        ("f", Goal::F(weight)),
        ("mcc", Goal::Matthews),
        ("sensitivity", Goal::Sensitivity),
        ("specificity", Goal::Specificity),
    ];
    Ok(Rule {
        goal: goal.choice(&goals)?,
        bands: bands.each(band)?,
        min_precision: min_precision.optional(Value::number)?,
        min_npv: min_npv.optional(Value::number)?,
        prevalence: prevalence.optional(Value::number)?,
    })
}
