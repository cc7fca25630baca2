//! The resampler: replicates drawn in order from one stream, and evaluated on all threads.

pub mod bootstrap;
mod censored;
pub mod sieve;
pub mod stream;
pub mod tracked;
pub mod units;
pub mod venkatraman;

use std::sync::{Mutex, PoisonError};

use self::stream::Stream;
use crate::memory::Result;
use crate::parallel;

/// Something to repeat on random draws.
pub trait Experiment: Send + Sync {
    /// The random part of one replicate.
    type Draws;
    /// A thread's buffers.
    type Workspace<'a>
    where
        Self: 'a;

    /// The values that one replicate gives.
    fn width(&self) -> usize;
    /// The work of one replicate, in rows.
    fn rows(&self) -> usize;
    /// Whether `evaluate` draws too, so that replicates cannot overlap.
    fn is_serial(&self) -> bool {
        false
    }

    fn new_draws(&self) -> Result<Self::Draws>;
    fn new_workspace(&self) -> Result<Self::Workspace<'_>>;
    fn draw(&self, stream: &mut dyn Stream, draws: &mut Self::Draws);

    /// Writes one replicate's values. `stream` is there if the experiment is serial.
    fn evaluate(
        &self,
        draws: &Self::Draws,
        workspace: &mut Self::Workspace<'_>,
        stream: Option<&mut dyn Stream>,
        values: &mut [f64],
    ) -> Result<()>;
}

/// Any [`Experiment`], ready to fill a buffer with replicates end to end.
pub trait Resampler: Send + Sync {
    fn width(&self) -> usize;
    fn rows(&self) -> usize;

    /// On the calling thread.
    fn run_alone(&self, stream: &mut dyn Stream, values: &mut [f64]) -> Result<()>;

    /// With the same results. Threads take turns to draw a batch, and evaluate
    /// it while the next thread draws.
    fn run_shared(&self, stream: &mut (dyn Stream + Send), values: &mut [f64]) -> Result<()>;
}

impl<E: Experiment> Resampler for E {
    fn width(&self) -> usize {
        Experiment::width(self)
    }

    fn rows(&self) -> usize {
        Experiment::rows(self)
    }

    fn run_alone(&self, stream: &mut dyn Stream, values: &mut [f64]) -> Result<()> {
        let (mut draws, mut workspace) = (self.new_draws()?, self.new_workspace()?);
        for values in values.chunks_mut(Experiment::width(self)) {
            self.draw(stream, &mut draws);
            self.evaluate(&draws, &mut workspace, Some(stream), values)?;
        }
        Ok(())
    }

    fn run_shared(&self, stream: &mut (dyn Stream + Send), values: &mut [f64]) -> Result<()> {
        // Long enough to hide the handover, and short enough to stay in cache.
        const BATCH_ROWS: usize = 60_000;
        let width = Experiment::width(self);
        let batch = BATCH_ROWS.div_ceil(Experiment::rows(self)).min(256);
        let workers = parallel::threads().min(values.len().div_ceil(batch * width));
        if workers <= 1 || self.is_serial() {
            return self.run_alone(stream, values);
        }
        let turn: Turn = Mutex::new((stream, values.chunks_mut(batch * width)));
        let work = |_| loop_over_batches(self, &turn, batch);
        parallel::try_for_each(0..workers, work)
    }
}

type Turn<'a> = Mutex<(
    &'a mut (dyn Stream + Send + 'a),
    std::slice::ChunksMut<'a, f64>,
)>;

fn loop_over_batches<E: Experiment>(experiment: &E, turn: &Turn, batch: usize) -> Result<()> {
    let mut draws = (0..batch)
        .map(|_| experiment.new_draws())
        .collect::<Result<Vec<_>>>()?;
    let mut workspace = experiment.new_workspace()?;
    loop {
        let mut turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(values) = turn.1.next() else {
            return Ok(());
        };
        let replicates = values.chunks_mut(experiment.width());
        for draws in &mut draws[..replicates.len()] {
            experiment.draw(turn.0, draws);
        }
        drop(turn);
        for (draws, values) in draws.iter().zip(replicates) {
            experiment.evaluate(draws, &mut workspace, None, values)?;
        }
    }
}
