//! Every look at NumPy's memory. The caller's arrays are touched only under the GIL.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;
use std::{ptr, slice};

use numpy::npyffi::{NPY_ARRAY_WRITEABLE, NPY_TYPES};
use numpy::{Element, PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::error::Result;

pub type Array<'py> = Bound<'py, PyUntypedArray>;

fn data(array: &Array) -> *mut u8 {
    // SAFETY: the object is a live array.
    unsafe { (*array.as_array_ptr()).fields.data.cast() }
}

#[cold]
fn unfit<T>(array: &Array, wanted: std::fmt::Arguments) -> Result<T> {
    let (shape, strides, dtype) = (array.shape(), array.strides(), array.dtype());
    let message =
        format!("expected {wanted}, not {dtype} of shape {shape:?} and strides {strides:?}");
    Err(PyValueError::new_err(message).into())
}

fn check_writable(array: &Array) -> Result<()> {
    // SAFETY: the object is a live array.
    if unsafe { (*array.as_array_ptr()).fields.flags } & NPY_ARRAY_WRITEABLE == 0 {
        return Err(PyValueError::new_err("the array is read-only").into());
    }
    Ok(())
}

/// The start of an array whose first `size` bytes lie together, such as `records["hcp"]`.
#[inline]
fn leading_bytes(array: &Array, size: usize) -> Result<*mut u8> {
    let dtype = array.dtype();
    let item = dtype.itemsize();
    let is_raw = match dtype.kind() {
        b'u' | b'i' => item == 1,
        b'V' | b'S' => !dtype.has_object(),
        _ => false,
    };
    let mut together = item;
    for (&length, &stride) in array.shape().iter().zip(array.strides()).rev() {
        if length != 1 && stride != together as isize {
            break;
        }
        together *= length;
    }
    if is_raw && together >= size && !array.is_empty() {
        return Ok(data(array));
    }
    unfit(array, format_args!("records or uint8 with {size} bytes in a row"))
}

/// An array, or the view of one of its records.
#[inline]
fn as_array<'py>(object: &Bound<'py, PyAny>) -> Result<Array<'py>> {
    if let Ok(array) = object.cast::<PyUntypedArray>() {
        return Ok(array.clone());
    }
    let numpy = object.py().import("numpy")?;
    if !object.is_instance(&numpy.getattr("void")?)? {
        let name = object.get_type().name()?;
        return Err(PyTypeError::new_err(format!("expected a NumPy array, not {name}")).into());
    }
    Ok(numpy.call_method1("asarray", (object,))?.cast_into().map_err(PyErr::from)?)
}

/// The first bytes of an array or of `bytes`.
#[inline]
pub fn read_bytes<const N: usize>(object: &Bound<PyAny>) -> Result<[u8; N]> {
    if let Ok(bytes) = object.cast_exact::<PyBytes>() {
        let bytes = bytes.as_bytes();
        let short = || PyValueError::new_err(format!("expected {N} bytes, not {}", bytes.len()));
        return Ok(*bytes.first_chunk().ok_or_else(short)?);
    }
    let array = as_array(object)?;
    // SAFETY: that many bytes are there, and they need no alignment.
    leading_bytes(&array, N).map(|start| unsafe { start.cast::<[u8; N]>().read() })
}

/// Overwrites the first bytes of an array.
#[inline]
pub fn write_bytes(object: &Bound<PyAny>, bytes: &[u8]) -> Result<()> {
    let array = as_array(object)?;
    let start = leading_bytes(&array, bytes.len())?;
    check_writable(&array)?;
    // SAFETY: that many bytes are there, writable and no references to objects.
    unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), start, bytes.len()) };
    Ok(())
}

/// Lends `fill` the first floats of each array. It must not call Python.
pub fn write_floats<const N: usize, T>(
    arrays: [(&Array, usize); N],
    fill: impl FnOnce([&mut [MaybeUninit<f32>]; N]) -> T,
) -> Result<T> {
    let span = |(array, count): (&Array, usize)| data(array).addr()..data(array).addr() + 4 * count;
    for (index, &(array, count)) in arrays.iter().enumerate() {
        let dtype = array.dtype();
        let is_float =
            dtype.num() == NPY_TYPES::NPY_FLOAT as i32 && dtype.is_native_byteorder() == Some(true);
        if !(is_float && array.is_c_contiguous() && array.is_aligned() && array.len() >= count) {
            return unfit(array, format_args!("{count} contiguous and aligned float32"));
        }
        check_writable(array)?;
        let ours = span((array, count));
        if arrays[..index]
            .iter()
            .map(|&other| span(other))
            .any(|other| other.start < ours.end && ours.start < other.end)
        {
            return Err(PyValueError::new_err("the arrays overlap").into());
        }
    }
    // SAFETY: each has that many aligned and writable floats, apart from the others.
    Ok(fill(
        arrays
            .map(|(array, count)| unsafe { slice::from_raw_parts_mut(data(array).cast(), count) }),
    ))
}

/// Shows `take` the bytes of some items of a vector, however far apart they lie.
pub fn read_items<const N: usize>(
    array: &Array,
    range: std::ops::Range<usize>,
    mut take: impl FnMut([u8; N]),
) -> Result<()> {
    let (dtype, start) = (array.dtype(), data(array));
    // Asked each time, since another thread may have reshaped it.
    let (&[length], &[stride]) = (array.shape(), array.strides()) else {
        return unfit(array, format_args!("one dimension"));
    };
    if dtype.itemsize() != N || range.end > length {
        return unfit(array, format_args!("{} records of {N} bytes", range.end));
    }
    for index in range {
        // SAFETY: the index is that of an item, and bytes need no alignment.
        take(unsafe { start.offset(index as isize * stride).cast::<[u8; N]>().read() });
    }
    Ok(())
}

/// A new array that no Python code has seen, so it can be filled without the GIL.
pub struct Fresh<'py, T> {
    array: Array<'py>,
    items: *mut [MaybeUninit<T>],
}

impl<'py, T> Fresh<'py, T> {
    /// Of numbers.
    pub fn new(py: Python<'py>, shape: &[usize]) -> Result<Self>
    where
        T: Element,
    {
        Self::with_dtype(shape, T::get_dtype(py).as_any())
    }

    /// Of records, whose `dtype` holds no objects.
    pub fn with_dtype(shape: &[usize], dtype: &Bound<'py, PyAny>) -> Result<Self> {
        // NumPy's own memory fails with an exception, and asks for huge pages.
        let array = dtype.py().import("numpy")?.call_method1("empty", (shape, dtype))?;
        let array: Array = array.cast_into().map_err(PyErr::from)?;
        let (start, dtype) = (data(&array).cast::<MaybeUninit<T>>(), array.dtype());
        if dtype.itemsize() != size_of::<T>() || dtype.has_object() || !start.is_aligned() {
            return unfit(&array, format_args!("items of {} bytes", size_of::<T>()));
        }
        Ok(Self { items: ptr::slice_from_raw_parts_mut(start, array.len()), array })
    }

    pub fn items(&mut self) -> &mut [MaybeUninit<T>] {
        // SAFETY: the memory is the array's, and nothing else refers to it.
        unsafe { &mut *self.items }
    }

    pub fn finish(self) -> Array<'py> {
        self.array
    }
}
