//! cshogi's list of moves: an iterator with a length. It is written against Python's C interface,
//! since PyO3's entry into `__next__` would cost more than all the rest of a move.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::ptr;

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use super::moves::{CAPTURE, INTS};
use crate::error::Result;

/// The moves follow it in memory.
#[repr(C)]
struct MoveList {
    base: PyObject,
    next: usize,
    len: usize,
    moves: [u32; 0],
}

unsafe extern "C" fn next(object: *mut PyObject) -> *mut PyObject {
    #[cold]
    extern "C" fn make(bits: u32) -> *mut PyObject {
        Python::attach(|py| match INTS.one(py, bits) {
            Ok(int) => int.into_ptr(),
            Err(failure) => {
                PyErr::from(failure).restore(py);
                ptr::null_mut()
            }
        })
    }
    // SAFETY: Python holds the GIL and passes an object that `new` made, with `len` moves.
    unsafe {
        let list = object.cast::<MoveList>();
        let index = (*list).next;
        if index == (*list).len {
            return ptr::null_mut();
        }
        (*list).next = index + 1;
        let bits = (&raw const (*list).moves).cast::<u32>().add(index).read();
        if bits >= CAPTURE {
            return ffi::PyLong_FromLong(bits as _);
        }
        INTS.find(Python::assume_attached(), bits).map_or_else(|| make(bits), Py::into_ptr)
    }
}

unsafe extern "C" fn length(object: *mut PyObject) -> isize {
    // SAFETY: Python passes an object that `new` made.
    unsafe { (*object.cast::<MoveList>()).len as isize }
}

unsafe extern "C" fn free(object: *mut PyObject) {
    // SAFETY: this undoes `new`, in which the object took a reference to its class.
    unsafe {
        let class = ffi::Py_TYPE(object);
        ffi::PyObject_Free(object.cast());
        ffi::Py_DECREF(class.cast());
    }
}

pub fn class(py: Python) -> PyResult<&'static Py<PyAny>> {
    static CLASS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    CLASS.get_or_try_init(py, || {
        let slot = |slot: c_int, pfunc: *mut c_void| ffi::PyType_Slot { slot, pfunc };
        let mut slots = [
            slot(ffi::Py_tp_iter, ffi::PyObject_SelfIter as _),
            slot(ffi::Py_tp_iternext, next as _),
            slot(ffi::Py_sq_length, length as _),
            slot(ffi::Py_tp_dealloc, free as _),
            slot(0, ptr::null_mut()),
        ];
        let mut spec = ffi::PyType_Spec {
            name: c"librsshogi.cshogi.MoveList".as_ptr(),
            basicsize: size_of::<MoveList>() as c_int,
            itemsize: 0,
            flags: (ffi::Py_TPFLAGS_DISALLOW_INSTANTIATION | ffi::Py_TPFLAGS_IMMUTABLETYPE) as _,
            slots: slots.as_mut_ptr(),
        };
        // SAFETY: each function has its slot's signature, and the name is static.
        unsafe {
            Bound::from_owned_ptr_or_err(py, ffi::PyType_FromSpec(&mut spec)).map(Bound::unbind)
        }
    })
}

#[inline]
pub fn new<'py>(py: Python<'py>, moves: &[u32]) -> Result<Bound<'py, PyAny>> {
    let class = class(py)?.as_ptr();
    // SAFETY: the memory has room for the moves, and `PyObject_Init` reports a null.
    unsafe {
        let memory = ffi::PyObject_Malloc(size_of::<MoveList>() + size_of_val(moves));
        let object =
            Bound::from_owned_ptr_or_err(py, ffi::PyObject_Init(memory.cast(), class.cast()))?;
        let list = memory.cast::<MoveList>();
        ((*list).next, (*list).len) = (0, moves.len());
        ptr::copy_nonoverlapping(moves.as_ptr(), (&raw mut (*list).moves).cast(), moves.len());
        Ok(object)
    }
}
