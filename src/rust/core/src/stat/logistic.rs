//! Logistic regression of the class on a few functions of a risk's logit.

use std::array::from_fn;
use std::ops::Range;

use crate::memory::{self, Result};
use crate::parallel;

pub type Matrix<const K: usize> = [[f64; K]; K];

const MOST_STEPS: usize = 60;
/// Newton's method squares its error, so the step after one this small would be rounding.
const LAST_STEP: f64 = 1e-7;
/// A step this short cannot overshoot, and is taken without a look at the likelihood.
const SAFE_STEP: f64 = 0.02;
/// The neighbours that are pooled for a first, rough fit.
const POOL: usize = 32;

/// What the log odds of a case are linear in.
pub trait Model<const K: usize>: Copy + Send + Sync {
    fn terms(&self, logit: f64) -> [f64; K];

    /// The coefficients at which the fitted risks are the given ones.
    fn identity(&self) -> [f64; K];

    fn offset(&self, _logit: f64) -> f64 {
        0.0
    }
}

/// An intercept, with the slope fixed at 1.
#[derive(Clone, Copy)]
pub struct Shift;

impl Model<1> for Shift {
    fn terms(&self, _: f64) -> [f64; 1] {
        [1.0]
    }

    fn identity(&self) -> [f64; 1] {
        [0.0]
    }

    fn offset(&self, logit: f64) -> f64 {
        logit
    }
}

/// The height at `centre`, and a slope.
#[derive(Clone, Copy)]
pub struct Line {
    pub centre: f64,
}

impl Model<2> for Line {
    fn terms(&self, logit: f64) -> [f64; 2] {
        [1.0, logit - self.centre]
    }

    fn identity(&self) -> [f64; 2] {
        [self.centre, 1.0]
    }
}

/// Ascending logits, and the masses of the controls and the cases at each.
pub struct Outcomes<'a> {
    pub logits: &'a [f64],
    pub masses: &'a [[f64; 2]],
}

/// A maximum of the likelihood.
#[derive(Clone, Copy)]
pub struct Fit<M, const K: usize> {
    pub model: M,
    pub coefficients: [f64; K],
    /// The inverse of the information.
    pub inverse: Matrix<K>,
}

/// The chances of a control and of a case, each exact however small.
#[inline]
pub fn chances(log_odds: f64) -> [f64; 2] {
    let odds = (-log_odds.abs()).exp();
    let likelier = 1.0 / (1.0 + odds);
    let both = [likelier, odds * likelier];
    let case_is_likelier = usize::from(log_odds > 0.0);
    [both[case_is_likelier], both[1 - case_is_likelier]]
}

#[inline]
pub fn dot<const K: usize>(a: [f64; K], b: [f64; K]) -> f64 {
    (1..K).fold(a[0] * b[0], |sum, i| sum + a[i] * b[i])
}

#[inline]
pub fn add<const K: usize>(a: [f64; K], b: [f64; K]) -> [f64; K] {
    from_fn(|i| a[i] + b[i])
}

/// The product of a vector, a matrix and the vector again.
pub fn quadratic<const K: usize>(matrix: &Matrix<K>, vector: [f64; K]) -> f64 {
    dot(matrix.map(|row| dot(row, vector)), vector)
}

/// The inverse of a symmetric matrix. `None` unless it is clearly positive definite.
pub fn invert<const K: usize>(matrix: Matrix<K>) -> Option<Matrix<K>> {
    let mut swept = matrix;
    for k in 0..K {
        let pivot = swept[k][k];
        (pivot > 1e-12 * matrix[k][k] && pivot.is_normal()).then_some(())?;
        swept[k][k] = 1.0;
        let own = swept[k].map(|cell| cell / pivot);
        for row in &mut swept {
            let factor = std::mem::take(&mut row[k]);
            *row = from_fn(|j| row[j] - factor * own[j]);
        }
        swept[k] = own;
    }
    Some(swept)
}

impl<M: Model<K>, const K: usize> Fit<M, K> {
    /// `None` if no finite coefficients are best, as when the model can separate the classes.
    pub fn new(model: M, outcomes: &Outcomes) -> Result<Option<Self>> {
        let from = |coefficients| {
            let inverse = [[0.0; K]; K];
            let start = Self {
                model,
                coefficients,
                inverse,
            };
            start.climb(outcomes)
        };
        // The rough fit leaves the many rows about two steps to take.
        let rough = Self::of_pooled(model, outcomes)?;
        let near = rough.and_then(|rough| from(rough.coefficients));
        Ok(near.or_else(|| from([0.0; K])))
    }

