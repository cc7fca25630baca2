//! A curve that was fitted, not counted.

use super::Curve;
use crate::data::class::PerClass;

/// Rates from corner to corner, as fractions. Each class has a mass of one.
#[derive(Clone, Copy, Debug)]
pub struct Smooth<'a> {
    pub specificities: &'a [f64],
    pub sensitivities: &'a [f64],
}

impl Curve for Smooth<'_> {
    type Count = f64;

    fn steps(&self) -> usize {
        self.specificities.len() - 1
    }

    #[inline]
    fn below(&self, point: usize) -> PerClass<f64> {
        PerClass::new(self.specificities[point], 1.0 - self.sensitivities[point])
    }

    /// It has no steps to snap to, and points closer than any slack.
    fn slack(&self) -> f64 {
        0.0
    }
}
