//! Venkatraman's permutation tests of whether two curves differ anywhere.
//!
//! Both compare the markers' error rates at each rank: Venkatraman and Begg
//! (1996) for paired samples, and Venkatraman (2000) for unpaired ones.

use super::stream::Stream;
use super::Experiment;
use crate::data::class::{Class, PerClass};
use crate::memory::{self, Result};
use crate::sweep::sort_rows;

/// How rows of equal rank are put in order, as in R's `rank()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// The errors are averaged over all orders of each block of tied scores.
    Spread,
    First,
    Last,
    Random,
    Average,
    Min,
    Max,
}

/// One marker's rows, in the user's order.
pub struct Ranks {
    pub classes: Vec<Class>,
    /// From 1, with tied scores at the middle of their block if the ties are to be spread.
    pub ranks: Vec<f64>,
}

struct Side {
    classes: Vec<Class>,
    ranks: Vec<f64>,
    /// The number of ranks that each row may take.
    widths: Vec<f64>,
    /// The blocks of tied ranks that errors are averaged over.
    blocks: Vec<std::ops::Range<usize>>,
}

impl Side {
    fn new(Ranks { classes, ranks }: Ranks, ties: Ties) -> Result<Self> {
        let mut widths = memory::collect(ranks.iter().map(|_| 1.0))?;
        let mut blocks = Vec::new();
        if ties == Ties::Spread {
            let mut start = 0;
            for block in
                sort_rows(&ranks)?.chunk_by(|&a, &b| ranks[a as usize] == ranks[b as usize])
            {
                block
                    .iter()
                    .for_each(|&row| widths[row as usize] = block.len() as f64);
                if block.len() > 1 {
                    memory::push(&mut blocks, start..start + block.len())?;
                }
                start += block.len();
            }
        }
        Ok(Self {
            classes,
            ranks,
            widths,
            blocks,
        })
    }

    fn len(&self) -> usize {
        self.ranks.len()
    }

    /// A row's rank, moved to a random place among those that it may take.
    fn jittered(&self, row: usize, uniform: f64) -> f64 {
        self.ranks[row] + (uniform - 0.5) * self.widths[row]
    }

    /// The observations of each class up to each rank, from 0, when rows have these `values`.
    /// `noise` orders ties, for [`Ties::Random`].
    fn profile(&self, values: &[f64], ties: Ties, noise: &[f64]) -> Result<Vec<PerClass<f64>>> {
        let mut order = sort_rows(values)?;
        let mut profile = memory::collect((0..order.len() + 1).map(|_| PerClass::default()))?;
        let mut below = 0;
        for tied in order.chunk_by_mut(|&a, &b| values[a as usize] == values[b as usize]) {
            let len = tied.len();
            match ties {
                Ties::First if len > 1 => tied.sort_unstable(),
                Ties::Last if len > 1 => tied.sort_unstable_by(|a, b| b.cmp(a)),
                Ties::Random if len > 1 && !noise.is_empty() => {
                    tied.sort_unstable_by(|&a, &b| noise[a as usize].total_cmp(&noise[b as usize]));
                }
                _ => {}
            }
            for (place, &row) in tied.iter().enumerate() {
                let offset = match ties {
                    Ties::Min => 0,
                    Ties::Average => len / 2,
                    Ties::Max => len - 1,
                    _ => place,
                };
                let is_case = f64::from(self.classes[row as usize] == Class::Case);
                let slot = &mut profile[below + offset + 1];
                *slot = *slot + PerClass::new(1.0 - is_case, is_case);
            }
            below += len;
        }
        for rank in 1..profile.len() {
            profile[rank] = profile[rank] + profile[rank - 1];
        }
        self.blocks
            .iter()
            .for_each(|block| straighten(&mut profile[block.start..=block.end]));
        Ok(profile)
    }
}

