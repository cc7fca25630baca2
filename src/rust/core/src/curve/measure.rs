//! What can be said of one operating point.

use crate::data::class::PerClass;
use crate::data::count::Count;

/// The cross table of one threshold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Confusion {
    pub true_negatives: f64,
    pub false_positives: f64,
    pub false_negatives: f64,
    pub true_positives: f64,
}

/// A number derived from a cross table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    TrueNegatives,
    FalsePositives,
    FalseNegatives,
    TruePositives,
    Specificity,
    Sensitivity,
    FalsePositiveRate,
    FalseNegativeRate,
    Accuracy,
    ErrorRate,
    NegativePredictiveValue,
    PositivePredictiveValue,
    FalseOmissionRate,
    FalseDiscoveryRate,
    PositiveLikelihoodRatio,
    NegativeLikelihoodRatio,
    F1,
    Matthews,
    /// All the positives.
    Flagged,
    /// The share of cases among the positives, over that among all.
    Lift,
    /// Sensitivity plus this multiple of specificity.
    Youden(f64),
    /// The squared distance from the perfect corner, with this weight on specificity.
    TopLeft(f64),
}

impl Confusion {
    /// The table in which `negatives`, of classes of these `sizes`, test negative.
    #[inline]
    pub fn new(negatives: PerClass<f64>, sizes: PerClass<f64>) -> Self {
        Self {
            true_negatives: negatives.controls,
            false_positives: sizes.controls - negatives.controls,
            false_negatives: negatives.cases,
            true_positives: sizes.cases - negatives.cases,
        }
    }

    /// The table of each class's negatives and positives.
    pub fn from_results(results: PerClass<[f64; 2]>) -> Self {
        Self {
            true_negatives: results.controls[0],
            false_positives: results.controls[1],
            false_negatives: results.cases[0],
            true_positives: results.cases[1],
        }
    }

    /// The table with these rates. In a class of a whole size, nearly whole counts are whole.
    #[inline]
    pub fn from_rates(specificity: f64, sensitivity: f64, sizes: PerClass<f64>) -> Self {
        let nearest = |amount: f64| u64::nearest(amount).to_f64();
        let count = |rate: f64, size: f64| {
            let whole = nearest(rate * size);
            if (nearest(size) == size) & ((whole - rate * size).abs() <= size * u64::SLACK) {
                whole
            } else {
                rate * size
            }
        };
        let missed = sizes.cases - count(sensitivity, sizes.cases);
        Self::new(
            PerClass::new(count(specificity, sizes.controls), missed),
            sizes,
        )
    }

    /// The same test where each class's counts are multiplied by `factors`.
    #[inline]
    pub fn scaled(self, factors: PerClass<f64>) -> Self {
        Self {
            true_negatives: self.true_negatives * factors.controls,
            false_positives: self.false_positives * factors.controls,
            false_negatives: self.false_negatives * factors.cases,
            true_positives: self.true_positives * factors.cases,
        }
    }

    /// The F score in which recall counts `beta` times as much as precision.
    #[inline]
    pub fn f_score(self, beta: f64) -> f64 {
        let found = (1.0 + beta * beta) * self.true_positives;
        found / (found + self.false_positives + beta * beta * self.false_negatives)
    }

    /// Rates are fractions. A ratio of nothing to nothing is NaN.
    #[inline(always)]
    pub fn measure(self, measure: Measure) -> f64 {
        let Self {
            true_negatives: tn,
            false_positives: fp,
            false_negatives: fn_,
            true_positives: tp,
        } = self;
        let (controls, cases) = (tn + fp, tp + fn_);
        match measure {
            Measure::TrueNegatives => tn,
            Measure::FalsePositives => fp,
            Measure::FalseNegatives => fn_,
            Measure::TruePositives => tp,
            Measure::Specificity => tn / controls,
            Measure::Sensitivity => tp / cases,
            Measure::FalsePositiveRate => fp / controls,
            Measure::FalseNegativeRate => fn_ / cases,
            Measure::Accuracy => (tn + tp) / (controls + cases),
            Measure::ErrorRate => (fp + fn_) / (controls + cases),
            Measure::NegativePredictiveValue => tn / (tn + fn_),
            Measure::PositivePredictiveValue => tp / (tp + fp),
            Measure::FalseOmissionRate => fn_ / (tn + fn_),
            Measure::FalseDiscoveryRate => fp / (tp + fp),
            Measure::PositiveLikelihoodRatio => (tp * controls) / (fp * cases),
            Measure::NegativeLikelihoodRatio => (fn_ * controls) / (tn * cases),
            Measure::F1 => self.f_score(1.0),
            Measure::Matthews => {
                (tp * tn - fp * fn_) / ((tp + fp) * (tn + fn_) * controls * cases).sqrt()
            }
            Measure::Flagged => tp + fp,
            Measure::Lift => (tp * (controls + cases)) / ((tp + fp) * cases),
            Measure::Youden(weight) => (tp * controls + weight * (tn * cases)) / (controls * cases),
            Measure::TopLeft(weight) => {
                let (missed, alarmed) = (fn_ * controls, fp * cases);
                (missed * missed + weight * (alarmed * alarmed)) / (controls * cases).powi(2)
            }
        }
    }
}
