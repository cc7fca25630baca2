//! One curve of a bootstrap. It is ranked once; a replicate only counts its draws along the ranks.

use super::censored::Censored;
use super::stream::Stream;
use crate::curve::measure::Confusion;
use crate::curve::reweighted::Reweighted;
use crate::curve::Curve;
use crate::data::class::{Class, Direction, PerClass};
use crate::data::count::Count;
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::stat::binormal::{Grid, Line};
use crate::stat::{AnyStatistic, Replicate, ReplicateCurve};
use crate::sweep::ranking::Ranking;
use crate::sweep::Steps;

/// A curve and what to compute from its replicates.
pub struct Tracked {
    steps: Steps,
    direction: Direction,
    /// By rank, as are the masses.
    units: PerClass<Vec<u32>>,
    masses: Option<PerClass<Vec<f64>>>,
    censored: Option<Censored>,
    smoothing: Option<Grid>,
    pub(super) statistic: Box<dyn AnyStatistic>,
    pub(super) width: usize,
}

/// How often each unit was drawn.
#[derive(Clone, Copy)]
pub(super) enum Drawn<'a> {
    Units(&'a [u32]),
    Repeats { times: &'a [f64], sizes: &'a [f64] },
}

/// Room for a replicate's curve.
pub enum Counter<'a> {
    Whole(Reweighted<'a, u64>),
    Weighted(Reweighted<'a, f64>),
}

impl Drawn<'_> {
    /// How much of a unit was not drawn. Of repeats, the expected amount.
    fn left_out(self, unit: usize) -> f64 {
        match self {
            Self::Units(times) => f64::from(times[unit] == 0),
            Self::Repeats { times, sizes } => {
                sizes[unit] * (1.0 - sizes[unit].recip()).powf(times[unit])
            }
        }
    }
}

impl Tracked {
    /// Each row belongs to the unit that `unit_of` gives. With a `smoothing` grid, the
    /// statistic is of each replicate's binormal curve.
    pub fn new(
        sample: &Sample,
        unit_of: impl Fn(usize) -> u32,
        smoothing: Option<Grid>,
        mut statistic: Box<dyn AnyStatistic>,
    ) -> Result<Self> {
        let ranking = Ranking::new(sample.scores, sample.direction)?;
        let (mut steps, order) = ranking.by_class(sample.classes)?;
        statistic.prepare(&steps.scores, sample.direction)?;
        if smoothing.is_none() && statistic.needs_only_shape() {
            steps.join_straight_runs();
        }
        // Without clusters a row's observations are drawn one by one, so its count is no mass.
        let mut sample = *sample;
        sample.counts = sample.clusters.and(sample.counts);
        let masses = (!sample.is_unweighted()).then(|| by_rank(&order, |row| sample.mass(row)));
        let censored = |censoring| Censored::new(&sample, censoring, &order);
        Ok(Self {
            steps,
            censored: sample.censoring.map(censored).transpose()?,
            direction: sample.direction,
            units: by_rank(&order, unit_of)?,
            masses: masses.transpose()?,
            smoothing,
            width: statistic.width(),
            statistic,
        })
    }

    /// The work of one replicate, in rows. Fitting a point is worth about ten.
    pub(super) fn work(&self) -> usize {
        let rows = self.units.controls.len() + self.units.cases.len();
        let fitted = self.smoothing.as_ref().map(|grid| grid.points() + rows);
        rows + self.width + 10 * fitted.unwrap_or(0)
    }

