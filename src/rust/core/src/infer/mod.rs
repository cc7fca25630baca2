//! Variances, from each row's influence and the design that the rows came by.

pub mod benefit;
pub mod cohort;
pub mod concordance;
pub mod cox;
pub mod delong;
pub mod design;
pub mod effective;
pub mod estimate;
pub mod markers;
pub mod observed;
pub mod prognosis;
pub mod running;
pub mod score;
pub mod validation;
