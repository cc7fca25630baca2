//! R's values, allocated on R's thread and filled in place by any.

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

use extendr_ffi::{
    cetype_t, R_DimSymbol, R_NamesSymbol, R_NilValue, Rf_allocVector, Rf_mkCharLenCE, Rf_setAttrib,
    INTEGER, RAW, REAL, SET_STRING_ELT, SET_VECTOR_ELT, SEXP, SEXPTYPE,
};
use rocrs_core::sweep::MOST_ROWS;
use rocrs_core::{memory, parallel};

use super::ffi::Rf_ScalarLogical;
use super::{Failure, Outcome, Session, Value};

/// A finished value, which its session protects.
#[derive(Clone, Copy)]
pub struct Made<'r>(SEXP, PhantomData<&'r Session>);

impl Made<'_> {
    pub(super) fn sexp(self) -> SEXP {
        self.0
    }
}

/// A value that was read can go back as it is, since R keeps the arguments until the call returns.
impl From<Value<'_>> for Made<'_> {
    fn from(value: Value<'_>) -> Self {
        Self(value.sexp(), PhantomData)
    }
}

/// The element of an atomic vector.
///
/// # Safety
///
/// `DATA` must give the elements of a vector of type `KIND`.
pub unsafe trait Element: Copy + Default + Send + Sync + 'static {
    const KIND: SEXPTYPE;
    const DATA: unsafe extern "C" fn(SEXP) -> *mut Self;
}

// SAFETY: R's own pairing, as are the two below.
unsafe impl Element for f64 {
    const KIND: SEXPTYPE = SEXPTYPE::REALSXP;
    const DATA: unsafe extern "C" fn(SEXP) -> *mut Self = REAL;
}

// SAFETY: as above.
unsafe impl Element for i32 {
    const KIND: SEXPTYPE = SEXPTYPE::INTSXP;
    const DATA: unsafe extern "C" fn(SEXP) -> *mut Self = INTEGER;
}

// SAFETY: as above.
unsafe impl Element for u8 {
    const KIND: SEXPTYPE = SEXPTYPE::RAWSXP;
    const DATA: unsafe extern "C" fn(SEXP) -> *mut Self = RAW;
}

/// A new vector that R has not seen. Making it [`Made`] gives up the right to write it.
pub struct Output<'r, T> {
    vector: Made<'r>,
    elements: &'r mut [T],
}

