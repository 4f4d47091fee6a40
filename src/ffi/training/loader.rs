//! The training loader
//!
//! A loader gives a dataset as shuffled batches of network inputs and targets, epoch after epoch. It
//! takes the dataset's filters, memory and threads, and needs the dataset no longer once it is open.
//! Its threads work ahead of the caller, and touch the caller's arrays only during a call. They end in
//! rsshogi_loader_free, and do not survive a fork. The batches do not depend on their number.
//!
//! A bad record is an error with its file and number, which every later call repeats until a seek.
//! With RSSHOGI_DATASET_SKIP_BAD it is counted instead.

use std::mem::MaybeUninit;

use crate::ffi::c_void;
use rsshogi_core::dataset::loader::{Arrays, Loader, Network, Place, Settings};
use rsshogi_core::support::{Result, Status};

use super::counts::count_of;
use super::dataset::rsshogi_dataset;
use super::features::{RSSHOGI_FEATURES_ENTERING_KING, RSSHOGI_HALFKP_MOVER_FIRST};
use super::labels::RSSHOGI_LABELS_COMPACT;
use crate::ffi::batch::optional;
use crate::ffi::boundary::{
    borrow, borrow_mut, check_apart, check_flags, extent, free_handle, guard_detail,
    guard_detail_into, guard_i64, guard_into, layout, new_handle, sized_options,
};
use crate::ffi::library::{rsshogi_error, rsshogi_status};

/// A dataset being read as batches.
pub struct rsshogi_loader(Loader);

/// Flag: give the positions in the order of the files, as for a test set.
pub const RSSHOGI_LOADER_IN_ORDER: u32 = 0x800;

/// A form of dlshogi's planes: floats, as rsshogi_hcpe_to_dlshogi writes them.
pub const RSSHOGI_PLANES_FLOATS: i32 = 0;
/// The same numbers as bytes.
pub const RSSHOGI_PLANES_BYTES: i32 = 1;
/// Bits, as rsshogi_hcpe_to_dlshogi_packed writes them.
pub const RSSHOGI_PLANES_BITS: i32 = 2;

/// The order of a loader, and its share of the data. Any field but `size` may be 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct rsshogi_loader_options {
    /// sizeof(rsshogi_loader_options).
    pub size: u32,
    /// RSSHOGI_LOADER_IN_ORDER. For dlshogi also RSSHOGI_FEATURES_ENTERING_KING and
    /// RSSHOGI_LABELS_COMPACT, and for NNUE RSSHOGI_HALFKP_MOVER_FIRST.
    pub flags: u32,
    /// With the files, filters, memory and rank, it decides the order of every epoch.
    pub seed: u64,
    /// Which share of the data to take, from 0. The shares have no record in common.
    pub rank: u32,
    /// How many shares there are.
    pub world_size: u32,
    /// The chance, from 0 to 1, that a position has left and right swapped.
    pub mirror: f64,
}
layout!(rsshogi_loader_options, 32, size: 0, flags: 4, seed: 8, rank: 16, world_size: 20, mirror: 24);

/// Where a loader stands, to be saved with a checkpoint. With all but `epoch` 0, it is the start of that epoch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_loader_place {
    /// From 0.
    pub epoch: u64,
    /// How many blocks of the files came before those that are being shuffled together.
    pub block: u64,
    /// How many positions of those have been given.
    pub row: u64,
    /// Tells a place of this loader from one of another.
    pub check: u64,
}
layout!(rsshogi_loader_place, 32, epoch: 0, block: 8, row: 16, check: 24);

unsafe fn open(
    dataset: *const rsshogi_dataset,
    options: *const rsshogi_loader_options,
    known_flags: u32,
    network: impl FnOnce(u32) -> Result<Network, Status>,
) -> Result<*mut rsshogi_loader> {
    // SAFETY: the contract.
    let (dataset, options) = unsafe { (borrow(dataset)?, sized_options(options)?) };
    let rsshogi_loader_options { flags, seed, rank, world_size, mirror, .. } = options;
    check_flags(flags, known_flags | RSSHOGI_LOADER_IN_ORDER)?;
    let seed = (flags & RSSHOGI_LOADER_IN_ORDER == 0).then_some(seed);
    let settings =
        Settings { network: network(flags)?, seed, rank, world: world_size.max(1), mirror };
    Ok(new_handle(rsshogi_loader(Loader::open(&dataset.feed, settings, &mut |_| Ok(()))?))?)
}

/// Opens a loader for dlshogi. A move's share of the policy goes with visits ^ (1 / `temperature`): 1 is
/// usual, and 0 gives it all to the most visited. `options` may be NULL. Opening reads the files of
/// games once, and unpacks compressed files and game records into a temporary file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_loader_open_dlshogi(
    dataset: *const rsshogi_dataset,
    temperature: f64,
    options: *const rsshogi_loader_options,
    out: *mut *mut rsshogi_loader,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let network = |flags| {
        let [entering_king, compact_labels] =
            [RSSHOGI_FEATURES_ENTERING_KING, RSSHOGI_LABELS_COMPACT].map(|flag| flags & flag != 0);
        Ok(Network::Dlshogi { entering_king, compact_labels, temperature })
    };
    let known = RSSHOGI_FEATURES_ENTERING_KING | RSSHOGI_LABELS_COMPACT;
    // SAFETY: the contract.
    unsafe { guard_detail_into(out, error, || open(dataset, options, known, network)) }
}

