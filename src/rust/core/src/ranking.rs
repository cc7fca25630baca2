//! A sample ranked once, to be counted again under any weights.

use std::ops::Range;

use crate::class::{Class, Direction, PerClass};
use crate::count::Count;
use crate::curve::{Cumulative, Curve};
use crate::memory::{self, Result};
use crate::sweep::{Steps, Sweep};

/// A swept sample that remembers where each row went.
pub struct Ranking {
    pub steps: Steps,
    /// Each class's rows, from the lowest score to the highest.
    pub order: PerClass<Vec<u32>>,
}

impl Ranking {
    pub fn new(scores: PerClass<&[f64]>, direction: Direction) -> Result<Self> {
        if !scores.cases.is_empty() && std::ptr::eq(scores.controls, scores.cases) {
            // With soft labels every row is in both classes, and needs sorting only once.
            let mut ranking = Self::new(PerClass::new(scores.controls, &[]), direction)?;
            for column in [&mut ranking.order, &mut ranking.steps.below] {
                column.cases = memory::collect(column.controls.iter().copied())?;
            }
            return Ok(ranking);
        }
        let sweep = Sweep::<u128>::new(scores, direction)?;
        Ok(Self {
            steps: sweep.to_steps()?,
            order: sweep.order()?,
        })
    }

    /// One value for each row, arranged from the lowest score to the highest.
    pub fn by_rank<T>(&self, value: impl Fn(Class, usize) -> T) -> Result<PerClass<Vec<T>>> {
        PerClass::new(Class::Control, Class::Case).try_map(|class| {
            memory::collect(
                self.order[class]
                    .iter()
                    .map(|&row| value(class, row as usize)),
            )
        })
    }

    /// The curve when each row counts for its `mass`.
    pub fn weighted(&self, mass: impl Fn(Class, usize) -> f64) -> Result<Reweighted<'_, f64>> {
        let mut curve = Reweighted::new(self.steps.curve())?;
        for (class, order) in self.order.as_ref().each() {
            curve.count(class, order.iter().map(|&row| mass(class, row as usize)));
        }
        Ok(curve)
    }
}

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
