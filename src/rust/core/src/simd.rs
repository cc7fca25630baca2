//! Vector instructions, chosen when the program runs.

use multiversion::multiversion;

/// Evaluates an expression compiled for AVX2, where the processor has it.
///
/// Only code that is inlined into the expression gains. Rust neither reorders
/// nor fuses float operations, so the results have the same bits either way.
macro_rules! vectorised {
    ($work:expr) => {
        $crate::simd::dispatch(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use vectorised;

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn dispatch<R>(work: impl FnOnce() -> R) -> R {
    work()
}
