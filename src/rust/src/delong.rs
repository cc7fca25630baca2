//! DeLong's variances and covariances.

use extendr_api::prelude::*;
use rocrs_core::area::area;
use rocrs_core::delong::{covariances, variance, Covariance};

use crate::arguments::{with_curve, AnyCurve, SamplingFields, Scores};
use crate::failure::{ensure, reply, Outcome};
use crate::input::Fields;
use crate::output::{record, Output};
use crate::pool;

/// The variance of the whole area of a curve of independent observations.
#[extendr]
fn rs_variance(curve: Robj) -> Robj {
    reply(|| {
        let fields = Fields::new(&curve)?;
        let curve = AnyCurve::read(&fields)?;
        with_curve!(curve, |curve| variance(curve, area(curve)))
    })
}

/// The covariance matrix of the areas of markers on the same rows, and the
/// parts of it that come from the controls and from the cases.
#[extendr]
fn rs_covariances(markers: Robj, sampling: Robj) -> Robj {
    reply(|| {
        let (fields, sampling) = (Fields::each(&markers)?, SamplingFields::new(&sampling)?);
        let scores = fields
            .iter()
            .map(Scores::read)
            .collect::<Outcome<Vec<_>>>()?;
        ensure(!scores.is_empty() && scores.iter().all(|own| own.lens() == scores[0].lens()))?;
        let markers = scores
            .iter()
            .zip(&fields)
            .map(|(scores, fields)| scores.marker(fields));
        let markers = markers.collect::<Outcome<Vec<_>>>()?;
        let sampling = sampling.read(scores[0].lens())?;
        let matrix = pool::run(scores[0].rows() * 4, || covariances(&markers, &sampling))??;
        let part = |part: fn(&Covariance) -> f64| Output::collect(matrix.iter().map(part));
        Ok(record([
            (c"total", part(|cell| cell.total())?.into()),
            (c"controls", part(|cell| cell.within.controls)?.into()),
            (c"cases", part(|cell| cell.within.cases)?.into()),
        ]))
    })
}

extendr_module! {
    mod delong;
    fn rs_variance;
    fn rs_covariances;
}
