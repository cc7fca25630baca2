//! The bridge between R and `rocrs-core`.
//!
//! Each function that R calls reads its arguments, runs the core on the thread
//! pool and builds R vectors. It words no errors: see [`failure`].

use extendr_api::prelude::*;

mod arguments;
mod coords;
mod curves;
mod delong;
mod experiments;
mod failure;
mod ffi;
mod input;
mod markers;
mod output;
mod pool;
mod precision;
mod resample;
mod rows;
mod smooth;

extendr_module! {
    mod rocrs;
    use coords;
    use curves;
    use delong;
    use markers;
    use pool;
    use precision;
    use resample;
    use rows;
    use smooth;
}
