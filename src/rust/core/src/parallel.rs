//! Work sharing whose results never depend on the number of threads.
//!
//! Jobs are cut by size alone and their results come back in order, so a sum
//! of floats has the same bits on any machine. Work is shared only when the
//! caller is inside a rayon pool: this crate never starts the global one,
//! which would hang a forked child.

use std::ops::{Add, Range};

use rayon::prelude::*;

use crate::memory::{self, Result};

/// Rows or points in one job: enough to hide the cost of sharing it.
pub const CHUNK: usize = 1 << 15;

/// Runs a few jobs, such as one for each chunk, and returns the results in the jobs' order.
pub fn map<T: Send, R: Send>(
    jobs: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    let jobs = jobs.into_iter();
    if threads() == 1 || jobs.size_hint().1.is_some_and(|most| most <= 1) {
        return jobs.map(work).collect();
    }
    let jobs: Vec<T> = jobs.collect();
    jobs.into_par_iter().with_max_len(1).map(work).collect()
}

/// Runs every job for its effect.
pub fn for_each<T: Send>(jobs: impl IntoIterator<Item = T>, work: impl Fn(T) + Send + Sync) {
    map(jobs, work);
}

/// Runs any number of jobs that allocate, and returns the results or the first failure.
pub fn try_map<T: Send, R: Send>(
    jobs: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R> + Send + Sync,
) -> Result<Vec<R>> {
    if threads() == 1 {
        return memory::try_collect(jobs.into_iter().map(work));
    }
    let jobs = memory::gather(jobs)?;
    let mut results = Vec::new();
    results.try_reserve_exact(jobs.len())?;
    let jobs = jobs.into_par_iter().with_max_len(1);
    jobs.map(work).collect_into_vec(&mut results);
    memory::try_collect(results)
}

/// Runs jobs that allocate, for their effect.
pub fn try_for_each<T: Send>(
    jobs: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<()> + Send + Sync,
) -> Result<()> {
    try_map(jobs, work).map(drop)
}

/// Cuts `range` into consecutive chunks.
pub fn chunks(range: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
    let end = range.end;
    range
        .step_by(CHUNK)
        .map(move |start| start..end.min(start + CHUNK))
}

/// Works on each chunk of `range`, and combines the results from first to last.
pub fn reduce<R: Send>(
    range: Range<usize>,
    work: impl Fn(Range<usize>) -> R + Send + Sync,
    combine: impl Fn(R, R) -> R,
) -> R {
    if range.len() <= CHUNK {
        return work(range);
    }
    let parts = map(chunks(range), work);
    parts.into_iter().reduce(combine).expect("several chunks")
}

/// The sum of a term over `0..len`.
pub fn sum<T: Default + Add<Output = T> + Send>(len: usize, term: impl Fn(usize) -> T + Sync) -> T {
    let part = |range: Range<usize>| range.map(&term).fold(T::default(), Add::add);
    reduce(0..len, part, Add::add)
}

/// Fills `out` with the value that `value` gives for each index.
pub fn fill<T: Send>(out: &mut [T], value: impl Fn(usize) -> T + Send + Sync) {
    for_each(out.chunks_mut(CHUNK).enumerate(), |(chunk, out)| {
        for (offset, slot) in out.iter_mut().enumerate() {
            *slot = value(chunk * CHUNK + offset);
        }
    });
}

/// Replaces each of `values` with what `change` makes of its index and itself.
pub fn update<T: Copy + Send>(values: &mut [T], change: impl Fn(usize, T) -> T + Send + Sync) {
    for_each(values.chunks_mut(CHUNK).enumerate(), |(chunk, values)| {
        for (index, value) in (chunk * CHUNK..).zip(values) {
            *value = change(index, *value);
        }
    });
}

/// Takes the first `len` elements off `slice`, for one job to own.
pub fn take<'a, T>(slice: &mut &'a mut [T], len: usize) -> &'a mut [T] {
    let (head, tail) = std::mem::take(slice).split_at_mut(len);
    *slice = tail;
    head
}

/// The number of threads that share the caller's work.
pub fn threads() -> usize {
    rayon::current_thread_index().map_or(1, |_| rayon::current_num_threads())
}