    fn of_pooled(model: M, outcomes: &Outcomes) -> Result<Option<Self>> {
        if outcomes.logits.len() < POOL * POOL / 2 {
            return Ok(None);
        }
        let pools = || outcomes.masses.chunks(POOL);
        let masses = memory::collect(pools().map(|pool| pool.iter().copied().fold([0.0; 2], add)))?;
        let mean = |logits: &[f64]| logits.iter().sum::<f64>() / logits.len() as f64;
        let logits = memory::collect(outcomes.logits.chunks(POOL).map(mean))?;
        let (logits, masses) = (&logits, &masses);
        Self::new(model, &Outcomes { logits, masses })
    }

    #[inline]
    pub fn log_odds(&self, logit: f64) -> f64 {
        self.model.offset(logit) + dot(self.model.terms(logit), self.coefficients)
    }

    /// One coefficient's derivative by the mass of a row of a class.
    pub fn influence(&self, coefficient: usize, logit: f64, is_case: bool) -> f64 {
        let [control, case] = chances(self.log_odds(logit));
        let residual = if is_case { control } else { -case };
        dot(self.inverse[coefficient], self.model.terms(logit)) * residual
    }

    /// Newton's method. It stops on the size of the step: under separation the likelihood levels
    /// off, but the coefficients run on.
    fn climb(mut self, outcomes: &Outcomes) -> Option<Self> {
        for _ in 0..MOST_STEPS {
            let (score, information) = self.derivatives(outcomes);
            self.inverse = invert(information)?;
            let step = self.inverse.map(|row| dot(row, score));
            step.iter().all(|step| step.is_finite()).then_some(())?;
            let relative = |i: usize| step[i].abs() / (1.0 + self.coefficients[i].abs());
            let size = (0..K).map(relative).fold(0.0, f64::max);
            if size < LAST_STEP {
                return Some(self.moved(step));
            }
            self = self.uphill(step.map(|step| step * (10.0 / size).min(1.0)), outcomes);
        }
        None
    }

    fn moved(mut self, step: [f64; K]) -> Self {
        self.coefficients = add(self.coefficients, step);
        self
    }

    /// Halves a step until it gains.
    fn uphill(self, mut step: [f64; K], outcomes: &Outcomes) -> Self {
        let mut here = None;
        while step.iter().any(|step| step.abs() > SAFE_STEP) {
            let here = *here.get_or_insert_with(|| self.deviance(outcomes));
            if self.moved(step).deviance(outcomes) <= here * (1.0 + 1e-12) {
                break;
            }
            step = step.map(|step| step / 2.0);
        }
        self.moved(step)
    }

    /// Half of it.
    fn deviance(&self, outcomes: &Outcomes) -> f64 {
        let term = |i: usize| {
            let (log_odds, masses) = (self.log_odds(outcomes.logits[i]), outcomes.masses[i]);
            let shared = (-log_odds.abs()).exp().ln_1p();
            dot(
                masses,
                [shared + log_odds.max(0.0), shared - log_odds.min(0.0)],
            )
        };
        let part = |range: Range<usize>| range.map(term).sum::<f64>();
        parallel::reduce(0..outcomes.logits.len(), part, |a, b| a + b)
    }

    /// The score and the information.
    fn derivatives(&self, outcomes: &Outcomes) -> ([f64; K], Matrix<K>) {
        let part = |range: Range<usize>| {
            let (mut score, mut information) = ([0.0; K], [[0.0; K]; K]);
            let logits = &outcomes.logits[range.clone()];
            for (&logit, &[controls, cases]) in logits.iter().zip(&outcomes.masses[range]) {
                let terms = self.model.terms(logit);
                let log_odds = self.model.offset(logit) + dot(terms, self.coefficients);
                let [control, case] = chances(log_odds);
                let residual = cases * control - controls * case;
                let weight = (controls + cases) * control * case;
                for i in 0..K {
                    score[i] += residual * terms[i];
                    for j in 0..K {
                        information[i][j] += weight * terms[i] * terms[j];
                    }
                }
            }
            (score, information)
        };
        parallel::reduce(0..outcomes.logits.len(), part, |a, b| {
            (add(a.0, b.0), from_fn(|i| add(a.1[i], b.1[i])))
        })
    }
}
