//! The table of many markers in many groups.

use std::borrow::Cow;
use std::ops::Range;

use extendr_api::prelude::*;
use rocrs_core::data::class::{Direction, PerClass};
use rocrs_core::data::split::Role;
use rocrs_core::infer::markers::{Group, Summary};
use rocrs_core::infer::prognosis::Followed;
use rocrs_core::infer::running::{Carried, Running, Sums};
use rocrs_core::{memory, parallel};

use super::rows::Labels;
use crate::r::{ensure, nan_to_na, reply, widen, Failure, Made, Outcome, Session, Value, Vector};
use crate::types::estimate;
use crate::types::follow_up::{horizons, Outcomes};
use crate::types::sample::{amounts, cluster_numbers, DIRECTIONS};

/// The summary of each marker in each group.
#[extendr]
fn rs_auc_table(markers: Robj) -> Robj {
    reply(|r| {
        let cells = Cells::read(r, r.read(&markers))?;
        let summarise = |_, group: Group, scores: &[f64], way| group.summarise(scores, way);
        table(r, &cells.each(r, summarise)?)
    })
}

/// The summary of each marker in each group at each horizon, which varies fastest. The cohort's
/// rows are in the order of the groups.
#[extendr]
fn rs_censored_table(markers: Robj, cohort: Robj, times: Robj) -> Robj {
    reply(|r| {
        let (cells, horizons) = (Cells::read(r, r.read(&markers))?, horizons(r.read(&times))?);
        let Outcomes {
            times, statuses, ..
        } = &Outcomes::read(r.read(&cohort))?;
        let is_sound = |(role, time): (&Role, &f64)| time.is_nan() == (*role == Role::Missing);
        ensure(times.len() == cells.roles.len() && cells.roles.iter().zip(*times).all(is_sound))?;
        let follow = |rows: &Range<usize>| {
            let (times, statuses) = (&times[rows.clone()], &statuses[rows.clone()]);
            Followed::new(cells.group(rows), times, statuses, &horizons)
        };
        let groups = r.run(times.len(), || parallel::try_map(&cells.groups, follow))??;
        let summarise = |cell: usize, _: Group, scores: &[f64], way| {
            groups[cell / cells.columns.len()].summarise(scores, way)
        };
        table(r, &memory::concat(&cells.each(r, summarise)?)?)
    })
}

/// Adds a range of scores to the `running` totals of each group and marker, which start as NULL.
#[extendr]
fn rs_carry(markers: Robj, running: Robj) -> Robj {
    reply(|r| {
        let running = r.read(&running).each(read_running)?;
        let carry = |cell: usize, group: Group, scores: &[f64], way| {
            group.carry(scores, way, &running[cell])
        };
        let cells = Cells::read(r, r.read(&markers))?;
        ensure(cells.len() == running.len())?;
        let carried = cells.each(r, carry)?;
        r.list(
            carried
                .iter()
                .map(|own| r.collect(own.to_bytes()?.into_iter())),
        )
    })
}

/// The summaries that some running totals come to.
#[extendr]
fn rs_carried(running: Robj) -> Robj {
    reply(|r| {
        let summary = |sums| read_running(sums).map(Summary::from);
        table(r, &r.read(&running).each(summary)?)
    })
}

fn read_running(sums: Value) -> Outcome<Carried> {
    match sums.optional(Value::bytes)? {
        None => Ok(Carried::default()),
        Some(bytes) => Carried::from_bytes(bytes)?.ok_or(Failure::Damaged),
    }
}

/// The summaries that an engine's own sums come to. Each field has a value for each cell.
#[extendr]
fn rs_summed(sums: Robj) -> Robj {
    reply(|r| {
        let [controls, cases, precision, missing, distance] =
            r.read(&sums)
                .fields(["controls", "cases", "precision", "missing", "distance"])?;
        let cells = missing.doubles()?.len();
        let [precision, missing, distance] = doubles([precision, missing, distance], cells)?;
        let names = ["count", "mass", "placed", "squares", "first", "second"];
        let classes =
            PerClass::new(controls, cases).try_map(|own| doubles(own.fields(names)?, cells))?;
        let summary = |cell: usize| {
            let sums = classes.map(|columns| {
                let [observations, mass, placed, moments @ ..] = columns.map(|column| column[cell]);
                Sums {
                    observations,
                    mass,
                    placed,
                    moments,
                }
            });
            Summary {
                distance: distance[cell],
                ..Running::from_sums(sums, precision[cell], missing[cell]).into()
            }
        };
        table(r, &memory::collect((0..cells).map(summary))?)
    })
}

fn doubles<const N: usize>(columns: [Value<'_>; N], len: usize) -> Outcome<[&[f64]; N]> {
    let mut read = [&[][..]; N];
    for (slot, column) in read.iter_mut().zip(columns) {
        *slot = column.doubles()?;
        ensure(slot.len() == len)?;
    }
    Ok(read)
}

/// What `native_markers()` makes: a cell for each group and marker.
struct Cells<'a> {
    columns: Vec<Column<'a>>,
    directions: Vec<Direction>,
    /// The rows of each group in turn, unless those are simply all.
    rows: Option<&'a [i32]>,
    groups: Vec<Range<usize>>,
    roles: Vec<Role>,
    /// The other columns of all the groups, without their roles.
    sampling: Group<'a>,
}

