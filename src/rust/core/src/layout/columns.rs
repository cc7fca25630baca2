//! Writing a curve as users hold it: thresholds, specificities and sensitivities.

use std::cmp::Ordering;
use std::sync::Arc;

use super::rates::Rates;
use crate::curve::locate::threshold_between;
use crate::curve::{Cumulative, Curve};
use crate::data::class::{Class, Direction, PerClass};
use crate::data::count::Count;
use crate::data::sample::Sample;
use crate::memory::Result;
use crate::parallel::{self, CHUNK};
use crate::simd::vectorised;
use crate::stat::area::area;
use crate::sweep::ranking::{Ranking, Tally};
use crate::sweep::Sweep;

/// A sample as it is best sorted.
#[derive(Clone, Copy)]
pub enum Unsorted<'a> {
    /// Each class's scores, if its rows count for one each.
    Plain(PerClass<&'a [f64]>),
    Weighted(Sample<'a>),
}

impl Unsorted<'_> {
    fn weighted(&self) -> Option<&Sample<'_>> {
        match self {
            Self::Plain(_) => None,
            Self::Weighted(sample) => Some(sample),
        }
    }

    /// Whether one ranking serves both, as it does a marker at several horizons.
    pub fn shares_scores(&self, other: &Self) -> bool {
        let both = self.weighted().zip(other.weighted());
        both.is_some_and(|(one, two)| std::ptr::eq(one.scores, two.scores))
    }
}

/// A sample in ascending order, waiting for the caller to make room for its curve.
pub enum Sorted {
    Plain(Sweep),
    Weighted {
        scores: Arc<Vec<f64>>,
        tally: Tally<f64>,
        whole: bool,
    },
}

/// How the direction of a curve is found.
#[derive(Clone, Copy, Debug)]
pub enum Orientation {
    Given(Direction),
    /// By the classes' medians and, if they are equal, this one.
    ByMedians(Direction),
}

impl Orientation {
    pub fn new(direction: Direction, by_medians: bool) -> Self {
        if by_medians {
            Self::ByMedians(direction)
        } else {
            Self::Given(direction)
        }
    }
}

/// What is known of a curve once it is written.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub direction: Direction,
    pub sizes: PerClass<f64>,
    pub area: f64,
}

impl Sorted {
    /// Sorts samples that all share their scores, once.
    pub fn all(samples: &[Unsorted]) -> Result<Vec<Self>> {
        let ascending = Direction::CasesHigher;
        let mut ranking = match samples[0] {
            Unsorted::Plain(scores) => {
                return Ok(vec![Self::Plain(Sweep::new(scores, ascending)?)])
            }
            Unsorted::Weighted(first) => Ranking::new(first.scores, ascending)?,
        };
        let scores = Arc::new(std::mem::take(&mut ranking.scores));
        parallel::try_map(samples.iter().filter_map(Unsorted::weighted), |sample| {
            let mut tally = ranking.weigh(sample)?;
            Ok(Self::Weighted {
                scores: tally.drop_empty(&scores)?,
                tally,
                whole: sample.weights.is_none(),
            })
        })
    }

    /// The rows that the columns need.
    pub fn points(&self) -> usize {
        1 + match self {
            Self::Plain(sweep) => sweep.steps(),
            Self::Weighted { scores, .. } => scores.len(),
        }
    }

    /// Writes the curve with `full` for 100%.
    pub fn write(self, mut columns: Columns, orientation: Orientation, full: f64) -> Written {
        let whole = match self {
            Self::Plain(sweep) => {
                let below = columns.below.as_mut().map(|column| &mut **column);
                sweep.write(&mut columns.scores[1..], below);
                true
            }
            Self::Weighted {
                scores,
                tally,
                whole,
            } => {
                columns.fill(&scores, &tally.curve());
                whole
            }
        };
        let direction = match orientation {
            Orientation::Given(direction) => direction,
            Orientation::ByMedians(if_equal) => columns.guess_direction().unwrap_or(if_equal),
        };
        let sizes = columns.sizes();
        columns.convert(direction, full);
        // From the rates, so that it has the same bits when it is asked for again.
        let (sp, se) = (columns.below.controls, columns.below.cases);
        let area = if whole {
            area(&Rates::<u64>::new(sp, se, sizes, full))
        } else {
            area(&Rates::<f64>::new(sp, se, sizes, full))
        };
        Written {
            direction,
            sizes,
            area,
        }
    }
}

