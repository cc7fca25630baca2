//! Rows before they are sorted: their labels, classes and amounts.

pub mod censoring;
pub mod class;
pub mod count;
pub mod cross;
pub mod labels;
pub mod sample;
pub mod spelling;
pub mod split;
pub mod words;
