//! Failures, returned to R as data.
//!
//! extendr uses an error's text as a `printf` format and raises it without a
//! class, so nothing here raises. R's `native()` words each failure.

use rocrs_core::memory::OutOfMemory;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A value is not what R's checks promise, so an object was edited.
    Damaged,
    /// R sent a field or a choice that the bridge does not know.
    Unknown,
    OutOfMemory,
    TooManyRows,
    /// `options(rocrs.threads)` is no usable number of threads.
    Threads,
    /// R cannot read `.Random.seed`.
    Seed,
    /// R began to jump out of the call, and must go on once Rust has cleaned up.
    Jump,
}

pub type Outcome<T> = Result<T, Failure>;

impl Failure {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::Unknown => "unknown",
            Self::OutOfMemory => "memory",
            Self::TooManyRows => "size",
            Self::Threads => "threads",
            Self::Seed => "seed",
            Self::Jump => "jump",
        }
    }
}

impl From<OutOfMemory> for Failure {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// Fails as [`Failure::Damaged`] unless `sound`.
pub fn ensure(sound: bool) -> Outcome<()> {
    sound.then_some(()).ok_or(Failure::Damaged)
}
