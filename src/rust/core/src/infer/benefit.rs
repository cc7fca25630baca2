//! Whom a model treats at each threshold, which gives its net benefit (Vickers and Elkin, 2006).

use std::ops::Range;

use super::cohort::Cohort;
use super::design::{Covariance, Units};
use super::estimate::Estimate;
use super::observed::Observed;
use crate::data::censoring::Censoring;
use crate::data::class::{Class, PerClass};
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel;

/// The equal parts of the range of risks. A power of two, so that finding one's part is exact.
const CELLS: usize = 2048;
/// A risk and a threshold that are closer than this, relatively, differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// Ascending thresholds, indexed so that most risks are placed among them without a search.
pub struct Thresholds {
    bounds: Vec<f64>,
    odds: Vec<f64>,
    /// The number of bounds below each cell.
    below: Vec<u32>,
}

impl Thresholds {
    pub fn new(ascending: &[f64]) -> Result<Self> {
        let bounds = memory::collect(ascending.iter().map(|bound| bound * (1.0 - ROUNDING)))?;
        let mut below = vec![0; CELLS + 2];
        for &bound in &bounds {
            below[cell_of(bound) + 1] += 1;
        }
        for cell in 1..below.len() {
            below[cell] += below[cell - 1];
        }
        let odds = memory::collect(ascending.iter().map(|risk| risk / (1.0 - risk)))?;
        Ok(Self {
            bounds,
            odds,
            below,
        })
    }

    #[inline]
    fn reached_by(&self, risk: f64) -> usize {
        let cell = cell_of(risk);
        let (start, end) = (self.below[cell] as usize, self.below[cell + 1] as usize);
        start + self.bounds[start..end].partition_point(|&bound| bound <= risk)
    }
}

#[inline]
fn cell_of(risk: f64) -> usize {
    ((risk * CELLS as f64) as u32 as usize).min(CELLS)
}

/// A way to choose whom to treat: by a sample's risks or, with a `cut`, by its binary test.
pub struct Strategy<'a> {
    pub sample: Sample<'a>,
    pub cut: Option<f64>,
}

impl Strategy<'_> {
    /// The number of thresholds, from the lowest, at which a row is treated.
    #[inline]
    fn level(&self, thresholds: &Thresholds, row: usize) -> usize {
        match self.cut {
            None => thresholds.reached_by(self.sample.scores[row]),
            Some(cut) => usize::from(self.sample.is_positive(row, cut)) * thresholds.bounds.len(),
        }
    }
}

/// A strategy against a `rival` on the same rows, or else against treating nobody.
pub struct Contest<'a> {
    pub own: &'a Strategy<'a>,
    pub rival: Option<&'a Strategy<'a>>,
    pub thresholds: Thresholds,
    /// The share of cases in the population, if it is known.
    pub prevalence: Option<f64>,
}

/// The net benefit at one threshold, or one strategy's lead in it.
pub struct Benefit {
    pub estimate: Estimate,
    /// The controls and the cases that only the first strategy treats, and then only its rival.
    pub cells: [Cell; 4],
}

/// A share of the rows, of which a net benefit is a weighted sum.
#[derive(Clone, Copy)]
pub struct Cell {
    pub share: f64,
    pub worth: f64,
    /// Of a binomial share that is as precise.
    pub trials: f64,
}

/// The masses, at each threshold, that only one of the two treats.
struct Treated {
    sizes: PerClass<f64>,
    own: Vec<PerClass<f64>>,
    rival: Vec<PerClass<f64>>,
}

