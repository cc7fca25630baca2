//! Whichever random number generator R has been set to.

use std::marker::PhantomData;

use extendr_ffi::{GetRNGstate, PutRNGstate, R_NilValue, R_unif_index};
use rocrs_core::resample::stream::Stream;

use super::ffi::unif_rand;
use super::{Failure, Outcome, Session};

/// It exists only on R's thread, while R's state is loaded.
struct Generator<'r>(PhantomData<&'r Session>);

impl Stream for Generator<'_> {
    fn uniform(&mut self) -> f64 {
        // SAFETY: see the type.
        unsafe { unif_rand() }
    }

    fn index(&mut self, n: u32) -> u32 {
        // SAFETY: see the type.
        unsafe { R_unif_index(n.into()) as u32 }
    }
}

impl Session {
    /// Lends R's generator to `work`, and then saves its state.
    pub fn with_generator<T>(&self, work: impl FnOnce(&mut dyn Stream) -> T) -> Outcome<T> {
        // SAFETY: on R's thread, and guarded.
        self.attempt(Failure::Seed, || unsafe { GetRNGstate() })?;
        let result = work(&mut Generator(PhantomData));
        // SAFETY: as above.
        self.guard(|| unsafe {
            PutRNGstate();
            R_NilValue
        })?;
        Ok(result)
    }
}
