//! Reading R's values without copying them.

use std::borrow::Cow;
use std::ffi::CStr;

use extendr_api::prelude::*;
use extendr_ffi::{
    R_NaString, R_NamesSymbol, R_NilValue, Rf_getAttrib, Rf_install, ALTREP, DATAPTR_OR_NULL,
    DATAPTR_RO, R_CHAR, SEXP, SEXPTYPE, TYPEOF, VECTOR_ELT, XLENGTH,
};
use rocrs_core::memory;
use rocrs_core::sweep::MOST_ROWS;

use super::ffi::{Rf_GetOption1, Rf_isFactor, Rf_isVectorAtomic};
use super::{Failure, Outcome, Session};

pub const NA_INTEGER: i32 = i32::MIN;

/// An argument, or a part of one, which the argument keeps alive.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    sexp: SEXP,
    session: &'a Session,
}

/// An atomic vector's elements.
#[derive(Clone, Copy)]
pub enum Vector<'a> {
    Doubles(&'a [f64]),
    /// Integers, logicals or a factor's codes.
    Integers(&'a [i32]),
    Bytes(&'a [u8]),
    Strings(Strings<'a>),
}

/// A character vector. Its text can be read only on R's thread, as pointers are not `Sync`.
#[derive(Clone, Copy)]
pub struct Strings<'a>(&'a [SEXP]);

impl<'a> Strings<'a> {
    /// R keeps one copy of each string, so any thread can compare them by their addresses.
    pub fn addresses(self) -> &'a [usize] {
        // SAFETY: a pointer has the size and alignment of a `usize`.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len()) }
    }

    /// `None` for `NA`.
    pub fn get(self, index: usize) -> Option<&'a [u8]> {
        let string = self.0[index];
        // SAFETY: only `Value::vector` makes `Strings`, from a live character vector.
        unsafe { (string != R_NaString).then(|| CStr::from_ptr(R_CHAR(string)).to_bytes()) }
    }

    pub fn iter(self) -> impl ExactSizeIterator<Item = Option<&'a [u8]>> {
        (0..self.0.len()).map(move |index| self.get(index))
    }
}

impl Session {
    pub fn read<'a>(&'a self, argument: &'a Robj) -> Value<'a> {
        // SAFETY: the `Robj` protects it for `'a`.
        let sexp = unsafe { argument.get() };
        Value {
            sexp,
            session: self,
        }
    }

    pub(super) fn option(&self, name: &CStr) -> Outcome<Value<'_>> {
        // SAFETY: guarded, and kept until the call ends.
        let sexp = self.guard(|| unsafe { self.keep(Rf_GetOption1(Rf_install(name.as_ptr()))) })?;
        Ok(Value {
            sexp,
            session: self,
        })
    }
}

impl<'a> Value<'a> {
    fn kind(self) -> SEXPTYPE {
        // SAFETY: the object is live.
        unsafe { TYPEOF(self.sexp) }
    }

    pub fn is_null(self) -> bool {
        self.kind() == SEXPTYPE::NILSXP
    }

    pub(super) fn sexp(self) -> SEXP {
        self.sexp
    }

    pub fn is_atomic(self) -> bool {
        // SAFETY: the object is live.
        unsafe { Rf_isVectorAtomic(self.sexp) != 0 }
    }

    pub fn is_logical(self) -> bool {
        self.kind() == SEXPTYPE::LGLSXP
    }

    pub fn is_numeric(self) -> bool {
        // SAFETY: the object is live.
        let is_factor = unsafe { Rf_isFactor(self.sexp) != 0 };
        matches!(self.kind(), SEXPTYPE::REALSXP | SEXPTYPE::INTSXP) && !is_factor
    }

    /// The length of an atomic vector, and zero for anything else.
    pub fn size(self) -> usize {
        if !self.is_atomic() {
            return 0;
        }
        // SAFETY: it is a live vector.
        unsafe { XLENGTH(self.sexp) as usize }
    }

    /// An attribute that is stored as it is read, as all are but names and row names.
    pub fn attribute(self, name: &CStr) -> Outcome<Self> {
        // SAFETY: guarded, and the value keeps its attribute alive.
        let attribute = || unsafe { Rf_getAttrib(self.sexp, Rf_install(name.as_ptr())) };
        let sexp = self.session.guard(attribute)?;
        Ok(Self { sexp, ..self })
    }

    /// Reads a value that may be `NULL`.
    pub fn optional<T>(self, read: impl FnOnce(Self) -> Outcome<T>) -> Outcome<Option<T>> {
        (!self.is_null()).then(|| read(self)).transpose()
    }

