//! Preparing training data
//!
//! A dataset is some files and folders of training data or game records, with what to keep of them.
//! Each job reads them all in order, as the subcommand of its name does (docs/pipeline.md). An output
//! has the format of its extension, and takes its name only on success. A filter or an output that
//! has no meaning for the files gives RSSHOGI_ERROR_FLAGS, with the cause.

use crate::ffi::c_char;
use rsshogi_core::dataset::{Choice, Endings, Feed, Filter, Job, MateScore, Repair, Source, Tally};
use rsshogi_core::support::{Result, Status};

use super::counts::count_of;
use super::reader::{READER_FLAGS, RSSHOGI_DATASET_DLSHOGI_FILTER, RSSHOGI_DATASET_REPAIR_RESULTS};
use crate::ffi::batch::checks;
use crate::ffi::boundary::{
    borrow, borrow_mut, check_flags, free_handle, guard_detail, guard_detail_into, guard_i64,
    layout, new_handle, output, sized_options, text_str,
};
use crate::ffi::library::{rsshogi_error, rsshogi_status};

/// Files to read, and the counts of the last job.
pub struct rsshogi_dataset {
    pub(super) feed: Feed,
    tally: Tally,
    written: Vec<u64>,
}

/// Flag: count a bad record or game and go on, in place of failing.
pub const RSSHOGI_DATASET_SKIP_BAD: u32 = 0x10_0000;
/// Flag: leave out positions in check.
pub const RSSHOGI_DATASET_SKIP_IN_CHECK: u32 = 0x20_0000;
/// Flag: leave out positions whose move captures.
pub const RSSHOGI_DATASET_SKIP_CAPTURES: u32 = 0x40_0000;
/// Flag: leave out drawn games, and positions from them.
pub const RSSHOGI_DATASET_SKIP_DRAWS: u32 = 0x80_0000;
/// Flag: leave out game records that have no score.
pub const RSSHOGI_DATASET_SKIP_UNSCORED: u32 = 0x100_0000;
/// Flag: leave out the plies of a game record that have no score.
pub const RSSHOGI_DATASET_SKIP_UNSCORED_PLIES: u32 = 0x200_0000;
/// Flag: keep games in which both players have scores.
pub const RSSHOGI_DATASET_BOTH_SCORED: u32 = 0x400_0000;
/// Flag: leave out a game whose start and moves were seen before.
pub const RSSHOGI_DATASET_UNIQUE_GAMES: u32 = 0x800_0000;
/// Flag: end a game with its first mate score.
pub const RSSHOGI_DATASET_STOP_AT_MATE: u32 = 0x1000_0000;
/// Flag: keep the first 36 plies of games that are level until then, and that differ after 24.
pub const RSSHOGI_DATASET_BALANCED: u32 = 0x2000_0000;

/// A bit of `endings`. In training data, also any win that is not marked otherwise.
pub const RSSHOGI_ENDED_RESIGNATION: u32 = 1;
/// By checkmate.
pub const RSSHOGI_ENDED_MATE: u32 = 2;
/// By declaration, or by a try.
pub const RSSHOGI_ENDED_DECLARATION: u32 = 4;
/// In a draw by repetition.
pub const RSSHOGI_ENDED_REPETITION: u32 = 8;
/// By perpetual check.
pub const RSSHOGI_ENDED_PERPETUAL_CHECK: u32 = 16;
/// At the move limit, or in an impasse.
pub const RSSHOGI_ENDED_MOVE_LIMIT: u32 = 32;
/// On time.
pub const RSSHOGI_ENDED_TIME: u32 = 64;
/// By a foul.
pub const RSSHOGI_ENDED_ILLEGAL_MOVE: u32 = 128;
/// In any other way.
pub const RSSHOGI_ENDED_OTHER: u32 = 256;