/// Puts a block's counts on the line between its ends: their mean over its orders.
fn straighten(block: &mut [PerClass<f64>]) {
    let (start, steps) = (block[0], block.len() - 1);
    let gain = block[steps] - start;
    for (step, counts) in block[..steps].iter_mut().enumerate() {
        *counts = start + gain.map(|gain| gain * step as f64 / steps as f64);
    }
}

/// A test of two markers. Each replicate gives the statistic under the null hypothesis.
pub struct Venkatraman {
    sides: [Side; 2],
    paired: bool,
    ties: Ties,
}

/// Each side's permuted values, and the noise that orders their ties.
pub struct Draws {
    values: [Vec<f64>; 2],
    noise: [Vec<f64>; 2],
    /// Room for one class of both samples, if they are not paired.
    pool: Vec<f64>,
}

impl Venkatraman {
    /// Paired markers have the same classes, row for row.
    pub fn new([first, second]: [Ranks; 2], paired: bool, ties: Ties) -> Result<Self> {
        let sides = [Side::new(first, ties)?, Side::new(second, ties)?];
        Ok(Self {
            sides,
            paired,
            ties,
        })
    }

    /// The statistic of the markers as they are.
    pub fn observed(&self) -> Result<f64> {
        self.statistic(
            self.sides.each_ref().map(|side| side.ranks.as_slice()),
            [&[], &[]],
        )
    }

    fn statistic(&self, values: [&[f64]; 2], noise: [&[f64]; 2]) -> Result<f64> {
        let profile = |i: usize| self.sides[i].profile(values[i], self.ties, noise[i]);
        let profiles = [profile(0)?, profile(1)?];
        if self.paired {
            Ok(paired_distance(&profiles))
        } else {
            unpaired_distance(&profiles)
        }
    }

    /// Exchanges the two markers' ranks in about half of the patients.
    fn swap_within_rows(&self, stream: &mut dyn Stream, [first, second]: &mut [Vec<f64>; 2]) {
        let [a, b] = &self.sides;
        // A rank with no tie moves without its jitter, which alone settles a collision.
        let moved = |side: &Side, row: usize, jittered| {
            if side.widths[row] > 1.0 {
                jittered
            } else {
                side.ranks[row]
            }
        };
        for (row, (first, second)) in first.iter_mut().zip(second).enumerate() {
            let choices = [
                (*first, *second),
                (moved(b, row, *second), moved(a, row, *first)),
            ];
            (*first, *second) = choices[usize::from(stream.uniform() > 0.5)];
        }
    }

    /// Deals each class's ranks out again between the samples, as shares of their sample's size.
    fn shuffle_within_classes(&self, stream: &mut dyn Stream, draws: &mut Draws) {
        for (side, values) in self.sides.iter().zip(&mut draws.values) {
            let len = side.len() as f64;
            values
                .iter_mut()
                .for_each(|value| *value = (*value - 0.5) / len);
        }
        for class in Class::BOTH {
            let pooled = draws
                .pool
                .iter_mut()
                .zip(self.of_class(class, &mut draws.values));
            let len = pooled.map(|(slot, value)| *slot = *value).count();
            stream.shuffle(&mut draws.pool[..len]);
            let dealt = self.of_class(class, &mut draws.values).zip(&draws.pool);
            dealt.for_each(|(slot, &value)| *slot = value);
        }
    }

    /// One class's values in both samples.
    fn of_class<'a>(
        &'a self,
        class: Class,
        values: &'a mut [Vec<f64>; 2],
    ) -> impl Iterator<Item = &'a mut f64> {
        let sides = values.iter_mut().zip(&self.sides);
        let rows = sides.flat_map(|(values, side)| values.iter_mut().zip(&side.classes));
        rows.filter_map(move |(value, &own)| (own == class).then_some(value))
    }
}

/// The sum, over ranks, of the difference in the number of errors.
fn paired_distance([first, second]: &[Vec<PerClass<f64>>; 2]) -> f64 {
    let errors = |below: &PerClass<f64>| below.cases - below.controls;
    first
        .iter()
        .zip(second)
        .map(|(a, b)| (errors(a) - errors(b)).abs())
        .sum()
}

