//! What can be computed from a replicate's curve.

use super::stream::Stream;
use crate::area::Area;
use crate::class::{Direction, PerClass};
use crate::columns::threshold_between;
use crate::count::Count;
use crate::curve::Curve;
use crate::locate::{at_rate, Axis};
use crate::measure::{Confusion, Measure};
use crate::optimum::Rule;
use crate::precision::PrArea;

/// A statistic's first value is NaN only in a replicate that failed.
///
/// Those of operating points give the two class sizes, then the points'
/// specificities and then their sensitivities.
#[derive(Clone, Debug)]
pub enum Statistic {
    Area(Area),
    Precision(PrArea),
    /// The points with these rates.
    Rates(Axis, Vec<f64>),
    /// The points at which this many of a class test right, or wrong.
    Counts {
        axis: Axis,
        amounts: Vec<f64>,
        wrong: bool,
    },
    /// The points at these thresholds.
    Thresholds(Vec<f64>),
    /// The sample's own points of these numbers.
    Points(Vec<usize>),
    /// The best point, followed by its threshold and the number of points that
    /// tie. Among those, the first or a random one.
    Best {
        rule: Rule,
        at_random: bool,
    },
    /// The point of the rows left out at the threshold chosen without them,
    /// followed by that threshold.
    OutOfBag(Rule),
    /// The class sizes, then the scores of this many rows: the controls' and then the cases'.
    Scores(usize),
}

impl Statistic {
    pub fn width(&self) -> usize {
        match self {
            Self::Area(_) | Self::Precision(_) => 1,
            Self::Rates(_, at) | Self::Counts { amounts: at, .. } | Self::Thresholds(at) => {
                2 + 2 * at.len()
            }
            Self::Points(points) => 2 + 2 * points.len(),
            Self::Best { .. } => 6,
            Self::OutOfBag(_) => 5,
            Self::Scores(rows) => 2 + rows,
        }
    }

    /// Whether the points along a straight stretch of the curve make no difference to it.
    pub(super) fn needs_only_shape(&self) -> bool {
        matches!(self, Self::Area(_) | Self::Rates(..) | Self::Counts { .. })
    }

    /// Whether it takes numbers from the stream.
    pub fn draws(&self) -> bool {
        matches!(
            self,
            Self::Best {
                at_random: true,
                ..
            }
        )
    }

    /// Looks thresholds up once, as every replicate shares the sample's scores.
    pub(super) fn prepared(self, scores: &[f64], direction: Direction) -> Self {
        let Self::Thresholds(thresholds) = self else {
            return self;
        };
        let point = |threshold| point_at(scores, direction.orient(threshold));
        Self::Points(thresholds.into_iter().map(point).collect())
    }

    /// Writes the values, or leaves them as they are if the curve has none.
    pub fn write<C: Curve>(
        &self,
        curve: &C,
        replicate: Replicate,
        stream: Option<&mut dyn Stream>,
        values: &mut [f64],
    ) {
        let sizes = replicate.sizes;
        let located = |axis, rate| at_rate(curve, axis, rate).confusion(curve);
        match self {
            Self::Area(area) => values[0] = area.of(curve),
            Self::Precision(area) => values[0] = area.of(curve),
            Self::Rates(axis, rates) => {
                write_points(
                    sizes,
                    rates.iter().map(|&rate| located(*axis, rate)),
                    values,
                );
            }
            Self::Counts {
                axis,
                amounts,
                wrong,
            } => {
                let size = if *axis == Axis::Specificity {
                    sizes.controls
                } else {
                    sizes.cases
                };
                let rate = |amount: f64| {
                    if *wrong {
                        1.0 - amount / size
                    } else {
                        amount / size
                    }
                };
                if amounts.iter().all(|&amount| amount <= size) {
                    write_points(
                        sizes,
                        amounts.iter().map(|&at| located(*axis, rate(at))),
                        values,
                    );
                }
            }
            Self::Points(points) => {
                let tables = points
                    .iter()
                    .map(|&point| curve.below(point).map(Count::to_f64));
                write_points(
                    sizes,
                    tables.map(|below| Confusion::new(below, sizes)),
                    values,
                );
            }
            Self::Best { rule, at_random } => {
                let optima = rule.optima(curve);
                let stream = stream.filter(|_| *at_random && optima.len() > 1);
                let choice = stream.map_or(0, |stream| stream.index(optima.len() as u32));
                if let Some(&point) = optima.get(choice as usize) {
                    write_points(sizes, [curve.confusion(point)].into_iter(), values);
                    values[4] = replicate
                        .direction
                        .orient(replicate.threshold(curve, point));
                    values[5] = optima.len() as f64;
                }
            }
            Self::Scores(_) => replicate.write_scores(curve, values),
            // These need the sample behind the curve, which the bootstrap deals with.
            Self::Thresholds(_) | Self::OutOfBag(_) => {}
        }
    }
}

