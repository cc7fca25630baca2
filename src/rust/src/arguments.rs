//! The lists that R passes, read into the core's types.

use std::borrow::Cow;

use extendr_api::prelude::*;
use rocrs_core::area::Area;
use rocrs_core::class::{Direction, PerClass};
use rocrs_core::locate::{Axis, Band};
use rocrs_core::optimum::{Goal, Rule};
use rocrs_core::precision::PrArea;
use rocrs_core::rates::Rates;
use rocrs_core::sampling::Sampling;
use rocrs_core::sweep::{can_sweep, Marker, MOST_ROWS};

use crate::failure::{ensure, Failure, Outcome};
use crate::input::{self, Fields, Vector};
use crate::pool;

/// The names under which R keeps each class's values.
const CLASSES: PerClass<&str> = PerClass {
    controls: "controls",
    cases: "cases",
};

/// A curve in the count type that suits it.
pub enum AnyCurve<'a> {
    Whole(Rates<'a, u64>),
    Weighted(Rates<'a, f64>),
}

/// Evaluates `$body` on the pool, with `$curve` bound to the curve inside an [`AnyCurve`].
macro_rules! with_curve {
    ($any:expr, |$curve:ident| $body:expr) => {
        match &$any {
            $crate::arguments::AnyCurve::Whole($curve) => {
                $crate::pool::run(rocrs_core::curve::Curve::steps($curve), || $body)
            }
            $crate::arguments::AnyCurve::Weighted($curve) => {
                $crate::pool::run(rocrs_core::curve::Curve::steps($curve), || $body)
            }
        }
    };
}
pub(crate) use with_curve;

impl<'a> AnyCurve<'a> {
    /// Reads and checks what R's `native_curve()` makes.
    pub fn read(fields: &'a Fields) -> Outcome<Self> {
        let (sp, se) = (doubles(fields.get("sp"))?, doubles(fields.get("se"))?);
        let sizes = CLASSES.try_map(|class| fields.number(class))?;
        ensure(sizes.controls > 0.0 && sizes.cases > 0.0)?;
        let full = fields.number("full")?;
        let curve = match fields.text("kind")? {
            "whole" => Self::Whole(Rates::new(sp, se, sizes, full)),
            "weighted" => Self::Weighted(Rates::new(sp, se, sizes, full)),
            _ => Self::Weighted(Rates::new(sp, se, sizes, full).smoothed()),
        };
        ensure(!sp.is_empty() && with_curve!(curve, |rates| rates.is_sound())?)?;
        Ok(curve)
    }
}

pub fn doubles(vector: &Robj) -> Outcome<&[f64]> {
    match Vector::new(vector)? {
        Vector::Doubles(values) => Ok(values),
        _ => Err(Failure::Damaged),
    }
}

/// Counts or weights.
pub fn amounts(vector: &Robj) -> Outcome<&[f64]> {
    let values = doubles(vector)?;
    ensure(
        values
            .iter()
            .all(|value| (0.0..f64::INFINITY).contains(value)),
    )?;
    Ok(values)
}

/// Each class's scores.
pub struct Scores<'a>(PerClass<Cow<'a, [f64]>>);

impl<'a> Scores<'a> {
    /// Scores that R's own split has just made, so none is missing.
    pub fn fresh(controls: &'a Robj, cases: &'a Robj) -> Outcome<Self> {
        let scores = Self(PerClass::new(controls, cases).try_map(input::numbers)?);
        ensure(!scores.0.controls.is_empty() && !scores.0.cases.is_empty())?;
        (scores.rows() <= MOST_ROWS)
            .then_some(scores)
            .ok_or(Failure::TooManyRows)
    }

    /// The scores kept in a curve object.
    pub fn read(fields: &'a Fields) -> Outcome<Self> {
        let scores = Self::fresh(fields.get("controls"), fields.get("cases"))?;
        let slices = scores.slices();
        ensure(pool::run(scores.rows(), || can_sweep(slices))?)?;
        Ok(scores)
    }

    pub fn slices(&self) -> PerClass<&[f64]> {
        self.0.as_ref().map(|scores| &**scores)
    }

    pub fn lens(&self) -> PerClass<usize> {
        self.slices().map(<[f64]>::len)
    }

    pub fn rows(&self) -> usize {
        self.lens().controls + self.lens().cases
    }

