//! Finding many values among sorted ones, which is quicker than sorting them.

use crate::parallel::{self, CHUNK};

/// Searches that run side by side, so that each waits for memory while the others do.
const LANES: usize = 32;

/// Writes what `found` makes of each row and of the number of `sorted` values that are
/// before the row's own.
pub fn locate<T: Send>(
    sorted: &[f64],
    values: &[f64],
    is_before: impl Fn(f64, f64) -> bool + Copy + Send + Sync,
    out: &mut [T],
    found: impl Fn(usize, usize) -> T + Send + Sync,
) {
    let jobs = values.chunks(CHUNK).zip(out.chunks_mut(CHUNK)).enumerate();
    parallel::for_each(jobs, |(chunk, (values, out))| {
        let blocks = values.chunks(LANES).zip(out.chunks_mut(LANES));
        for (first, (values, out)) in (chunk * CHUNK..).step_by(LANES).zip(blocks) {
            let mut lanes = [0.0; LANES];
            lanes[..values.len()].copy_from_slice(values);
            let places = bisect(sorted, lanes, is_before);
            for (row, (slot, place)) in (first..).zip(out.iter_mut().zip(places)) {
                *slot = found(row, place);
            }
        }
    });
}

/// A binary search without a branch on the data, which would be mispredicted.
#[inline]
fn bisect(
    sorted: &[f64],
    values: [f64; LANES],
    is_before: impl Fn(f64, f64) -> bool,
) -> [usize; LANES] {
    let (mut starts, mut len) = ([0; LANES], sorted.len());
    while len > 0 {
        let half = len.div_ceil(2);
        for (start, &value) in starts.iter_mut().zip(&values) {
            // SAFETY: `start + len` never exceeds the slice's length, and `1 <= half <= len`.
            let middle = unsafe { *sorted.get_unchecked(*start + half - 1) };
            *start += half & usize::from(is_before(middle, value)).wrapping_neg();
        }
        len -= half;
    }
    starts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_one_search_at_a_time() {
        for len in 0..70 {
            let sorted: Vec<f64> = (0..len).map(|i| f64::from(i / 2)).collect();
            let values: Vec<f64> = (-2..75).map(|i| f64::from(i) / 2.0).collect();
            let mut found = vec![0; values.len()];
            locate(
                &sorted,
                &values,
                |a, b| a <= b,
                &mut found,
                |_, place| place,
            );
            let expected = values.iter().map(|b| sorted.partition_point(|a| a <= b));
            assert!(expected.eq(found));
        }
    }
}
