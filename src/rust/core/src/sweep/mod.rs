//! The sweep: from two classes' scores to cumulative counts at each distinct score.
//!
//! Scores are dealt into buckets by value. Each bucket is then sorted, counted
//! and written out by itself, so every stage runs on all threads however rare
//! one class is.

mod item;
mod radix;
mod splitters;

use self::item::Item;
pub(crate) use self::item::{key_of, score_of};
use self::splitters::Splitters;
use crate::class::{Class, Direction, PerClass};
use crate::curve::{Cumulative, Stored};
use crate::memory::{self, Result};
use crate::parallel::{self, CHUNK};
use crate::simd::vectorised;

/// The most rows that a sweep takes: row numbers must fit R's integers.
pub const MOST_ROWS: usize = i32::MAX as usize;

/// Whether no score is NaN.
pub fn can_sweep(scores: PerClass<&[f64]>) -> bool {
    let chunks = scores
        .controls
        .chunks(CHUNK)
        .chain(scores.cases.chunks(CHUNK));
    let complete = |scores: &[f64]| scores.iter().fold(true, |all, score| all & !score.is_nan());
    !parallel::map(chunks, |scores| vectorised!(complete(scores))).contains(&false)
}

/// One marker's scores on a sample.
#[derive(Clone, Copy, Debug)]
pub struct Marker<'a> {
    pub scores: PerClass<&'a [f64]>,
    pub direction: Direction,
}

/// Observations in ascending order. `T` is `u128` where their rows are kept.
pub struct Sweep<T = u64> {
    items: Vec<T>,
    buckets: Vec<Bucket>,
}

/// A run of sorted items that shares no score with another.
#[derive(Clone, Copy, Debug)]
struct Bucket {
    sign_bit: u64,
    /// The observations in earlier buckets.
    before: PerClass<u32>,
    rows: PerClass<u32>,
    steps: usize,
}

impl Bucket {
    fn len(&self) -> usize {
        (self.rows.controls + self.rows.cases) as usize
    }

    fn items<'a, T>(&self, all: &'a [T]) -> &'a [T] {
        &all[(self.before.controls + self.before.cases) as usize..][..self.len()]
    }
}

impl<T: Item> Sweep<T> {
    /// Sorts the scores, none NaN and at most [`MOST_ROWS`], as `direction` orients them.
    pub fn new(scores: PerClass<&[f64]>, direction: Direction) -> Result<Self> {
        let splitters = Splitters::new(scores, direction);
        let batches = parallel::try_map(batches(scores), |(class, first_row, scores)| {
            Batch::classify(class, first_row, scores, direction, &splitters)
        })?;
        let mut buckets = lay_out(&batches, &splitters);
        let mut items = memory::zeroed(scores.controls.len() + scores.cases.len())?;
        deal(batches, &mut items, splitters.buckets());

        buckets.retain(|bucket| bucket.len() > 0);
        let mut rest = items.as_mut_slice();
        let jobs = buckets.iter_mut();
        let jobs = jobs.map(|bucket| (parallel::take(&mut rest, bucket.len()), bucket));
        parallel::try_map(jobs, |(items, bucket)| {
            radix::sort(items).map(|()| bucket.steps = count_levels(items))
        })?;
        Ok(Self { items, buckets })
    }

    /// The number of distinct scores.
    pub fn steps(&self) -> usize {
        self.buckets.iter().map(|bucket| bucket.steps).sum()
    }

    /// Writes each step's score, and the counts below each point.
    pub fn write<S: Stored>(&self, mut scores: &mut [f64], mut below: PerClass<&mut [S]>) {
        for class in Class::BOTH {
            parallel::take(&mut below[class], 1)[0] = S::store(0);
        }
        let jobs = self.buckets.iter().map(|bucket| {
            let below = PerClass::from_fn(|class| parallel::take(&mut below[class], bucket.steps));
            (bucket, parallel::take(&mut scores, bucket.steps), below)
        });
        parallel::for_each(jobs, |(bucket, scores, below)| {
            write_bucket(bucket, bucket.items(&self.items), scores, below);
        });
    }

