//! From a response and a predictor to the scores of two classes.

use extendr_api::prelude::*;
use rocrs_core::class::PerClass;
use rocrs_core::cross::cross_table;
use rocrs_core::labels::{first_rows, Dictionary, Word};
use rocrs_core::split::{merge_rows, Role, Split};
use rocrs_core::sweep::can_sweep;
use rocrs_core::{memory, spelling};

use crate::failure::{ensure, reply, Failure, Outcome};
use crate::input::{self, Text, Vector, NA_INTEGER};
use crate::output::{positions, record, Element, Output};
use crate::pool;

/// The first row of each distinct label, in the labels' order. `NA` is left out.
#[extendr]
fn rs_distinct(labels: Robj) -> Robj {
    reply(|| positions(distinct(&Vector::new(&labels)?)?.into_iter()))
}

fn distinct(labels: &Vector) -> Outcome<Vec<usize>> {
    fn find<T: Word>(labels: &[T], is_missing: impl Fn(usize) -> bool) -> Outcome<Vec<usize>> {
        let mut rows = pool::run(labels.len(), || first_rows(labels))??;
        rows.retain(|&row| !is_missing(row));
        Ok(rows)
    }
    let mut rows;
    match *labels {
        Vector::Doubles(labels) => {
            rows = find::<u64>(bytemuck::cast_slice(labels), |row| labels[row].is_nan())?;
            rows.sort_unstable_by(|&a, &b| labels[a].total_cmp(&labels[b]));
        }
        Vector::Integers(labels) => {
            rows = find(labels, |row| labels[row] == NA_INTEGER)?;
            rows.sort_unstable_by_key(|&row| labels[row]);
        }
        Vector::Strings(labels) => {
            rows = find(labels, |row| labels[row].bytes().is_none())?;
            rows.sort_by_cached_key(|&row| labels[row].bytes().map(spelling::sort_key));
        }
    }
    Ok(rows)
}

/// `anyNA()` of a numeric vector, many times faster.
#[extendr]
fn rs_any_missing(values: Robj) -> Robj {
    reply(|| {
        let values = input::numbers(&values)?;
        pool::run(values.len(), || !can_sweep(PerClass::new(&values, &[])))
    })
}

/// Two ascending lists of rows as one.
#[extendr]
fn rs_merge(first: Robj, second: Robj) -> Robj {
    reply(|| {
        let (first, second) = (input::integers(&first)?, input::integers(&second)?);
        let mut merged = Output::new(first.len() + second.len())?;
        merge_rows(first, second, &mut merged);
        Ok(merged)
    })
}

/// Each label without outer spaces or letter case.
#[extendr]
fn rs_fold(labels: Robj) -> Robj {
    reply(|| match Vector::new(&labels)? {
        Vector::Strings(labels) => {
            let fold = |label: &Text| spelling::fold(label.bytes().unwrap_or_default());
            Ok(labels.iter().map(fold).collect::<Vec<String>>())
        }
        _ => Err(Failure::Damaged),
    })
}

/// Writes for each label the code of the equal one among `known` rows, or `unknown`.
pub fn recode<C: Copy + Send + Sync>(
    labels: &Robj,
    known: &Robj,
    codes: &[C],
    unknown: C,
    out: &mut [C],
) -> Outcome<()> {
    fn run<T: Word, C: Copy + Send + Sync>(
        labels: &[T],
        entries: impl ExactSizeIterator<Item = (usize, C)> + Clone,
        unknown: C,
        out: &mut [C],
    ) -> Outcome<()> {
        let dictionary = Dictionary::new(entries.map(|(row, code)| (labels[row], code)), unknown)?;
        pool::run(labels.len(), || dictionary.recode(labels, out))
    }
    let known = input::integers(known)?;
    let is_row = |&row: &i32| (1..=out.len()).contains(&(row as usize));
    ensure(labels.len() == out.len() && known.len() == codes.len() && known.iter().all(is_row))?;
    let entries = known
        .iter()
        .map(|&row| row as usize - 1)
        .zip(codes.iter().copied());
    match Vector::new(labels)? {
        Vector::Doubles(labels) => {
            run::<u64, C>(bytemuck::cast_slice(labels), entries, unknown, out)
        }
        Vector::Integers(labels) => run(labels, entries, unknown, out),
        Vector::Strings(labels) => run(labels, entries, unknown, out),
    }
}

/// For each label the integer in `codes` of the equal one among `known` rows, or `NA`.
#[extendr]
fn rs_recode(labels: Robj, known: Robj, codes: Robj) -> Robj {
    reply(|| {
        let mut out = Output::new(labels.len())?;
        recode(
            &labels,
            &known,
            input::integers(&codes)?,
            NA_INTEGER,
            &mut out,
        )?;
        Ok(out)
    })
}

/// The counts of a square table of predicted classes, in rows, by true ones.
#[extendr]
fn rs_cross_table(predicted: Robj, truth: Robj, classes: i32) -> Robj {
    reply(|| {
        let (predicted, truth) = (input::integers(&predicted)?, input::integers(&truth)?);
        let table = pool::run(truth.len(), || {
            cross_table(predicted, truth, classes as usize)
        })??;
        Output::collect(table.into_iter().map(|count| count as i32))
    })
}

/// The role of each row, where the labels of `known` rows belong to `classes`:
/// 1 for control, 2 for case, 0 for neither and `NA` for missing.
pub fn roles(labels: &Robj, known: &Robj, classes: &Robj) -> Outcome<Vec<Role>> {
    let role = |&class: &i32| match class {
        1 => Role::Control,
        2 => Role::Case,
        NA_INTEGER => Role::Missing,
        _ => Role::Other,
    };
    let codes = memory::collect(input::integers(classes)?.iter().map(role))?;
    let mut roles = memory::zeroed(labels.len())?;
    recode(labels, known, &codes, Role::Missing, &mut roles)?;
    Ok(roles)
}

/// The `values` of the controls and of the cases, and the rows that are neither.
#[extendr]
fn rs_split(labels: Robj, known: Robj, classes: Robj, values: Robj) -> Robj {
    reply(|| {
        let roles = roles(&labels, &known, &classes)?;
        ensure(roles.len() == values.len())?;
        match Vector::new(&values)? {
            Vector::Doubles(values) => split(roles, values, f64::is_nan),
            Vector::Integers(values) => split(roles, values, |value| value == NA_INTEGER),
            Vector::Strings(_) => Err(Failure::Damaged),
        }
    })
}

fn split<T: Element>(
    roles: Vec<Role>,
    values: &[T],
    is_missing: impl Fn(T) -> bool + Send + Sync,
) -> Outcome<Robj> {
    let split = pool::run(values.len(), || Split::new(roles, values, is_missing))?;
    let mut out = split.sizes().try_map(Output::<T>::new)?;
    let slices = out.as_mut().map(|out| &mut **out);
    pool::run(values.len(), || split.deal(values, slices))?;
    let dropped = |role| positions(split.dropped(role)?.into_iter().map(|row| row as usize));
    let PerClass { controls, cases } = out;
    Ok(record([
        (c"controls", controls.into()),
        (c"cases", cases.into()),
        (c"missing", dropped(Role::Missing)?.into()),
        (c"other", dropped(Role::Other)?.into()),
    ]))
}

extendr_module! {
    mod rows;
    fn rs_distinct;
    fn rs_any_missing;
    fn rs_merge;
    fn rs_fold;
    fn rs_recode;
    fn rs_cross_table;
    fn rs_split;
}
