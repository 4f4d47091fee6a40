//! cshogi's list of moves: an iterator with a length. It is written against Python's C interface,
//! since PyO3's entry into `__next__` would cost more than all the rest of a move.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use rsshogi_core::support::memory::prefetch;

use super::moves::INTS;
use crate::error::Result;
use crate::shared::new_reference;

/// The moves follow it in memory, as integers that live for good.
#[repr(C)]
struct MoveList {
    base: PyObject,
    next: usize,
    len: usize,
    moves: [*mut PyObject; 0],
}

/// Every list has room for so many, so that the memory of one can serve the next.
const USUAL: usize = 256;
/// Used only under the GIL.
static SPARE: AtomicPtr<MoveList> = AtomicPtr::new(ptr::null_mut());

unsafe extern "C" fn next(object: *mut PyObject) -> *mut PyObject {
    // SAFETY: Python holds the GIL and passes an object that `new` made, with `len` moves.
    unsafe {
        let list = object.cast::<MoveList>();
        let index = (*list).next;
        if index == (*list).len {
            return ptr::null_mut();
        }
        (*list).next = index + 1;
        new_reference((&raw const (*list).moves).cast::<*mut PyObject>().add(index).read())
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
        if (*object.cast::<MoveList>()).len <= USUAL && SPARE.load(Relaxed).is_null() {
            SPARE.store(object.cast(), Relaxed);
        } else {
            ffi::PyObject_Free(object.cast());
        }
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
    let size = size_of::<MoveList>() + moves.len().max(USUAL) * size_of::<*mut PyObject>();
    // SAFETY: the memory has room for the moves, and `PyObject_Init` reports a null. The object
    // is seen only once they are all written.
    unsafe {
        let mut list = SPARE.load(Relaxed);
        if list.is_null() || moves.len() > USUAL {
            list = ffi::PyObject_Malloc(size).cast();
        } else {
            SPARE.store(ptr::null_mut(), Relaxed);
        }
        let object =
            Bound::from_owned_ptr_or_err(py, ffi::PyObject_Init(list.cast(), class.cast()))?;
        ((*list).next, (*list).len) = (0, moves.len());
        let slots = (&raw mut (*list).moves).cast::<*mut PyObject>();
        // In a loop of their own, the waits for memory overlap. `next` would have them one by one.
        for (index, &bits) in moves.iter().enumerate() {
            let int = INTS.lend(py, bits)?;
            prefetch(int);
            slots.add(index).write(int);
        }
        Ok(object)
    }
}
