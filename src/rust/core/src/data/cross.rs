//! Cross tables of predicted and true classes.

use crate::memory::{self, Result};
use crate::parallel::{self, CHUNK};

/// Counts the rows of each pair of classes, with the prediction varying fastest.
/// Classes are numbered from 1, and a row with any other number is left out.
pub fn cross_table(predicted: &[i32], truth: &[i32], classes: usize) -> Result<Vec<u32>> {
    let cells = classes * classes;
    // Each job has a table of its own, which must not outweigh its rows.
    let rows = CHUNK.max(16 * cells);
    let jobs = predicted.chunks(rows).zip(truth.chunks(rows));
    let tables = parallel::try_map(jobs, |(predicted, truth)| {
        let mut table = memory::zeroed::<u32>(cells)?;
        for (&row, &column) in predicted.iter().zip(truth) {
            let [row, column] = [row, column].map(|class| (class as usize).wrapping_sub(1));
            if row < classes && column < classes {
                table[column * classes + row] += 1;
            }
        }
        Result::Ok(table)
    })?;
    let add = |mut sum: Vec<u32>, table: Vec<u32>| {
        sum.iter_mut()
            .zip(table)
            .for_each(|(sum, count)| *sum += count);
        sum
    };
    tables
        .into_iter()
        .reduce(add)
        .map_or_else(|| memory::zeroed(cells), Ok)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_outside_the_classes_are_left_out() {
        let table = cross_table(&[1, 2, 2, i32::MIN, 1, 0], &[1, 1, 1, 2, 3, 2], 2);
        assert_eq!(table, Ok(vec![1, 2, 0, 0]));
    }
}
