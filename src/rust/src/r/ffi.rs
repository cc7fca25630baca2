//! The declarations that extendr-ffi lacks.

// `SEXP` is a pointer to an opaque struct, which this lint mistrusts.
#![allow(improper_ctypes)]

use std::ffi::{c_int, c_void};

use extendr_ffi::SEXP;

pub type Body = extern "C" fn(*mut c_void) -> SEXP;

extern "C" {
    /// In `guard.c`.
    pub fn rocrs_guard(body: Body, data: *mut c_void, jump: SEXP) -> SEXP;
    pub fn R_ContinueUnwind(jump: SEXP) -> !;
    pub fn R_tryCatchError(
        body: Body,
        body_data: *mut c_void,
        handler: Option<extern "C" fn(SEXP, *mut c_void) -> SEXP>,
        handler_data: *mut c_void,
    ) -> SEXP;
    pub fn Rf_GetOption1(name: SEXP) -> SEXP;
    pub fn Rf_isFactor(value: SEXP) -> c_int;
    pub fn Rf_isVectorAtomic(value: SEXP) -> c_int;
    pub fn Rf_ScalarLogical(value: c_int) -> SEXP;
    pub fn unif_rand() -> f64;
}