/// The point whose positives are the scores of at least `threshold`.
fn point_at(scores: &[f64], threshold: f64) -> usize {
    scores.partition_point(|&score| score < threshold)
}

fn write_points(
    sizes: PerClass<f64>,
    tables: impl ExactSizeIterator<Item = Confusion>,
    values: &mut [f64],
) {
    let points = tables.len();
    (values[0], values[1]) = (sizes.controls, sizes.cases);
    for (i, table) in tables.enumerate() {
        values[2 + i] = table.measure(Measure::Specificity);
        values[2 + points + i] = table.measure(Measure::Sensitivity);
    }
}

/// What a replicate knows beside its curve.
#[derive(Clone, Copy, Debug)]
pub struct Replicate<'a> {
    pub sizes: PerClass<f64>,
    /// The oriented score of each step. Empty for a smoothed curve.
    pub scores: &'a [f64],
    pub direction: Direction,
}

impl Replicate<'_> {
    pub(super) fn smoothed(self) -> Self {
        Self {
            scores: &[],
            ..self
        }
    }

    /// The oriented threshold of a point, between the nearest scores that were drawn.
    fn threshold<C: Curve>(self, curve: &C, point: usize) -> f64 {
        if self.scores.is_empty() {
            return f64::NAN;
        }
        let drawn = |&step: &usize| curve.below(step) != curve.below(step + 1);
        match ((0..point).rfind(drawn), (point..curve.steps()).find(drawn)) {
            (None, _) => f64::NEG_INFINITY,
            (_, None) => f64::INFINITY,
            (Some(low), Some(high)) => threshold_between(self.scores[low], self.scores[high]),
        }
    }

    /// The oriented threshold of the most sensitive optimum.
    pub(super) fn chosen_threshold<C: Curve>(self, curve: &C, rule: &Rule) -> Option<f64> {
        rule.optima(curve)
            .first()
            .map(|&point| self.threshold(curve, point))
    }

    /// A rate is NaN if no row of its class was left out.
    pub(super) fn write_validation<C: Curve>(
        self,
        threshold: f64,
        left_out: &C,
        values: &mut [f64],
    ) {
        let table = left_out.confusion(point_at(self.scores, threshold));
        write_points(left_out.sizes(), [table].into_iter(), values);
        values[4] = self.direction.orient(threshold);
    }

    fn write_scores<C: Curve>(self, curve: &C, values: &mut [f64]) {
        (values[0], values[1]) = (self.sizes.controls, self.sizes.cases);
        let of_class = |class| {
            let steps = curve.walk(0..curve.steps()).zip(self.scores);
            steps.flat_map(move |(step, &score)| {
                std::iter::repeat(score).take(step.tied()[class].to_f64() as usize)
            })
        };
        let scores = crate::class::Class::BOTH.into_iter().flat_map(of_class);
        for (value, score) in values[2..].iter_mut().zip(scores) {
            *value = self.direction.orient(score);
        }
    }
}
