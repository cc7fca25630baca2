//! Labels, and other passes over single columns.

use extendr_api::prelude::*;
use rocrs_core::data::cross::cross_table;
use rocrs_core::data::labels::{first_rows, number_labels, Dictionary};
use rocrs_core::data::split::{merge_rows, Role};
use rocrs_core::data::{spelling, words};
use rocrs_core::memory;
use rocrs_core::stat::density::extremes;
use rocrs_core::sweep::can_sweep;

use crate::r::{
    ensure, reply, Failure, Made, Outcome, Session, Strings, Value, Vector, NA_INTEGER,
};

/// Evaluates `$body` with `$words` bound to a vector's elements as raw words.
macro_rules! with_words {
    ($vector:expr, |$words:ident| $body:expr) => {
        match $vector {
            Vector::Doubles(values) => {
                let $words: &[u64] = bytemuck::cast_slice(values);
                $body
            }
            Vector::Strings(values) => {
                let $words = values.addresses();
                $body
            }
            Vector::Integers($words) => $body,
            Vector::Bytes(_) => return Err(Failure::Damaged),
        }
    };
}

/// The first of the `rows` of each distinct label, in the labels' order and without `NA`. Of text,
/// or of a factor with its `levels`, also which labels are `blank` and which of two is the `case`.
#[extendr]
fn rs_labels(labels: Robj, levels: Robj) -> Robj {
    reply(|r| {
        let labels = r.read(&labels).vector()?;
        let mut rows = with_words!(labels, |words| r
            .run(words.len(), || first_rows(words))??);
        match labels {
            Vector::Doubles(labels) => {
                rows.retain(|&row| !labels[row].is_nan());
                rows.sort_unstable_by(|&a, &b| labels[a].total_cmp(&labels[b]));
            }
            Vector::Integers(labels) => {
                rows.retain(|&row| labels[row] != NA_INTEGER);
                rows.sort_unstable_by_key(|&row| labels[row]);
            }
            Vector::Strings(labels) => rows = in_dictionary_order(labels, &rows)?,
            Vector::Bytes(_) => return Err(Failure::Damaged),
        }
        let positions = ("rows", r.positions(rows.iter().copied())?);
        let texts = match (labels, r.read(&levels).optional(Value::strings)?) {
            (Vector::Strings(labels), _) => {
                memory::collect(rows.iter().map(|&row| labels.get(row)))?
            }
            (Vector::Integers(codes), Some(levels)) => {
                let level = |&row: &usize| (codes[row] as usize).wrapping_sub(1);
                ensure(rows.iter().all(|row| level(row) < levels.iter().len()))?;
                memory::collect(rows.iter().map(|row| levels.get(level(row))))?
            }
            _ => return r.record(&[positions]),
        };
        let texts = memory::collect(texts.iter().map(|text| text.unwrap_or_default()))?;
        let is_blank = memory::try_collect(
            texts
                .iter()
                .map(|text| spelling::fold(text).map(|own| own.is_empty())),
        )?;
        let mut filled = texts
            .iter()
            .zip(&is_blank)
            .filter(|(_, &is_blank)| !is_blank);
        let case = match [(); 3].map(|()| filled.next()) {
            [Some((a, _)), Some((b, _)), None] => {
                words::case_among([&spelling::words(a)?, &spelling::words(b)?])
            }
            _ => None,
        };
        let blank = memory::gather((0..texts.len()).filter(|&i| is_blank[i]))?;
        r.record(&[
            positions,
            ("blank", r.positions(blank.into_iter())?),
            (
                "case",
                r.scalar(case.map_or(NA_INTEGER, |case| case as i32 + 1))?,
            ),
        ])
    })
}

fn in_dictionary_order(labels: Strings, rows: &[usize]) -> memory::Result<Vec<usize>> {
    let keyed = |&row: &usize| Some(spelling::sort_key(labels.get(row)?).map(|key| (key, row)));
    let mut keys = memory::try_collect(rows.iter().filter_map(keyed))?;
    keys.sort_unstable();
    memory::collect(keys.iter().map(|&(_, row)| row))
}

/// A number from zero for each label, in order of appearance.
#[extendr]
fn rs_number(labels: Robj) -> Robj {
    reply(|r| {
        with_words!(r.read(&labels).vector()?, |words| {
            let mut numbers = r.output::<i32>(words.len())?;
            number_labels(words, bytemuck::cast_slice_mut(&mut numbers))?;
            Ok(numbers.into())
        })
    })
}

