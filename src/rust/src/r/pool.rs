//! The package's private thread pool.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Failure, Outcome, Session};

/// Under this many rows of work, waking the pool costs more than it saves.
const WORTH_SHARING: usize = 40_000;
const MOST_THREADS: f64 = 1024.0;

static POOL: Mutex<Option<Arc<ThreadPool>>> = Mutex::new(None);
static LOADED: OnceLock<Loaded> = OnceLock::new();

/// What held when the package was loaded.
struct Loaded {
    process: u32,
    default_threads: usize,
}

/// Notes the loading process. CRAN's checks allow it two threads.
pub fn start(under_check: bool) {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    LOADED.get_or_init(|| Loaded {
        process: std::process::id(),
        default_threads: if under_check { cores.min(2) } else { cores },
    });
}

impl Session {
    /// Runs `work`, on the pool if its `size` in rows is worth it. Being `Send`, it cannot call R.
    pub fn run<T: Send>(&self, size: usize, work: impl FnOnce() -> T + Send) -> Outcome<T> {
        let threads = if size < WORTH_SHARING {
            1
        } else {
            self.threads()?
        };
        if threads == 1 {
            return Ok(work());
        }
        Ok(pool_of(threads)?.install(work))
    }

    /// A forked child inherits the pool without its threads, and its siblings
    /// already fill the cores. So it works alone.
    fn threads(&self) -> Outcome<usize> {
        let Some(loaded) = LOADED
            .get()
            .filter(|loaded| loaded.process == std::process::id())
        else {
            return Ok(1);
        };
        let option = self.option(c"rocrs.threads")?;
        if option.is_null() {
            return Ok(loaded.default_threads);
        }
        let usable =
            |threads: &f64| (1.0..=MOST_THREADS).contains(threads) && threads.fract() == 0.0;
        let threads = option.number().ok().filter(usable);
        threads
            .map(|threads| threads as usize)
            .ok_or(Failure::Threads)
    }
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