/// The same for an NNUE network of the feature set RSSHOGI_NNUE_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_loader_open_nnue(
    dataset: *const rsshogi_dataset,
    set: i32,
    options: *const rsshogi_loader_options,
    out: *mut *mut rsshogi_loader,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let network = |flags| {
        Ok(Network::Nnue {
            set: set.try_into()?,
            mover_first: flags & RSSHOGI_HALFKP_MOVER_FIRST != 0,
        })
    };
    // SAFETY: the contract.
    unsafe {
        guard_detail_into(out, error, || {
            open(dataset, options, RSSHOGI_HALFKP_MOVER_FIRST, network)
        })
    }
}

/// Ends the loader's threads and releases it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_loader_free(loader: *mut rsshogi_loader) {
    // SAFETY: the contract.
    unsafe { free_handle(loader) }
}

/// An array with a capacity, which must not be 0 if it is wanted.
unsafe fn wanted<'a, T>(
    array: *mut T,
    capacity: usize,
) -> Result<&'a mut [MaybeUninit<T>], Status> {
    if capacity == 0 && !array.is_null() {
        return Err(Status::BufferTooSmall);
    }
    // SAFETY: the contract.
    unsafe { optional(array, capacity) }
}

/// Fills the arrays for the next `count` positions, and returns how many that is: fewer only at the end of
/// an epoch. After that it returns 0 once, and then begins the next epoch.
///
/// Any array may be NULL, but the two of features only together. They have the form RSSHOGI_PLANES_*, and
/// their sizes are in bytes. `policy` has RSSHOGI_LABEL_COUNT floats for each position, or the compact
/// count. The last three have `count` entries, as in rsshogi_hcpe_to_dlshogi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_loader_next_dlshogi(
    loader: *mut rsshogi_loader,
    count: usize,
    form: i32,
    features1: *mut c_void,
    size1: usize,
    features2: *mut c_void,
    size2: usize,
    policy: *mut f32,
    policy_capacity: usize,
    labels: *mut i64,
    results: *mut f32,
    values: *mut f32,
    error: *mut rsshogi_error,
) -> i32 {
    let (first, second) = (features1.cast::<u8>(), features2.cast::<u8>());
    // SAFETY: the contract.
    let next = || unsafe {
        let loader = &mut borrow_mut(loader)?.0;
        let [a, b, c] =
            [extent(first, size1), extent(second, size2), extent(policy, policy_capacity)];
        check_apart([
            a,
            b,
            c,
            extent(labels, count),
            extent(results, count),
            extent(values, count),
        ])?;
        let mut arrays = Arrays {
            policy: wanted(policy, policy_capacity)?,
            labels: optional(labels, count)?,
            results: optional(results, count)?,
            values: optional(values, count)?,
            ..Arrays::default()
        };
        match form {
            _ if first.is_null() != second.is_null() => return Err(Status::Null.into()),
            RSSHOGI_PLANES_FLOATS => {
                arrays.floats1 = wanted(first.cast(), size1 / size_of::<f32>())?;
                arrays.floats2 = wanted(second.cast(), size2 / size_of::<f32>())?;
            }
            RSSHOGI_PLANES_BYTES => {
                (arrays.bytes1, arrays.bytes2) = (wanted(first, size1)?, wanted(second, size2)?)
            }
            RSSHOGI_PLANES_BITS => {
                (arrays.bits1, arrays.bits2) = (wanted(first, size1)?, wanted(second, size2)?)
            }
            _ => return Err(Status::Argument.into()),
        }
        loader.next(count.min(i32::MAX as usize), arrays)
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, next) }
}

/// The same for NNUE. `indices` and `buckets` are as in rsshogi_psv_to_nnue. The rest have `count` entries:
/// the mover's result, 1, 0.5 or 0; its score; its colour; and the move number, or 0 if that is not known.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_loader_next_nnue(
    loader: *mut rsshogi_loader,
    count: usize,
    indices: *mut i32,
    capacity: usize,
    buckets: *mut i32,
    results: *mut f32,
    scores: *mut f32,
    turns: *mut i32,
    move_numbers: *mut i32,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    let next = || unsafe {
        let loader = &mut borrow_mut(loader)?.0;
        let [a, b, c] = [buckets, turns, move_numbers].map(|array| extent(array, count));
        check_apart([
            a,
            b,
            c,
            extent(indices, capacity),
            extent(results, count),
            extent(scores, count),
        ])?;
        let arrays = Arrays {
            indices: wanted(indices, capacity)?,
            buckets: optional(buckets, count)?,
            results: optional(results, count)?,
            scores: optional(scores, count)?,
            turns: optional(turns, count)?,
            move_numbers: optional(move_numbers, count)?,
            ..Arrays::default()
        };
        loader.next(count.min(i32::MAX as usize), arrays)
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, next) }
}

/// Writes the place after the last batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_loader_tell(
    loader: *const rsshogi_loader,
    out: *mut rsshogi_loader_place,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(loader, out, |loader| {
            let Place { epoch, block, row, check } = loader.0.place();
            Ok(rsshogi_loader_place { epoch, block, row, check })
        })
    }
}

/// Goes to a place, at the cost of reading what is shuffled there. It refuses one that was saved with
/// another seed, rank, memory, filter or size of file. The threads and the size of a batch may differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_loader_seek(
    loader: *mut rsshogi_loader,
    place: *const rsshogi_loader_place,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            let (loader, &rsshogi_loader_place { epoch, block, row, check }) =
                (borrow_mut(loader)?, borrow(place)?);
            loader.0.seek(Place { epoch, block, row, check })
        })
    }
}

/// An RSSHOGI_COUNT_* so far. It is exact at the end of an epoch, and goes on through the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_loader_count(loader: *const rsshogi_loader, what: i32) -> i64 {
    // SAFETY: the contract.
    guard_i64(|| count_of(&unsafe { borrow(loader) }?.0.tally(), &[], what))
}
