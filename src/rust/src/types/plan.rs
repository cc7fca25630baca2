//! What `native_population()` and `native_track()` make: the plan of a bootstrap.

use rocrs_core::resample::bootstrap::{Bootstrap, Population};
use rocrs_core::resample::tracked::Tracked;
use rocrs_core::resample::units::{Strata, Units};
use rocrs_core::stat::binormal::Grid;

use super::sample::Data;
use super::statistic;
use crate::r::{ensure, Failure, Outcome, Session, Value};

const STRATA: [(&str, Strata); 3] = [
    ("none", Strata::None),
    ("classes", Strata::Classes),
    ("fixed_cases", Strata::FixedCases),
];

pub fn read(r: &Session, populations: Value) -> Outcome<Bootstrap> {
    populations.each(|list| population(r, list)).map(Bootstrap)
}

/// The units are the rows of many `classes` or else those of the first curve.
fn population(r: &Session, list: Value) -> Outcome<Population> {
    let [strata, classes, tracks] = list.fields(["strata", "classes", "tracks"])?;
    let strata = strata.choice(&STRATA)?;
    let mut units = classes.optional(|classes| {
        let classes = classes.integers()?;
        ensure(
            classes
                .iter()
                .all(|&class| (1..=classes.len()).contains(&(class as usize))),
        )?;
        let apart = usize::from(strata != Strata::None);
        Ok(Units::of_rows(
            classes.iter().map(|&class| apart * class as usize),
        )?)
    })?;
    let curves = tracks.each(|list| track(r, list, strata, &mut units))?;
    Ok(Population {
        units: units.ok_or(Failure::Damaged)?,
        curves,
    })
}

fn track(r: &Session, list: Value, strata: Strata, units: &mut Option<Units>) -> Outcome<Tracked> {
    let [sample, rows, binormal, wanted] =
        list.fields(["sample", "rows", "binormal", "statistic"])?;
    let data = Data::read(r, sample)?;
    let sample = data.sample()?;
    let is_size = |size: &f64| (1.0..=1e15).contains(size);
    ensure(sample.counts.unwrap_or_default().iter().all(is_size))?;
    let units = match units {
        Some(units) => &units.of_row,
        None => &units.insert(Units::new(&sample, strata)?).of_row,
    };
    let rows = rows.optional(Value::integers)?;
    let is_row = |&row: &i32| (1..=units.len()).contains(&(row as usize));
    ensure(rows.map_or(units.len(), <[i32]>::len) == sample.rows())?;
    ensure(rows.unwrap_or_default().iter().all(is_row))?;
    let unit_of = |row: usize| units[rows.map_or(row, |rows| rows[row] as usize - 1)];
    let (smoothing, statistic) = (binormal.optional(grid)?, statistic::read(wanted)?);
    Ok(r.run(sample.rows(), || {
        Tracked::new(&sample, unit_of, smoothing, statistic)
    })??)
}

pub fn grid(points: Value) -> Outcome<Grid> {
    let points = points.number()?;
    ensure((2.0..=1e7).contains(&points))?;
    Ok(Grid::new(points as usize)?)
}
