//! The bootstrap. Each curve is ranked once; a replicate only counts its draws along the ranks.

use super::statistic::{Replicate, Statistic};
use super::stream::Stream;
use super::Experiment;
use crate::area::Area;
use crate::binormal::{Grid, Line};
use crate::class::{Class, Direction, PerClass};
use crate::count::Count;
use crate::curve::Curve;
use crate::memory::{self, Result};
use crate::ranking::{Ranking, Reweighted};
use crate::sweep::{Marker, Steps};

/// Independent samples, whose draws follow one another. `C` is `u64` if every row counts for one.
pub struct Bootstrap<C> {
    samples: Vec<Sample>,
    count: std::marker::PhantomData<C>,
}

/// Units that are drawn together, and the curves measured on them.
///
/// A unit is a row or a cluster. Units are numbered stratum by stratum.
pub struct Sample {
    /// The number of units in each stratum.
    pub strata: Vec<usize>,
    /// The observations that each unit stands for, if not one. They are drawn one by one.
    pub repeats: Option<Vec<f64>>,
    pub curves: Vec<Tracked>,
}

/// A curve and what to compute from its replicates.
pub struct Tracked {
    steps: Steps,
    direction: Direction,
    /// By rank, as are the masses.
    units: PerClass<Vec<u32>>,
    masses: Option<PerClass<Vec<f64>>>,
    smoothing: Option<Grid>,
    statistic: Statistic,
}

impl Tracked {
    /// Each row belongs to one of `units`, and counts for its mass each time that is drawn.
    /// With a `smoothing` grid, the statistic is of each replicate's binormal curve.
    pub fn new(
        marker: Marker,
        units: PerClass<&[u32]>,
        masses: Option<PerClass<&[f64]>>,
        smoothing: Option<Grid>,
        statistic: Statistic,
    ) -> Result<Self> {
        let mut ranking = Ranking::new(marker.scores, marker.direction)?;
        if smoothing.is_none() && statistic.needs_only_shape() {
            ranking.steps.join_straight_runs();
        }
        let masses = masses.map(|masses| ranking.by_rank(|class, row| masses[class][row]));
        Ok(Self {
            units: ranking.by_rank(|class, row| units[class][row])?,
            masses: masses.transpose()?,
            statistic: statistic.prepared(&ranking.steps.scores, marker.direction),
            steps: ranking.steps,
            direction: marker.direction,
            smoothing,
        })
    }

    fn rows(&self) -> usize {
        self.units.controls.len() + self.units.cases.len()
    }

    /// Makes each row count as often as `times` says of its unit.
    #[inline]
    fn count<C: Count>(&self, curve: &mut Reweighted<C>, times: impl Fn(usize) -> C) {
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
    }

    fn evaluate<C: Count>(
        &self,
        drawn: Drawn,
        curve: &mut Reweighted<C>,
        stream: Option<&mut dyn Stream>,
        values: &mut [f64],
    ) -> Result<()> {
        match drawn {
            Drawn::Units(times) => self.count(curve, |unit| C::from_rows(times[unit])),
            Drawn::Repeats { times, .. } => self.count(curve, |unit| C::nearest(times[unit])),
        }
        values.fill(f64::NAN);
        let sizes = curve.sizes();
        if sizes.controls == 0.0 || sizes.cases == 0.0 {
            return Ok(());
        }
        let replicate = Replicate {
            sizes,
            scores: &self.steps.scores,
            direction: self.direction,
        };
        if let Statistic::OutOfBag(rule) = &self.statistic {
            if let Some(threshold) = replicate.chosen_threshold(curve, rule) {
                let mut left_out = Reweighted::<f64>::new(self.steps.curve())?;
                self.count(&mut left_out, |unit| drawn.left_out(unit));
                replicate.write_validation(threshold, &left_out, values);
            }
        } else if let Some(grid) = &self.smoothing {
            match (Line::fit(curve), &self.statistic) {
                (None, _) => {}
                (Some(line), Statistic::Area(Area::Whole)) => values[0] = line.area(),
                (Some(line), statistic) => {
                    let rates = grid.specificities(line)?;
                    statistic.write(&grid.curve(&rates), replicate.smoothed(), stream, values);
                }
            }
        } else {
            self.statistic.write(curve, replicate, stream, values);
        }
        Ok(())
    }
}

/// How often each unit was drawn.
#[derive(Clone, Copy)]
enum Drawn<'a> {
    Units(&'a [u32]),
    Repeats { times: &'a [f64], sizes: &'a [f64] },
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

/// One sample's draws: the units picked within each stratum or, for repeats, each unit's times.
pub struct Draws {
    picks: Vec<u32>,
    times: Vec<f64>,
}

pub struct Workspace<'a, C> {
    times: Vec<u32>,
    curves: Vec<Reweighted<'a, C>>,
}