impl<'a> Cells<'a> {
    fn read(r: &Session, markers: Value<'a>) -> Outcome<Self> {
        let [labels, scores, directions, rows, sizes, counts, weights, clusters] =
            markers.fields([
                "labels",
                "scores",
                "directions",
                "rows",
                "sizes",
                "counts",
                "weights",
                "clusters",
            ])?;
        let mut roles = Labels::read(labels)?.roles(r)?;
        let columns = columns(scores, roles.len())?;
        let directions = directions.choices(&DIRECTIONS)?;
        ensure(directions.len() == columns.len())?;
        let rows = rows.optional(Value::integers)?;
        if let Some(rows) = rows {
            let is_row = |&row: &i32| (1..=roles.len()).contains(&(row as usize));
            ensure(rows.iter().all(is_row))?;
            roles = memory::collect(rows.iter().map(|&row| roles[row as usize - 1]))?;
        }
        let sampling = Group {
            roles: &[],
            counts: counts.optional(|counts| amounts(counts, roles.len()))?,
            weights: weights.optional(|weights| amounts(weights, roles.len()))?,
            clusters: clusters.optional(|numbers| cluster_numbers(numbers, roles.len()))?,
        };
        let groups = ranges(&sizes.numbers()?, roles.len())?;
        Ok(Self {
            columns,
            directions,
            rows,
            groups,
            roles,
            sampling,
        })
    }

    fn len(&self) -> usize {
        self.groups.len() * self.columns.len()
    }

    fn group(&self, rows: &Range<usize>) -> Group<'_> {
        let roles = &self.roles;
        Group {
            roles,
            ..self.sampling
        }
        .part(rows.clone())
    }

    /// Does some `work` for each cell, on all threads.
    fn each<T: Send>(
        &self,
        r: &Session,
        work: impl Fn(usize, Group, &[f64], Direction) -> memory::Result<T> + Sync,
    ) -> Outcome<Vec<T>> {
        let markers = self.columns.len();
        let of_cell = |cell: usize| {
            let (rows, marker) = (&self.groups[cell / markers], cell % markers);
            let scores = self.columns[marker].read(self.rows, rows.clone())?;
            work(cell, self.group(rows), &scores, self.directions[marker])
        };
        let size = self.roles.len() * markers;
        Ok(r.run(size, || parallel::try_map(0..self.len(), of_cell))??)
    }
}

/// One marker's scores.
enum Column<'a> {
    Doubles(&'a [f64]),
    Integers(&'a [i32]),
}

impl Column<'_> {
    /// The scores of a group: a `range` of `rows`, or of all the rows.
    fn read(&self, rows: Option<&[i32]>, range: Range<usize>) -> memory::Result<Cow<'_, [f64]>> {
        let row = |place: usize| rows.map_or(place, |rows| rows[place] as usize - 1);
        Ok(match *self {
            Self::Doubles(scores) if rows.is_none() => scores[range].into(),
            Self::Doubles(scores) => memory::collect(range.map(|place| scores[row(place)]))?.into(),
            Self::Integers(scores) => {
                memory::collect(range.map(|place| widen(scores[row(place)])))?.into()
            }
        })
    }
}

fn columns(scores: Value<'_>, rows: usize) -> Outcome<Vec<Column<'_>>> {
    let mut columns = Vec::new();
    for values in scores.items()? {
        let mut add = |column| memory::push(&mut columns, column);
        match values?.vector()? {
            Vector::Doubles(values) if rows > 0 && values.len() % rows == 0 => {
                values
                    .chunks(rows)
                    .map(Column::Doubles)
                    .try_for_each(&mut add)?;
            }
            Vector::Integers(values) if rows > 0 && values.len() % rows == 0 => {
                values
                    .chunks(rows)
                    .map(Column::Integers)
                    .try_for_each(&mut add)?;
            }
            _ => return Err(Failure::Damaged),
        }
    }
    Ok(columns)
}

/// Cuts the rows into groups of these sizes.
fn ranges(sizes: &[f64], rows: usize) -> Outcome<Vec<Range<usize>>> {
    let mut end = 0;
    let ranges = memory::collect(sizes.iter().map(|&size| {
        end += size as usize;
        end - size as usize..end
    }))?;
    ensure(end == rows).map(|()| ranges)
}

fn table<'r>(r: &'r Session, summaries: &[Summary]) -> Outcome<Made<'r>> {
    let column = |value: fn(&Summary) -> f64| r.collect(summaries.iter().map(value).map(nan_to_na));
    let areas = memory::collect(summaries.iter().map(|cell| cell.area))?;
    r.record(&[
        ("controls", column(|cell| cell.observations.controls)?),
        ("cases", column(|cell| cell.observations.cases)?),
        ("missing", column(|cell| cell.missing)?),
        ("area", estimate::describe(r, &areas)?),
        ("precision", column(|cell| cell.average_precision)?),
        ("ks", column(|cell| cell.distance)?),
        (
            "clusters",
            column(|cell| cell.clusters.unwrap_or(0) as f64)?,
        ),
    ])
}

extendr_module! {
    mod markers;
    fn rs_auc_table;
    fn rs_censored_table;
    fn rs_carry;
    fn rs_carried;
    fn rs_summed;
}
