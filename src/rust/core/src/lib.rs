//! The algorithms of rocrs, with no knowledge of R.
//!
//! ```text
//! data -> sweep -> curve -> stat -> infer, or resample -> layout
//! ```
//!
//! Rates are fractions here, and a higher score means a case. Only [`layout`] knows of percent.

pub mod curve;
pub mod data;
pub mod infer;
pub mod layout;
pub mod memory;
pub mod parallel;
pub mod resample;
mod simd;
pub mod stat;
pub mod sweep;
