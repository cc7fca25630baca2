//! Sorting one bucket.

use super::item::Item;
use crate::memory::{self, Result};
use crate::simd::vectorised;

/// Below this, comparisons beat the set-up of a radix pass.
const SMALL: usize = 128;
const WIDEST_DIGIT: u32 = 11;

/// Sorts items by level. Items of one level come in no particular order.
///
/// Keys within a bucket are spread nearly evenly, so two radix passes over the
/// leading bits of their range leave few out of place. A comparison sort
/// mends those, and bounds the worst case.
pub fn sort<T: Item>(items: &mut [T]) -> Result<()> {
    if items.len() <= SMALL {
        items.sort_unstable();
        return Ok(());
    }
    let (lowest, highest) = extremes(items);
    if lowest == highest {
        return Ok(());
    }
    let width = (items.len().ilog2() / 2 + 3).min(WIDEST_DIGIT);
    let shift = ((highest - lowest).ilog2() + 1).saturating_sub(2 * width);
    let prefix = move |item: T| ((item.level() - lowest) >> shift) as usize;
    let mut scratch = memory::collect(items.iter().copied())?;
    let mut counts = memory::zeroed(2 << width)?;
    vectorised!({
        sort_by_prefix(items, &mut scratch, &mut counts, width, prefix);
        mend(items, prefix);
    });
    Ok(())
}

fn extremes<T: Item>(items: &[T]) -> (u64, u64) {
    // Levels have 63 bits, and vector units compare signed integers.
    let levels = items.iter().map(|item| item.level() as i64);
    let widen = |(low, high): (i64, i64), level| (low.min(level), high.max(level));
    let (lowest, highest) = vectorised!(levels.fold((i64::MAX, 0), widen));
    (lowest as u64, highest as u64)
}

/// Sorts by a prefix of two digits, each `width` bits wide.
#[inline(always)]
fn sort_by_prefix<T: Item>(
    items: &mut [T],
    scratch: &mut [T],
    counts: &mut [u32],
    width: u32,
    prefix: impl Fn(T) -> usize + Copy,
) {
    let mask = (1 << width) - 1;
    let low = move |item| prefix(item) & mask;
    let high = move |item| prefix(item) >> width;
    let (lows, highs) = counts.split_at_mut(1 << width);
    for &item in items.iter() {
        lows[low(item)] += 1;
        highs[high(item)] += 1;
    }
    distribute(items, scratch, lows, low);
    distribute(scratch, items, highs, high);
}

/// One stable pass of a counting sort.
#[inline(always)]
fn distribute<T: Item>(from: &[T], to: &mut [T], counts: &mut [u32], digit: impl Fn(T) -> usize) {
    let mut start = 0;
    for count in counts.iter_mut() {
        start += std::mem::replace(count, start);
    }
    for &item in from {
        let next = &mut counts[digit(item)];
        to[*next as usize] = item;
        *next += 1;
    }
}

/// Sorts each run of one prefix that is out of order.
#[inline(always)]
fn mend<T: Item>(items: &mut [T], prefix: impl Fn(T) -> usize + Copy) {
    let descends = |pair: &[T]| pair[0].level() > pair[1].level();
    let mut done = 0;
    while let Some(offset) = items[done..].windows(2).position(descends) {
        let descent = done + offset;
        let run = prefix(items[descent]);
        let in_run = |item: &&T| prefix(**item) == run;
        let start = descent - items[..descent].iter().rev().take_while(in_run).count();
        done = descent + items[descent..].iter().take_while(in_run).count();
        match &mut items[start..done] {
            [a, b] => std::mem::swap(a, b),
            run => run.sort_unstable(),
        }
    }
}
