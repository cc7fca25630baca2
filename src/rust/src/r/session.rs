//! One call from R.
//!
//! R reports errors and interrupts by jumping up the stack, which would skip Rust's
//! destructors. So whatever may jump runs in [`Session::guard`], and a jump becomes a
//! [`Failure`]. R's `native()` lets it go on when Rust's frames are gone.

use std::ffi::c_void;
use std::ptr;

use extendr_api::prelude::*;
use extendr_ffi::{
    R_GlobalEnv, R_MakeUnwindCont, R_NilValue, Rf_cons, Rf_protect, Rf_unprotect, CAR, CDR, SETCDR,
    SEXP, SEXPTYPE, TYPEOF,
};

use super::ffi::{rocrs_guard, R_ContinueUnwind, R_tryCatchError};
use super::{Failure, Made, Outcome};

/// Proof of being on R's thread, as it is neither `Send` nor `Sync`.
pub struct Session {
    /// A protected pairlist: the record of a jump, and then all that the call has allocated.
    kept: SEXP,
}

/// What `work` makes. If it fails, the failure's name as a symbol, or the record of R's jump.
pub fn reply(work: impl for<'r> FnOnce(&'r Session) -> Outcome<Made<'r>>) -> Robj {
    // SAFETY: R calls this on its own thread. `Rf_cons` protects its arguments, and Rust
    // holds nothing yet that a jump could leak.
    let kept = unsafe { Rf_protect(Rf_cons(R_MakeUnwindCont(), R_NilValue)) };
    let session = Session { kept };
    // SAFETY: `kept` protects the result until `Robj` does, and is the last thing protected.
    unsafe {
        let result = match work(&session) {
            Ok(made) => Robj::from_sexp(made.sexp()),
            Err(Failure::Jump) => Robj::from_sexp(CAR(kept)),
            Err(failure) => Symbol::from_string(failure.name()).into(),
        };
        Rf_unprotect(1);
        result
    }
}

/// Lets a jump that [`reply`] returned go on.
pub fn resume(jump: Robj) {
    // SAFETY: only `reply` returns a pairlist. Nothing allocates between the drop and the jump.
    unsafe {
        let record = jump.get();
        drop(jump);
        if TYPEOF(record) == SEXPTYPE::LISTSXP {
            R_ContinueUnwind(record);
        }
    }
}

extern "C" fn call<F: Fn() -> SEXP>(body: *mut c_void) -> SEXP {
    // SAFETY: `guard` and `attempt` pass the address of a live `F`.
    unsafe { (*body.cast::<F>())() }
}

impl Session {
    /// Runs calls of R that may jump. Being `Copy`, `body` has no destructor to skip.
    pub(super) fn guard<F: Fn() -> SEXP + Copy>(&self, mut body: F) -> Outcome<SEXP> {
        // SAFETY: on R's thread, with the record that `reply` made.
        let result =
            unsafe { rocrs_guard(call::<F>, ptr::from_mut(&mut body).cast(), CAR(self.kept)) };
        (!result.is_null()).then_some(result).ok_or(Failure::Jump)
    }

    /// The same where an error of R's means this `failure`. It costs as much as a small curve.
    pub(super) fn attempt(&self, failure: Failure, body: impl Fn() + Copy) -> Outcome<()> {
        fn catch<F: Fn() -> SEXP>(mut body: F) -> SEXP {
            let data = ptr::from_mut(&mut body).cast();
            // SAFETY: inside `guard`. Without a handler, an error gives `NULL`.
            unsafe { R_tryCatchError(call::<F>, data, None, ptr::null_mut()) }
        }
        // SAFETY: R sets this once, before it loads any package.
        let finished = unsafe { R_GlobalEnv };
        let finish = || {
            body();
            finished
        };
        let result = self.guard(|| catch(finish))?;
        (result == finished).then_some(()).ok_or(failure)
    }

    /// Protects a new object until the call ends.
    ///
    /// # Safety
    ///
    /// `object` must be live, and the caller inside [`Session::guard`].
    pub(super) unsafe fn keep(&self, object: SEXP) -> SEXP {
        SETCDR(self.kept, Rf_cons(object, CDR(self.kept)));
        object
    }
}
