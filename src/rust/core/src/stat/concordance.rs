//! Concordance: of two patients, the chance that the one whose event comes first scores higher.
//!
//! An event is comparable with every later time, and with a censoring at its own time. Harrell
//! counts those pairs alike. Uno weights them by the censoring, up to a time limit. Whoever has a
//! competing event is comparable with every event (Wolbers and others, 2014).

use std::ops::Range;

use crate::data::class::Direction;
use crate::data::sample::Sample;
use crate::memory::{self, Result};
use crate::parallel;
use crate::simd::vectorised;
use crate::sweep::follow_up::{FollowUp, Status};
use crate::sweep::ranking::Ranking;

/// A cohort's rows in the order of their times, ready for any marker.
pub struct Timeline {
    ranking: Ranking,
    /// By rank: what the pairs count for in which the row comes first. Negative if it is censored.
    factors: Vec<f64>,
    /// By rank: the censoring weight of each competing event, and zero for the other rows. Empty
    /// if no event competes.
    competing: Vec<f64>,
}

/// An index, NaN if no pair is comparable, and its derivative by each row's mass.
pub struct Concordance {
    pub index: f64,
    pub influence: Vec<f64>,
}

/// A row as the passes need it.
#[derive(Clone, Copy)]
struct Patient {
    step: usize,
    mass: f64,
    factor: f64,
}

/// The mass of some patients' partners: those that are concordant, ties counting half, and all.
type Pairs = [f64; 2];

impl Timeline {
    /// Harrell's, or Uno's up to and including `tau`.
    pub fn new(follow_up: &FollowUp, tau: Option<f64>) -> Result<Self> {
        let ranking = Ranking::new(follow_up.times, Direction::CasesHigher)?;
        let unos = tau.map(|tau| unos_weights(follow_up, tau)).transpose()?;
        let by_rank = |value: fn(Status, f64) -> f64| {
            let mut values = memory::zeroed(follow_up.rows())?;
            parallel::fill(&mut values, |rank| {
                let row = ranking.order[rank] as usize;
                value(
                    follow_up.statuses[row],
                    unos.as_ref().map_or(1.0, |weights| weights[row]),
                )
            });
            Result::Ok(values)
        };
        let factors = by_rank(|status, weight| [-1.0, weight * weight, 0.0][status as usize])?;
        let competing = if follow_up.statuses.contains(&Status::Competing) {
            by_rank(|status, weight| f64::from(status == Status::Competing) * weight)?
        } else {
            Vec::new()
        };
        Ok(Self {
            ranking,
            factors,
            competing,
        })
    }

    /// Of a marker on the cohort's rows.
    pub fn concordance(&self, sample: &Sample) -> Result<Concordance> {
        let (steps, count) = self.marker_steps(sample)?;
        let mut masses = memory::zeroed(steps.len())?;
        parallel::fill(&mut masses, |rank| {
            sample.mass(self.ranking.order[rank] as usize)
        });
        let patient = |rank: usize| Patient {
            step: steps[rank] as usize,
            mass: masses[rank],
            factor: self.factors[rank],
        };
        let mut passes = parallel::try_map([true, false], |is_first| {
            let (mut seen, mut pairs) = (Seen::new(count)?, memory::zeroed(steps.len())?);
            let times = self.times();
            vectorised!(if is_first {
                pairs_as_first(times.rev(), patient, &mut seen, &mut pairs)
            } else {
                pairs_as_second(times, patient, &mut seen, &mut pairs)
            });
            Ok(pairs)
        })?;

        if !self.competing.is_empty() {
            self.add_competing(patient, count, &mut passes)?;
        }
        let (first, second): (&[Pairs], &[Pairs]) = (&passes[0], &passes[1]);
        let total = |part: usize| -> f64 {
            let rows = first.iter().zip(&masses);
            rows.map(|(pairs, mass)| pairs[part] * mass).sum()
        };
        let (comparable, mut influence) = (total(1), memory::zeroed(steps.len())?);
        let index = total(0) / comparable;
        for ((a, b), &row) in first.iter().zip(second).zip(&self.ranking.order) {
            influence[row as usize] = (a[0] + b[0] - index * (a[1] + b[1])) / comparable;
        }
        Ok(Concordance { index, influence })
    }

    fn times(&self) -> impl DoubleEndedIterator<Item = Range<usize>> + '_ {
        (0..self.ranking.scores.len()).map(|time| self.ranking.ranks_of(time))
    }

    /// Adds the pairs of an event and a competing event that came no later. With time reversed,
    /// those are to an event as the censored are.
    fn add_competing(
        &self,
        patient: impl Fn(usize) -> Patient + Copy,
        steps: usize,
        passes: &mut [Vec<Pairs>],
    ) -> Result<()> {
        let reversed = |rank: usize, as_partner: bool| {
            let (own, weight) = (patient(rank), self.competing[rank]);
            Patient {
                mass: if as_partner {
                    own.mass * weight
                } else {
                    own.mass
                },
                factor: if own.factor > 0.0 {
                    own.factor.sqrt()
                } else {
                    -1.0
                },
                ..own
            }
        };
        let blank = || memory::zeroed::<Pairs>(self.factors.len());
        let (mut first, mut second) = (blank()?, blank()?);
        let (partner, own) = (|rank| reversed(rank, true), |rank| reversed(rank, false));
        pairs_as_first(self.times(), partner, &mut Seen::new(steps)?, &mut first);
        pairs_as_second(self.times().rev(), own, &mut Seen::new(steps)?, &mut second);
        for (rank, weight) in self.competing.iter().enumerate() {
            for part in 0..2 {
                passes[0][rank][part] += first[rank][part];
                passes[1][rank][part] += weight * second[rank][part];
            }
        }
        Ok(())
    }

    /// The step of each row's score, in the order of the times, and the number of steps.
    fn marker_steps(&self, sample: &Sample) -> Result<(Vec<u32>, usize)> {
        let mut scores = memory::zeroed(sample.rows())?;
        parallel::fill(&mut scores, |rank| {
            sample.scores[self.ranking.order[rank] as usize]
        });
        let ranking = Ranking::new(&scores, sample.direction)?;
        let mut steps = memory::zeroed(sample.rows())?;
        for step in 0..ranking.scores.len() {
            ranking
                .rows_of(step)
                .for_each(|row| steps[row] = step as u32);
        }
        Ok((steps, ranking.scores.len()))
    }
}

