//! R's C interface, made safe. All the bridge's `unsafe` is here.

mod failure;
mod ffi;
mod generator;
mod output;
pub mod pool;
mod session;
mod value;

pub use failure::{ensure, Failure, Outcome};
pub use output::{Element, Made, Output};
pub use session::{reply, resume, Session};
pub use value::{nan_to_na, widen, Strings, Value, Vector, NA_INTEGER};
