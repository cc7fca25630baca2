//! The columns that pROC and PRROC expect, in fractions or in percent.

pub mod columns;
pub mod prroc;
pub mod rates;
pub mod table;
pub mod thin;
