//! Weighted or clustered proportions as binomial ones that are as precise (Korn and Graubard, 1998).

use super::design::{Design, Errors};
use crate::data::sample::Sample;
use crate::memory::Result;
use crate::parallel;
use crate::stat::share::Share;
use crate::stat::Influence;

/// A share of a cross table. The numbers are NaN if it has no trial.
#[derive(Clone, Copy, Debug)]
pub struct Binomial {
    pub rate: f64,
    pub trials: f64,
    pub df: f64,
    /// With the first of the shares.
    pub correlation: f64,
}

pub fn effective(shares: &[Share], sample: &Sample) -> Result<Vec<Binomial>> {
    let design = Design::new(sample)?;
    let errors = |share: &Share| design.errors(share.influence(sample)?);
    let total = |a: &Errors, b: &Errors| design.products(a, b).total();
    let first = errors(&shares[0])?;
    parallel::try_map(shares, |share| {
        let (own, (rate, _)) = (errors(share)?, share.of(sample));
        let variance = design.products(&own, &own);
        let trials = if variance.total() > 1e-25 {
            rate * (1.0 - rate) / variance.total()
        } else {
            design.effective_size(|row| share.is_trial(sample, row))?
        };
        Ok(Binomial {
            rate,
            trials,
            df: design.units.freedom(variance.within),
            correlation: total(&first, &own) / (total(&first, &first) * variance.total()).sqrt(),
        })
    })
}
