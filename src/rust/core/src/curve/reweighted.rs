//! A curve that is counted again for each replicate.

use std::ops::Range;

use super::{Cumulative, Curve};
use crate::data::class::{Class, PerClass};
use crate::data::count::Count;
use crate::memory::{self, Result};

/// A ranked sample's curve when its rows count for other than one each.
pub struct Reweighted<'a, C> {
    ranks: Cumulative<'a, u32>,
    /// The total of each class's `i` lowest rows.
    sums: PerClass<Vec<C>>,
}

impl<'a, C: Count> Reweighted<'a, C> {
    /// A curve in which every row counts for nothing, until [`Reweighted::count`].
    pub fn new(ranks: Cumulative<'a, u32>) -> Result<Self> {
        let sums = ranks
            .totals()
            .try_map(|rows| memory::zeroed(rows as usize + 1))?;
        Ok(Self { ranks, sums })
    }

    /// Sets what a class's rows count for, from the lowest score to the highest.
    #[inline]
    pub fn count(&mut self, class: Class, amounts: impl Iterator<Item = C>) {
        let mut total = C::default();
        for (sum, amount) in self.sums[class][1..].iter_mut().zip(amounts) {
            total = total + amount;
            *sum = total;
        }
    }
}

impl<C: Count> Curve for Reweighted<'_, C> {
    type Count = C;

    fn steps(&self) -> usize {
        self.ranks.steps()
    }

    #[inline]
    fn below(&self, point: usize) -> PerClass<C> {
        let ranks = self.ranks.below(point);
        PerClass::from_fn(|class| self.sums[class][ranks[class] as usize])
    }

    #[inline]
    fn below_each(&self, points: Range<usize>) -> impl Iterator<Item = PerClass<C>> {
        let sums = self.sums.as_ref().map(Vec::as_slice);
        let ranks = self.ranks.below_each(points);
        ranks.map(move |ranks| sums.zip(ranks).map(|(sums, rank)| sums[rank as usize]))
    }
}
