//! What `native_follow_up()` and `native_horizons()` make.

use rocrs_core::memory;
use rocrs_core::sweep::can_sweep;
use rocrs_core::sweep::follow_up::{FollowUp, Horizon, Status};

use super::sample::amounts;
use crate::r::{ensure, Outcome, Value};

/// The columns of a [`FollowUp`].
pub struct Outcomes<'a> {
    pub times: &'a [f64],
    pub statuses: Vec<Status>,
    counts: Option<&'a [f64]>,
    weights: Option<&'a [f64]>,
}

impl<'a> Outcomes<'a> {
    /// A row without a time has no status either.
    pub fn read(list: Value<'a>) -> Outcome<Self> {
        let [times, statuses, counts, weights] =
            list.fields(["time", "status", "counts", "weights"])?;
        let (times, codes) = (times.doubles()?, statuses.integers()?);
        ensure(times.len() == codes.len())?;
        let status = |&code: &i32| {
            [Status::Censored, Status::Event, Status::Competing][code.clamp(0, 2) as usize]
        };
        Ok(Self {
            times,
            statuses: memory::collect(codes.iter().map(status))?,
            counts: counts.optional(|counts| amounts(counts, times.len()))?,
            weights: weights.optional(|weights| amounts(weights, times.len()))?,
        })
    }

    /// The rows, which must all have a time.
    pub fn follow_up(&self) -> Outcome<FollowUp<'_>> {
        ensure(can_sweep(self.times))?;
        Ok(FollowUp {
            times: self.times,
            statuses: &self.statuses,
            counts: self.counts,
            weights: self.weights,
        })
    }
}

pub fn horizons(list: Value) -> Outcome<Vec<Horizon>> {
    let [times, competing] = list.fields(["times", "competing"])?;
    let keeps_competing = competing.choice(&[("controls", true), ("exclude", false)])?;
    let horizon = |&time: &f64| Horizon {
        time,
        keeps_competing,
    };
    Ok(memory::collect(times.doubles()?.iter().map(horizon))?)
}