/// The area between the two error rates, each along its share of negatives, when
/// both samples are reweighted to their pooled share of cases.
fn unpaired_distance(profiles: &[Vec<PerClass<f64>>; 2]) -> Result<f64> {
    let totals = profiles
        .each_ref()
        .map(|profile| profile[profile.len() - 1]);
    let pooled = totals[0] + totals[1];
    let shares = pooled.map(|size| size / (pooled.controls + pooled.cases));
    let line = |i: usize| -> Result<Vec<(f64, f64)>> {
        let units = shares.zip(totals[i]).map(|(share, total)| share / total);
        let mut line = memory::collect(profiles[i].iter().map(|&below| {
            let PerClass { controls, cases } = below.zip(units).map(|(count, unit)| count * unit);
            (controls + cases, cases - controls)
        }))?;
        // The line starts at the first observation, and rank ties repeat a knot.
        line.dedup();
        line.remove(0);
        Ok(line)
    };
    Ok(area_between(&line(0)?, &line(1)?))
}

/// Trapezoids of the distance between two lines, at the knots of both, where both exist.
fn area_between(first: &[(f64, f64)], second: &[(f64, f64)]) -> f64 {
    let height = |line: &[(f64, f64)], next: usize, at: f64| {
        let ((x0, y0), (x1, y1)) = (line[next.saturating_sub(1)], line[next]);
        if at == x1 {
            y1
        } else {
            y0 + (y1 - y0) * (at - x0) / (x1 - x0)
        }
    };
    let start = first[0].0.max(second[0].0);
    let [mut i, mut j] = [first, second].map(|line| line.partition_point(|knot| knot.0 < start));
    let (mut area, mut last) = (0.0, (start, 0.0));
    while i < first.len() && j < second.len() {
        let at = first[i].0.min(second[j].0);
        let distance = (height(first, i, at) - height(second, j, at)).abs();
        area += (at - last.0) * (distance + last.1) / 2.0;
        last = (at, distance);
        (i, j) = (
            i + usize::from(first[i].0 == at),
            j + usize::from(second[j].0 == at),
        );
    }
    area
}

impl Experiment for Venkatraman {
    type Draws = Draws;
    type Workspace<'a> = ();

    fn width(&self) -> usize {
        1
    }

    fn rows(&self) -> usize {
        // Each replicate is sorted.
        8 * (self.sides[0].len() + self.sides[1].len())
    }

    fn new_draws(&self) -> Result<Draws> {
        let both = |each: usize| -> Result<_> {
            let [a, b] = &self.sides;
            Ok([
                memory::zeroed(each * a.len())?,
                memory::zeroed(each * b.len())?,
            ])
        };
        Ok(Draws {
            values: both(1)?,
            noise: both(usize::from(self.ties == Ties::Random))?,
            pool: memory::zeroed(
                usize::from(!self.paired) * (self.sides[0].len() + self.sides[1].len()),
            )?,
        })
    }

    fn new_workspace(&self) -> Result<()> {
        Ok(())
    }

    fn draw(&self, stream: &mut dyn Stream, draws: &mut Draws) {
        for (side, values) in self.sides.iter().zip(&mut draws.values) {
            stream.uniforms(values);
            values
                .iter_mut()
                .enumerate()
                .for_each(|(row, value)| *value = side.jittered(row, *value));
        }
        if self.paired {
            self.swap_within_rows(stream, &mut draws.values);
        } else {
            self.shuffle_within_classes(stream, draws);
        }
        draws
            .noise
            .iter_mut()
            .for_each(|noise| stream.uniforms(noise));
    }

    fn evaluate(
        &self,
        draws: &Draws,
        (): &mut (),
        _: Option<&mut dyn Stream>,
        values: &mut [f64],
    ) -> Result<()> {
        let [drawn, noise] =
            [&draws.values, &draws.noise].map(|both| both.each_ref().map(Vec::as_slice));
        values[0] = self.statistic(drawn, noise)?;
        Ok(())
    }
}
