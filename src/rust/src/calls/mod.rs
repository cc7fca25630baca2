//! The functions that R calls.

use extendr_api::prelude::*;

use crate::r::{pool, resume};

mod censored;
mod coords;
mod curves;
mod markers;
mod object;
mod precision;
mod resample;
mod risks;
mod rows;
mod smooth;
mod sweep;
mod variance;

/// Notes the process that loads the package.
#[extendr]
fn rs_start(under_check: bool) {
    pool::start(under_check);
}

/// Goes on with a jump of R's that another call held up.
#[extendr]
fn rs_resume(jump: Robj) {
    resume(jump);
}

extendr_module! {
    mod calls;
    fn rs_start;
    fn rs_resume;
    use censored;
    use coords;
    use curves;
    use markers;
    use object;
    use precision;
    use resample;
    use risks;
    use rows;
    use smooth;
    use sweep;
    use variance;
}
