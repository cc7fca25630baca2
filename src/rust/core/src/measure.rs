//! What can be said of one operating point.

use crate::class::PerClass;
use crate::count::Count;
use crate::parallel;
use crate::simd::vectorised;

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

    /// The table with these rates. Counts within rounding of a whole number are whole.
    #[inline]
    pub fn from_rates(specificity: f64, sensitivity: f64, sizes: PerClass<f64>) -> Self {
        let count = |rate: f64, size: f64| {
            let whole = u64::nearest(rate * size).to_f64();
            if (whole - rate * size).abs() <= size * u64::SLACK {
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
            Measure::F1 => 2.0 * tp / (2.0 * tp + fp + fn_),
            Measure::Matthews => {
                (tp * tn - fp * fn_) / ((tp + fp) * (tn + fn_) * controls * cases).sqrt()
            }
            Measure::Youden(weight) => (tp * controls + weight * (tn * cases)) / (controls * cases),
            Measure::TopLeft(weight) => {
                let (missed, alarmed) = (fn_ * controls, fp * cases);
                (missed * missed + weight * (alarmed * alarmed)) / (controls * cases).powi(2)
            }
        }
    }
}

/// Fills a column for each measure from the cross `table` of each row.
/// `full` is a rate of 100%: 1 or 100.
pub fn tabulate(
    table: impl Fn(usize) -> Confusion + Sync,
    measures: &[Measure],
    full: f64,
    mut columns: Vec<&mut [f64]>,
) {
    let rows = columns.first().map_or(0, |column| column.len());
    let jobs = parallel::chunks(0..rows).map(|rows| {
        let shares = columns
            .iter_mut()
            .map(|column| parallel::take(column, rows.len()));
        (shares.collect::<Vec<_>>(), rows)
    });
    parallel::for_each(jobs, |(columns, rows)| {
        let tables: Vec<Confusion> = rows.map(&table).collect();
        for (column, &measure) in columns.into_iter().zip(measures) {
            let scale = if measure.is_rate() { full } else { 1.0 };
            let cells = column.iter_mut().zip(&tables);
            vectorised!(cells.for_each(|(cell, table)| *cell = table.measure(measure) * scale));
        }
    });
}

impl Measure {
    /// Whether it is multiplied by 100 on a curve in percent.
    fn is_rate(self) -> bool {
        !matches!(
            self,
            Self::TrueNegatives
                | Self::FalsePositives
                | Self::FalseNegatives
                | Self::TruePositives
                | Self::PositiveLikelihoodRatio
                | Self::NegativeLikelihoodRatio
                | Self::Matthews
        )
    }
}
