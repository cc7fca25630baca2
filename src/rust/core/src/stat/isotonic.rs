//! The rising function of the score that fits the classes best: the ROC curve's convex hull.

use super::logistic::add;
use crate::memory::{self, Result};

/// The fit's sum of squared errors, from the masses of the controls and the cases at each
/// ascending score. It pools adjacent violators.
pub fn squared_error(masses: &[[f64; 2]]) -> Result<f64> {
    let mut pools: Vec<[f64; 2]> = Vec::new();
    for mut pool in masses.iter().copied().filter(|&pool| pool != [0.0; 2]) {
        while let Some(&last) = pools.last() {
            if last[1] * pool[0] < pool[1] * last[0] {
                break;
            }
            pool = add(pool, last);
            pools.pop();
        }
        memory::push(&mut pools, pool)?;
    }
    let error = |&[controls, cases]: &[f64; 2]| controls * cases / (controls + cases);
    Ok(pools.iter().map(error).sum())
}