/// What to keep, and what a job may use. Any field but `size` may be 0, for no limit or the default.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct rsshogi_dataset_options {
    /// sizeof(rsshogi_dataset_options).
    pub size: u32,
    /// The flags above, RSSHOGI_CHECK_RULES, RSSHOGI_IGNORE_MOVE_FIELD, RSSHOGI_DATASET_REPAIR_RESULTS and
    /// RSSHOGI_DATASET_DLSHOGI_FILTER.
    pub flags: u32,
    /// The least score to keep, for the mover. Set it with `max_score`: only both 0 is no limit.
    pub min_score: i32,
    /// The greatest.
    pub max_score: i32,
    /// The least move number to keep.
    pub min_ply: u32,
    /// The greatest.
    pub max_ply: u32,
    /// Of both players of a game record. No rating counts as 0.
    pub min_rating: u32,
    /// Of its loser, or of both players of a draw.
    pub min_loser_rating: u32,
    /// The fewest plies of a game.
    pub min_length: u32,
    /// The most.
    pub max_length: u32,
    /// The RSSHOGI_ENDED_* of the games to keep.
    pub endings: u32,
    /// For RSSHOGI_DATASET_STOP_AT_MATE. The default is 100000 in game records and 30000 in training data.
    pub mate_score: u32,
    /// The scores that are kept are brought within this, at most 32767, on either side.
    pub clamp_score: u32,
    /// The caller's thread and those started for it, at most 1024. The results do not depend on it.
    pub threads: u32,
    /// The bytes of data to hold at once, at least 4096. The default is 256 MiB.
    pub memory: u64,
    /// Rescale the scores from this coefficient, as rsshogi_dataset_fit gives it, to dlshogi's 756.09.
    pub rescale: f64,
}
layout!(rsshogi_dataset_options, 72, size: 0, flags: 4, min_score: 8, max_score: 12, min_ply: 16, max_ply: 20, min_rating: 24, min_loser_rating: 28, min_length: 32, max_length: 36, endings: 40, mate_score: 44, clamp_score: 48, threads: 52, memory: 56, rescale: 64);

pub(super) fn feed_of(options: &rsshogi_dataset_options) -> Result<Feed, Status> {
    const OWN_FLAGS: u32 = 2 * RSSHOGI_DATASET_BALANCED - RSSHOGI_DATASET_SKIP_BAD;
    let &rsshogi_dataset_options { flags, min_score, max_score, .. } = options;
    check_flags(flags, OWN_FLAGS | READER_FLAGS)?;
    let (has, given) = (|flag| flags & flag != 0, |value: u32| (value != 0).then_some(value));
    let (plain, memory) = (Feed::default(), options.memory.try_into().unwrap_or(usize::MAX));
    Ok(Feed {
        choice: Choice {
            min_rating: options.min_rating,
            min_loser_rating: options.min_loser_rating,
            lengths: options.min_length as usize
                ..=given(options.max_length).map_or(usize::MAX, |most| most as usize),
            endings: given(options.endings)
                .map_or(Some(Endings::all()), Endings::from_bits)
                .ok_or(Status::Flags)?,
            needs_scores: has(RSSHOGI_DATASET_SKIP_UNSCORED),
            both_scored: has(RSSHOGI_DATASET_BOTH_SCORED),
            unique: has(RSSHOGI_DATASET_UNIQUE_GAMES),
            stop_at_mate: has(RSSHOGI_DATASET_STOP_AT_MATE)
                .then(|| given(options.mate_score).map_or(MateScore::Usual, MateScore::From)),
            balanced: has(RSSHOGI_DATASET_BALANCED),
        },
        filter: Filter {
            scores: if (min_score, max_score) == (0, 0) {
                Filter::ALL.scores
            } else {
                min_score..=max_score
            },
            move_numbers: options.min_ply..=given(options.max_ply).unwrap_or(u32::MAX),
            skip_in_check: has(RSSHOGI_DATASET_SKIP_IN_CHECK),
            skip_captures: has(RSSHOGI_DATASET_SKIP_CAPTURES),
            skip_draws: has(RSSHOGI_DATASET_SKIP_DRAWS),
            skip_unscored: has(RSSHOGI_DATASET_SKIP_UNSCORED_PLIES),
            skip_unsearched: false,
            dlshogi: has(RSSHOGI_DATASET_DLSHOGI_FILTER),
            coefficient: (options.rescale != 0.0).then_some(options.rescale),
            clamp: given(options.clamp_score).map(|limit| limit.try_into().unwrap_or(u16::MAX)),
        },
        checks: checks(flags),
        repair: if has(RSSHOGI_DATASET_REPAIR_RESULTS) { Repair::Yes } else { Repair::No },
        skip_bad: has(RSSHOGI_DATASET_SKIP_BAD),
        threads: options.threads.max(1) as usize,
        memory: if memory == 0 { plain.memory } else { memory },
        ..plain
    })
}

/// Makes a dataset with no files. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_new(
    options: *const rsshogi_dataset_options,
    out: *mut *mut rsshogi_dataset,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail_into(out, error, || {
            let feed = feed_of(&sized_options(options)?)?;
            feed.check_options()?;
            Ok(new_handle(rsshogi_dataset { feed, tally: Tally::default(), written: Vec::new() })?)
        })
    }
}

