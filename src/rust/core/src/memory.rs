//! Allocation that fails as a value. `Vec`'s own would abort the user's session.

use bytemuck::Zeroable;

/// A buffer whose size the user controls could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

/// The result of work that allocates in proportion to its input.
pub type Result<T> = std::result::Result<T, OutOfMemory>;

/// `len` zeros. Their pages are first touched by whichever thread fills them.
pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    let mut zeros = bytemuck::allocation::try_zeroed_vec(len).map_err(|()| OutOfMemory)?;
    prefer_huge_pages(&mut zeros);
    Ok(zeros)
}

/// Asks Linux to back a large new buffer with huge pages. Faulting it in 4 kB
/// at a time takes longer than the sweep that fills it.
#[cfg(target_os = "linux")]
pub fn prefer_huge_pages<T>(buffer: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = (buffer.as_mut_ptr() as usize).next_multiple_of(HUGE_PAGE);
    let end = buffer.as_mut_ptr_range().end as usize / HUGE_PAGE * HUGE_PAGE;
    if start < end {
        // SAFETY: the range lies in `buffer`, and the advice changes no contents.
        unsafe { libc::madvise(start as *mut _, end - start, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn prefer_huge_pages<T>(_: &mut [T]) {}

/// Starts to fetch an element that is needed soon. The index may be out of bounds.
#[inline(always)]
pub fn prefetch<T>(values: &[T], index: usize) {
    let _address = values.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch reads nothing, and never faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}

/// Collects an iterator of known length.
pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut collected = Vec::new();
    collected.try_reserve_exact(items.len())?;
    collected.extend(items);
    Ok(collected)
}

/// Collects the items of any iterator, or its first failure.
pub fn try_collect<T, E: From<OutOfMemory>>(
    items: impl IntoIterator<Item = std::result::Result<T, E>>,
) -> std::result::Result<Vec<T>, E> {
    let mut collected = Vec::new();
    for item in items {
        push(&mut collected, item?)?;
    }
    Ok(collected)
}

/// Collects an iterator of unknown length.
pub fn gather<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    try_collect(items.into_iter().map(Ok))
}

#[inline]
pub fn push<T>(list: &mut Vec<T>, item: T) -> Result<()> {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}

/// Joins lists end to end.
pub fn concat<T: Copy>(lists: &[Vec<T>]) -> Result<Vec<T>> {
    let mut joined = Vec::new();
    joined.try_reserve_exact(lists.iter().map(Vec::len).sum())?;
    lists.iter().for_each(|list| joined.extend_from_slice(list));
    Ok(joined)
}

impl From<std::collections::TryReserveError> for OutOfMemory {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self
    }
}