    /// The steps in columns of their own.
    pub fn to_steps(&self) -> Result<Steps> {
        let mut scores = memory::zeroed(self.steps())?;
        let points = PerClass::new(self.steps() + 1, self.steps() + 1);
        let mut below = points.try_map(memory::zeroed)?;
        self.write(&mut scores, below.as_mut().map(Vec::as_mut_slice));
        Ok(Steps { scores, below })
    }
}

impl Sweep<u128> {
    /// Each class's rows, from the lowest score to the highest.
    pub fn order(&self) -> Result<PerClass<Vec<u32>>> {
        let last = self.buckets.last();
        let sizes = last.map_or(PerClass::default(), |last| last.before + last.rows);
        let mut order = sizes.try_map(|size| memory::zeroed(size as usize))?;
        let mut rest = order.as_mut().map(Vec::as_mut_slice);
        let jobs = self.buckets.iter().map(|bucket| {
            let share = |class| parallel::take(&mut rest[class], bucket.rows[class] as usize);
            (bucket.items(&self.items), Class::BOTH.map(share))
        });
        parallel::for_each(jobs, |(items, shares)| {
            let mut slots = shares.map(|share| share.iter_mut());
            for &item in items {
                *slots[item.cases() as usize].next().expect("counted") = item as u32;
            }
        });
        Ok(order)
    }
}

/// The rows of some values, from the lowest to the highest.
pub(crate) fn sort_rows(values: &[f64]) -> Result<Vec<u32>> {
    let scores = PerClass::new(values, &[]);
    Ok(Sweep::<u128>::new(scores, Direction::CasesHigher)?
        .order()?
        .controls)
}

/// A swept sample: its distinct scores, ascending, and the rows below each point.
pub struct Steps {
    pub scores: Vec<f64>,
    pub below: PerClass<Vec<u32>>,
}

impl Steps {
    /// Sweeps scores whose rows are not needed afterwards.
    pub fn new(scores: PerClass<&[f64]>, direction: Direction) -> Result<Self> {
        Sweep::<u64>::new(scores, direction)?.to_steps()
    }

    /// Joins neighbouring steps that hold one and the same class. The curve
    /// keeps its shape under any weights, but its scores mean nothing more.
    pub fn join_straight_runs(&mut self) {
        let PerClass { controls, cases } = &mut self.below;
        let (last, mut kept) = (controls.len() - 1, 1);
        for point in 1..=last {
            let is_corner = point == last
                || (controls[kept - 1] != controls[point + 1]
                    && cases[kept - 1] != cases[point + 1]);
            (controls[kept], cases[kept]) = (controls[point], cases[point]);
            kept += usize::from(is_corner);
        }
        controls.truncate(kept);
        cases.truncate(kept);
        self.scores.clear();
    }

    /// Gives the scores back the sign that they had before they were oriented, for showing.
    pub fn restore_scores(&mut self, direction: Direction) {
        if direction == Direction::CasesLower {
            self.scores
                .iter_mut()
                .for_each(|score| *score = direction.orient(*score));
        }
    }

    pub fn curve(&self) -> Cumulative<'_, u32> {
        Cumulative(self.below.as_ref().map(Vec::as_slice))
    }
}

/// Cuts each class into runs of rows, each with its class and first row.
fn batches(scores: PerClass<&[f64]>) -> impl Iterator<Item = (Class, usize, &[f64])> {
    // Each batch keeps a count for every bucket, so there must not be too many.
    let len = CHUNK.max((scores.controls.len() + scores.cases.len()) / 64);
    scores.each().into_iter().flat_map(move |(class, scores)| {
        let runs = scores.chunks(len).enumerate();
        runs.map(move |(index, run)| (class, index * len, run))
    })
}

/// A run of one class's rows, with the bucket of each.
struct Batch<'a> {
    class: Class,
    first_row: usize,
    scores: &'a [f64],
    direction: Direction,
    buckets: Vec<u16>,
    counts: Vec<u32>,
}

