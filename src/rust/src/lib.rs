//! The bridge between R and `rocrs-core`.
//!
//! [`r`] makes R's C interface safe, [`types`] parses what R sends, and [`calls`] holds
//! the functions that R calls. Each of those reads its arguments, runs the core on the
//! thread pool and builds R vectors. None words an error.

use extendr_api::prelude::*;

mod calls;
mod r;
mod types;

extendr_module! {
    mod rocrs;
    use calls;
}