impl Sample {
    pub fn units(&self) -> usize {
        self.strata.iter().sum()
    }

    /// Whether every row counts for one each time it is drawn.
    pub fn is_whole(&self) -> bool {
        self.curves.iter().all(|curve| curve.masses.is_none())
    }

    fn ranges(&self) -> impl Iterator<Item = std::ops::Range<usize>> + '_ {
        self.strata.iter().scan(0, |start, &size| {
            *start += size;
            Some(*start - size..*start)
        })
    }

    fn draw(&self, stream: &mut dyn Stream, draws: &mut Draws) {
        for units in self.ranges() {
            match &self.repeats {
                None => stream.indices(units.len() as u32, &mut draws.picks[units]),
                Some(sizes) => stream.multinomial(&sizes[units.clone()], &mut draws.times[units]),
            }
        }
    }

    fn tally<'a>(&'a self, draws: &'a Draws, times: &'a mut [u32]) -> Drawn<'a> {
        if let Some(sizes) = &self.repeats {
            let times = &draws.times;
            return Drawn::Repeats { times, sizes };
        }
        for units in self.ranges() {
            let times = &mut times[units.clone()];
            times.fill(0);
            draws.picks[units]
                .iter()
                .for_each(|&pick| times[pick as usize] += 1);
        }
        Drawn::Units(times)
    }
}

impl<C> Bootstrap<C> {
    pub fn new(samples: Vec<Sample>) -> Self {
        let count = std::marker::PhantomData;
        Self { samples, count }
    }

    fn curves(&self) -> impl Iterator<Item = &Tracked> {
        self.samples.iter().flat_map(|sample| &sample.curves)
    }
}

impl<C: Count> Experiment for Bootstrap<C> {
    type Draws = Vec<Draws>;
    type Workspace<'a>
        = Workspace<'a, C>
    where
        C: 'a;

    fn width(&self) -> usize {
        self.curves().map(|curve| curve.statistic.width()).sum()
    }

    fn rows(&self) -> usize {
        // Fitting a point, or drawing a binomial, is worth about ten rows.
        let smoothing = |curve: &Tracked| {
            curve
                .smoothing
                .as_ref()
                .map_or(0, |grid| grid.points() + curve.rows())
        };
        let repeats = self
            .samples
            .iter()
            .flat_map(|sample| &sample.repeats)
            .map(Vec::len);
        let costly: usize = self.curves().map(smoothing).chain(repeats).sum();
        self.curves().map(Tracked::rows).sum::<usize>() + self.width() + 10 * costly
    }

    fn is_serial(&self) -> bool {
        self.curves().any(|curve| curve.statistic.draws())
    }

    fn new_draws(&self) -> Result<Vec<Draws>> {
        let draws = |sample: &Sample| {
            let repeats = sample.repeats.as_ref().map_or(0, Vec::len);
            Ok(Draws {
                picks: memory::zeroed(sample.units() - repeats)?,
                times: memory::zeroed(repeats)?,
            })
        };
        self.samples.iter().map(draws).collect()
    }

    fn new_workspace(&self) -> Result<Workspace<'_, C>> {
        let curves = self
            .curves()
            .map(|curve| Reweighted::new(curve.steps.curve()));
        Ok(Workspace {
            times: memory::zeroed(self.samples.iter().map(Sample::units).max().unwrap_or(0))?,
            curves: curves.collect::<Result<_>>()?,
        })
    }

    fn draw(&self, stream: &mut dyn Stream, draws: &mut Vec<Draws>) {
        for (sample, draws) in self.samples.iter().zip(draws) {
            sample.draw(stream, draws);
        }
    }

    fn evaluate(
        &self,
        draws: &Vec<Draws>,
        workspace: &mut Workspace<'_, C>,
        mut stream: Option<&mut dyn Stream>,
        mut values: &mut [f64],
    ) -> Result<()> {
        let mut curves = workspace.curves.iter_mut();
        for (sample, draws) in self.samples.iter().zip(draws) {
            let drawn = sample.tally(draws, &mut workspace.times);
            for (tracked, curve) in sample.curves.iter().zip(&mut curves) {
                let values = crate::parallel::take(&mut values, tracked.statistic.width());
                let stream = stream
                    .as_mut()
                    .map(|stream| &mut **stream as &mut dyn Stream);
                tracked.evaluate(drawn, curve, stream, values)?;
            }
        }
        Ok(())
    }
}