/// Whether a numeric vector has missing values: 1 or 0.
#[extendr]
fn rs_any_missing(values: Robj) -> Robj {
    reply(|r| {
        let values = r.read(&values).numbers()?;
        r.scalar(i32::from(!r.run(values.len(), || can_sweep(&values))?))
    })
}

/// The least and the greatest of some numbers.
#[extendr]
fn rs_extremes(values: Robj) -> Robj {
    reply(|r| {
        let values = r.read(&values).numbers()?;
        r.collect(r.run(values.len(), || extremes(&values))?.into_iter())
    })
}

/// Two ascending lists of rows as one.
#[extendr]
fn rs_merge(first: Robj, second: Robj) -> Robj {
    reply(|r| {
        let (first, second) = (r.read(&first).integers()?, r.read(&second).integers()?);
        let mut merged = r.output(first.len() + second.len())?;
        merge_rows(first, second, &mut merged);
        Ok(merged.into())
    })
}

/// Each label without outer spaces or letter case.
#[extendr]
fn rs_fold(labels: Robj) -> Robj {
    reply(|r| respell(r, r.read(&labels), spelling::fold))
}

/// Each label's words.
#[extendr]
fn rs_words(labels: Robj) -> Robj {
    reply(|r| respell(r, r.read(&labels), spelling::words))
}

fn respell<'r>(
    r: &'r Session,
    labels: Value,
    spell: fn(&[u8]) -> memory::Result<String>,
) -> Outcome<Made<'r>> {
    r.strings(
        labels
            .strings()?
            .iter()
            .map(|label| Ok(spell(label.unwrap_or_default())?)),
    )
}

/// What `native_labels()` makes: labels, one row of each distinct one, and a code for each of those.
pub struct Labels<'a> {
    values: Vector<'a>,
    rows: &'a [i32],
    codes: &'a [i32],
    len: usize,
}

impl<'a> Labels<'a> {
    pub fn read(list: Value<'a>) -> Outcome<Self> {
        let [values, rows, codes] = list.fields(["values", "rows", "codes"])?;
        let (values, rows, codes) = (values.vector()?, rows.integers()?, codes.integers()?);
        let len = with_words!(values, |words| words.len());
        let is_row = |&row: &i32| (1..=len).contains(&(row as usize));
        ensure(rows.len() == codes.len() && rows.iter().all(is_row))?;
        Ok(Self {
            values,
            rows,
            codes,
            len,
        })
    }

    /// Writes what each row's code `means`. A row without a label has the code `NA`.
    fn recode<C: Copy + Send + Sync>(
        &self,
        r: &Session,
        means: fn(i32) -> C,
        out: &mut [C],
    ) -> Outcome<()> {
        with_words!(self.values, |words| {
            let entry = |(&row, &code): (&i32, &i32)| (words[row as usize - 1], means(code));
            let entries = self.rows.iter().zip(self.codes).map(entry);
            let dictionary = Dictionary::new(entries, means(NA_INTEGER))?;
            r.run(self.len, || dictionary.recode(words, out))
        })
    }

    /// The role of each row, where the codes are 1 for control, 2 for case and 0 for neither.
    pub fn roles(&self, r: &Session) -> Outcome<Vec<Role>> {
        let role = |code| match code {
            1 => Role::Control,
            2 => Role::Case,
            NA_INTEGER => Role::Missing,
            _ => Role::Other,
        };
        let mut roles = memory::zeroed(self.len)?;
        self.recode(r, role, &mut roles)?;
        Ok(roles)
    }
}

/// The code of each row.
#[extendr]
fn rs_recode(labels: Robj) -> Robj {
    reply(|r| {
        let labels = Labels::read(r.read(&labels))?;
        let mut codes = r.output(labels.len)?;
        labels.recode(r, |code| code, &mut codes)?;
        Ok(codes.into())
    })
}

/// The counts of a square table of predicted classes, in rows, by true ones.
#[extendr]
fn rs_cross_table(predicted: Robj, truth: Robj, classes: i32) -> Robj {
    reply(|r| {
        let (predicted, truth) = (r.read(&predicted).integers()?, r.read(&truth).integers()?);
        let table = r.run(truth.len(), || {
            cross_table(predicted, truth, classes as usize)
        })??;
        r.collect(table.into_iter().map(|count| count as i32))
    })
}

extendr_module! {
    mod rows;
    fn rs_labels;
    fn rs_number;
    fn rs_any_missing;
    fn rs_extremes;
    fn rs_merge;
    fn rs_fold;
    fn rs_words;
    fn rs_recode;
    fn rs_cross_table;
}
