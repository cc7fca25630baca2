//! The parts of R's C API that extendr does not offer in the form needed.

// `SEXP` is a pointer to an opaque struct, which this lint mistrusts.
#![allow(improper_ctypes)]

use std::ffi::{c_char, c_void};

use extendr_api::SEXP;

extern "C" {
    pub static R_NaString: SEXP;

    /// extendr's slices ask for a writable pointer, which makes ALTREP wrappers copy.
    pub fn DATAPTR_RO(vector: SEXP) -> *const c_void;
    pub fn INTEGER(vector: SEXP) -> *mut i32;
    pub fn REAL(vector: SEXP) -> *mut f64;
    pub fn R_CHAR(string: SEXP) -> *const c_char;
    pub fn Rf_allocVector(kind: u32, len: isize) -> SEXP;
    pub fn Rf_GetOption1(name: SEXP) -> SEXP;
    pub fn Rf_mkNamed(kind: u32, names: *const *const c_char) -> SEXP;
    pub fn SET_VECTOR_ELT(list: SEXP, index: isize, value: SEXP) -> SEXP;
    pub fn GetRNGstate();
    pub fn PutRNGstate();
    pub fn unif_rand() -> f64;
    pub fn R_unif_index(n: f64) -> f64;
    pub fn R_tryCatchError(
        body: extern "C" fn(*mut c_void) -> SEXP,
        body_data: *mut c_void,
        handler: Option<extern "C" fn(SEXP, *mut c_void) -> SEXP>,
        handler_data: *mut c_void,
    ) -> SEXP;
}
