//! What a curve counts in: whole observations, or weights.

use std::ops::{Add, Sub};

use bytemuck::Zeroable;

/// An amount of observations.
pub trait Count:
    Copy + Default + PartialOrd + Add<Output = Self> + Sub<Output = Self> + Zeroable + Send + Sync
{
    /// An amount of control-case pairs, which outgrows `Self`.
    type Pairs: Copy + Default + Add<Output = Self::Pairs> + Send;

    /// The relative rounding error that values derived from such counts carry.
    const SLACK: f64;

    fn pairs(self, other: Self) -> Self::Pairs;
    fn pairs_to_f64(pairs: Self::Pairs) -> f64;
    fn from_rows(rows: u32) -> Self;
    /// The nearest count to a non-negative `amount`.
    fn nearest(amount: f64) -> Self;
    fn to_f64(self) -> f64;
}

/// From here on doubles are whole numbers, held as such in their low bits.
/// Converting through it vectorises, where `as` does not.
const TWO_TO_52: f64 = 4_503_599_627_370_496.0;

/// Whole observations, fewer than 2^52.
impl Count for u64 {
    type Pairs = u128;

    const SLACK: f64 = 8.0 * f64::EPSILON;

    #[inline]
    fn pairs(self, other: Self) -> u128 {
        u128::from(self) * u128::from(other)
    }

    fn pairs_to_f64(pairs: u128) -> f64 {
        pairs as f64
    }

    #[inline]
    fn from_rows(rows: u32) -> Self {
        rows.into()
    }

    #[inline]
    fn nearest(amount: f64) -> Self {
        (amount + TWO_TO_52).to_bits() ^ TWO_TO_52.to_bits()
    }

    #[inline]
    fn to_f64(self) -> f64 {
        f64::from_bits(self | TWO_TO_52.to_bits()) - TWO_TO_52
    }
}

/// Sums of weights.
impl Count for f64 {
    type Pairs = f64;

    const SLACK: f64 = 1e-13;

    #[inline]
    fn pairs(self, other: Self) -> f64 {
        self * other
    }

    fn pairs_to_f64(pairs: f64) -> f64 {
        pairs
    }

    #[inline]
    fn from_rows(rows: u32) -> Self {
        rows.into()
    }

    #[inline]
    fn nearest(amount: f64) -> Self {
        amount
    }

    #[inline]
    fn to_f64(self) -> f64 {
        self
    }
}