impl<'a> Batch<'a> {
    fn classify(
        class: Class,
        first_row: usize,
        scores: &'a [f64],
        direction: Direction,
        splitters: &Splitters,
    ) -> Result<Self> {
        const LANES: usize = 8;
        let key = |score| key_of(direction.orient(score));
        let mut buckets = memory::zeroed::<u16>(scores.len())?;
        let whole = scores.len() / LANES * LANES;
        for (scores, buckets) in scores
            .chunks_exact(LANES)
            .zip(buckets.chunks_exact_mut(LANES))
        {
            let keys: [u64; LANES] = std::array::from_fn(|lane| key(scores[lane]));
            buckets.copy_from_slice(&splitters.classify(keys));
        }
        for (&score, bucket) in scores[whole..].iter().zip(&mut buckets[whole..]) {
            [*bucket] = splitters.classify([key(score)]);
        }
        let mut counts = vec![0; splitters.buckets()];
        buckets
            .iter()
            .for_each(|&bucket| counts[usize::from(bucket)] += 1);
        Ok(Self {
            class,
            first_row,
            scores,
            direction,
            buckets,
            counts,
        })
    }
}

/// Sizes and places the buckets.
fn lay_out(batches: &[Batch], splitters: &Splitters) -> Vec<Bucket> {
    let mut seen = PerClass::default();
    let bucket = |index| {
        let mut rows = PerClass::default();
        batches
            .iter()
            .for_each(|batch| rows[batch.class] += batch.counts[index]);
        let before = seen;
        seen = seen + rows;
        Bucket {
            sign_bit: splitters.sign_bit(index),
            before,
            rows,
            steps: 0,
        }
    };
    (0..splitters.buckets()).map(bucket).collect()
}

/// Moves every row into its bucket. Each batch has its own share of each.
fn deal<T: Item>(batches: Vec<Batch>, mut items: &mut [T], buckets: usize) {
    let mut shares: Vec<_> = batches
        .iter()
        .map(|_| Vec::with_capacity(buckets))
        .collect();
    for bucket in 0..buckets {
        for (batch, shares) in batches.iter().zip(&mut shares) {
            shares.push(parallel::take(&mut items, batch.counts[bucket] as usize).iter_mut());
        }
    }
    parallel::for_each(batches.into_iter().zip(shares), |(batch, mut shares)| {
        let rows = (batch.first_row..).zip(batch.scores.iter().zip(&batch.buckets));
        for (row, (&score, &bucket)) in rows {
            let item = T::new(key_of(batch.direction.orient(score)), batch.class, row);
            *shares[usize::from(bucket)].next().expect("counted") = item;
        }
    });
}

fn count_levels<T: Item>(sorted: &[T]) -> usize {
    let neighbours = sorted.iter().zip(&sorted[1..]);
    1 + vectorised!(neighbours.filter(|(a, b)| a.level() != b.level()).count())
}

/// Tied items overwrite one row, as a branch on ties would be mispredicted.
fn write_bucket<T: Item, S: Stored>(
    bucket: &Bucket,
    items: &[T],
    scores: &mut [f64],
    below: PerClass<&mut [S]>,
) {
    let score = |item: T| score_of(item.level() | bucket.sign_bit);
    if let [only] = scores {
        *only = score(items[0]);
        let end = bucket.before + bucket.rows;
        below
            .zip(end)
            .map(|(column, end)| column[0] = S::store(end));
        return;
    }
    let PerClass { controls, cases } = below.map(|column| &mut column[..scores.len()]);
    let mut seen = bucket.before;
    let (mut step, mut level) = (0, items[0].level());
    for &item in items {
        step += usize::from(item.level() != level);
        level = item.level();
        seen = seen + PerClass::new(1 - item.cases(), item.cases());
        scores[step] = score(item);
        controls[step] = S::store(seen.controls);
        cases[step] = S::store(seen.cases);
    }
}