    pub fn vector(self) -> Outcome<Vector<'a>> {
        // SAFETY: each element type is the one that R stores for that vector type.
        unsafe {
            match self.kind() {
                SEXPTYPE::REALSXP => self.elements().map(Vector::Doubles),
                SEXPTYPE::INTSXP | SEXPTYPE::LGLSXP => self.elements().map(Vector::Integers),
                SEXPTYPE::RAWSXP => self.elements().map(Vector::Bytes),
                SEXPTYPE::STRSXP => self
                    .elements()
                    .map(|strings| Vector::Strings(Strings(strings))),
                _ => Err(Failure::Damaged),
            }
        }
    }

    /// extendr's slices ask for a writable pointer, which makes ALTREP wrappers copy.
    ///
    /// # Safety
    ///
    /// The value must be a vector of `T`.
    unsafe fn elements<T>(self) -> Outcome<&'a [T]> {
        let len = XLENGTH(self.sexp) as usize;
        if len > MOST_ROWS {
            return Err(Failure::TooManyRows);
        } else if len == 0 {
            // The address of an empty vector's data may be anything.
            return Ok(&[]);
        }
        let data = std::cell::Cell::new(DATAPTR_OR_NULL(self.sexp));
        if data.get().is_null() {
            // An ALTREP vector, such as `1:n`, must first be given its elements.
            let expand = || data.set(DATAPTR_RO(self.sexp));
            self.session.attempt(Failure::OutOfMemory, expand)?;
        }
        Ok(std::slice::from_raw_parts(data.get().cast(), len))
    }

    pub fn doubles(self) -> Outcome<&'a [f64]> {
        match self.vector()? {
            Vector::Doubles(values) => Ok(values),
            _ => Err(Failure::Damaged),
        }
    }

    pub fn integers(self) -> Outcome<&'a [i32]> {
        match self.vector()? {
            Vector::Integers(values) => Ok(values),
            _ => Err(Failure::Damaged),
        }
    }

    pub fn bytes(self) -> Outcome<&'a [u8]> {
        match self.vector()? {
            Vector::Bytes(values) => Ok(values),
            _ => Err(Failure::Damaged),
        }
    }

    pub fn strings(self) -> Outcome<Strings<'a>> {
        match self.vector()? {
            Vector::Strings(values) => Ok(values),
            _ => Err(Failure::Damaged),
        }
    }

    /// A numeric vector as doubles, with NaN for `NA`.
    pub fn numbers(self) -> Outcome<Cow<'a, [f64]>> {
        match self.vector()? {
            Vector::Doubles(values) => Ok(Cow::Borrowed(values)),
            Vector::Integers(values) => {
                Ok(memory::collect(values.iter().map(|&i| widen(i)))?.into())
            }
            _ => Err(Failure::Damaged),
        }
    }

    /// A single number that is not missing.
    pub fn number(self) -> Outcome<f64> {
        match *self.numbers()? {
            [value] if !value.is_nan() => Ok(value),
            _ => Err(Failure::Damaged),
        }
    }

    pub fn flag(self) -> Outcome<bool> {
        Ok(self.number()? != 0.0)
    }

    /// What each string of a character vector stands for, among some named `choices`.
    pub fn choices<T: Copy>(self, choices: &[(&str, T)]) -> Outcome<Vec<T>> {
        memory::try_collect(self.strings()?.iter().map(|name| {
            let found = choices.iter().find(|(own, _)| Some(own.as_bytes()) == name);
            found.map(|&(_, choice)| choice).ok_or(Failure::Unknown)
        }))
    }

    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Outcome<T> {
        match *self.choices(choices)? {
            [choice] => Ok(choice),
            _ => Err(Failure::Damaged),
        }
    }

    /// The elements of a list. `NULL` has none.
    pub fn items(self) -> Outcome<impl ExactSizeIterator<Item = Outcome<Self>>> {
        let len = match self.kind() {
            // SAFETY: it is a live list.
            SEXPTYPE::VECSXP => unsafe { XLENGTH(self.sexp) },
            SEXPTYPE::NILSXP => 0,
            _ => return Err(Failure::Damaged),
        };
        Ok((0..len as usize).map(move |index| self.item(index as isize)))
    }

    /// An ALTREP list runs its own code for each element, which may allocate it afresh, or jump.
    fn item(self, index: isize) -> Outcome<Self> {
        // SAFETY: `items` keeps the index within the list, and what may jump is guarded.
        let sexp = unsafe {
            if ALTREP(self.sexp) == 0 {
                VECTOR_ELT(self.sexp, index)
            } else {
                let element = || self.session.keep(VECTOR_ELT(self.sexp, index));
                self.session.guard(element)?
            }
        };
        Ok(Self { sexp, ..self })
    }

    /// Reads each element of a list.
    pub fn each<T>(self, mut read: impl FnMut(Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        memory::try_collect(self.items()?.map(|item| read(item?)))
    }

    /// A list's fields, in the order of their `names`. An absent one is `NULL`, and
    /// one of any other name is a failure.
    pub fn fields<const N: usize>(self, names: [&str; N]) -> Outcome<[Self; N]> {
        self.sort_fields(names, Err(Failure::Unknown))
    }

    /// The same for a list that may have other fields too.
    pub fn find<const N: usize>(self, names: [&str; N]) -> Outcome<[Self; N]> {
        self.sort_fields(names, Ok(()))
            .map_err(|failure| match failure {
                Failure::Unknown => Failure::Damaged,
                other => other,
            })
    }

    fn sort_fields<const N: usize>(
        self,
        names: [&str; N],
        other: Outcome<()>,
    ) -> Outcome<[Self; N]> {
        let items = self.items()?;
        // SAFETY: R sets `R_NilValue` once. A list's names are stored, so getting them cannot jump.
        let [null, given] = unsafe { [R_NilValue, Rf_getAttrib(self.sexp, R_NamesSymbol)] }
            .map(|sexp| Self { sexp, ..self });
        let mut fields = [null; N];
        if items.len() > 0 {
            let given = given.strings().map_err(|_| Failure::Unknown)?;
            for (item, name) in items.zip(given.iter()) {
                match names.iter().position(|own| Some(own.as_bytes()) == name) {
                    Some(place) => fields[place] = item?,
                    None => other?,
                }
            }
        }
        Ok(fields)
    }
}

#[inline]
pub fn widen(integer: i32) -> f64 {
    if integer == NA_INTEGER {
        f64::NAN
    } else {
        integer.into()
    }
}

/// R reads a NaN as `NA` if its low word is 1954.
pub fn nan_to_na(value: f64) -> f64 {
    if value.is_nan() {
        f64::from_bits(0x7FF8_0000_0000_07A2)
    } else {
        value
    }
}
