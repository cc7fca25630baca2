//! Rows sorted once, to be counted under any masses.

use std::ops::{Add, Range};
use std::sync::Arc;

use bytemuck::Zeroable;

use super::{Steps, Sweep};
use crate::curve::{Cumulative, Curve, Step, Stored};
use crate::data::class::{Class, Direction, PerClass};
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel::{self, CHUNK};

/// Rows in the order of their scores.
///
/// It knows nothing of classes. Each row brings a control mass and a case mass
/// when it is counted, so labels, soft labels and weights all use the one sort.
pub struct Ranking {
    /// The distinct scores, oriented and ascending.
    pub scores: Vec<f64>,
    /// The number of rows below each point.
    below: Vec<u32>,
    /// The rows, from the lowest score to the highest.
    pub order: Vec<u32>,
}

/// The mass of each class below each point of a ranking.
pub struct Tally<T>(PerClass<Vec<T>>);

impl<T: Stored> Tally<T> {
    pub fn curve(&self) -> Cumulative<'_, T> {
        Cumulative(self.0.as_ref().map(Vec::as_slice))
    }
}

impl Tally<f64> {
    /// Leaves out the steps that hold no mass, and returns the `scores` of the others.
    pub fn drop_empty(&mut self, scores: &Arc<Vec<f64>>) -> Result<Arc<Vec<f64>>> {
        let is_empty = |step: Step<f64>| f64::from(step.tied().controls + step.tied().cases == 0.0);
        if self.curve().sum(is_empty) == 0.0 {
            return Ok(Arc::clone(scores));
        }
        let PerClass { controls, cases } = &mut self.0;
        let (mut kept, mut len) = (memory::zeroed(scores.len())?, 0);
        let mut start = (0.0, 0.0);
        for (step, &score) in scores.iter().enumerate() {
            // Every step is written and only some are kept, to save a mispredicted branch.
            let end = (controls[step + 1], cases[step + 1]);
            (kept[len], controls[len + 1], cases[len + 1]) = (score, end.0, end.1);
            len += usize::from((end.0 != start.0) | (end.1 != start.1));
            start = end;
        }
        kept.truncate(len);
        controls.truncate(len + 1);
        cases.truncate(len + 1);
        Ok(Arc::new(kept))
    }
}

impl Ranking {
    pub fn new(scores: &[f64], direction: Direction) -> Result<Self> {
        let sweep = Sweep::<u128>::new(PerClass::new(scores, &[]), direction)?;
        let Steps { scores, below } = sweep.to_steps()?;
        Ok(Self {
            scores,
            below: below.controls,
            order: sweep.order()?,
        })
    }

    /// The places in `order` of the rows that share a step's score.
    #[inline]
    pub fn ranks_of(&self, step: usize) -> Range<usize> {
        self.below[step] as usize..self.below[step + 1] as usize
    }

    /// Those rows themselves.
    #[inline]
    pub fn rows_of(&self, step: usize) -> impl Iterator<Item = usize> + '_ {
        self.order[self.ranks_of(step)]
            .iter()
            .map(|&row| row as usize)
    }

    /// The curve when each row counts for its `masses`.
    pub fn tally<T>(&self, masses: impl Fn(usize) -> PerClass<T> + Sync) -> Result<Tally<T>>
    where
        T: Stored + Zeroable + Add<Output = T>,
    {
        let points = self.below.len();
        let mut below = PerClass::new(points, points).try_map(memory::zeroed::<T>)?;
        let PerClass { controls, cases } = below.as_mut().map(|sums| sums[1..].chunks_mut(CHUNK));
        parallel::try_for_each(controls.zip(cases).enumerate(), |(chunk, columns)| {
            let ends = &self.below[chunk * CHUNK..][..=columns.0.len()];
            let sums =
                self.running_sums(ends[0] as usize..ends[ends.len() - 1] as usize, &masses)?;
            for (end, slots) in ends[1..].iter().zip(columns.0.iter_mut().zip(columns.1)) {
                let sum = sums[(end - ends[0]) as usize - 1];
                (*slots.0, *slots.1) = (sum.controls, sum.cases);
            }
            Ok(())
        })?;
        parallel::for_each(below.as_mut().each(), |(_, sums)| join_chunks(sums));
        Ok(Tally(below))
    }

    /// The curve of the sample whose scores were ranked.
    pub fn weigh(&self, sample: &Sample) -> Result<Tally<f64>> {
        // With the class as its sign, a row's mass takes one fetch from memory, and not three.
        let mut signed = memory::zeroed(sample.rows())?;
        parallel::fill(&mut signed, |row| {
            sample.mass(row).to_bits() | (sample.classes[row] as u64) << 63
        });
        self.tally(|row| {
            Class::BOTH[(signed[row] >> 63) as usize].only(f64::from_bits(signed[row]).abs())
        })
    }

    /// The sum of the masses from the first of some ranks up to each.
    fn running_sums<T: Copy + Add<Output = T>>(
        &self,
        ranks: Range<usize>,
        masses: impl Fn(usize) -> PerClass<T>,
    ) -> Result<Vec<PerClass<T>>> {
        // The rows lie all over memory. A loop that only fetches them waits for many at once.
        let mut sums = memory::collect(self.order[ranks].iter().map(|&row| masses(row as usize)))?;
        let mut sum = sums[0];
        for mass in &mut sums[1..] {
            sum = sum + *mass;
            *mass = sum;
        }
        Ok(sums)
    }

    /// The curve when each row counts once, for its class.
    pub fn count(&self, classes: &[Class]) -> Result<Tally<u32>> {
        self.tally(|row| PerClass::new(1 - classes[row] as u32, classes[row] as u32))
    }

    /// The steps of each class by itself, and its rows from the lowest score to the highest.
    pub fn by_class(self, classes: &[Class]) -> Result<(Steps, PerClass<Vec<u32>>)> {
        let Tally(below) = self.count(classes)?;
        let sizes = below.as_ref().map(|below| below[below.len() - 1] as usize);
        let mut order = sizes.try_map(memory::zeroed)?;
        let mut slots = [&mut order.controls, &mut order.cases].map(|rows| rows.iter_mut());
        for &row in &self.order {
            let class = classes[row as usize];
            *slots[class as usize].next().expect("counted") = row;
        }
        let scores = self.scores;
        Ok((Steps { scores, below }, order))
    }
}

/// Makes sums that start afresh in each chunk run on from the chunk before.
fn join_chunks<T: Copy + Add<Output = T>>(sums: &mut [T]) {
    let mut before = sums[0];
    for chunk in sums[1..].chunks_mut(CHUNK) {
        chunk.iter_mut().for_each(|sum| *sum = before + *sum);
        before = chunk[chunk.len() - 1];
    }
}
