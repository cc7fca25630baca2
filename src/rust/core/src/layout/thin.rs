//! Dropping the points of a line that no device could show.

use crate::memory::{self, Result};
use crate::parallel;

/// The points at which a line enters or leaves a square of side `cell`.
///
/// The line through them strays from the whole one by less than a cell.
pub fn visible_points(x: &[f64], y: &[f64], cell: f64) -> Result<Vec<usize>> {
    let scale = cell.recip();
    let square = |i: usize| ((x[i] * scale) as i64, (y[i] * scale) as i64);
    let mut lists = parallel::try_map(parallel::chunks(1..x.len()), |points| {
        let mut current = square(points.start - 1);
        let mut kept = Vec::new();
        for point in points {
            if square(point) != current {
                current = square(point);
                kept.try_reserve(2)?;
                kept.extend([point - 1, point]);
            }
        }
        Ok(kept)
    })?;
    lists.insert(0, Vec::from_iter((!x.is_empty()).then_some(0)));
    lists.push(Vec::from_iter(x.len().checked_sub(1)));
    let mut kept = memory::concat(&lists)?;
    kept.dedup();
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_a_long_step_are_kept() {
        let x = [0.0, 0.01, 0.02, 0.03, 0.95, 0.96, 0.97];
        assert_eq!(visible_points(&x, &[0.0; 7], 0.1).unwrap(), [0, 3, 4, 6]);
    }
}
