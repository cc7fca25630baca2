//! The package's private thread pool.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use extendr_api::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{Failure, Outcome};
use crate::ffi::Rf_GetOption1;
use crate::input;

/// Under this many rows of work, waking the pool costs more than it saves.
const WORTH_SHARING: usize = 40_000;
const MOST_THREADS: f64 = 1024.0;

static POOL: Mutex<Option<Arc<ThreadPool>>> = Mutex::new(None);
static SESSION: OnceLock<Session> = OnceLock::new();

/// What held when the package was loaded.
struct Session {
    process: u32,
    default_threads: usize,
}

/// Notes the loading process. CRAN's checks allow it two threads.
#[extendr]
fn rs_start(under_check: bool) {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    SESSION.get_or_init(|| Session {
        process: std::process::id(),
        default_threads: if under_check { cores.min(2) } else { cores },
    });
}

/// Runs `work`, on the pool if its `size` in rows is worth it. `work` must not call R.
pub fn run<R: Send>(size: usize, work: impl FnOnce() -> R + Send) -> Outcome<R> {
    let threads = if size < WORTH_SHARING { 1 } else { threads()? };
    if threads == 1 {
        return Ok(work());
    }
    Ok(pool_of(threads)?.install(work))
}

/// A forked child inherits the pool without its threads, and its siblings
/// already fill the cores. So it works alone.
pub fn threads() -> Outcome<usize> {
    let Some(session) = SESSION
        .get()
        .filter(|session| session.process == std::process::id())
    else {
        return Ok(1);
    };
    // SAFETY: on R's thread. The option list keeps the value alive.
    let option = unsafe { Robj::from_sexp(Rf_GetOption1(sym!(rocrs.threads).get())) };
    if option.is_null() {
        return Ok(session.default_threads);
    }
    let usable = |threads: &f64| (1.0..=MOST_THREADS).contains(threads) && threads.fract() == 0.0;
    let threads = input::number(&option).ok().filter(usable);
    threads
        .map(|threads| threads as usize)
        .ok_or(Failure::Threads)
}

fn pool_of(threads: usize) -> Outcome<Arc<ThreadPool>> {
    let mut kept = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(pool) = kept
        .as_ref()
        .filter(|pool| pool.current_num_threads() == threads)
    {
        return Ok(Arc::clone(pool));
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = Arc::new(pool.map_err(|_| Failure::OutOfMemory)?);
    Ok(Arc::clone(kept.insert(pool)))
}

extendr_module! {
    mod pool;
    fn rs_start;
}
