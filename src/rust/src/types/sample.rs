//! What `native_sample()` makes.

use std::borrow::Cow;

use rocrs_core::data::censoring::Censoring;
use rocrs_core::data::class::{Class, Direction, PerClass};
use rocrs_core::data::sample::{are_amounts, Sample};
use rocrs_core::layout::columns::Unsorted;
use rocrs_core::memory;
use rocrs_core::sweep::{can_sweep, MOST_ROWS};

use crate::r::{ensure, Failure, Outcome, Session, Value};

pub const DIRECTIONS: [(&str, Direction); 2] =
    [("<", Direction::CasesHigher), (">", Direction::CasesLower)];

/// Scores, none missing, with what says whose they are.
pub struct Data<'a> {
    pub direction: Direction,
    pub form: Form<'a>,
}

pub enum Form<'a> {
    /// Each class's scores.
    Apart(PerClass<Cow<'a, [f64]>>),
    Rows(Rows<'a>),
    /// Rows that are partly of both classes.
    Soft {
        scores: Cow<'a, [f64]>,
        masses: PerClass<&'a [f64]>,
    },
}

/// The columns of a [`Sample`].
pub struct Rows<'a> {
    scores: Cow<'a, [f64]>,
    classes: Cow<'a, [Class]>,
    counts: Option<&'a [f64]>,
    weights: Option<&'a [f64]>,
    clusters: Option<&'a [u32]>,
    censoring: Option<Censoring<'a>>,
}

impl<'a> Data<'a> {
    pub fn read(r: &Session, list: Value<'a>) -> Outcome<Self> {
        let [direction, scores, apart, masses, roles, counts, weights, clusters, follow_up] = list
            .fields([
                "direction",
                "scores",
                "apart",
                "masses",
                "roles",
                "counts",
                "weights",
                "clusters",
                "censoring",
            ])?;
        let form = if !apart.is_null() {
            Form::Apart(per_class(apart)?.try_map(|scores| complete(r, scores))?)
        } else if !masses.is_null() {
            let scores = complete(r, scores)?;
            let masses = per_class(masses)?.try_map(|masses| amounts(masses, scores.len()))?;
            Form::Soft { scores, masses }
        } else {
            let scores = complete(r, scores)?;
            let rows = scores.len();
            Form::Rows(Rows {
                scores,
                classes: classes(roles.bytes()?, rows)?,
                counts: counts.optional(|counts| amounts(counts, rows))?,
                weights: weights.optional(|weights| amounts(weights, rows))?,
                clusters: clusters.optional(|numbers| cluster_numbers(numbers, rows))?,
                censoring: follow_up.optional(|list| censoring(list, rows))?,
            })
        };
        let data = Self {
            direction: direction.choice(&DIRECTIONS)?,
            form,
        };
        (data.rows() <= MOST_ROWS)
            .then_some(data)
            .ok_or(Failure::TooManyRows)
    }

    pub fn rows(&self) -> usize {
        match &self.form {
            Form::Apart(scores) => scores.controls.len() + scores.cases.len(),
            Form::Rows(Rows { scores, .. }) | Form::Soft { scores, .. } => scores.len(),
        }
    }

    /// Each class's scores, if they were given apart.
    pub fn apart(&self) -> Option<PerClass<&[f64]>> {
        let Form::Apart(scores) = &self.form else {
            return None;
        };
        Some(scores.as_ref().map(|scores| &**scores))
    }

    pub fn unsorted(&self) -> Outcome<Unsorted<'_>> {
        let weighted = || self.sample().map(Unsorted::Weighted);
        self.apart().map(Unsorted::Plain).map_or_else(weighted, Ok)
    }

    /// The rows, which must have been given as such.
    pub fn sample(&self) -> Outcome<Sample<'_>> {
        let Form::Rows(rows) = &self.form else {
            return Err(Failure::Unknown);
        };
        Ok(Sample {
            counts: rows.counts,
            weights: rows.weights,
            clusters: rows.clusters,
            censoring: rows.censoring,
            ..Sample::new(&rows.scores, self.direction, &rows.classes)
        })
    }
}

fn per_class(list: Value) -> Outcome<PerClass<Value>> {
    let [controls, cases] = list.fields(["controls", "cases"])?;
    Ok(PerClass::new(controls, cases))
}

pub fn complete<'a>(r: &Session, scores: Value<'a>) -> Outcome<Cow<'a, [f64]>> {
    let scores = scores.numbers()?;
    ensure(!scores.is_empty() && r.run(scores.len() / 4, || can_sweep(&scores))?)?;
    Ok(scores)
}

/// The classes of the rows that were kept, from the roles of all that were given.
fn classes(roles: &[u8], rows: usize) -> Outcome<Cow<'_, [Class]>> {
    let class = |&role: &u8| Class::BOTH.get(usize::from(role)).copied();
    let classes: Cow<[Class]> = match Class::from_bytes(roles) {
        Some(classes) => classes.into(),
        None => memory::gather(roles.iter().filter_map(class))?.into(),
    };
    ensure(classes.len() == rows && Class::BOTH.iter().all(|class| classes.contains(class)))?;
    Ok(classes)
}

fn censoring(list: Value<'_>, rows: usize) -> Outcome<Censoring<'_>> {
    let [exits, last, weights] = list.fields(["exits", "last", "weights"])?;
    let (exits, last) = (exits.integers()?, last.number()? as u32);
    ensure(exits.len() == rows && last as usize <= 2 * rows && last % 2 == 0)?;
    Ok(Censoring {
        exits: bytemuck::cast_slice(exits),
        last,
        weights: weights.optional(|weights| amounts(weights, rows))?,
    })
}

/// Counts, weights or masses.
pub fn amounts(vector: Value<'_>, rows: usize) -> Outcome<&[f64]> {
    let values = vector.doubles()?;
    ensure(values.len() == rows && are_amounts(values))?;
    Ok(values)
}

/// Numbers from zero, fewer than the rows.
pub fn cluster_numbers(vector: Value<'_>, rows: usize) -> Outcome<&[u32]> {
    let numbers: &[u32] = bytemuck::cast_slice(vector.integers()?);
    ensure(numbers.len() == rows && numbers.iter().max() < Some(&(rows as u32)))?;
    Ok(numbers)
}
