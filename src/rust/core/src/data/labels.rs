//! Finding and recoding the labels of a response, whatever their type.
//!
//! Labels are compared as raw words: a number's bits, a factor's code or a
//! string's address. The caller decides what the few distinct ones mean.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::memory::Result;
use crate::parallel::{self, CHUNK};
use crate::simd::vectorised;

/// A label as a raw word.
pub trait Word: Copy + Eq + Hash + Send + Sync {}

impl<T: Copy + Eq + Hash + Send + Sync> Word for T {}

/// Rows tested at once for holding only the two common labels.
const BLOCK: usize = 64;

#[inline]
fn holds_only<T: Word>(block: &[T], [a, b]: [T; 2]) -> bool {
    let known = |&label| (label == a) | (label == b);
    block.iter().fold(true, |all, label| all & known(label))
}

/// The first row of each distinct label, in order of appearance.
pub fn first_rows<T: Word>(labels: &[T]) -> Result<Vec<usize>> {
    let chunks = parallel::chunks(0..labels.len());
    let mut found = parallel::try_map(chunks, |rows| {
        first_rows_of_chunk(&labels[rows.clone()], rows.start)
    })?;
    if found.len() == 1 {
        return Ok(found.remove(0));
    }
    let mut seen = FxHashSet::default();
    let mut rows = Vec::new();
    for candidates in found {
        seen.try_reserve(candidates.len())?;
        rows.try_reserve(candidates.len())?;
        rows.extend(
            candidates
                .into_iter()
                .filter(|&row| seen.insert(labels[row])),
        );
    }
    Ok(rows)
}

fn first_rows_of_chunk<T: Word>(labels: &[T], start: usize) -> Result<Vec<usize>> {
    let other = labels.iter().position(|&label| label != labels[0]);
    let common = [labels[0], labels[other.unwrap_or(0)]];
    let mut seen = FxHashSet::from_iter(common);
    let mut rows = vec![start];
    rows.extend(other.map(|row| start + row));
    vectorised!({
        for (index, block) in labels.chunks(BLOCK).enumerate() {
            if !holds_only(block, common) {
                seen.try_reserve(BLOCK)?;
                rows.try_reserve(BLOCK)?;
                let new = (0..block.len()).filter(|&row| seen.insert(block[row]));
                rows.extend(new.map(|row| start + index * BLOCK + row));
            }
        }
        Result::Ok(())
    })?;
    Ok(rows)
}

/// Numbers the labels from zero, in order of appearance.
pub fn number_labels<T: Word>(labels: &[T], numbers: &mut [u32]) -> Result<()> {
    let mut known = FxHashMap::default();
    for (labels, numbers) in labels.chunks(BLOCK).zip(numbers.chunks_mut(BLOCK)) {
        known.try_reserve(BLOCK)?;
        for (&label, number) in labels.iter().zip(numbers) {
            let next = known.len() as u32;
            *number = *known.entry(label).or_insert(next);
        }
    }
    Ok(())
}

/// The code of each label.
pub struct Dictionary<T, C> {
    codes: FxHashMap<T, C>,
    /// The first two entries, which are all that most responses hold.
    common: Option<[(T, C); 2]>,
    unknown: C,
}

impl<T: Word, C: Copy + Send + Sync> Dictionary<T, C> {
    /// Labels that are not among `entries` get the code `unknown`.
    pub fn new(entries: impl ExactSizeIterator<Item = (T, C)> + Clone, unknown: C) -> Result<Self> {
        let mut leading = entries.clone();
        let common = leading.next().map(|a| [a, leading.next().unwrap_or(a)]);
        let mut codes = FxHashMap::default();
        codes.try_reserve(entries.len())?;
        codes.extend(entries);
        Ok(Self {
            codes,
            common,
            unknown,
        })
    }

    /// Writes the code of every label.
    pub fn recode(&self, labels: &[T], codes: &mut [C]) {
        let chunks = labels.chunks(CHUNK).zip(codes.chunks_mut(CHUNK));
        parallel::for_each(chunks, |(labels, codes)| {
            vectorised!({
                for (labels, codes) in labels.chunks(BLOCK).zip(codes.chunks_mut(BLOCK)) {
                    self.recode_block(labels, codes);
                }
            });
        });
    }

    #[inline(always)]
    fn recode_block(&self, labels: &[T], codes: &mut [C]) {
        let rows = labels.iter().zip(codes);
        match self.common {
            Some([(a, code_a), (b, code_b)]) if holds_only(labels, [a, b]) => {
                rows.for_each(|(&label, code)| *code = if label == a { code_a } else { code_b });
            }
            _ => rows.for_each(|(label, code)| {
                *code = self.codes.get(label).copied().unwrap_or(self.unknown);
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rare_labels_are_found_in_any_chunk() {
        let mut labels: Vec<u32> = (0..3 * CHUNK as u32).map(|row| row % 2).collect();
        labels[CHUNK + 5] = 7;
        labels[2 * CHUNK + 1] = 7;
        labels[3 * CHUNK - 1] = 9;
        let expected = vec![0, 1, CHUNK + 5, 3 * CHUNK - 1];
        assert_eq!(first_rows(&labels), Ok(expected));
        assert_eq!(first_rows::<u32>(&[]), Ok(vec![]));
    }

    #[test]
    fn unlisted_labels_get_the_unknown_code() {
        let dictionary = Dictionary::new([(5, 'a'), (6, 'b'), (7, 'a')].into_iter(), '?').unwrap();
        let mut codes = [' '; 5];
        dictionary.recode(&[6, 5, 8, 7, 6], &mut codes);
        assert_eq!(codes, ['b', 'a', '?', 'a', 'b']);
    }
}
