//! A marker's summary, carried from each range of its scores to the next lower one.
//!
//! A row's placement is here the mass of the other class above it, with ties counting half.
//! The ranges above add the same to every placement in a range, so a few totals are enough.

mod outline;

use bytemuck::{Pod, Zeroable};

use self::outline::Point;
use super::design::{unbiased, without_noise};
use crate::curve::{Curve, Step};
use crate::data::class::{Class, PerClass};
use crate::memory::{self, Result};
use crate::parallel;
use crate::stat::precision::summed_precision;

/// All that is kept of the ranges so far.
#[derive(Clone, Debug, Default)]
pub struct Carried {
    pub sums: Running,
    corners: Vec<Point>,
}

impl Carried {
    /// As [`Running::add`].
    pub fn add<C: Curve>(
        &mut self,
        curve: &C,
        squares: &C,
        observations: PerClass<f64>,
    ) -> Result<()> {
        self.sums.add(curve, squares, observations);
        self.corners = outline::extend(&self.corners, curve, self.masses())?;
        Ok(())
    }

    fn masses(&self) -> Point {
        self.sums.classes.map(|class| class.mass)
    }

    /// Kolmogorov and Smirnov's.
    pub fn distance(&self) -> f64 {
        outline::widest_gap(&self.corners, self.masses())
    }

    /// The sums, and then the corners.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let (sums, corners) = (
            bytemuck::bytes_of(&self.sums),
            bytemuck::cast_slice(&self.corners),
        );
        let mut bytes = memory::zeroed(sums.len() + corners.len())?;
        bytes[..sums.len()].copy_from_slice(sums);
        bytes[sums.len()..].copy_from_slice(corners);
        Ok(bytes)
    }

    /// None if these are not the bytes of one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Option<Self>> {
        let (sums, corners) = bytes.split_at(bytes.len().min(std::mem::size_of::<Running>()));
        let corners = corners.chunks_exact(std::mem::size_of::<Point>());
        let sums = bytemuck::try_pod_read_unaligned(sums).ok();
        let sums = sums.filter(|_| corners.remainder().is_empty());
        let corners = memory::collect(corners.map(bytemuck::pod_read_unaligned))?;
        Ok(sums.map(|sums| Self { sums, corners }))
    }
}

/// The totals of all the ranges so far.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Running {
    classes: [Placed; 2],
    precision: f64,
    pub missing: f64,
}

// SAFETY: it is made of `f64` alone, without padding.
unsafe impl Zeroable for Running {}
// SAFETY: as above.
unsafe impl Pod for Running {}

/// One class's placements. Ranges are summed about their mean, as raw squares would cancel.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
struct Placed {
    observations: f64,
    mass: f64,
    mean: f64,
    centre: f64,
    /// The sums of the squared weights times the powers 0, 1 and 2 of the deviations from `centre`.
    moments: [f64; 3],
}

impl Placed {
    fn moments_about(self, mean: f64) -> [f64; 3] {
        let ([squares, first, second], shift) = (self.moments, self.centre - mean);
        let moved = first + shift * squares;
        [squares, moved, second + shift * (first + moved)]
    }

    /// The squared deviations from the mean. What is left of a cancellation is only rounding.
    fn spread(self) -> f64 {
        let [_, _, spread] = self.moments_about(self.mean);
        if spread <= 1e-13 * self.moments[2] {
            0.0
        } else {
            spread
        }
    }

    fn join(self, other: Self) -> Self {
        let mass = self.mass + other.mass;
        let mean = self.mean + (other.mean - self.mean) * (other.mass / mass);
        Self {
            observations: self.observations + other.observations,
            mass,
            mean,
            centre: mean,
            moments: add(self.moments_about(mean), other.moments_about(mean)),
        }
    }
}

fn add(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    std::array::from_fn(|power| a[power] + b[power])
}

/// One class's placements, as an engine that sums by itself gives them.
#[derive(Clone, Copy, Debug)]
pub struct Sums {
    pub observations: f64,
    pub mass: f64,
    /// The sum of the masses times the placements.
    pub placed: f64,
    /// The sums of the squared weights times the placements' powers 0, 1 and 2.
    pub moments: [f64; 3],
}

impl Running {
    /// `precision` is the sum of the precision at each case's score.
    pub fn from_sums(classes: PerClass<Sums>, precision: f64, missing: f64) -> Self {
        let placed = |class: Class| Placed {
            observations: classes[class].observations,
            mass: classes[class].mass,
            mean: classes[class].placed / classes[class].mass,
            centre: 0.0,
            moments: classes[class].moments,
        };
        Self {
            classes: Class::BOTH.map(placed),
            precision,
            missing,
        }
    }

    /// Adds the next range: its `curve`, and the same steps under its `squares` of the weights.
    pub fn add<C: Curve>(&mut self, curve: &C, squares: &C, observations: PerClass<f64>) {
        let (above, own) = (self.of(|class| class.mass), curve.sizes());
        self.precision += summed_precision(curve, above + own);
        for (class, other) in [(Class::Control, Class::Case), (Class::Case, Class::Control)] {
            if own[class] == 0.0 {
                continue;
            }
            let place = move |step: Step<f64>| own[other] - (step.start + step.end)[other] / 2.0;
            let mean = curve.sum(move |step| step.tied()[class] * place(step)) / own[class];
            let chunk = |steps: std::ops::Range<usize>| {
                let steps = curve.walk(steps.clone()).zip(squares.walk(steps));
                steps.fold([0.0; 3], |sums, (step, squared)| {
                    let (weight, off) =
                        (squared.to_f64().tied()[class], place(step.to_f64()) - mean);
                    add(sums, [weight, weight * off, weight * off * off])
                })
            };
            let placed = &mut self.classes[class as usize];
            *placed = placed.join(Placed {
                observations: observations[class],
                mass: own[class],
                mean: above[other] + mean,
                centre: above[other] + mean,
                moments: parallel::reduce(0..curve.steps(), chunk, add),
            });
        }
    }

    fn of(&self, value: impl Fn(Placed) -> f64) -> PerClass<f64> {
        PerClass::from_fn(|class| value(self.classes[class as usize]))
    }

    pub fn observations(&self) -> PerClass<f64> {
        self.of(|class| class.observations)
    }

    /// Kish's effective numbers of observations.
    pub fn effective(&self) -> PerClass<f64> {
        self.of(|class| class.mass * class.mass / class.moments[0])
    }

    /// The area, its variance and the average precision. NaN if a class is absent.
    pub fn statistics(&self) -> [f64; 3] {
        let [controls, cases] = self.classes;
        let pairs = controls.mass * cases.mass;
        if pairs == 0.0 {
            return [f64::NAN; 3];
        }
        let parts = self.of(|class| class.spread() / pairs / pairs * unbiased(class.observations));
        let variance = without_noise(parts.controls + parts.cases);
        [
            controls.mean / cases.mass,
            variance,
            self.precision / cases.mass,
        ]
    }
}
