//! Jobs over whole files, and the loader. `librsshogi.dataset` documents the options.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use pyo3::prelude::*;
use pyo3::types::PyDict;
use rsshogi_core::dataset::loader::{self, Arrays, Network, Place, Settings};
use rsshogi_core::dataset::{
    Choice, Count, Endings, Event, Feed, Filter, Job, MateScore, Repair, Source, Tally, Watch,
};
use rsshogi_core::support::{self, Error, Status, text::quote};
use rsshogi_core::training::Format;
use rsshogi_core::training::batch::Checks;

use crate::arrays::Fresh;
use crate::error::{Context, Result, numbered, refuse};
use crate::gil::interruptible;
use crate::record::warn_of_loss;

/// The fields of a `Dataset`.
#[derive(FromPyObject)]
pub struct Options {
    paths: Vec<PathBuf>,
    min_rating: u32,
    min_loser_rating: u32,
    min_length: usize,
    max_length: Option<usize>,
    endings: Option<Vec<String>>,
    skip_unscored: bool,
    both_scored: bool,
    unique_games: bool,
    skip_draws: bool,
    stop_at_mate: bool,
    mate_score: Option<u32>,
    balanced: bool,
    min_score: Option<i32>,
    max_score: Option<i32>,
    min_ply: u32,
    max_ply: Option<u32>,
    skip_in_check: bool,
    skip_captures: bool,
    skip_unscored_plies: bool,
    dlshogi_filter: bool,
    rescale: Option<f64>,
    clamp_score: Option<u16>,
    check_rules: bool,
    ignore_move_field: bool,
    repair_results: bool,
    skip_bad: bool,
    threads: usize,
    memory: usize,
    temp_dir: Option<PathBuf>,
}

impl Options {
    fn feed(self) -> Result<Feed> {
        let ending = |name: &String| {
            let flag = Endings::from_name(&name.to_uppercase().replace('-', "_"));
            flag.ok_or_else(|| {
                Error::new(Status::Argument, format_args!("{} is not an ending", quote(name)))
            })
        };
        let endings =
            self.endings.map_or(Ok(Endings::all()), |names| names.iter().map(ending).collect())?;
        let mut feed = Feed {
            choice: Choice {
                min_rating: self.min_rating,
                min_loser_rating: self.min_loser_rating,
                lengths: self.min_length..=self.max_length.unwrap_or(usize::MAX),
                endings,
                needs_scores: self.skip_unscored,
                both_scored: self.both_scored,
                unique: self.unique_games,
                stop_at_mate: self
                    .mate_score
                    .map(MateScore::From)
                    .or(self.stop_at_mate.then_some(MateScore::Usual)),
                balanced: self.balanced,
            },
            filter: Filter {
                scores: self.min_score.unwrap_or(i32::MIN)..=self.max_score.unwrap_or(i32::MAX),
                move_numbers: self.min_ply..=self.max_ply.unwrap_or(u32::MAX),
                skip_in_check: self.skip_in_check,
                skip_captures: self.skip_captures,
                skip_draws: self.skip_draws,
                skip_unscored: self.skip_unscored_plies,
                dlshogi: self.dlshogi_filter,
                coefficient: self.rescale,
                clamp: self.clamp_score,
                ..Filter::ALL
            },
            checks: Checks { rules: self.check_rules, ignore_move_field: self.ignore_move_field },
            repair: if self.repair_results { Repair::Yes } else { Repair::No },
            skip_bad: self.skip_bad,
            threads: self.threads.max(1),
            memory: self.memory,
            temp_dir: self.temp_dir,
            ..Feed::default()
        };
        feed.check_options()?;
        for path in &self.paths {
            feed.sources.extend(Source::at(path)?);
        }
        Ok(feed)
    }
}

/// Runs `work` with a watch that ends it at Ctrl-C, and passes on its first warnings.
fn watched<T: Send>(
    py: Python,
    work: impl FnOnce(&mut Watch) -> support::Result<T> + Send,
) -> Result<T> {
    const MOST_WARNINGS: usize = 10;
    let (stop, mut warnings) = (AtomicBool::new(false), Vec::new());
    let mut watch = |event| {
        if let Event::Warning(warning) | Event::Bad(warning) = event {
            warnings.extend((warnings.len() < MOST_WARNINGS).then(|| warning.to_string()));
        }
        if stop.load(Ordering::Relaxed) { Err(Status::State.into()) } else { Ok(()) }
    };
    let done = interruptible(py, &stop, || work(&mut watch))??;
    for warning in warnings {
        py.import("warnings")?.call_method1("warn", (warning,))?;
    }
    Ok(done)
}

fn counts<'py>(py: Python<'py>, tally: &Tally, written: &[u64]) -> Result<Bound<'py, PyAny>> {
    let notes = PyDict::new(py);
    for &count in Count::ALL.iter().filter(|&&count| tally[count] != 0) {
        notes.set_item(count.name(), tally[count])?;
    }
    let parts = (tally.games, tally.positions, tally.kept, tally.bad, notes, written);
    Ok(crate::class!(py, "Counts")?.call1(parts)?)
}

