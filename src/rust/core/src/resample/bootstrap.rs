//! The bootstrap: units drawn with replacement, and the curves measured on them.

use super::stream::Stream;
use super::tracked::{Counter, Drawn, Tracked};
use super::units::Units;
use super::Experiment;
use crate::memory::{self, Result};
use crate::parallel;

/// Independent populations, whose draws follow one another.
pub struct Bootstrap(pub Vec<Population>);

/// Units that are drawn together, and the curves that share those draws.
pub struct Population {
    pub units: Units,
    pub curves: Vec<Tracked>,
}

/// One population's draws: the units picked within each stratum or, for repeats, each unit's times.
pub struct Draws {
    picks: Vec<u32>,
    times: Vec<f64>,
}

pub struct Workspace<'a> {
    times: Vec<u32>,
    counters: Vec<Counter<'a>>,
}

impl Population {
    fn repeats(&self) -> usize {
        self.units.repeats.as_ref().map_or(0, Vec::len)
    }

    fn draw(&self, stream: &mut dyn Stream, draws: &mut Draws) {
        for units in self.units.strata() {
            match &self.units.repeats {
                None => stream.indices(units.len() as u32, &mut draws.picks[units]),
                Some(sizes) => stream.multinomial(&sizes[units.clone()], &mut draws.times[units]),
            }
        }
    }

    fn tally<'a>(&'a self, draws: &'a Draws, times: &'a mut [u32]) -> Drawn<'a> {
        if let Some(sizes) = &self.units.repeats {
            let times = &draws.times;
            return Drawn::Repeats { times, sizes };
        }
        for units in self.units.strata() {
            let times = &mut times[units.clone()];
            times.fill(0);
            draws.picks[units]
                .iter()
                .for_each(|&pick| times[pick as usize] += 1);
        }
        Drawn::Units(times)
    }
}

impl Bootstrap {
    fn curves(&self) -> impl Iterator<Item = &Tracked> {
        self.0.iter().flat_map(|population| &population.curves)
    }
}

impl Experiment for Bootstrap {
    type Draws = Vec<Draws>;
    type Workspace<'a> = Workspace<'a>;

    fn width(&self) -> usize {
        self.curves().map(|curve| curve.width).sum()
    }

    fn rows(&self) -> usize {
        // Drawing a binomial is worth about ten rows.
        let repeats: usize = self.0.iter().map(Population::repeats).sum();
        self.curves().map(Tracked::work).sum::<usize>() + 10 * repeats
    }

    fn is_serial(&self) -> bool {
        self.curves().any(|curve| curve.statistic.draws())
    }

    fn new_draws(&self) -> Result<Vec<Draws>> {
        let draws = |population: &Population| {
            Ok(Draws {
                picks: memory::zeroed(population.units.count() - population.repeats())?,
                times: memory::zeroed(population.repeats())?,
            })
        };
        memory::try_collect(self.0.iter().map(draws))
    }

    fn new_workspace(&self) -> Result<Workspace<'_>> {
        let units = self.0.iter().map(|population| population.units.count());
        Ok(Workspace {
            times: memory::zeroed(units.max().unwrap_or(0))?,
            counters: memory::try_collect(self.curves().map(Tracked::counter))?,
        })
    }

    fn draw(&self, stream: &mut dyn Stream, draws: &mut Vec<Draws>) {
        for (population, draws) in self.0.iter().zip(draws) {
            population.draw(stream, draws);
        }
    }

    fn evaluate(
        &self,
        draws: &Vec<Draws>,
        workspace: &mut Workspace<'_>,
        mut stream: Option<&mut dyn Stream>,
        mut values: &mut [f64],
    ) -> Result<()> {
        let mut counters = workspace.counters.iter_mut();
        for (population, draws) in self.0.iter().zip(draws) {
            let drawn = population.tally(draws, &mut workspace.times);
            for (tracked, counter) in population.curves.iter().zip(&mut counters) {
                let values = parallel::take(&mut values, tracked.width);
                let stream = stream
                    .as_mut()
                    .map(|stream| &mut **stream as &mut dyn Stream);
                tracked.evaluate(drawn, counter, stream, values)?;
            }
        }
        Ok(())
    }
}