    pub(super) fn counter(&self) -> Result<Counter<'_>> {
        Ok(match self.masses {
            None => Counter::Whole(Reweighted::new(self.steps.curve())?),
            Some(_) => Counter::Weighted(Reweighted::new(self.steps.curve())?),
        })
    }

    pub(super) fn evaluate(
        &self,
        drawn: Drawn,
        counter: &mut Counter,
        mut stream: Option<&mut dyn Stream>,
        values: &mut [f64],
    ) -> Result<()> {
        values.fill(f64::NAN);
        let ((sizes, line), curve) = match counter {
            Counter::Whole(curve) => (self.recount(drawn, curve)?, ReplicateCurve::Whole(curve)),
            Counter::Weighted(curve) => {
                (self.recount(drawn, curve)?, ReplicateCurve::Weighted(curve))
            }
        };
        if sizes.controls == 0.0 || sizes.cases == 0.0 {
            return Ok(());
        }
        let replicate = Replicate {
            sizes,
            scores: if self.smoothing.is_some() {
                &[]
            } else {
                &self.steps.scores
            },
            direction: self.direction,
            choose: &mut |count| stream.as_mut().map_or(0, |stream| stream.index(count)),
            left_out: Some(&|point| self.left_out(drawn, point)),
        };
        match (&self.smoothing, line) {
            (None, _) => self.statistic.write_any(curve, replicate, values),
            (Some(grid), Some(line)) => self.write_binormal(grid, line, replicate, values),
            (Some(_), None) => Ok(()),
        }
    }

    fn write_binormal(
        &self,
        grid: &Grid,
        line: Line,
        replicate: Replicate,
        values: &mut [f64],
    ) -> Result<()> {
        if let Some(value) = self.statistic.of_line(line) {
            values[0] = value;
            return Ok(());
        }
        let rates = grid.specificities(line)?;
        let curve = ReplicateCurve::Smooth(grid.curve(&rates));
        self.statistic.write_any(curve, replicate, values)
    }

    /// Counts the draws, and returns the class sizes and, if it is wanted, the binormal line.
    fn recount<C: Count>(
        &self,
        drawn: Drawn,
        curve: &mut Reweighted<C>,
    ) -> Result<(PerClass<f64>, Option<Line>)> {
        match drawn {
            Drawn::Units(times) => self.count(curve, |unit| C::from_rows(times[unit])),
            Drawn::Repeats { times, .. } => self.count(curve, |unit| C::nearest(times[unit])),
        }?;
        let line = self.smoothing.as_ref().and_then(|_| Line::fit(curve));
        Ok((curve.sizes(), line))
    }

    /// Makes each row count as often as `times` says of its unit.
    #[inline]
    fn count<C: Count>(&self, curve: &mut Reweighted<C>, times: impl Fn(usize) -> C) -> Result<()> {
        if let Some(censored) = &self.censored {
            return censored.count(curve, |class, rank| {
                times(self.units[class][rank] as usize).to_f64()
            });
        }
        for class in Class::BOTH {
            let times = self.units[class].iter().map(|&unit| times(unit as usize));
            match &self.masses {
                None => curve.count(class, times),
                Some(masses) => {
                    let weigh = |(times, mass): (C, &f64)| C::nearest(times.to_f64() * mass);
                    curve.count(class, times.zip(&masses[class]).map(weigh));
                }
            }
        }
        Ok(())
    }

    fn left_out(&self, drawn: Drawn, point: usize) -> Confusion {
        let sums = PerClass::from_fn(|class| {
            let mass = |rank: usize| {
                self.masses
                    .as_ref()
                    .map_or(1.0, |masses| masses[class][rank])
            };
            let amount =
                |rank: usize| drawn.left_out(self.units[class][rank] as usize) * mass(rank);
            let cut = self.steps.below[class][point] as usize;
            [0..cut, cut..self.units[class].len()].map(|ranks| ranks.map(amount).sum())
        });
        Confusion::from_results(sums)
    }
}

fn by_rank<T>(order: &PerClass<Vec<u32>>, value: impl Fn(usize) -> T) -> Result<PerClass<Vec<T>>> {
    let values = |rows: &Vec<u32>| memory::collect(rows.iter().map(|&row| value(row as usize)));
    order.as_ref().try_map(values)
}
