//! Reading R's vectors without copying them.

use std::borrow::Cow;
use std::ffi::CStr;

use extendr_api::prelude::*;
use extendr_api::SEXP;
use rocrs_core::memory;
use rocrs_core::sweep::MOST_ROWS;

use crate::failure::{Failure, Outcome};
use crate::ffi::{R_NaString, DATAPTR_RO, R_CHAR};

pub const NA_INTEGER: i32 = i32::MIN;

/// An atomic vector's elements.
pub enum Vector<'a> {
    Doubles(&'a [f64]),
    /// Integers, logicals or a factor's codes.
    Integers(&'a [i32]),
    Strings(&'a [Text]),
}

/// One of R's strings. R keeps one copy of each, so addresses compare them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Text(usize);

impl Text {
    /// `None` for `NA`. Only for R's thread.
    pub fn bytes(&self) -> Option<&[u8]> {
        let string = self.0 as SEXP;
        // SAFETY: a `Text` is only ever borrowed from a live character vector.
        unsafe { (string != R_NaString).then(|| CStr::from_ptr(R_CHAR(string)).to_bytes()) }
    }
}

impl<'a> Vector<'a> {
    pub fn new(vector: &'a Robj) -> Outcome<Self> {
        if vector.len() > MOST_ROWS {
            return Err(Failure::TooManyRows);
        }
        // SAFETY: each element type is the one that R stores for that vector type.
        unsafe {
            match vector.rtype() {
                Rtype::Doubles => Ok(Self::Doubles(elements(vector))),
                Rtype::Integers | Rtype::Logicals => Ok(Self::Integers(elements(vector))),
                Rtype::Strings => Ok(Self::Strings(elements(vector))),
                _ => Err(Failure::Damaged),
            }
        }
    }
}

/// # Safety
///
/// `T` must be the type of the vector's elements.
unsafe fn elements<T>(vector: &Robj) -> &[T] {
    match vector.len() {
        // The address of an empty vector's data may be anything.
        0 => &[],
        len => std::slice::from_raw_parts(DATAPTR_RO(vector.get()).cast(), len),
    }
}

/// A numeric vector as doubles, with NaN for `NA`.
pub fn numbers(vector: &Robj) -> Outcome<Cow<'_, [f64]>> {
    match Vector::new(vector)? {
        Vector::Doubles(values) => Ok(Cow::Borrowed(values)),
        Vector::Integers(values) => Ok(memory::collect(values.iter().map(|&i| widen(i)))?.into()),
        Vector::Strings(_) => Err(Failure::Damaged),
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

/// A single number that is not missing.
pub fn number(scalar: &Robj) -> Outcome<f64> {
    match *numbers(scalar)? {
        [value] if !value.is_nan() => Ok(value),
        _ => Err(Failure::Damaged),
    }
}

pub fn integers(vector: &Robj) -> Outcome<&[i32]> {
    match Vector::new(vector)? {
        Vector::Integers(values) => Ok(values),
        _ => Err(Failure::Damaged),
    }
}

pub fn text(scalar: &Robj) -> Outcome<&str> {
    scalar.as_str().ok_or(Failure::Damaged)
}

/// A named list. Absent fields are `NULL`, as in R.
pub struct Fields {
    fields: Vec<(&'static str, Robj)>,
    null: Robj,
}

impl Fields {
    pub fn new(list: &Robj) -> Outcome<Self> {
        let fields = match list.as_list() {
            Some(list) => list.iter().collect(),
            None if list.is_null() => Vec::new(),
            None => return Err(Failure::Damaged),
        };
        Ok(Self {
            fields,
            null: ().into(),
        })
    }

    /// The fields of each list in a list.
    pub fn each(lists: &Robj) -> Outcome<Vec<Self>> {
        let lists = lists.as_list().ok_or(Failure::Damaged)?;
        lists.values().map(|list| Self::new(&list)).collect()
    }

    pub fn get(&self, name: &str) -> &Robj {
        let field = self.fields.iter().find(|(own, _)| *own == name);
        field.map_or(&self.null, |(_, value)| value)
    }

    /// Reads a field that may be absent.
    pub fn optional<'a, T>(
        &'a self,
        name: &str,
        read: impl FnOnce(&'a Robj) -> Outcome<T>,
    ) -> Outcome<Option<T>> {
        let value = self.get(name);
        (!value.is_null()).then(|| read(value)).transpose()
    }

    pub fn number(&self, name: &str) -> Outcome<f64> {
        number(self.get(name))
    }

    pub fn flag(&self, name: &str) -> Outcome<bool> {
        Ok(self.optional(name, number)?.is_some_and(|flag| flag != 0.0))
    }

    pub fn text(&self, name: &str) -> Outcome<&str> {
        text(self.get(name))
    }
}
