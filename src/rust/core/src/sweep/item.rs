//! Observations as integers that sort like their scores.

use bytemuck::Zeroable;

use crate::data::class::Class;

/// The key of zero, and the bit that all non-negative scores' keys have.
pub const NON_NEGATIVE: u64 = 1 << 63;

/// An integer that orders as `score` does. The score is neither NaN nor -0.
#[inline]
pub fn key_of(score: f64) -> u64 {
    let bits = score.to_bits();
    bits ^ ((bits as i64 >> 63) as u64 | NON_NEGATIVE)
}

#[inline]
pub fn score_of(key: u64) -> f64 {
    f64::from_bits(key ^ ((!key as i64 >> 63) as u64 | NON_NEGATIVE))
}

/// An observation inside a bucket.
///
/// All scores of a bucket have one sign, so the key's top bit makes room for
/// the class at the bottom. The classes are then sorted together, and need no
/// merge.
pub trait Item: Copy + Ord + Zeroable + Send + Sync {
    fn new(key: u64, class: Class, row: usize) -> Self;

    /// The key without its top bit, followed by the class.
    fn tagged(self) -> u64;

    /// The key without its top bit.
    #[inline]
    fn level(self) -> u64 {
        self.tagged() >> 1
    }

    /// 1 for a case and 0 for a control.
    #[inline]
    fn cases(self) -> u32 {
        (self.tagged() & 1) as u32
    }
}

/// A score and its class: all that a curve needs.
impl Item for u64 {
    #[inline]
    fn new(key: u64, class: Class, _: usize) -> Self {
        key << 1 | class as u64
    }

    #[inline]
    fn tagged(self) -> u64 {
        self
    }
}

/// A score, its class and, in the low bits, its row within the class.
impl Item for u128 {
    #[inline]
    fn new(key: u64, class: Class, row: usize) -> Self {
        u128::from(u64::new(key, class, row)) << 64 | row as u128
    }

    #[inline]
    fn tagged(self) -> u64 {
        (self >> 64) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_order_and_value() {
        let scores = [
            f64::NEG_INFINITY,
            -1.5,
            -5e-324,
            0.0,
            5e-324,
            f64::MAX,
            f64::INFINITY,
        ];
        assert!(scores
            .windows(2)
            .all(|pair| key_of(pair[0]) < key_of(pair[1])));
        assert_eq!(scores.map(key_of).map(score_of), scores);
        assert_eq!(key_of(0.0), NON_NEGATIVE);
    }
}
