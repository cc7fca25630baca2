//! What can be computed from a curve.
//!
//! A type that implements [`Statistic`] can be bootstrapped. One that implements
//! [`Influence`] gets a variance under counts, weights and clusters.

pub mod area;
pub mod best;
pub mod binormal;
pub mod calibration;
pub mod concordance;
pub mod density;
pub mod distance;
pub mod groups;
pub mod isotonic;
pub mod logistic;
pub mod optimum;
pub mod placement;
pub mod points;
pub mod precision;
pub mod risks;
pub mod scores;
pub mod share;
pub mod spline;

use self::binormal::Line;
use crate::curve::measure::Confusion;
use crate::curve::reweighted::Reweighted;
use crate::curve::smooth::Smooth;
use crate::curve::Curve;
use crate::data::class::{Direction, PerClass};
use crate::data::sample::Sample;
use crate::memory::Result;

/// A named run of a statistic's values: its name and its length.
pub type Column = (&'static str, usize);

/// Numbers that are computed from each replicate's curve.
pub trait Statistic: Send + Sync {
    /// The values that it writes, in order. The first is NaN only in a replicate that failed.
    fn columns(&self) -> Vec<Column>;

    /// Writes the values, or leaves them NaN if the curve has none.
    fn write<C: Curve>(&self, curve: &C, replicate: Replicate, values: &mut [f64]) -> Result<()>
    where
        Self: Sized;

    /// Looks at the sample's oriented scores, which every replicate shares.
    fn prepare(&mut self, _scores: &[f64], _direction: Direction) -> Result<()> {
        Ok(())
    }

    /// Whether the points along a straight stretch of the curve make no difference to it.
    fn needs_only_shape(&self) -> bool {
        false
    }

    /// Whether it calls [`Replicate::choose`].
    fn draws(&self) -> bool {
        false
    }

    /// Its one value on a binormal curve, where a formula gives that.
    fn of_line(&self, _line: Line) -> Option<f64> {
        None
    }

    fn width(&self) -> usize {
        self.columns().iter().map(|&(_, len)| len).sum()
    }
}

/// A number whose variance follows from each row's influence on it.
pub trait Influence: Sync {
    /// The number's derivative by each row's mass.
    fn influence(&self, sample: &Sample) -> Result<Vec<f64>>;
}

/// What a replicate knows beside its curve.
pub struct Replicate<'a> {
    pub sizes: PerClass<f64>,
    /// The oriented score of each step. Empty for a smoothed curve.
    pub scores: &'a [f64],
    pub direction: Direction,
    /// Picks one of this many at random.
    pub choose: &'a mut dyn FnMut(u32) -> u32,
    /// The cross table, at a point, of the rows that were not drawn.
    pub left_out: Option<&'a dyn Fn(usize) -> Confusion>,
}

/// The curves that a replicate can have.
#[derive(Clone, Copy)]
pub enum ReplicateCurve<'a> {
    Whole(&'a Reweighted<'a, u64>),
    Weighted(&'a Reweighted<'a, f64>),
    Smooth(Smooth<'a>),
}

/// Any [`Statistic`], compiled for each kind of curve so that it can be boxed.
pub trait AnyStatistic: Statistic {
    fn write_any(&self, curve: ReplicateCurve, replicate: Replicate, out: &mut [f64])
        -> Result<()>;
}

impl<S: Statistic> AnyStatistic for S {
    fn write_any(
        &self,
        curve: ReplicateCurve,
        replicate: Replicate,
        out: &mut [f64],
    ) -> Result<()> {
        match curve {
            ReplicateCurve::Whole(curve) => self.write(curve, replicate, out),
            ReplicateCurve::Weighted(curve) => self.write(curve, replicate, out),
            ReplicateCurve::Smooth(curve) => self.write(&curve, replicate, out),
        }
    }
}
