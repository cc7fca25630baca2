//! R vectors, allocated on R's thread and filled in place by any.

use std::ffi::{c_void, CStr};
use std::ops::{Deref, DerefMut};
use std::ptr::{self, NonNull};

use extendr_api::prelude::*;
use extendr_api::SEXP;
use rocrs_core::memory;
use rocrs_core::sweep::MOST_ROWS;

use crate::failure::{Failure, Outcome};
use crate::ffi::{R_tryCatchError, Rf_allocVector, Rf_mkNamed, INTEGER, REAL, SET_VECTOR_ELT};

/// The element of a numeric R vector.
pub trait Element: Copy + Default + Send + Sync {
    /// R's code for the vector type.
    const KIND: u32;
    const DATA: unsafe extern "C" fn(SEXP) -> *mut Self;
}

impl Element for f64 {
    const KIND: u32 = 14;
    const DATA: unsafe extern "C" fn(SEXP) -> *mut Self = REAL;
}

impl Element for i32 {
    const KIND: u32 = 13;
    const DATA: unsafe extern "C" fn(SEXP) -> *mut Self = INTEGER;
}

/// A new R vector. Its elements are arbitrary until they are written.
pub struct Output<T> {
    vector: Robj,
    data: NonNull<[T]>,
}

impl<T: Element> Output<T> {
    pub fn new(len: usize) -> Outcome<Self> {
        if len > MOST_ROWS {
            return Err(Failure::TooManyRows);
        }
        let vector = allocate::<T>(len).ok_or(Failure::OutOfMemory)?;
        // SAFETY: the vector is of `T`'s type. An empty one's address may be anything.
        let start = NonNull::new(unsafe { T::DATA(vector.get()) }).filter(|_| len > 0);
        let data = NonNull::slice_from_raw_parts(start.unwrap_or(NonNull::dangling()), len);
        let mut output = Self { vector, data };
        memory::prefer_huge_pages(&mut output);
        Ok(output)
    }

    /// Shaped here, because R would copy the values to do it.
    pub fn into_matrix(mut self, rows: usize) -> Robj {
        let dim = [rows as i32, (self.len() / rows) as i32];
        self.vector
            .set_attrib(dim_symbol(), dim)
            .expect("the shape fits the length");
        self.vector
    }

    pub fn collect(values: impl ExactSizeIterator<Item = T>) -> Outcome<Self> {
        let mut output = Self::new(values.len())?;
        output
            .iter_mut()
            .zip(values)
            .for_each(|(slot, value)| *slot = value);
        Ok(output)
    }
}

/// A named list. extendr's `list!` takes longer than sweeping a hundred rows.
pub fn record<const N: usize>(fields: [(&CStr, Robj); N]) -> Robj {
    const LIST: u32 = 19;
    let names = fields.iter().map(|(name, _)| *name).chain([c""]);
    let names: Vec<_> = names.map(CStr::as_ptr).collect();
    // SAFETY: the names end with an empty one, as R requires, and the list has a slot for each.
    unsafe {
        let list = Robj::from_sexp(Rf_mkNamed(LIST, names.as_ptr()));
        for (index, (_, value)) in (0..).zip(&fields) {
            SET_VECTOR_ELT(list.get(), index, value.get());
        }
        list
    }
}

/// Indices as R counts them.
pub fn positions(indices: impl ExactSizeIterator<Item = usize>) -> Outcome<Output<i32>> {
    Output::collect(indices.map(|index| index as i32 + 1))
}

/// R reports a failed allocation by jumping over Rust's frames, which would
/// leak the sweep. Catching it costs more than a small call, where there is
/// little to leak.
fn allocate<T: Element>(mut len: usize) -> Option<Robj> {
    const SMALL: usize = 1 << 17;
    extern "C" fn body<T: Element>(len: *mut c_void) -> SEXP {
        // SAFETY: `allocate` passes a live `usize`, on R's thread.
        unsafe { Rf_allocVector(T::KIND, *len.cast::<usize>() as isize) }
    }
    let small = len < SMALL;
    let len = ptr::from_mut(&mut len).cast();
    // SAFETY: `body` owns nothing for a jump to skip, and `Robj` protects the result at once.
    let vector = unsafe {
        Robj::from_sexp(if small {
            body::<T>(len)
        } else {
            R_tryCatchError(body::<T>, len, None, ptr::null_mut())
        })
    };
    (!vector.is_null()).then_some(vector)
}

impl<T> Deref for Output<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: `vector` keeps the data alive, and R has not seen it yet.
        unsafe { self.data.as_ref() }
    }
}

impl<T> DerefMut for Output<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`.
        unsafe { self.data.as_mut() }
    }
}

impl<T> From<Output<T>> for Robj {
    fn from(output: Output<T>) -> Self {
        output.vector
    }
}
