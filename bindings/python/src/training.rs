//! Whole arrays of PSV or HCPE records. `librsshogi.training` has checked their dtypes.

use std::mem::MaybeUninit;
use std::ops::Range;

use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyList;
use rsshogi_core::board::Board;
use rsshogi_core::notation::sfen;
use rsshogi_core::support::Status;
use rsshogi_core::training::batch::{Batch, Checks};
use rsshogi_core::training::features::{DlshogiTargets, Features};
use rsshogi_core::training::nnue::FeatureSet;
use rsshogi_core::training::{Hcpe, Psv, Sample, Symmetry};

use crate::arrays::{Array, Fresh, read_items};
use crate::error::{Context, Result, numbered};

/// The records between two looks for Ctrl-C.
const CHUNK: usize = 1 << 14;

type Done = std::result::Result<(), Status>;

/// Gives `work` copies of the records, a chunk at a time and without the GIL, and names a bad one.
fn in_chunks<S: Sample, const N: usize, Work: FnMut(Range<usize>, Batch<S>) -> Done + Send>(
    records: &Array,
    count: usize,
    mut work: Work,
) -> Result<()> {
    let (py, mut source) = (records.py(), Vec::with_capacity(count.min(CHUNK)));
    for start in (0..count).step_by(CHUNK) {
        py.check_signals()?;
        let range = start..count.min(start + CHUNK);
        source.clear();
        read_items::<N>(records, range.clone(), |bytes| source.push(S::from_bytes(&bytes)))?;
        let source = &source[..];
        if py.detach(|| work(range.clone(), Batch { source, statuses: &mut [] })).is_err() {
            for (index, sample) in range.zip(source) {
                let alone = Batch { source: std::slice::from_ref(sample), statuses: &mut [] };
                let done = work(index..index + 1, alone).map_err(|status| sample.explain(status));
                done.map_err(|error| error.at_item(index as u64 + 1))
                    .at(format_args!("records[{index}]"))?;
            }
        }
    }
    Ok(())
}

/// A new array of `dtype`, in which `work` writes an item for each record.
fn map_records<'py, S: Sample, const N: usize, T: Send>(
    records: &Array<'py>,
    dtype: &Bound<'py, PyAny>,
    mut work: impl FnMut(Batch<S>, &mut [MaybeUninit<T>]) -> Done + Send,
) -> Result<Array<'py>> {
    let mut out = Fresh::with_dtype(&[records.len()], dtype)?;
    let items = out.items();
    in_chunks::<S, N, _>(records, items.len(), |range, batch| work(batch, &mut items[range]))?;
    Ok(out.finish())
}

/// Calls one of those two for the format that has the array's item size.
macro_rules! by_format {
    ($function:ident($records:expr, $($argument:expr),*)) => {
        if $records.dtype().itemsize() == Psv::SIZE {
            $function::<Psv, { Psv::SIZE }, _>($records, $($argument),*)
        } else {
            $function::<Hcpe, { Hcpe::SIZE }, _>($records, $($argument),*)
        }
    };
}

fn checks(rules: bool) -> Checks {
    Checks { rules, ..Checks::default() }
}

/// The rows of `range` in an array with `width` items to a row.
fn rows<'a, T>(items: &'a mut [T], range: &Range<usize>, width: usize) -> &'a mut [T] {
    &mut items[range.start * width..range.end * width]
}

/// To the other format, whose dtype is given.
#[pyfunction]
pub fn convert_records<'py>(
    records: &Array<'py>,
    dtype: &Bound<'py, PyAny>,
    rules: bool,
) -> Result<Array<'py>> {
    by_format!(map_records(records, dtype, |batch, out| batch.convert(checks(rules), out)))
}

#[pyfunction]
pub fn transform_records<'py>(
    records: &Array<'py>,
    flip: bool,
    mirror: bool,
) -> Result<Array<'py>> {
    by_format!(map_records(records, records.dtype().as_any(), |batch, out| {
        batch.transform(checks(false), Symmetry { flip, mirror }, out)
    }))
}

#[pyfunction]
pub fn check_records(records: &Array) -> Result<()> {
    let mut board = Board::new();
    by_format!(in_chunks(records, records.len(), |_, batch| {
        batch.run(|_, sample| sample.check_rules(&mut board))
    }))
}

#[pyfunction]
pub fn valid_records<'py>(records: &Array<'py>) -> Result<Array<'py>> {
    let (dtype, mut board) = (numpy::dtype::<bool>(records.py()), Board::new());
    by_format!(map_records(records, dtype.as_any(), |batch, out| {
        batch.map(out, |sample| Ok(sample.check_rules(&mut board).is_ok()))
    }))
}

#[pyfunction]
pub fn record_sfens<'py>(records: &Array<'py>) -> Result<Bound<'py, PyList>> {
    let mut text = String::new();
    by_format!(in_chunks(records, records.len(), |_, batch| {
        batch.run(|_, sample| {
            let sfen = sfen::write(&sample.unpack()?.position);
            text.try_reserve(sfen::MAX_TEXT)?;
            text.extend([sfen.as_str(), "\n"]);
            Ok(())
        })
    }))?;
    let list = PyList::empty(records.py());
    text.lines().try_for_each(|line| list.append(line))?;
    Ok(list)
}

#[pyfunction]
pub fn dlshogi_features<'py>(
    records: &Array<'py>,
    entering_king: bool,
    labelled: bool,
    compact_labels: bool,
) -> Result<[Array<'py>; 5]> {
    let (py, count, planes) = (records.py(), records.len(), Features::plane_counts(entering_king));
    let floats = |shape: &[usize]| Fresh::<f32>::new(py, shape);
    let (mut first, mut second) =
        (floats(&[count, planes[0], 9, 9])?, floats(&[count, planes[1], 9, 9])?);
    let (mut results, mut values) = (floats(&[count])?, floats(&[count])?);
    let mut labels = Fresh::<i64>::new(py, &[count * usize::from(labelled)])?;
    let out = (first.items(), second.items(), labels.items(), results.items(), values.items());
    by_format!(in_chunks(records, count, |range, batch| {
        let features = Features::new(
            rows(out.0, &range, 81 * planes[0]),
            rows(out.1, &range, 81 * planes[1]),
            entering_king,
        );
        let (labels, results, values) =
            (rows(out.2, &range, labelled.into()), rows(out.3, &range, 1), rows(out.4, &range, 1));
        batch.dlshogi(
            checks(false),
            features,
            DlshogiTargets { labels, compact_labels, results, values },
        )
    }))?;
    Ok([first.finish(), second.finish(), labels.finish(), results.finish(), values.finish()])
}

#[pyfunction]
pub fn nnue_features<'py>(records: &Array<'py>, feature_set: i32) -> Result<Array<'py>> {
    let (set, count): (FeatureSet, _) = (numbered("feature set", feature_set)?, records.len());
    let mut out = Fresh::<i32>::new(records.py(), &[count, 2, set.index_count()])?;
    let items = out.items();
    by_format!(in_chunks(records, count, |range, batch| {
        batch.nnue(checks(false), (set, true), rows(items, &range, 2 * set.index_count()), &mut [])
    }))?;
    Ok(out.finish())
}

#[pyfunction]
pub fn nnue_input_count(feature_set: i32) -> Result<usize> {
    numbered("feature set", feature_set).map(FeatureSet::input_count)
}
