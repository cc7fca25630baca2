//! Predicted risks, with the logarithms that every replicate would otherwise take again.

use std::f64::consts::LN_2;

use crate::memory::{self, Result};
use crate::parallel;

/// The logit of 0.999.
const CERTAIN: f64 = 6.906_754_778_648_554;

/// The distinct risks of a sample, ascending.
#[derive(Default)]
pub struct Risks {
    pub values: Vec<f64>,
    /// The log loss of a control and of a case at each.
    pub losses: Vec<[f64; 2]>,
    /// Always finite.
    pub logits: Vec<f64>,
}

pub fn losses(risk: f64) -> [f64; 2] {
    [-(-risk).ln_1p(), -risk.ln()]
}

impl Risks {
    /// A risk of 0 has the logit of 0.001, or that of half the least other odds if that is lower.
    /// A risk of 1 is treated alike.
    pub fn new(values: Vec<f64>) -> Result<Self> {
        let mut losses = memory::zeroed(values.len())?;
        parallel::fill(&mut losses, |step| self::losses(values[step]));
        let mut logits: Vec<f64> = memory::zeroed(values.len())?;
        parallel::fill(&mut logits, |step| losses[step][0] - losses[step][1]);
        let finite = || logits.iter().copied().filter(|logit| logit.is_finite());
        let low = finite().next().map_or(-CERTAIN, |least| least - LN_2);
        let high = finite().next_back().map_or(CERTAIN, |most| most + LN_2);
        for end in [0, values.len() - 1] {
            logits[end] = logits[end].clamp(low.min(-CERTAIN), high.max(CERTAIN));
        }
        Ok(Self {
            values,
            losses,
            logits,
        })
    }

    /// The logit of any risk within their range.
    pub fn logit(&self, risk: f64) -> f64 {
        let [control, case] = losses(risk);
        let (low, high) = (self.logits[0], self.logits[self.logits.len() - 1]);
        (control - case).max(low).min(high)
    }
}