/// Three columns, a row for each point, that a sweep fills with scores and
/// counts and that then become thresholds and rates where they lie.
pub struct Columns<'a> {
    /// The score of the step that ends at each point. The first row is unused.
    pub scores: &'a mut [f64],
    pub below: PerClass<&'a mut [f64]>,
}

impl Columns<'_> {
    fn curve(&self) -> Cumulative<'_, f64> {
        Cumulative(self.below.as_ref().map(|column| &**column))
    }

    /// Copies in a curve, and the score of each of its steps.
    fn fill(&mut self, scores: &[f64], curve: &impl Curve) {
        parallel::fill(&mut self.scores[1..], |step| scores[step]);
        for (class, column) in self.below.as_mut().each() {
            parallel::fill(column, |point| curve.below(point)[class].to_f64());
        }
    }

    /// The observations of each class.
    fn sizes(&self) -> PerClass<f64> {
        self.curve().sizes()
    }

    /// The direction that the classes' medians suggest.
    fn guess_direction(&self) -> Option<Direction> {
        match self
            .median(Class::Control)
            .partial_cmp(&self.median(Class::Case))?
        {
            Ordering::Less => Some(Direction::CasesHigher),
            Ordering::Equal => None,
            Ordering::Greater => Some(Direction::CasesLower),
        }
    }

    fn median(&self, class: Class) -> f64 {
        let curve = self.curve();
        let half = curve.sizes()[class] / 2.0;
        let slack = half * f64::EPSILON * 8.0;
        let lower = curve.first_point(|below| below[class] >= half - slack);
        let upper = curve.first_point(|below| below[class] > half + slack);
        self.scores[lower] / 2.0 + self.scores[upper] / 2.0
    }

    /// Leaves thresholds in `scores`, specificities in the controls' column
    /// and sensitivities in the cases', with `full` for 100%.
    fn convert(&mut self, direction: Direction, full: f64) {
        let sizes = self.sizes();
        if direction == Direction::CasesLower {
            self.reverse();
        }
        let scores = &mut self.scores[1..];
        let firsts: Vec<f64> = scores.iter().step_by(CHUNK).copied().collect();
        let PerClass { controls, cases } =
            self.below.as_mut().map(|column| column.chunks_mut(CHUNK));
        parallel::for_each(scores.chunks_mut(CHUNK).enumerate(), |(i, scores)| {
            into_thresholds(scores, firsts.get(i + 1).copied(), direction);
        });
        parallel::for_each(controls.zip(cases), |(controls, cases)| {
            let reversed = direction == Direction::CasesLower;
            into_shares(controls, sizes.controls, reversed, full);
            into_shares(cases, sizes.cases, !reversed, full);
        });
        self.scores[0] = direction.orient(f64::NEG_INFINITY);
    }

    fn reverse(&mut self) {
        let PerClass { controls, cases } = self.below.as_mut();
        let halves = [&mut self.scores[1..], controls, cases].map(|column| {
            let (front, back) = column.split_at_mut(column.len() / 2);
            front.chunks_mut(CHUNK).zip(back.rchunks_mut(CHUNK))
        });
        parallel::for_each(halves.into_iter().flatten(), |(front, back)| {
            let pairs = front.iter_mut().zip(back.iter_mut().rev());
            pairs.for_each(|(a, b)| std::mem::swap(a, b));
        });
    }
}

/// Replaces each score with the threshold between it and the next.
fn into_thresholds(scores: &mut [f64], next: Option<f64>, direction: Direction) {
    let between =
        |a, b| direction.orient(threshold_between(direction.orient(a), direction.orient(b)));
    let last = scores.len() - 1;
    vectorised!({
        for i in 0..last {
            scores[i] = between(scores[i], scores[i + 1]);
        }
    });
    let end = direction.orient(f64::INFINITY);
    scores[last] = next.map_or(end, |next| between(scores[last], next));
}

/// Replaces each count with its share of `size`, or with the share of the rest.
fn into_shares(counts: &mut [f64], size: f64, of_rest: bool, full: f64) {
    vectorised!({
        for count in counts {
            *count = if of_rest { size - *count } else { *count } / size * full;
        }
    });
}
