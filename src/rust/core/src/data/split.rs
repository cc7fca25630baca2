//! Dealing the rows' values out to the two classes.

use std::borrow::Cow;

use bytemuck::Zeroable;

use crate::data::class::{Class, PerClass};
use crate::memory::{self, Result};
use crate::parallel::{self, CHUNK};
use crate::simd::vectorised;

/// What a row is to the analysis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Role {
    Control,
    Case,
    /// Without a label, or without a score.
    Missing,
    /// Complete, but in neither class.
    Other,
}

// SAFETY: zero is `Role::Control`.
unsafe impl Zeroable for Role {}

/// The rows' roles, counted so that threads can split them side by side.
pub struct Split {
    roles: Vec<Role>,
    chunk_sizes: Vec<PerClass<usize>>,
}

impl Split {
    /// Rows whose value `is_missing` lose the role that their label gave them.
    pub fn new<T: Copy + Sync>(
        mut roles: Vec<Role>,
        values: &[T],
        is_missing: impl Fn(T) -> bool + Sync,
    ) -> Self {
        let chunks = roles.chunks_mut(CHUNK).zip(values.chunks(CHUNK));
        let chunk_sizes = parallel::map(chunks, |(roles, values)| {
            vectorised!({
                for (role, &value) in roles.iter_mut().zip(values) {
                    *role = if is_missing(value) {
                        Role::Missing
                    } else {
                        *role
                    };
                }
                PerClass::new(Role::Control, Role::Case).map(|wanted| count(roles, wanted))
            })
        });
        Self { roles, chunk_sizes }
    }

    pub fn sizes(&self) -> PerClass<usize> {
        let chunks = self.chunk_sizes.iter();
        chunks.fold(PerClass::default(), |sum, &sizes| sum + sizes)
    }

    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    /// The rows that have a role.
    pub fn rows_of(&self, role: Role) -> Result<Vec<u32>> {
        let is_absent = |roles| vectorised!(count(roles, role)) == 0;
        if self.roles.chunks(CHUNK).all(is_absent) {
            return Ok(Vec::new());
        }
        let found = (0..).zip(&self.roles).filter(|(_, &own)| own == role);
        memory::gather(found.map(|(row, _)| row))
    }

    /// The values of the rows that are in either class, in their order.
    pub fn kept<'a, T: Copy>(&self, values: &'a [T]) -> Result<Cow<'a, [T]>> {
        let sizes = self.sizes();
        if sizes.controls + sizes.cases == values.len() {
            return Ok(values.into());
        }
        let rows = self.roles.iter().zip(values);
        let kept = rows.filter(|(role, _)| matches!(role, Role::Control | Role::Case));
        Ok(memory::gather(kept.map(|(_, &value)| value))?.into())
    }

    /// The classes of those rows.
    pub fn classes(&self) -> Result<Vec<Class>> {
        let class = |&role: &Role| Class::BOTH[usize::from(role == Role::Case)];
        memory::collect(self.kept(&self.roles)?.iter().map(class))
    }

    /// Each class's values, in their order.
    pub fn dealt<T: Copy + Default + Zeroable + Send + Sync>(
        &self,
        values: &[T],
    ) -> Result<PerClass<Vec<T>>> {
        let mut dealt = self.sizes().try_map(memory::zeroed)?;
        self.deal(values, dealt.as_mut().map(Vec::as_mut_slice));
        Ok(dealt)
    }

    /// Copies each row's value to its class, keeping their order.
    pub fn deal<T: Copy + Default + Send + Sync>(&self, values: &[T], mut out: PerClass<&mut [T]>) {
        let shares = self
            .chunk_sizes
            .iter()
            .map(|sizes| PerClass::from_fn(|class| parallel::take(&mut out[class], sizes[class])));
        let chunks = self.roles.chunks(CHUNK).zip(values.chunks(CHUNK));
        parallel::for_each(chunks.zip(shares), |((roles, values), out)| {
            deal_chunk(roles, values, out);
        });
    }
}

/// Undoes a split: writes two classes' ascending rows as one ascending list.
pub fn merge_rows(first: &[i32], second: &[i32], merged: &mut [i32]) {
    let (mut i, mut j) = (0, 0);
    while let (Some(&a), Some(&b)) = (first.get(i), second.get(j)) {
        merged[i + j] = a.min(b);
        (i, j) = (i + usize::from(a <= b), j + usize::from(a > b));
    }
    merged[i + j..first.len() + j].copy_from_slice(&first[i..]);
    merged[first.len() + j..].copy_from_slice(&second[j..]);
}

#[inline]
fn count(roles: &[Role], wanted: Role) -> usize {
    let matches = roles.iter().map(|&role| u16::from(role == wanted));
    matches.sum::<u16>().into()
}

/// Every value is written to both classes' buffers and kept in at most one,
/// because a branch on a random label is mispredicted half the time.
fn deal_chunk<T: Copy + Default>(roles: &[Role], values: &[T], mut out: PerClass<&mut [T]>) {
    const BLOCK: usize = 256;
    let mut buffers = PerClass::from_fn(|_| [T::default(); BLOCK]);
    for (roles, values) in roles.chunks(BLOCK).zip(values.chunks(BLOCK)) {
        let mut kept = PerClass::<usize>::default();
        for (&role, &value) in roles.iter().zip(values) {
            buffers.controls[kept.controls % BLOCK] = value;
            buffers.cases[kept.cases % BLOCK] = value;
            kept.controls += usize::from(role == Role::Control);
            kept.cases += usize::from(role == Role::Case);
        }
        for class in Class::BOTH {
            let share = parallel::take(&mut out[class], kept[class]);
            share.copy_from_slice(&buffers[class][..kept[class]]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_reach_their_class_in_order() {
        let cycle = [
            Role::Case,
            Role::Control,
            Role::Other,
            Role::Control,
            Role::Missing,
        ];
        let roles: Vec<Role> = cycle.into_iter().cycle().take(2 * CHUNK + 9).collect();
        let rows: Vec<u32> = (0..roles.len() as u32).collect();
        let split = Split::new(roles, &rows, |row| row == 1);
        let dealt = split.dealt(&rows).unwrap();

        let rows_where = |keep: fn(u32) -> bool| rows.iter().copied().filter(move |&row| keep(row));
        assert!(rows_where(|row| row % 5 == 0).eq(dealt.cases));
        assert!(rows_where(|row| row % 5 % 2 == 1 && row != 1).eq(dealt.controls));
        assert!(
            rows_where(|row| row % 5 == 4 || row == 1).eq(split.rows_of(Role::Missing).unwrap())
        );
    }
}
