//! Cutting the scores into buckets of about equal size, whatever their shape.
//!
//! This is the classifier of super scalar sample sort (Sanders and Winkel, 2004).

use super::item::{key_of, NON_NEGATIVE};
use crate::data::class::{Direction, PerClass};

/// The size at which a bucket and its scratch copy stay in the nearest caches.
const BUCKET_ROWS: usize = 8192;
/// More buckets than this thrash the cache while they are being filled.
const MOST_BUCKETS: usize = 2048;
const SAMPLES_PER_BUCKET: usize = 4;

/// The keys at which buckets start, as a search tree.
pub struct Splitters {
    /// Node `i` has the children `2i` and `2i + 1`. Node 0 is unused.
    tree: Vec<u64>,
    negative_buckets: usize,
}

impl Splitters {
    /// Chooses splitters from a sample. Zero is always one, so no bucket mixes signs.
    pub fn new(scores: PerClass<&[f64]>, direction: Direction) -> Self {
        let rows = scores.controls.len() + scores.cases.len();
        let buckets = (rows / BUCKET_ROWS)
            .next_power_of_two()
            .clamp(2, MOST_BUCKETS);
        let mut starts = quantiles(scores, direction, buckets - 2);
        isolate_repeats(&mut starts);
        starts.push(NON_NEGATIVE);
        starts.sort_unstable();

        let depth = buckets.ilog2();
        let in_order = |node: usize| {
            let level = node.ilog2();
            ((2 * (node - (1 << level)) + 1) << (depth - level - 1)) - 1
        };
        let nodes = (1..buckets).map(|node| starts[in_order(node)]);
        Self {
            tree: std::iter::once(0).chain(nodes).collect(),
            negative_buckets: 1 + starts.partition_point(|&start| start < NON_NEGATIVE),
        }
    }

    pub fn buckets(&self) -> usize {
        self.tree.len()
    }

    /// The top bit of every key in `bucket`.
    pub fn sign_bit(&self, bucket: usize) -> u64 {
        if bucket < self.negative_buckets {
            0
        } else {
            NON_NEGATIVE
        }
    }

    /// The buckets of `N` keys. Their searches overlap in the processor.
    #[inline]
    pub fn classify<const N: usize>(&self, keys: [u64; N]) -> [u16; N] {
        let mut nodes = [1; N];
        for _ in 0..self.tree.len().ilog2() {
            for (node, key) in nodes.iter_mut().zip(keys) {
                // SAFETY: the tree's length is a power of two, and at depth
                // `d`, less than its logarithm, a node is below 2^(d + 1).
                let start = unsafe { *self.tree.get_unchecked(*node) };
                *node = 2 * *node + usize::from(key >= start);
            }
        }
        nodes.map(|leaf| (leaf - self.tree.len()) as u16)
    }
}

/// Estimates `count` evenly spaced quantiles of the keys.
fn quantiles(scores: PerClass<&[f64]>, direction: Direction, count: usize) -> Vec<u64> {
    let PerClass { controls, cases } = scores;
    let rows = (controls.len() + cases.len()) as u64;
    let draw = |i: usize| {
        // Multiples of the golden ratio spread evenly and follow no period in the data.
        let fraction = u64::from((i as u32).wrapping_mul(0x9E37_79B9));
        let row = ((fraction * rows) >> 32) as usize;
        let score = controls
            .get(row)
            .unwrap_or_else(|| &cases[row - controls.len()]);
        key_of(direction.orient(*score))
    };
    let mut sample: Vec<u64> = (0..(count + 1) * SAMPLES_PER_BUCKET).map(draw).collect();
    sample.sort_unstable();
    (1..=count)
        .map(|i| sample[i * SAMPLES_PER_BUCKET])
        .collect()
}

/// Gives a score that fills several buckets one of its own, which needs no sorting.
fn isolate_repeats(starts: &mut [u64]) {
    for repeats in starts.chunk_by_mut(|a, b| a == b) {
        repeats[1..].iter_mut().for_each(|start| *start += 1);
    }
}
