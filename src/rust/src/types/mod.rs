//! The values that cross the bridge. Each has one parser here, and one constructor in
//! `R/native-types.R`.

pub mod estimate;
pub mod follow_up;
pub mod plan;
pub mod sample;
pub mod statistic;
pub mod view;