impl Session {
    fn allocate(&self, kind: SEXPTYPE, len: usize) -> Outcome<Made<'_>> {
        // Only a request this large is worth the time that wording its failure takes.
        const LARGE: usize = 1 << 17;
        if len > MOST_ROWS {
            return Err(Failure::TooManyRows);
        }
        // SAFETY: both uses are guarded, and `keep` protects the vector at once.
        let allocate = || unsafe { self.keep(Rf_allocVector(kind, len as isize)) };
        if len < LARGE {
            return Ok(Made(self.guard(allocate)?, PhantomData));
        }
        let vector = std::cell::Cell::new(self.null().0);
        self.attempt(Failure::OutOfMemory, || vector.set(allocate()))?;
        Ok(Made(vector.get(), PhantomData))
    }

    /// A vector of zeros.
    pub fn output<T: Element>(&self, len: usize) -> Outcome<Output<'_, T>> {
        let vector = self.allocate(T::KIND, len)?;
        if len == 0 {
            // The address of an empty vector's data may be anything.
            return Ok(Output {
                vector,
                elements: &mut [],
            });
        }
        // SAFETY: the vector is new, of `T`'s type and of this length.
        let blank: &mut [MaybeUninit<T>] =
            unsafe { std::slice::from_raw_parts_mut(T::DATA(vector.0).cast(), len) };
        memory::prefer_huge_pages(blank);
        let chunks = blank.chunks_mut(parallel::CHUNK);
        let clear = |chunk: &mut [MaybeUninit<T>]| chunk.fill(MaybeUninit::new(T::default()));
        self.run(size_of::<T>() * len / 32, || {
            parallel::for_each(chunks, clear)
        })?;
        // SAFETY: every element has just been written.
        let elements = unsafe { std::slice::from_raw_parts_mut(blank.as_mut_ptr().cast(), len) };
        Ok(Output { vector, elements })
    }

    pub fn collect<T: Element>(
        &self,
        values: impl ExactSizeIterator<Item = T>,
    ) -> Outcome<Made<'_>> {
        let mut output = self.output(values.len())?;
        output
            .iter_mut()
            .zip(values)
            .for_each(|(slot, value)| *slot = value);
        Ok(output.into())
    }

    pub fn scalar(&self, value: impl Element) -> Outcome<Made<'_>> {
        self.collect(std::iter::once(value))
    }

    /// Indices as R counts them.
    pub fn positions(&self, indices: impl ExactSizeIterator<Item = usize>) -> Outcome<Made<'_>> {
        self.collect(indices.map(|index| index as i32 + 1))
    }

    pub fn null(&self) -> Made<'_> {
        // SAFETY: R sets this once, before it loads any package.
        Made(unsafe { R_NilValue }, PhantomData)
    }

    pub fn flag(&self, value: bool) -> Made<'_> {
        // SAFETY: R returns one of its constants, and allocates nothing.
        Made(unsafe { Rf_ScalarLogical(value.into()) }, PhantomData)
    }

    pub fn strings(
        &self,
        texts: impl ExactSizeIterator<Item = Outcome<impl AsRef<str>>>,
    ) -> Outcome<Made<'_>> {
        let len = texts.len();
        let strings = self.allocate(SEXPTYPE::STRSXP, len)?;
        for (index, text) in (0..len as isize).zip(texts) {
            let text = text?;
            let (start, bytes) = (text.as_ref().as_ptr().cast(), text.as_ref().len());
            let bytes = i32::try_from(bytes).map_err(|_| Failure::TooManyRows)?;
            // SAFETY: guarded, and the index is within the vector.
            self.guard(|| unsafe {
                SET_STRING_ELT(
                    strings.0,
                    index,
                    Rf_mkCharLenCE(start, bytes, cetype_t::CE_UTF8),
                );
                strings.0
            })?;
        }
        Ok(strings)
    }

    pub fn list<'r>(
        &'r self,
        items: impl ExactSizeIterator<Item = Outcome<Made<'r>>>,
    ) -> Outcome<Made<'r>> {
        let len = items.len();
        let list = self.allocate(SEXPTYPE::VECSXP, len)?;
        for (index, item) in (0..len as isize).zip(items) {
            // SAFETY: the index is within the list.
            unsafe { SET_VECTOR_ELT(list.0, index, item?.0) };
        }
        Ok(list)
    }

    /// A named list.
    pub fn record<'r>(&'r self, fields: &[(&str, Made<'r>)]) -> Outcome<Made<'r>> {
        let names = self.strings(fields.iter().map(|field| Ok(field.0)))?;
        let list = self.list(fields.iter().map(|field| Ok(field.1)))?;
        // SAFETY: guarded.
        self.guard(|| unsafe { Rf_setAttrib(list.0, R_NamesSymbol, names.0) })?;
        Ok(list)
    }

    /// Shaped here, because R would copy the values to do it.
    pub fn matrix<'r>(&'r self, values: Output<'r, f64>, rows: usize) -> Outcome<Made<'r>> {
        let shape = self.collect([rows as i32, (values.len() / rows) as i32].into_iter())?;
        let matrix = values.vector;
        // SAFETY: guarded.
        self.guard(|| unsafe { Rf_setAttrib(matrix.0, R_DimSymbol, shape.0) })?;
        Ok(matrix)
    }
}

impl<T> Deref for Output<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.elements
    }
}

impl<T> DerefMut for Output<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        self.elements
    }
}

impl<'r, T> From<Output<'r, T>> for Made<'r> {
    fn from(output: Output<'r, T>) -> Self {
        output.vector
    }
}
