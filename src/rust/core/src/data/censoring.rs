//! The chance of staying uncensored, by reverse Kaplan-Meier, and what estimating it adds to an error.
//!
//! All that matters of a row's time is its *exit*: twice the number of distinct censoring times
//! before it, plus one if it is censored. So events leave before the censorings of the same time.

use std::ops::Add;

use bytemuck::Zeroable;

use crate::memory::{self, Result};

/// How the rows of a sample left follow-up.
#[derive(Clone, Copy, Debug)]
pub struct Censoring<'a> {
    pub exits: &'a [u32],
    /// The even exit that stands for all who reach the horizon.
    pub last: u32,
    /// The sampling weights, without the censoring weights.
    pub weights: Option<&'a [f64]>,
}

impl Censoring<'_> {
    #[inline]
    pub fn exit(&self, row: usize) -> usize {
        self.exits[row].min(self.last) as usize
    }

    #[inline]
    pub fn weight(&self, row: usize) -> f64 {
        self.weights.map_or(1.0, |weights| weights[row])
    }

    /// The sum of an amount over the rows of each exit.
    pub fn sums<T>(&self, amount: impl Fn(usize) -> T) -> Result<Vec<T>>
    where
        T: Copy + Zeroable + Add<Output = T>,
    {
        let mut sums = memory::zeroed::<T>(self.last as usize + 1)?;
        for row in 0..self.exits.len() {
            let sum = &mut sums[self.exit(row)];
            *sum = *sum + amount(row);
        }
        Ok(sums)
    }
}

/// Turns the mass of each exit into its censoring weight: one over the chance of staying
/// uncensored until then, or zero for the censored.
pub fn into_weights(masses: &mut [f64]) {
    let mut staying = 0.0;
    for pair in masses[1..].rchunks_exact_mut(2) {
        staying += pair[1];
        let at_risk = staying + pair[0];
        pair[1] = if staying > 0.0 {
            at_risk / staying
        } else {
            0.0
        };
        staying = at_risk;
    }
    masses[0] = 1.0;
    let mut weight = 1.0;
    for pair in masses[1..].chunks_exact_mut(2) {
        weight *= pair[1];
        (pair[0], pair[1]) = (0.0, weight);
    }
}

/// The sampling `mass` of some rows, and the `error` that they add to a statistic at fixed weights.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leaving {
    pub mass: f64,
    pub error: f64,
}

// SAFETY: it is made of `f64` alone.
unsafe impl Zeroable for Leaving {}

impl Add for Leaving {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            mass: self.mass + other.mass,
            error: self.error + other.error,
        }
    }
}

/// Replaces each exit's `error` with what a unit of its mass adds through the others' weights.
///
/// One who is censored hands their weight to those who stay, and one who stays takes a share.
pub fn into_corrections(exits: &mut [Leaving]) {
    let mut staying = Leaving::default();
    for pair in exits[1..].rchunks_exact_mut(2) {
        staying = staying + pair[1];
        let at_risk = staying + pair[0];
        (pair[0].error, pair[1].error) = if staying.mass > 0.0 {
            let mean = staying.error / staying.mass;
            (mean, mean * pair[0].mass / at_risk.mass)
        } else {
            (0.0, 0.0)
        };
        staying = at_risk;
    }
    exits[0].error = 0.0;
    let mut taken = 0.0;
    for pair in exits[1..].chunks_exact_mut(2) {
        taken += pair[1].error;
        (pair[0].error, pair[1].error) = (pair[0].error - taken, -taken);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_censored_hand_their_mass_to_those_who_stay() {
        let mut masses = [1.0, 1.0, 2.0, 1.0, 1.0];
        into_weights(&mut masses);
        assert_eq!(masses, [1.0, 0.0, 1.25, 0.0, 2.5]);
    }
}
