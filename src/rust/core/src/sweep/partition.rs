//! Dealing the scores into buckets.

use super::item::{key_of, Item, NON_NEGATIVE};
use super::splitters::Splitters;
use crate::data::class::{Class, Direction, PerClass};
use crate::memory::{self, Result};
use crate::parallel::{self, CHUNK};

/// Up to this many rows, the two signs are buckets enough.
const FEW_ROWS: usize = 24_000;

/// A run of items that shares no score with another.
#[derive(Clone, Copy, Debug)]
pub struct Bucket {
    pub sign_bit: u64,
    /// The observations in earlier buckets.
    pub before: PerClass<u32>,
    pub rows: PerClass<u32>,
    /// The distinct scores, once it is sorted.
    pub steps: usize,
}

impl Bucket {
    pub fn len(&self) -> usize {
        (self.rows.controls + self.rows.cases) as usize
    }

    pub fn items<'a, T>(&self, all: &'a [T]) -> &'a [T] {
        &all[(self.before.controls + self.before.cases) as usize..][..self.len()]
    }
}

/// The observations bucket by bucket, from the lowest scores to the highest. Each is the `item`
/// of its key, its class and its row within the class.
pub fn partition<T: Item>(
    scores: PerClass<&[f64]>,
    direction: Direction,
    item: impl Fn(u64, Class, usize) -> T + Sync,
) -> Result<(Vec<T>, Vec<Bucket>)> {
    let mut items = memory::zeroed(scores.controls.len() + scores.cases.len())?;
    if items.len() <= FEW_ROWS {
        let buckets = deal_by_sign(scores, direction, item, &mut items);
        return Ok((items, buckets.to_vec()));
    }
    let splitters = Splitters::new(scores, direction);
    let batches = parallel::try_map(batches(scores), |(class, first_row, scores)| {
        Batch::classify(class, first_row, scores, direction, &splitters)
    })?;
    let buckets = lay_out(&batches, &splitters);
    deal(batches, item, &mut items, splitters.buckets())?;
    Ok((items, buckets))
}

/// Fills `items` with the negative scores from the front and the others from the back.
fn deal_by_sign<T: Item>(
    scores: PerClass<&[f64]>,
    direction: Direction,
    item: impl Fn(u64, Class, usize) -> T,
    items: &mut [T],
) -> [Bucket; 2] {
    let (mut front, mut back) = (0, items.len());
    let negatives = PerClass::from_fn(|class| {
        let start = front;
        for (row, &score) in scores[class].iter().enumerate() {
            // Both free ends are written and one is kept, to save a mispredicted branch.
            let key = key_of(direction.orient(score));
            let item = item(key, class, row);
            (items[front], items[back - 1]) = (item, item);
            front += usize::from(key < NON_NEGATIVE);
            back -= usize::from(key >= NON_NEGATIVE);
        }
        (front - start) as u32
    });
    let bucket = |sign_bit, before, rows| Bucket {
        sign_bit,
        before,
        rows,
        steps: 0,
    };
    let rows = scores.map(|scores| scores.len() as u32);
    [
        bucket(0, PerClass::default(), negatives),
        bucket(NON_NEGATIVE, negatives, rows - negatives),
    ]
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
        let counts = histogram(&buckets, splitters.buckets())?;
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
fn deal<T: Item>(
    batches: Vec<Batch>,
    item: impl Fn(u64, Class, usize) -> T + Sync,
    mut items: &mut [T],
    buckets: usize,
) -> Result<()> {
    let mut shares: Vec<_> = batches.iter().map(|_| Vec::new()).collect();
    for bucket in 0..buckets {
        for (batch, shares) in batches.iter().zip(&mut shares) {
            let share = parallel::take(&mut items, batch.counts[bucket] as usize);
            memory::push(shares, share.iter_mut())?;
        }
    }
    parallel::for_each(batches.into_iter().zip(shares), |(batch, mut shares)| {
        let rows = (batch.first_row..).zip(batch.scores.iter().zip(&batch.buckets));
        for (row, (&score, &bucket)) in rows {
            let item = item(key_of(batch.direction.orient(score)), batch.class, row);
            *shares[usize::from(bucket)].next().expect("counted") = item;
        }
    });
    Ok(())
}

/// Counts in several tables at once, so that a run of one bucket does not wait on one counter.
fn histogram(buckets: &[u16], len: usize) -> Result<Vec<u32>> {
    let mut counts = memory::zeroed::<[u32; 4]>(len)?;
    let fours = buckets.chunks_exact(4);
    fours
        .remainder()
        .iter()
        .for_each(|&bucket| counts[usize::from(bucket)][0] += 1);
    for four in fours {
        for (lane, &bucket) in four.iter().enumerate() {
            counts[usize::from(bucket)][lane] += 1;
        }
    }
    memory::collect(counts.iter().map(|lanes| lanes.iter().sum()))
}