/// Releases a dataset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_free(dataset: *mut rsshogi_dataset) {
    // SAFETY: the contract.
    unsafe { free_handle(dataset) }
}

/// Adds a file by its extension, or every such file under a folder in the order of their names, and
/// returns how many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_add(
    dataset: *mut rsshogi_dataset,
    path: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            let (dataset, found) =
                (borrow_mut(dataset)?, Source::at(text_str(path, length)?.as_ref())?);
            dataset.feed.sources.extend_from_slice(&found);
            Ok(found.len())
        })
    }
}

/// Names the folder for temporary files. Otherwise a job uses its output's, and a loader the system's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_set_temp_dir(
    dataset: *mut rsshogi_dataset,
    path: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            borrow_mut(dataset)?.feed.temp_dir = Some(text_str(path, length)?.into());
            Ok(())
        })
    }
}

unsafe fn guard_job<const N: usize>(
    dataset: *mut rsshogi_dataset,
    job: Job,
    paths: [(*const c_char, usize); N],
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let run = || {
        // SAFETY: the contract.
        let dataset = unsafe { borrow_mut(dataset) }?;
        let mut names = [""; N];
        for (name, (path, length)) in names.iter_mut().zip(paths) {
            // SAFETY: the contract.
            *name = unsafe { text_str(path, length) }?;
        }
        (dataset.tally, dataset.written) =
            dataset.feed.write_files(job, &names, &mut |_| Ok(()))?;
        Ok(())
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, run) }
}

/// Writes all that is kept, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_convert(
    dataset: *mut rsshogi_dataset,
    path: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_job(dataset, Job::Convert, [(path, length)], error) }
}

/// Writes it in a uniformly random order: by position as PSV or HCPE, and otherwise by game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_shuffle(
    dataset: *mut rsshogi_dataset,
    path: *const c_char,
    length: usize,
    seed: u64,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_job(dataset, Job::Shuffle { seed, count: None }, [(path, length)], error) }
}

/// Writes the first `count` of that order. If there are fewer, it gives RSSHOGI_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_sample(
    dataset: *mut rsshogi_dataset,
    path: *const c_char,
    length: usize,
    count: u64,
    seed: u64,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_job(dataset, Job::Shuffle { seed, count: Some(count) }, [(path, length)], error)
    }
}

/// Writes the first record of each position, as PSV, HCPE or HCP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_dedup(
    dataset: *mut rsshogi_dataset,
    path: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_job(dataset, Job::Dedup, [(path, length)], error) }
}

/// Writes the mean of the records of each position, as PSV, HCPE or HCPE3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_average(
    dataset: *mut rsshogi_dataset,
    path: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_job(dataset, Job::Average, [(path, length)], error) }
}

/// Writes about `fraction` to `test`, and the rest to `train`. As PSV or HCPE no position is in both. If
/// either is of a game format, games go whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_split(
    dataset: *mut rsshogi_dataset,
    train: *const c_char,
    train_length: usize,
    test: *const c_char,
    test_length: usize,
    fraction: f64,
    seed: u64,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let paths = [(train, train_length), (test, test_length)];
    // SAFETY: the contract.
    unsafe { guard_job(dataset, Job::Split { fraction, seed }, paths, error) }
}

/// Writes the coefficient `a` for which 1 / (1 + exp(-score / a)) best predicts the results, and returns
/// 1. It returns 0 if there is none, as when all scores are 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_fit(
    dataset: *mut rsshogi_dataset,
    out: *mut f64,
    error: *mut rsshogi_error,
) -> i32 {
    let fit = || {
        // SAFETY: the contract.
        let (dataset, out) = unsafe { (borrow_mut(dataset)?, output(out)?) };
        let (stats, tally) = dataset.feed.stats(&mut |_| Ok(()))?;
        (dataset.tally, dataset.written) = (tally, Vec::new());
        Ok(stats.coefficient.map(|coefficient| out.write(coefficient)).is_some())
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, fit) }
}

/// An RSSHOGI_COUNT_* of the last job that succeeded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_count(dataset: *const rsshogi_dataset, what: i32) -> i64 {
    guard_i64(|| {
        // SAFETY: the contract.
        let dataset = unsafe { borrow(dataset) }?;
        count_of(&dataset.tally, &dataset.written, what)
    })
}
