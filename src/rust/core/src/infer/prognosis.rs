//! Summing a marker up at several horizons, with one sort.

use super::markers::{Group, Summary};
use crate::data::censoring::Censoring;
use crate::data::class::{Class, Direction};
use crate::data::sample::Sample;
use crate::data::split::Split;
use crate::memory::{self, Result};
use crate::sweep::follow_up::{FollowUp, Horizon, Status};
use crate::sweep::ranking::Ranking;

/// A group with its follow-up. The rows that have one are all controls in its `roles`.
pub struct Followed<'a> {
    group: Group<'a>,
    times: &'a [f64],
    statuses: &'a [Status],
    horizons: &'a [Horizon],
    /// For the markers that lack no score.
    complete: Weighed,
}

/// Some of a group's rows at each horizon. `None` where nobody is followed that far.
#[derive(Default)]
struct Weighed {
    exits: Vec<u32>,
    horizons: Vec<Option<AtHorizon>>,
}

struct AtHorizon {
    last: u32,
    classes: Vec<Class>,
    weights: Vec<f64>,
}

impl<'a> Followed<'a> {
    pub fn new(
        group: Group<'a>,
        times: &'a [f64],
        statuses: &'a [Status],
        horizons: &'a [Horizon],
    ) -> Result<Self> {
        let mut followed = Self {
            group,
            times,
            statuses,
            horizons,
            complete: Weighed::default(),
        };
        let (split, ..) = group.split(times)?;
        let weigh = |sample: &Sample| followed.weigh(&split, sample);
        followed.complete = group.with_sample(&split, times, Direction::CasesHigher, weigh)?;
        Ok(followed)
    }

    /// The censoring is estimated from the rows that have a score.
    pub fn summarise(&self, scores: &[f64], direction: Direction) -> Result<Vec<Summary>> {
        let (split, _, missing) = self.group.split(scores)?;
        self.group.with_sample(&split, scores, direction, |sample| {
            let lacks_some = sample.rows() < self.complete.exits.len();
            let own = lacks_some.then(|| self.weigh(&split, sample)).transpose()?;
            let weighed = own.as_ref().unwrap_or(&self.complete);
            let ranking = Ranking::new(sample.scores, direction)?;
            memory::try_collect(weighed.horizons.iter().map(|at| {
                let mut summary = Summary::empty(missing);
                if let Some(at) = at {
                    let sample = at.sample(sample, &weighed.exits);
                    summary.observations = sample.observations();
                    if summary.observations.controls > 0.0 && summary.observations.cases > 0.0 {
                        summary.measure(&sample, &ranking)?;
                    }
                }
                Result::Ok(summary)
            }))
        })
    }

    fn weigh(&self, split: &Split, sample: &Sample) -> Result<Weighed> {
        let follow_up = FollowUp {
            times: &split.kept(self.times)?,
            statuses: &split.kept(self.statuses)?,
            counts: sample.counts,
            weights: sample.weights,
        };
        let mut exits = memory::zeroed(follow_up.rows())?;
        follow_up.write_exits(&mut exits)?;
        let at = |&horizon: &Horizon| {
            let Some(censoring) = follow_up.censoring(&exits, horizon.time) else {
                return Result::Ok(None);
            };
            let mut weights = memory::zeroed(follow_up.rows())?;
            follow_up.write_weights(&censoring, horizon, &mut weights)?;
            Ok(Some(AtHorizon {
                last: censoring.last,
                classes: memory::collect(
                    (0..follow_up.rows()).map(|row| follow_up.class(row, horizon)),
                )?,
                weights,
            }))
        };
        let horizons = memory::try_collect(self.horizons.iter().map(at))?;
        Ok(Weighed { exits, horizons })
    }
}

impl AtHorizon {
    fn sample<'a>(&'a self, rows: &Sample<'a>, exits: &'a [u32]) -> Sample<'a> {
        Sample {
            classes: &self.classes,
            weights: Some(&self.weights),
            censoring: Some(Censoring {
                exits,
                last: self.last,
                weights: rows.weights,
            }),
            ..*rows
        }
    }
}
