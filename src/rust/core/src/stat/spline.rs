//! A natural cubic spline with four knots, which has three degrees of freedom beside its level.

use std::array::from_fn;

use super::logistic::Model;
use crate::curve::Curve;

pub type Knots = [f64; 4];

/// Its coefficients are its values at the knots, which keeps a fit well conditioned.
#[derive(Clone, Copy)]
pub struct Spline {
    knots: Knots,
    /// Between each two knots, each power's factor in each term.
    pieces: [[[f64; 4]; 4]; 3],
}

impl Spline {
    /// `None` unless the knots rise.
    pub fn new(knots: Knots) -> Option<Self> {
        let widths: [f64; 3] = from_fn(|i| knots[i + 1] - knots[i]);
        widths.iter().all(|&width| width > 0.0).then_some(())?;
        let terms = from_fn::<_, 4, _>(|term| cubics(widths, from_fn(|i| f64::from(i == term))));
        let pieces = from_fn(|piece| from_fn(|power| from_fn(|term| terms[term][piece][power])));
        Some(Self { knots, pieces })
    }
}

/// The pieces of the natural spline through four values, in powers of the distance from a knot.
fn cubics(widths: [f64; 3], values: [f64; 4]) -> [[f64; 4]; 3] {
    let slopes: [f64; 3] = from_fn(|i| (values[i + 1] - values[i]) / widths[i]);
    let turns: [f64; 2] = from_fn(|i| 6.0 * (slopes[i + 1] - slopes[i]));
    let spans: [f64; 2] = from_fn(|i| 2.0 * (widths[i] + widths[i + 1]));
    let determinant = spans[0] * spans[1] - widths[1] * widths[1];
    let inner = |i: usize| (turns[i] * spans[1 - i] - turns[1 - i] * widths[1]) / determinant;
    let bends = [0.0, inner(0), inner(1), 0.0];
    from_fn(|i| {
        let slope = slopes[i] - widths[i] * (2.0 * bends[i] + bends[i + 1]) / 6.0;
        let twist = (bends[i + 1] - bends[i]) / (6.0 * widths[i]);
        [values[i], slope, bends[i] / 2.0, twist]
    })
}

impl Model<4> for Spline {
    /// Of a logit between the outer knots.
    #[inline]
    fn terms(&self, logit: f64) -> [f64; 4] {
        let piece = usize::from(logit > self.knots[1]) + usize::from(logit > self.knots[2]);
        let (x, [a, b, c, d]) = (logit - self.knots[piece], &self.pieces[piece]);
        let term = |i: usize| a[i] + x * (b[i] + x * (c[i] + x * d[i]));
        [term(0), term(1), term(2), term(3)]
    }

    fn identity(&self) -> [f64; 4] {
        self.knots
    }
}

/// The ends and the tertiles of a curve's observations, as R's `ns(df = 3)` has them. If ties
/// make two of those equal, the tertiles are of the distinct values.
pub fn place_knots(counted: &impl Curve, logits: &[f64]) -> Knots {
    let sizes = counted.sizes();
    let observed = tertiles(sizes.controls + sizes.cases, |rank| {
        let point = counted.first_point(|below| below.controls + below.cases > rank);
        logits[point.clamp(1, logits.len()) - 1]
    });
    if Spline::new(observed).is_some() {
        observed
    } else {
        tertiles(logits.len() as f64, |rank| logits[rank as usize])
    }
}

fn tertiles(size: f64, at_rank: impl Fn(f64) -> f64) -> Knots {
    from_fn(|i| {
        let position = (size - 1.0) * i as f64 / 3.0;
        let (low, high) = (at_rank(position.floor()), at_rank(position.ceil()));
        low + position.fract() * (high - low)
    })
}