impl Contest<'_> {
    #[inline]
    fn levels(&self, row: usize) -> [usize; 2] {
        let level = |strategy: &Strategy| strategy.level(&self.thresholds, row);
        [level(self.own), self.rival.map_or(0, level)]
    }

    /// The masses whose `level` is at least each number, from zero.
    fn reaching(&self, level: impl Fn(usize) -> usize + Sync) -> Result<Vec<PerClass<f64>>> {
        let sample = &self.own.sample;
        let part = |rows: Range<usize>| -> Result<Vec<PerClass<f64>>> {
            let levels = 0..self.thresholds.bounds.len() + 1;
            let mut masses = memory::collect(levels.map(|_| PerClass::new(0.0, 0.0)))?;
            for row in rows {
                let slot = &mut masses[level(row)];
                *slot = *slot + sample.masses(row);
            }
            Ok(masses)
        };
        let mut masses = parallel::reduce(0..sample.rows(), part, |all, part| {
            let mut all = all?;
            all.iter_mut().zip(part?).for_each(|(a, b)| *a = *a + b);
            Ok(all)
        })?;
        for level in (1..masses.len()).rev() {
            masses[level - 1] = masses[level - 1] + masses[level];
        }
        Ok(masses)
    }

    fn treated(&self) -> Result<Treated> {
        let mut own = self.reaching(|row| self.own.level(&self.thresholds, row))?;
        let sizes = own.remove(0);
        let mut rival = Vec::new();
        if self.rival.is_some() {
            let both = self.reaching(|row| self.levels(row).into_iter().min().unwrap_or(0))?;
            rival = self.reaching(|row| self.levels(row)[1])?;
            rival.remove(0);
            for masses in [&mut own, &mut rival] {
                for (mass, &both) in masses.iter_mut().zip(&both[1..]) {
                    *mass = mass.zip(both).map(|(all, both)| remainder(all, both));
                }
            }
        }
        Ok(Treated { sizes, own, rival })
    }

    /// A benefit from the own follow-up of those whom each strategy `treats` (Vickers and others,
    /// 2008), and what one observation of each row adds to it.
    fn censored_benefit(
        &self,
        censoring: &Censoring,
        everyone: &Observed,
        treats: impl Fn(usize) -> [bool; 2] + Sync,
        worths: PerClass<f64>,
    ) -> Result<(f64, Vec<f64>)> {
        let treated =
            |side: usize| Observed::new(&self.own.sample, censoring, |row| treats(row)[side]);
        let mut lead = treated(0)?;
        if self.rival.is_some() {
            let rival = treated(1)?;
            lead.mass -= rival.mass;
            lead.events -= rival.events;
            parallel::update(&mut lead.gains, |row, gain| gain - rival.gains[row]);
        }
        let by_class = |mass: f64, events: f64| PerClass::new(mass - events, events);
        let base = |mass: f64, events: f64| match self.prevalence {
            Some(_) => by_class(mass, events),
            None => PerClass::new(mass, mass),
        };
        let bases = base(everyone.mass, everyone.events);
        let shares = by_class(lead.mass, lead.events)
            .zip(bases)
            .map(|(part, base)| part / base);
        let total = |of: PerClass<f64>| worths.controls * of.controls + worths.cases * of.cases;
        parallel::update(&mut lead.gains, |row, gain| {
            let ([own, rival], weight) = (treats(row).map(f64::from), censoring.weight(row));
            let (part, all) = (
                by_class(weight * (own - rival), gain),
                base(weight, everyone.gains[row]),
            );
            total(PerClass::from_fn(|class| {
                (part[class] - shares[class] * all[class]) / bases[class]
            }))
        });
        Ok((total(shares), lead.gains))
    }

    /// The benefit at each threshold, and the prevalence that it is for.
    pub fn benefits(&self) -> Result<(Vec<Benefit>, f64)> {
        let treated = self.treated()?;
        let cohort = Cohort::unless_simple(&self.own.sample)?;
        let total = treated.sizes.controls + treated.sizes.cases;
        // A known prevalence makes each class a sample of its own. Otherwise the rows are one.
        let is_split = self.prevalence.is_some();
        let bases = treated
            .sizes
            .map(|size| if is_split { size } else { total });
        let (mut trials, mut levels) = (bases, Vec::new());
        if let Some(Cohort { design, sample }) = &cohort {
            trials = PerClass::new(Class::Control, Class::Case).try_map(|class| {
                design.effective_size(|row| !is_split || sample.classes[row] == class)
            })?;
            levels = memory::zeroed::<[u32; 2]>(sample.rows())?;
            parallel::fill(&mut levels, |row| self.levels(row).map(|x| x as u32));
        }
        let shares = self.prevalence.map_or(PerClass::new(1.0, 1.0), |known| {
            PerClass::new(1.0 - known, known)
        });
        let censored = cohort
            .as_ref()
            .and_then(|own| Some((own, own.sample.censoring?)));
        let everyone =
            censored.map(|(own, censoring)| Observed::new(own.sample, &censoring, |_| true));
        let everyone = everyone.transpose()?;
        let benefit = |(at, odds): (usize, &f64)| {
            let worths = PerClass::new(-odds * shares.controls, shares.cases);
            let masses = [
                treated.own[at],
                treated.rival.get(at).copied().unwrap_or_default(),
            ];
            let mut cells: [Cell; 4] = std::array::from_fn(|cell| {
                let (side, class) = (cell / 2, Class::BOTH[cell % 2]);
                Cell {
                    share: masses[side][class] / bases[class],
                    worth: [1.0, -1.0][side] * worths[class],
                    trials: trials[class],
                }
            });
            let gains = class_sums(&cells, |cell| cell.worth * cell.share);
            let squares = class_sums(&cells, |cell| cell.worth * cell.worth * cell.share);
            let mut value = gains.controls + gains.cases;
            let of_cells = value;
            // The variance of a multinomial sum, over so many fewer than its trials.
            let multinomial = |lost: f64| {
                let part = |squares: f64, mean: f64, trials: f64| {
                    (squares - mean * mean).max(0.0) / (trials - lost)
                };
                let of_class = |class| part(squares[class], gains[class], trials[class]);
                match is_split {
                    true => of_class(Class::Control) + of_class(Class::Case),
                    false => part(squares.controls + squares.cases, of_cells, trials.cases),
                }
            };
            let (mut variance, mut units) = (Covariance::whole(multinomial(1.0)), Units::default());
            if let Some(cohort) = &cohort {
                let means = gains.map(|gain| if is_split { gain } else { value });
                let treats = |row: usize| levels[row].map(|level| level as usize > at);
                let errors =
                    if let Some(((_, censoring), everyone)) = censored.zip(everyone.as_ref()) {
                        let errors;
                        (value, errors) =
                            self.censored_benefit(&censoring, everyone, treats, worths)?;
                        cohort.design.gather(errors)?
                    } else {
                        cohort.errors(|row| {
                            let class = cohort.sample.classes[row];
                            let [own, rival] = treats(row).map(f64::from);
                            (worths[class] * (own - rival) - means[class]) / bases[class]
                        })?
                    };
                let design = &cohort.design;
                let scale = if is_split {
                    design.scale_by_class()
                } else {
                    design.scale_as_cohort()
                };
                (variance, units) = (scale.apply(design.products(&errors, &errors)), design.units);
            }
            let efficiency = multinomial(0.0) / variance.total();
            if efficiency > 0.0 && variance.total() >= 1e-25 {
                cells.iter_mut().for_each(|cell| cell.trials *= efficiency);
            }
            let estimate = Estimate::new(value, variance, units);
            Ok(Benefit { estimate, cells })
        };
        let benefits = parallel::try_map(self.thresholds.odds.iter().enumerate(), benefit)?;
        Ok((
            benefits,
            self.prevalence.unwrap_or(treated.sizes.cases / total),
        ))
    }
}

fn class_sums(cells: &[Cell; 4], term: impl Fn(&Cell) -> f64) -> PerClass<f64> {
    PerClass::from_fn(|class| term(&cells[class as usize]) + term(&cells[2 + class as usize]))
}

/// Sums of the same weights in another order differ by rounding.
fn remainder(all: f64, part: f64) -> f64 {
    if all - part > all * 1e-13 {
        all - part
    } else {
        0.0
    }
}
