//! Failures, returned to R as data.
//!
//! extendr uses an error's text as a `printf` format and raises it without a
//! class, so nothing here raises. R's `native()` words each failure.

use extendr_api::prelude::*;
use rocrs_core::memory::OutOfMemory;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// An argument is not what R's checks promise, so an object was edited.
    Damaged,
    OutOfMemory,
    TooManyRows,
    /// `options(rocrs.threads)` is no usable number of threads.
    Threads,
}

pub type Outcome<T> = std::result::Result<T, Failure>;

impl From<OutOfMemory> for Failure {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// Fails as [`Failure::Damaged`] unless `sound`.
pub fn ensure(sound: bool) -> Outcome<()> {
    sound.then_some(()).ok_or(Failure::Damaged)
}

/// What `work` returns or, if it fails, the failure's name as a symbol.
pub fn reply<T: Into<Robj>>(work: impl FnOnce() -> Outcome<T>) -> Robj {
    let name = match work() {
        Ok(value) => return value.into(),
        Err(Failure::Damaged) => "damaged",
        Err(Failure::OutOfMemory) => "memory",
        Err(Failure::TooManyRows) => "size",
        Err(Failure::Threads) => "threads",
    };
    Symbol::from_string(name).into()
}
