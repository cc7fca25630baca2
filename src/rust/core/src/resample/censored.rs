//! Censoring weights, estimated again in each replicate.

use crate::curve::reweighted::Reweighted;
use crate::data::censoring::{into_weights, Censoring};
use crate::data::class::{Class, PerClass};
use crate::data::count::Count;
use crate::data::sample::Sample;
use crate::memory::{self, Result};

/// A censored sample's rows, by class and rank.
pub(super) struct Censored {
    rows: PerClass<Vec<Row>>,
    exits: usize,
}

struct Row {
    exit: u32,
    /// A competing event that is left out still counts in the censoring's estimate.
    is_used: bool,
    mass: f64,
}

impl Censored {
    pub fn new(sample: &Sample, censoring: Censoring, order: &PerClass<Vec<u32>>) -> Result<Self> {
        let row = |&row: &u32| Row {
            exit: censoring.exit(row as usize) as u32,
            is_used: sample.weight(row as usize) > 0.0,
            mass: sample.count(row as usize) * censoring.weight(row as usize),
        };
        let rows = |rows: &Vec<u32>| memory::collect(rows.iter().map(row));
        Ok(Self {
            rows: order.as_ref().try_map(rows)?,
            exits: censoring.last as usize + 1,
        })
    }

    /// Makes each row count as often as `times` says of its class and rank.
    pub fn count<C: Count>(
        &self,
        curve: &mut Reweighted<C>,
        times: impl Fn(Class, usize) -> f64,
    ) -> Result<()> {
        let times = &times;
        let drawn = |class| {
            let rows = self.rows[class].iter().enumerate();
            rows.map(move |(rank, row)| (row, row.mass * times(class, rank)))
        };
        let mut weights = memory::zeroed::<f64>(self.exits)?;
        for (row, mass) in Class::BOTH.into_iter().flat_map(drawn) {
            weights[row.exit as usize] += mass;
        }
        into_weights(&mut weights);
        let weigh = |(row, mass): (&Row, f64)| {
            C::nearest(f64::from(row.is_used) * mass * weights[row.exit as usize])
        };
        for class in Class::BOTH {
            curve.count(class, drawn(class).map(weigh));
        }
        Ok(())
    }
}