    /// With the `direction` among `fields`.
    pub fn marker(&self, fields: &Fields) -> Outcome<Marker<'_>> {
        Ok(Marker {
            scores: self.slices(),
            direction: direction(fields.text("direction")?)?,
        })
    }
}

pub fn direction(sign: &str) -> Outcome<Direction> {
    match sign {
        "<" => Ok(Direction::CasesHigher),
        ">" => Ok(Direction::CasesLower),
        _ => Err(Failure::Damaged),
    }
}

/// What R's `native_sampling()` makes: the columns of each class.
pub struct SamplingFields(Option<PerClass<Fields>>);

impl SamplingFields {
    pub fn new(list: &Robj) -> Outcome<Self> {
        if list.is_null() {
            return Ok(Self(None));
        }
        let fields = Fields::new(list)?;
        Ok(Self(Some(
            CLASSES.try_map(|class| Fields::new(fields.get(class)))?,
        )))
    }

    /// Checks the columns against the number of `rows` of each class.
    pub fn read(&self, rows: PerClass<usize>) -> Outcome<Sampling<'_>> {
        let ids = |vector| {
            let ids: &[u32] = bytemuck::cast_slice(input::integers(vector)?);
            ensure(
                ids.iter()
                    .all(|&id| id as usize <= rows.controls + rows.cases),
            )?;
            Ok(ids)
        };
        Ok(Sampling {
            counts: self.column("counts", rows, amounts)?,
            weights: self.column("weights", rows, amounts)?,
            clusters: self.column("cluster", rows, ids)?,
        })
    }

    fn column<'a, T>(
        &'a self,
        name: &str,
        rows: PerClass<usize>,
        read: impl Fn(&'a Robj) -> Outcome<&'a [T]>,
    ) -> Outcome<Option<PerClass<&'a [T]>>> {
        let Some(fields) = self.0.as_ref().filter(|own| !own.cases.get(name).is_null()) else {
            return Ok(None);
        };
        let column = fields.as_ref().try_map(|fields| read(fields.get(name)))?;
        ensure(column.map(<[T]>::len) == rows)?;
        Ok(Some(column))
    }
}

pub fn axis(name: &str) -> Outcome<Axis> {
    match name {
        "specificity" => Ok(Axis::Specificity),
        "sensitivity" => Ok(Axis::Sensitivity),
        _ => Err(Failure::Damaged),
    }
}

pub fn band(list: &Robj) -> Outcome<Band> {
    let fields = Fields::new(list)?;
    let (low, high) = (fields.number("low")?, fields.number("high")?);
    ensure(0.0 <= low && low <= high && high <= 1.0)?;
    let axis = axis(fields.text("axis")?)?;
    Ok(Band { axis, low, high })
}

/// Reads what R's `native_area()` makes.
pub fn area(list: &Robj) -> Outcome<Area> {
    let fields = Fields::new(list)?;
    Ok(match fields.optional("band", band)? {
        None => Area::Whole,
        Some(band) if fields.flag("correct")? => Area::Corrected {
            band,
            allow_below_chance: fields.flag("allow_invalid")?,
        },
        Some(band) => Area::Partial(band),
    })
}

pub fn pr_area(name: &str) -> Outcome<PrArea> {
    match name {
        "ap" => Ok(PrArea::AveragePrecision),
        "pr" => Ok(PrArea::Integral),
        _ => Err(Failure::Damaged),
    }
}

pub fn rule(list: &Robj) -> Outcome<Rule> {
    let fields = Fields::new(list)?;
    let goal = match fields.text("goal")? {
        "youden" => Goal::Youden(fields.number("weight")?),
        "closest.topleft" => Goal::TopLeft(fields.number("weight")?),
        "cost" => Goal::Cost(fields.number("weight")?),
        "f1" => Goal::F1,
        "sensitivity" => Goal::Sensitivity,
        "specificity" => Goal::Specificity,
        _ => return Err(Failure::Damaged),
    };
    let bands = fields.get("bands").as_list().unwrap_or_default();
    Ok(Rule {
        goal,
        bands: bands
            .values()
            .map(|list| band(&list))
            .collect::<Outcome<_>>()?,
        min_precision: fields.optional("min_precision", input::number)?,
        prevalence: fields.optional("prevalence", input::number)?,
    })
}
