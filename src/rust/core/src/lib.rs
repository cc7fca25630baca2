//! The algorithms of rocrs, with no knowledge of R.
//!
//! ```text
//! labels + scores -> split -> sweep -> Curve
//! Curve -> area, delong, locate, optimum, precision, binormal
//! ranking + one replicate's draws -> Curve
//! ```
//!
//! Rates are fractions here, and a higher score means a case.

pub mod area;
pub mod binormal;
pub mod class;
pub mod columns;
pub mod count;
pub mod cross;
pub mod curve;
pub mod delong;
pub mod labels;
pub mod locate;
pub mod markers;
pub mod measure;
pub mod memory;
pub mod optimum;
pub mod parallel;
pub mod precision;
pub mod ranking;
pub mod rates;
pub mod resample;
pub mod sampling;
mod simd;
pub mod spelling;
pub mod split;
pub mod sweep;
pub mod thin;
