//! Reading a `roc` object, which every function of a curve does first.

use extendr_api::prelude::*;

use crate::r::{ensure, nan_to_na, reply, Made, Outcome, Session, Value};
use crate::types::sample::DIRECTIONS;

/// The fields of a `roc` object that hold its data. Any of them may be absent.
struct Rows<'a> {
    controls: Value<'a>,
    cases: Value<'a>,
    scores: Value<'a>,
    labels: Value<'a>,
    levels: Value<'a>,
}

impl Rows<'_> {
    /// A censored curve also holds the rows that are in neither class.
    fn check(&self, is_censored: bool) -> Outcome<()> {
        let apart = [self.controls.size(), self.cases.size()];
        let rows = if apart.contains(&0) || is_censored {
            self.scores.size()
        } else {
            apart.iter().sum()
        };
        let numbers = [self.controls, self.cases, self.scores];
        ensure(numbers.iter().all(|own| own.is_null() || own.is_numeric()))?;
        let sized = [(self.scores, rows), (self.labels, rows), (self.levels, 2)];
        let fits = |(own, size): (Value, _)| own.is_null() || own.is_atomic() && own.size() == size;
        ensure(sized.into_iter().all(fits))
    }
}

/// The record that `R/input-record.R` describes, as it is for a curve without counts, weights,
/// clusters or a partial area. It copies no vector. `is_complete` says that nothing need be added.
#[extendr]
fn rs_read_curve(object: Robj, origin: Robj) -> Robj {
    reply(|r| {
        let (object, origin) = (r.read(&object), r.read(&origin));
        let [percent, se, sp, thresholds, direction, auc, interval, sampling] = object.find([
            "percent",
            "sensitivities",
            "specificities",
            "thresholds",
            "direction",
            "auc",
            "ci",
            "sampling",
        ])?;
        ensure(se.is_numeric() && sp.is_numeric() && se.size() == sp.size() && se.size() >= 2)?;
        ensure(thresholds.is_null() || thresholds.is_numeric() && thresholds.size() == se.size())?;
        ensure(direction.optional(|own| own.choice(&DIRECTIONS)).is_ok())?;
        ensure(percent.is_logical())?;
        let full = if percent.flag()? { 100.0 } else { 1.0 };

        let [controls, cases, scores, labels, levels] =
            object.find(["controls", "cases", "predictor", "response", "levels"])?;
        let rows = Rows {
            controls,
            cases,
            scores,
            labels,
            levels,
        };
        let [follow_up] = sampling.find(["follow_up"])?;
        rows.check(!follow_up.is_null())?;
        let (sample, has_roles) = sample(r, object, &rows, direction, origin)?;

        let sizes = [controls.size() as f64, cases.size() as f64];
        let is_complete = has_roles
            && sampling.is_null()
            && !sizes.contains(&0.0)
            && ![direction, scores, levels].iter().any(|own| own.is_null())
            && !auc.attribute(c"partial.auc")?.is_numeric();
        let (sizes, scale) = (r.collect(sizes.into_iter())?, r.scalar(full)?);
        let view = [
            ("specificity", sp.into()),
            ("sensitivity", se.into()),
            ("sizes", sizes),
            ("full", scale),
            ("kind", r.strings(std::iter::once(Ok("whole")))?),
        ];
        r.record(&[
            ("is_complete", r.flag(is_complete)),
            ("view", r.record(&view)?),
            ("full", scale),
            ("area", area(r, auc, full)?),
            ("sample", sample),
            ("sizes", sizes),
            ("is_smooth", r.flag(false)),
            ("is_simple", r.flag(true)),
            ("is_swept", r.flag(!origin.is_null())),
            ("thresholds", thresholds.into()),
            ("direction", direction.into()),
            ("origin", origin.into()),
            ("object", object.into()),
            ("auc", auc.into()),
            ("levels", levels.into()),
            ("interval", interval.into()),
            ("is_record", r.flag(true)),
        ])
    })
}

/// The sample that `R/input-sample.R` describes, and whether its origin has the rows' roles.
fn sample<'r>(
    r: &'r Session,
    object: Value,
    rows: &Rows,
    direction: Value,
    origin: Value,
) -> Outcome<(Made<'r>, bool)> {
    let [given_labels, given_scores] = object.find(["original.response", "original.predictor"])?;
    let [roles, places, dropped, from_medians] =
        origin.find(["roles", "rows", "dropped", "from_medians"])?;
    if !origin.is_null() {
        roles.optional(Value::bytes)?;
        ensure(places.is_null() || places.is_numeric())?;
        dropped.number()?;
        from_medians.flag()?;
    }
    let apart = [
        ("controls", rows.controls.into()),
        ("cases", rows.cases.into()),
    ];
    let sample = r.record(&[
        ("scores", rows.scores.into()),
        ("roles", roles.into()),
        ("direction", direction.into()),
        ("origin", origin.into()),
        ("apart", r.record(&apart)?),
        ("levels", rows.levels.into()),
        ("labels", rows.labels.into()),
        ("given_labels", given_labels.into()),
        ("given_scores", given_scores.into()),
        ("dropped", dropped.into()),
    ])?;
    Ok((sample, !roles.is_null()))
}

/// An `auc` object's value, as a fraction. pROC's undefined area is a logical `NA`.
fn area<'r>(r: &'r Session, auc: Value, full: f64) -> Outcome<Made<'r>> {
    if auc.is_null() {
        return Ok(r.null());
    }
    let values = auc.numbers()?;
    ensure(values.len() == 1)?;
    r.scalar(nan_to_na(values[0] / full))
}

extendr_module! {
    mod object;
    fn rs_read_curve;
}