/// `job` is the name of a method of `Dataset`.
#[pyfunction]
#[pyo3(signature = (dataset, job, paths, seed=0, count=None, fraction=0.0))]
pub fn run_job<'py>(
    py: Python<'py>,
    dataset: Options,
    job: &str,
    paths: Vec<PathBuf>,
    seed: u64,
    count: Option<u64>,
    fraction: f64,
) -> Result<Bound<'py, PyAny>> {
    let job = match job {
        "convert" => Job::Convert,
        "shuffle" => Job::Shuffle { seed, count },
        "dedup" => Job::Dedup,
        "average" => Job::Average,
        "split" => Job::Split { fraction, seed },
        _ => return Err(Status::Argument).at(job),
    };
    let feed = dataset.feed()?;
    let (tally, written) = watched(py, |watch| feed.write_files(job, &paths, watch))?;
    if let Some(format) = Format::of_path(&paths[0]) {
        tally.losses.notes(format).iter().try_for_each(|note| warn_of_loss(py, note))?;
    }
    counts(py, &tally, &written)
}

#[pyfunction]
pub fn fit_scores(py: Python, dataset: Options) -> Result<Option<f64>> {
    let feed = dataset.feed()?;
    Ok(watched(py, |watch| feed.stats(watch))?.0.coefficient)
}

/// The seed, rank, world size and chance of mirroring.
type Order = (Option<u64>, u32, u32, f64);

#[pyclass(module = "librsshogi._native", frozen)]
pub struct RawLoader(Mutex<loader::Loader>);

impl RawLoader {
    fn open(py: Python, dataset: Options, order: Order, network: Network) -> Result<Self> {
        let (feed, (seed, rank, world, mirror)) = (dataset.feed()?, order);
        let settings = Settings { network, seed, rank, world, mirror };
        watched(py, |watch| loader::Loader::open(&feed, settings, watch)).map(Mutex::new).map(Self)
    }

    fn lock(&self) -> Result<std::sync::MutexGuard<'_, loader::Loader>> {
        self.0
            .try_lock()
            .or_else(|_| refuse(Status::State, "the loader is in use by another thread"))
    }
}

#[pymethods]
impl RawLoader {
    #[staticmethod]
    fn dlshogi(
        py: Python,
        dataset: Options,
        order: Order,
        entering_king: bool,
        compact_labels: bool,
        temperature: f64,
    ) -> Result<Self> {
        let network = Network::Dlshogi { entering_king, compact_labels, temperature };
        Self::open(py, dataset, order, network)
    }

    #[staticmethod]
    fn nnue(
        py: Python,
        dataset: Options,
        order: Order,
        feature_set: i32,
        mover_first: bool,
    ) -> Result<Self> {
        let set = numbered("feature set", feature_set)?;
        Self::open(py, dataset, order, Network::Nnue { set, mover_first })
    }

    /// The arrays with these names, each with a row for a position. None at the end of an epoch.
    fn next<'py>(
        &self,
        py: Python<'py>,
        count: usize,
        names: Vec<String>,
    ) -> Result<Option<Vec<Bound<'py, PyAny>>>> {
        let mut guard = self.lock()?;
        let (loader, made) = (&mut *guard, PyDict::new(py));
        let widths = loader.network().widths();
        macro_rules! fill {
            ($($name:ident)*) => {{
                $(let is_wanted = names.iter().any(|name| name == stringify!($name));
                let mut $name = is_wanted.then(|| Fresh::new(py, &[count, widths.$name])).transpose()?;)*
                let arrays = Arrays { $($name: $name.as_mut().map(Fresh::items).unwrap_or_default(),)* };
                let rows = py.detach(|| loader.next(count, arrays))?;
                $(made.set_item(stringify!($name), $name.map(Fresh::finish))?;)*
                rows
            }};
        }
        let rows = fill!(floats1 floats2 bytes1 bytes2 bits1 bits2 policy labels indices buckets results values scores turns move_numbers);
        let filled = pyo3::types::PySlice::new(py, 0, rows as isize, 1);
        let cut = |name: &String| {
            Ok(made.get_item(name)?.ok_or(Status::NotFound).at(name)?.get_item(&filled)?)
        };
        (rows != 0).then(|| names.iter().map(cut).collect()).transpose()
    }

    fn tell(&self) -> Result<(u64, u64, u64, u64)> {
        let Place { epoch, block, row, check } = self.lock()?.place();
        Ok((epoch, block, row, check))
    }

    fn seek(&self, py: Python, place: [u64; 4]) -> Result<()> {
        let ([epoch, block, row, check], loader) = (place, &mut *self.lock()?);
        Ok(py.detach(|| loader.seek(Place { epoch, block, row, check }))?)
    }

    fn counts<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let tally = self.lock()?.tally();
        counts(py, &tally, &[])
    }
}
