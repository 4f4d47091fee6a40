//! Moves are immutable, so each is made once as a Python object and then shared. Making the objects
//! would take ten times as long as generating the moves.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::marker::PhantomData;
use std::ptr;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::error::Result;

/// # Safety
/// The object is alive, and the GIL is held.
#[inline(always)]
pub unsafe fn new_reference(object: *mut ffi::PyObject) -> *mut ffi::PyObject {
    // SAFETY: in the stable ABI an object of two words starts with its count, which the headers of
    // Python 3.10 raise in place. PyO3 would call out.
    unsafe {
        if size_of::<ffi::PyObject>() == size_of::<[usize; 2]>() {
            *object.cast::<isize>() += 1;
        } else {
            ffi::Py_INCREF(object);
        }
    }
    object
}

pub trait Make {
    fn make(py: Python, bits: u32) -> PyResult<Py<PyAny>>;
}

/// The objects made so far for bits below `N`, each kept for good. Few pages of it are ever touched.
/// A smaller table, in which moves could meet, measured slower.
pub struct Shared<T, const N: usize>([Cell<*mut ffi::PyObject>; N], PhantomData<T>);

// SAFETY: every method needs the GIL, which the module declares that it uses.
unsafe impl<T, const N: usize> Sync for Shared<T, N> {}

impl<T: Make, const N: usize> Shared<T, N> {
    pub const fn new() -> Self {
        Self([const { Cell::new(ptr::null_mut()) }; N], PhantomData)
    }

    /// The object, without a reference of its own. `bits` is below `N`.
    #[inline(always)]
    pub fn lend(&self, py: Python, bits: u32) -> Result<*mut ffi::PyObject> {
        let slot = &self.0[bits as usize];
        if slot.get().is_null() {
            self.fill(py, bits)?;
        }
        Ok(slot.get())
    }

    #[cold]
    fn fill(&self, py: Python, bits: u32) -> Result<Py<PyAny>> {
        let object = T::make(py, bits)?;
        if let Some(slot) = self.0.get(bits as usize) {
            slot.set(object.clone_ref(py).into_ptr());
        }
        Ok(object)
    }

    #[inline(always)]
    pub fn one(&self, py: Python, bits: u32) -> Result<Py<PyAny>> {
        let object = self.0.get(bits as usize).map_or(ptr::null_mut(), Cell::get);
        if object.is_null() {
            return self.fill(py, bits);
        }
        // SAFETY: the slot keeps the object alive.
        Ok(unsafe { Bound::from_owned_ptr(py, new_reference(object)).unbind() })
    }

    #[inline(always)]
    pub fn list<'py, M: Copy>(
        &self,
        py: Python<'py>,
        moves: &[M],
        bits: impl Fn(M) -> u32,
    ) -> Result<Bound<'py, PyList>> {
        // SAFETY: it returns a new list or null. The list is filled below, or dropped unseen.
        let list = unsafe {
            Bound::from_owned_ptr_or_err(py, ffi::PyList_New(moves.len() as isize))?
                .cast_into_unchecked()
        };
        for (index, &mv) in moves.iter().enumerate() {
            let object = self.one(py, bits(mv))?;
            // SAFETY: the index is within the list, which takes over the reference.
            unsafe { ffi::PyList_SetItem(list.as_ptr(), index as isize, object.into_ptr()) };
        }
        Ok(list)
    }
}
