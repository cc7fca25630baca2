//! The table of many markers in many groups.

use std::ops::Range;

use extendr_api::prelude::*;
use rocrs_core::markers::{Group, Summary};
use rocrs_core::{memory, parallel};

use crate::failure::{ensure, reply, Outcome};
use crate::input::{self, Fields, Vector};
use crate::output::{record, Output};
use crate::{arguments, pool, rows};

/// The summary of each column of `scores`, a list of vectors and matrices, in each group.
///
/// `layout` has the groups' `sizes`, their `rows` one after another unless they are
/// simply all the rows, and the sampling columns in that same order.
#[extendr]
fn rs_auc_table(labels: Robj, known: Robj, classes: Robj, scores: Robj, layout: Robj) -> Robj {
    reply(|| {
        let layout = Fields::new(&layout)?;
        let rows = layout.optional("rows", input::integers)?;
        let mut roles = rows::roles(&labels, &known, &classes)?;
        let scores: Vec<Robj> = scores.as_list().unwrap_or_default().values().collect();
        let columns = columns(&scores, roles.len())?;
        if let Some(rows) = rows {
            ensure(
                rows.iter()
                    .all(|&row| (1..=roles.len()).contains(&(row as usize))),
            )?;
            roles = memory::collect(rows.iter().map(|&row| roles[row as usize - 1]))?;
        }
        let groups = groups(&layout, &roles)?;
        let direction = arguments::direction(layout.text("direction")?)?;
        let summarise = |cell: usize| {
            let ((range, group), column) = (
                &groups[cell / columns.len()],
                &columns[cell % columns.len()],
            );
            group.summarise(&column.read(rows, range.clone())?, direction)
        };
        let cells = groups.len() * columns.len();
        let work = roles.len() * columns.len();
        table(&pool::run(work, || {
            parallel::try_map(0..cells, summarise)
        })??)
    })
}

/// One marker's scores.
enum Column<'a> {
    Doubles(&'a [f64]),
    Integers(&'a [i32]),
}

impl Column<'_> {
    /// The scores of a group: a `range` of `rows`, or of all the rows.
    fn read(
        &self,
        rows: Option<&[i32]>,
        range: Range<usize>,
    ) -> memory::Result<std::borrow::Cow<'_, [f64]>> {
        let row = |place: usize| rows.map_or(place, |rows| rows[place] as usize - 1);
        Ok(match *self {
            Self::Doubles(scores) if rows.is_none() => scores[range].into(),
            Self::Doubles(scores) => memory::collect(range.map(|place| scores[row(place)]))?.into(),
            Self::Integers(scores) => {
                memory::collect(range.map(|place| input::widen(scores[row(place)])))?.into()
            }
        })
    }
}

fn columns(scores: &[Robj], rows: usize) -> Outcome<Vec<Column<'_>>> {
    let mut columns = Vec::new();
    for values in scores {
        ensure(rows > 0 && values.len() % rows == 0)?;
        match Vector::new(values)? {
            Vector::Doubles(values) => columns.extend(values.chunks(rows).map(Column::Doubles)),
            Vector::Integers(values) => columns.extend(values.chunks(rows).map(Column::Integers)),
            Vector::Strings(_) => ensure(false)?,
        }
    }
    Ok(columns)
}

fn groups<'a>(
    layout: &'a Fields,
    roles: &'a [rocrs_core::split::Role],
) -> Outcome<Vec<(Range<usize>, Group<'a>)>> {
    let sizes = input::numbers(layout.get("sizes"))?;
    let counts = layout.optional("counts", arguments::amounts)?;
    let weights = layout.optional("weights", arguments::amounts)?;
    let clusters: Option<&[u32]> = layout
        .optional("cluster", input::integers)?
        .map(bytemuck::cast_slice);
    let lens = [
        counts.map(<[f64]>::len),
        weights.map(<[f64]>::len),
        clusters.map(<[u32]>::len),
    ];
    ensure(lens.iter().flatten().all(|&len| len == roles.len()))?;
    ensure(sizes.iter().sum::<f64>() == roles.len() as f64)?;
    let mut end = 0;
    Ok(memory::collect(sizes.iter().map(|&size| {
        let range = end..end + size as usize;
        end = range.end;
        let group = Group {
            roles: &roles[range.clone()],
            counts: counts.map(|counts| &counts[range.clone()]),
            weights: weights.map(|weights| &weights[range.clone()]),
            clusters: clusters.map(|clusters| &clusters[range.clone()]),
        };
        (range, group)
    }))?)
}

fn table(summaries: &[Summary]) -> Outcome<Robj> {
    let column =
        |value: fn(&Summary) -> f64| Output::collect(summaries.iter().map(value)).map(Robj::from);
    Ok(record([
        (c"cases", column(|cell| cell.observations.cases)?),
        (c"controls", column(|cell| cell.observations.controls)?),
        (c"missing", column(|cell| cell.missing)?),
        (c"auc", column(|cell| cell.area)?),
        (c"variance", column(|cell| cell.variance)?),
        (c"precision", column(|cell| cell.average_precision)?),
    ]))
}

extendr_module! {
    mod markers;
    fn rs_auc_table;
}
