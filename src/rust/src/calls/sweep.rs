//! Building curves.

use extendr_api::prelude::*;
use rocrs_core::data::class::PerClass;
use rocrs_core::data::split::{Role, Split};
use rocrs_core::infer::markers::Group;
use rocrs_core::layout::columns::{Columns, Orientation, Sorted, Unsorted, Written};
use rocrs_core::{memory, parallel};

use super::rows::Labels;
use crate::r::{
    ensure, reply, Element, Failure, Made, Outcome, Output, Session, Value, Vector, NA_INTEGER,
};
use crate::types::sample::{amounts, Data, DIRECTIONS};

type Field<'r> = (&'static str, Made<'r>);

/// The curve of each sample whose rows have their roles. With `by_medians`, a sample's direction
/// only breaks a tie.
#[extendr]
fn rs_sweep(samples: Robj, by_medians: bool, full: f64) -> Robj {
    reply(|r| {
        let samples = r.read(&samples).each(|list| Data::read(r, list))?;
        let forms = memory::try_collect(samples.iter().map(Data::unsorted))?;
        let orientations = samples
            .iter()
            .map(|own| Orientation::new(own.direction, by_medians));
        let rows = samples.iter().map(Data::rows).sum();
        let curves = sweep(r, &forms, orientations, rows, full)?;
        r.list(curves.iter().map(|fields| r.record(fields)))
    })
}

/// Splits some scores by their labels. It gives every row's role, the scores of the controls and
/// of the cases, the rows that are neither and, if a `curve` is asked for and can be had, that too.
#[extendr]
fn rs_split(labels: Robj, scores: Robj, curve: Robj) -> Robj {
    reply(|r| {
        let roles = Labels::read(r.read(&labels))?.roles(r)?;
        let (scores, curve) = (r.read(&scores), r.read(&curve));
        let (split, apart, swept);
        match scores.vector()? {
            Vector::Doubles(values) => {
                let dealt;
                (split, dealt) = deal(r, roles, values, f64::is_nan)?;
                swept = sweep_split(r, &split, scores, dealt.as_ref().map(|own| &**own), curve)?;
                apart = dealt.map(Made::from);
            }
            Vector::Integers(values) => {
                let dealt;
                (split, dealt) = deal(r, roles, values, |score| score == NA_INTEGER)?;
                let widen = |own: &Output<i32>| memory::collect(own.iter().copied().map(f64::from));
                let widened = dealt.as_ref().try_map(widen)?;
                swept = sweep_split(
                    r,
                    &split,
                    scores,
                    widened.as_ref().map(Vec::as_slice),
                    curve,
                )?;
                apart = dealt.map(Made::from);
            }
            _ => return Err(Failure::Damaged),
        }
        let rows_of = |role| r.positions(split.rows_of(role)?.into_iter().map(|row| row as usize));
        let mut fields = vec![
            ("controls", apart.controls),
            ("cases", apart.cases),
            (
                "roles",
                r.collect(split.roles().iter().map(|&role| role as u8))?,
            ),
            ("missing", rows_of(Role::Missing)?),
            ("other", rows_of(Role::Other)?),
        ];
        fields.extend(swept.into_iter().flatten());
        r.record(&fields)
    })
}

fn deal<'r, T: Element>(
    r: &'r Session,
    roles: Vec<Role>,
    scores: &[T],
    is_missing: impl Fn(T) -> bool + Send + Sync,
) -> Outcome<(Split, PerClass<Output<'r, T>>)> {
    ensure(roles.len() == scores.len())?;
    let split = r.run(scores.len(), || Split::new(roles, scores, is_missing))?;
    let mut apart = split.sizes().try_map(|len| r.output::<T>(len))?;
    let slices = apart.as_mut().map(|out| &mut **out);
    r.run(scores.len(), || split.deal(scores, slices))?;
    Ok((split, apart))
}

/// The curve that `native_curve()` asks for. `None` if it asks for none, or if a class is empty.
fn sweep_split<'r>(
    r: &'r Session,
    split: &Split,
    scores: Value,
    apart: PerClass<&[f64]>,
    curve: Value,
) -> Outcome<Option<[Field<'r>; 6]>> {
    if curve.is_null() || apart.controls.is_empty() || apart.cases.is_empty() {
        return Ok(None);
    }
    let [direction, by_medians, full, counts, weights] =
        curve.fields(["direction", "by_medians", "full", "counts", "weights"])?;
    let (direction, rows) = (direction.choice(&DIRECTIONS)?, split.roles().len());
    let orientation = std::iter::once(Orientation::new(direction, by_medians.flag()?));
    let swept = |form: Unsorted| Ok(sweep(r, &[form], orientation, rows, full.number()?)?.pop());
    if counts.is_null() && weights.is_null() {
        return swept(Unsorted::Plain(apart));
    }
    let group = Group {
        roles: split.roles(),
        counts: counts.optional(|counts| amounts(counts, rows))?,
        weights: weights.optional(|weights| amounts(weights, rows))?,
        clusters: None,
    };
    let scores = scores.numbers()?;
    group.with_sample(split, &scores, direction, |sample| {
        Ok(swept(Unsorted::Weighted(*sample)))
    })?
}

/// It sorts on the pool, allocates on R's thread, and fills on the pool again.
fn sweep<'r>(
    r: &'r Session,
    samples: &[Unsorted],
    orientations: impl ExactSizeIterator<Item = Orientation>,
    rows: usize,
    full: f64,
) -> Outcome<Vec<[Field<'r>; 6]>> {
    let runs = samples.chunk_by(Unsorted::shares_scores);
    let sorted = r.run(rows, || parallel::try_map(runs, Sorted::all))??;
    let sorted = memory::gather(sorted.into_iter().flatten())?;

    let allocate = |rows| Outcome::Ok([r.output(rows)?, r.output(rows)?, r.output(rows)?]);
    let mut outputs = memory::try_collect(sorted.iter().map(|own| allocate(own.points())))?;
    let columns = outputs.iter_mut().map(|[scores, sp, se]| Columns {
        scores,
        below: PerClass::new(sp, se),
    });
    let jobs = memory::collect(sorted.into_iter().zip(columns).zip(orientations))?;
    let write =
        |((sorted, columns), orientation)| Ok(Sorted::write(sorted, columns, orientation, full));
    let written = r.run(rows, || parallel::try_map(jobs, write))??;
    let curves = outputs.into_iter().zip(written);
    memory::try_collect(curves.map(|(columns, curve)| describe(r, columns, curve)))
}

fn describe<'r>(
    r: &'r Session,
    [thresholds, sp, se]: [Output<'r, f64>; 3],
    Written {
        direction,
        sizes,
        area,
    }: Written,
) -> Outcome<[Field<'r>; 6]> {
    let sign = DIRECTIONS[usize::from(DIRECTIONS[0].1 != direction)].0;
    Ok([
        ("sensitivity", se.into()),
        ("specificity", sp.into()),
        ("threshold", thresholds.into()),
        ("direction", r.strings(std::iter::once(Ok(sign)))?),
        (
            "sizes",
            r.collect([sizes.controls, sizes.cases].into_iter())?,
        ),
        ("area", r.scalar(area)?),
    ])
}

extendr_module! {
    mod sweep;
    fn rs_sweep;
    fn rs_split;
}