/// One over the chance of staying uncensored, and zero after `tau`.
fn unos_weights(follow_up: &FollowUp, tau: f64) -> Result<Vec<f64>> {
    let mut exits = memory::zeroed(follow_up.rows())?;
    follow_up.write_exits(&mut exits)?;
    let censoring = follow_up.whole_censoring(&exits);
    let weights = follow_up.exit_weights(&censoring)?;
    let weight = |row| f64::from(follow_up.times[row] <= tau) * weights[censoring.exit(row)];
    memory::collect((0..follow_up.rows()).map(weight))
}

/// Each event against those who outlast it. The `times` run from the last.
#[inline(always)]
fn pairs_as_first(
    times: impl Iterator<Item = Range<usize>>,
    patient: impl Fn(usize) -> Patient + Copy,
    later: &mut Seen,
    pairs: &mut [Pairs],
) {
    for ranks in times {
        later.expect(patient(ranks.start.saturating_sub(AHEAD)).step);
        let tied = || ranks.clone().map(|rank| (rank, patient(rank)));
        let events = || tied().filter(|(_, own)| own.factor >= 0.0);
        for (_, own) in tied().filter(|(_, own)| own.factor < 0.0) {
            later.add(own.step, own.mass);
        }
        for (rank, own) in events() {
            pairs[rank] = [later.below(own.step), later.total].map(|mass| own.factor * mass);
        }
        for (_, own) in events() {
            later.add(own.step, own.mass);
        }
    }
}

/// Each patient against the events that they outlast.
#[inline(always)]
fn pairs_as_second(
    times: impl Iterator<Item = Range<usize>>,
    patient: impl Fn(usize) -> Patient + Copy,
    earlier: &mut Seen,
    pairs: &mut [Pairs],
) {
    let above = |seen: &Seen, step| [seen.total - seen.below(step), seen.total];
    for ranks in times {
        earlier.expect(patient((ranks.start + AHEAD).min(pairs.len() - 1)).step);
        let tied = || ranks.clone().map(|rank| (rank, patient(rank)));
        let events = || tied().filter(|(_, own)| own.factor >= 0.0);
        for (rank, own) in events() {
            pairs[rank] = above(earlier, own.step);
        }
        for (_, own) in events() {
            earlier.add(own.step, own.mass * own.factor);
        }
        for (rank, own) in tied().filter(|(_, own)| own.factor < 0.0) {
            pairs[rank] = above(earlier, own.step);
        }
    }
}

/// The mass that was seen at each step of the scores, as a wide tree of running sums.
///
/// A node fills a cache line, so it has far fewer levels to wait for than a Fenwick tree.
struct Seen {
    /// From the leaves up. A node holds the mass of the children before each of its own.
    levels: Vec<Vec<[f64; WIDTH]>>,
    total: f64,
}

const WIDTH: usize = 8;
/// How many patients before its turn a node is fetched.
const AHEAD: usize = 8;

impl Seen {
    fn new(steps: usize) -> Result<Self> {
        let lens = std::iter::successors(Some(steps / WIDTH + 1), |&len| {
            (len > 1).then(|| len.div_ceil(WIDTH))
        });
        Ok(Self {
            levels: memory::try_collect(lens.map(memory::zeroed))?,
            total: 0.0,
        })
    }

    /// The upper levels stay in the nearest caches.
    #[inline(always)]
    fn expect(&self, mut step: usize) {
        for level in self.levels.iter().take(2) {
            step /= WIDTH;
            memory::prefetch(level[step].as_slice(), 0);
            memory::prefetch(level[step].as_slice(), WIDTH - 1);
        }
    }

    #[inline(always)]
    fn add(&mut self, mut step: usize, mass: f64) {
        const AFTER: [f64; 2 * WIDTH] = [
            0., 0., 0., 0., 0., 0., 0., 0., 1., 1., 1., 1., 1., 1., 1., 1.,
        ];
        self.total += mass;
        for level in &mut self.levels {
            let after = &AFTER[WIDTH - 1 - step % WIDTH..][..WIDTH];
            step /= WIDTH;
            for (sum, is_after) in level[step].iter_mut().zip(after) {
                *sum += is_after * mass;
            }
        }
    }

    /// The mass below a step, and half of its own.
    #[inline(always)]
    fn below(&self, step: usize) -> f64 {
        let before = |mut step: usize| -> f64 {
            let sum = |level: &Vec<[f64; WIDTH]>| {
                let child = step % WIDTH;
                step /= WIDTH;
                level[step][child]
            };
            self.levels.iter().map(sum).sum()
        };
        (before(step) + before(step + 1)) / 2.0
    }
}
