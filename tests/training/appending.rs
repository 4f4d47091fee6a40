//! Appending in place: kills, cuts, damage and failed writes.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::ptr::null_mut;
use std::time::Duration;
use std::{env, fs, thread};

use proptest::prelude::*;
use rsshogi::ffi::library::*;
use rsshogi::ffi::training::games::*;
use rsshogi::ffi::training::writer::*;

use crate::common::*;
use crate::files::*;

const FORMATS: [(&str, i32); 5] =
    [("psv", PSV), ("hcpe", HCPE), ("hcpe3", HCPE3), ("pack", PACK), ("sbinpack", SBINPACK)];
const DROP: u32 = RSSHOGI_DATASET_DROP_TORN;
/// Makes a test act as its own child, which writes this file.
const CHILD_FILE: &str = "APPENDING_CHILD_FILE";

impl Writer {
    fn append(path: &Path, format: i32, flags: u32) -> Result<Self, Failure> {
        let (path, mut out) = (path.to_str().unwrap(), null_mut());
        let (start, length) = (path.as_ptr().cast(), path.len());
        detailed(|error| unsafe {
            rsshogi_dataset_writer_open_append(start, length, format, flags, &mut out, error)
        })
        .map(|_| Self(out))
    }

    fn flush(&self) -> Result<i32, Failure> {
        detailed(|error| unsafe { rsshogi_dataset_writer_flush(self.0, error) })
    }

    fn dropped(&self) -> usize {
        unsafe { rsshogi_dataset_writer_dropped_bytes(self.0) }.try_into().unwrap()
    }
}

/// The sample games, each cut to at most `plies`.
fn short_games(plies: usize) -> Vec<Game> {
    let mut all = games(&data("sample.hcpe3"), HCPE3).unwrap();
    for game in &mut all {
        game.plies.truncate(plies);
        game.candidates
            .truncate(game.plies.iter().map(|ply| usize::from(ply.candidate_count)).sum());
        game.head.ply_count = game.plies.len() as u32;
        game.head.candidate_count = game.candidates.len() as u32;
    }
    all
}

fn positions(bytes: &[u8], format: i32) -> Vec<Hcpe> {
    let reader = Reader::over(bytes, format, 0);
    drain(|| reader.hcpe(4096))
}

/// Why the file is refused, which must leave it as it was.
#[track_caller]
fn refusal(folder: &Folder, bytes: &[u8], format: i32, flags: u32) -> Failure {
    folder.write("refused", bytes);
    let failure = Writer::append(&folder.path("refused"), format, flags).err().expect("a refusal");
    assert!(folder.read("refused") == bytes);
    failure
}

fn child(test: &str, path: &Path, shell_first: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("{shell_first} exec \"$@\""), "sh"])
        .arg(env::current_exe().unwrap());
    command.args(["--exact", &format!("appending::{test}"), "--nocapture"]).env(CHILD_FILE, path);
    command
}

#[test]
fn runs_add_up_to_one_file() {
    let (folder, all) = (Folder::with(&[]), short_games(usize::MAX));
    for (name, format) in FORMATS {
        let path = folder.path(&format!("run.{name}"));
        let on_disk = || positions(&fs::read(&path).unwrap(), format);
        let expected = |count| positions(&written(&all[..count], format), format);
        let writer = Writer::append(&path, RSSHOGI_DATASET_UNSPECIFIED, 0).unwrap();
        writer.game(&all[0]).unwrap();
        writer.flush().unwrap();
        assert_eq!(on_disk(), expected(1));
        has(&Writer::append(&path, format, DROP).err().unwrap().message, "another writer");

        let mut illegal = all[1].clone();
        illegal.plies.swap(0, 1);
        assert!(writer.game(&illegal).is_err());
        writer.game(&all[1]).unwrap();
        drop(writer);
        assert_eq!(on_disk(), expected(2));

        let writer = Writer::append(&path, format, DROP).unwrap();
        all[2..].iter().for_each(|game| assert_eq!(writer.game(game).unwrap(), 0));
        writer.finish().unwrap();
        assert_eq!((on_disk(), writer.dropped()), (expected(all.len()), 0));
        assert_eq!(writer.flush().unwrap_err().status, RSSHOGI_ERROR_STATE);
    }
    assert_eq!(Writer::memory(PSV, 0).flush().unwrap_err().status, RSSHOGI_ERROR_STATE);
}

#[test]
fn a_cut_at_any_byte_loses_only_the_torn_unit() {
    let (folder, all) = (Folder::with(&[]), short_games(2));
    let (path, extra) = (folder.path("cut"), &all[3..4]);
    for (_, format) in FORMATS {
        // Two files joined, so that sbinpack has a header in the middle, and a run of two games.
        let parts = [written(&all[..2], format), written(&all[2..3], format)];
        let whole = parts.concat();
        // Where each unit or header ends, with the positions up to there.
        let ends: Vec<(usize, usize)> = match format {
            PSV | HCPE => (0..=6).map(|count| (count * whole.len() / 6, count)).collect(),
            _ => {
                let header = written(&[], format).len();
                let (first, joint) = (written(&all[..1], format).len(), parts[0].len());
                vec![
                    (0, 0),
                    (header, 0),
                    (first, 2),
                    (joint, 4),
                    (joint + header, 4),
                    (whole.len(), 6),
                ]
            }
        };
        let expected = positions(&whole, format);
        for length in 0..=whole.len() {
            if (format, length) == (PSV, size_of::<Hcpe>()) {
                // These bytes are also a faultless HCPE file, so they are not thrown away.
                assert_eq!(
                    refusal(&folder, &whole[..length], PSV, DROP).status,
                    RSSHOGI_ERROR_WRONG_FORMAT
                );
                continue;
            }
            let &(end, count) = ends.iter().rfind(|(end, _)| *end <= length).unwrap();
            let is_whole = if format == SBINPACK {
                [0, parts[0].len(), whole.len()].contains(&length)
            } else {
                end == length
            };
            if !is_whole {
                let torn = refusal(&folder, &whole[..length], format, 0);
                assert_eq!(
                    (torn.status, torn.offset),
                    (RSSHOGI_ERROR_TRUNCATED, end as u64),
                    "{}",
                    torn.message
                );
            }
            folder.write("cut", &whole[..length]);
            let writer = Writer::append(&path, format, if is_whole { 0 } else { DROP }).unwrap();
            assert_eq!(writer.dropped(), length - end);
            writer.game(&extra[0]).unwrap();
            drop(writer);
            let expected =
                [&expected[..count], &positions(&written(extra, format), format)].concat();
            assert_eq!(positions(&folder.read("cut"), format), expected, "{format} at {length}");
        }
    }
}

#[test]
fn damage_never_passes_for_a_tear() {
    let (folder, all) = (Folder::with(&[]), short_games(3));
    for (_, format) in FORMATS {
        let first = written(&all[..1], format);
        let whole = [first.clone(), written(&all[1..3], format)].concat();
        let mut refused = 0;
        // Counts and lengths are among these bytes. Many of the others, such as scores, can be anything.
        for (at, change) in
            (0..first.len()).flat_map(|at| [1, 2, 0x10, 0xff].map(|bits| (at, bits)))
        {
            let mut bytes = whole.clone();
            bytes[at] ^= change;
            folder.write("damaged", &bytes);
            if let Err(failure) = Writer::append(&folder.path("damaged"), format, DROP) {
                assert_ne!(failure.status, RSSHOGI_ERROR_TRUNCATED);
                refused += 1;
            }
            assert!(folder.read("damaged") == bytes, "format {format}: byte {at} ^ {change}");
        }
        assert!(refused > 0);
        let shifted = [&whole[..5], &whole[6..]].concat();
        assert_ne!(refusal(&folder, &shifted, format, DROP).status, RSSHOGI_ERROR_TRUNCATED);
    }
}

#[test]
fn other_formats_are_refused_untouched() {
    let (folder, all, tiny) = (Folder::with(&[]), short_games(usize::MAX), short_games(1));
    for (_, format) in FORMATS {
        let others = FORMATS.iter().filter(|(_, other)| *other != format);
        let files =
            others.flat_map(|&(_, other)| [written(&all, other), written(&tiny[..1], other)]);
        let foreign =
            [data("packs/empty.sazpack"), data("records/two-games-v3.csa"), b"notes\n".into()];
        for bytes in files.chain(foreign) {
            assert_ne!(refusal(&folder, &bytes, format, DROP).status, RSSHOGI_ERROR_TRUNCATED);
        }
    }
    assert_eq!(refusal(&folder, &data("sample.hcpe"), PSV, 0).status, RSSHOGI_ERROR_WRONG_FORMAT);

    let failure = Writer::append(&folder.path("new.sazpack"), SAZPACK, 0).err().unwrap();
    assert_eq!(failure.status, RSSHOGI_ERROR_UNREPRESENTABLE);
    has(&failure.message, "sazpack cannot be appended to: one header");
    assert!(!folder.path("new.sazpack").exists());
    has(&Writer::append(&folder.path(""), PSV, 0).err().unwrap().message, "regular file");
}

#[test]
#[cfg(unix)]
fn a_killed_writer_loses_no_flushed_game() {
    let all = short_games(40);
    if let Some(path) = env::var_os(CHILD_FILE) {
        let writer = Writer::append(path.as_ref(), RSSHOGI_DATASET_UNSPECIFIED, DROP).unwrap();
        for (index, game) in all.iter().cycle().enumerate() {
            writer.game(game).unwrap();
            if index % 3 == 0 {
                writer.flush().unwrap();
                println!("\nflushed {}", index + 1);
            }
        }
    }
    for (name, format) in FORMATS {
        let folder = Folder::with(&[]);
        let path = folder.path(&format!("run.{name}"));
        let each: Vec<_> =
            all.chunks(1).map(|game| positions(&written(game, format), format)).collect();
        for_all(4, (0..20_000u64).no_shrink(), |microseconds| {
            let before =
                fs::read(&path).map_or_else(|_| Vec::new(), |bytes| positions(&bytes, format));
            let mut command = child("a_killed_writer_loses_no_flushed_game", &path, "");
            let mut running = command.stdout(Stdio::piped()).spawn().unwrap();
            let lines = BufReader::new(running.stdout.take().unwrap()).lines().map(Result::unwrap);
            let mut counts =
                lines.filter_map(|line| line.strip_prefix("flushed ")?.parse::<usize>().ok());
            let first = counts.next();
            thread::sleep(Duration::from_micros(microseconds));
            running.kill().unwrap();
            running.wait().unwrap();
            let flushed = counts.fold(first.unwrap(), usize::max);

            drop(Writer::append(&path, format, DROP).unwrap());
            let kept = positions(&fs::read(&path).unwrap(), format);
            let promised: usize = each.iter().cycle().take(flushed).map(Vec::len).sum();
            assert!(kept.len() >= before.len() + promised);
            assert!(before.iter().chain(each.iter().cycle().flatten()).take(kept.len()).eq(&kept));
        });
    }
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_no_half_game() {
    let all = short_games(13);
    if let Some(path) = env::var_os(CHILD_FILE) {
        let writer = Writer::append(path.as_ref(), RSSHOGI_DATASET_UNSPECIFIED, 0).unwrap();
        let outcomes =
            all.iter().cycle().take(10_000).map(|game| writer.game(game).and(writer.flush()));
        let (flushed, failure) =
            outcomes.enumerate().find_map(|(at, done)| Some((at, done.err()?))).unwrap();
        assert_eq!(
            (failure.status, writer.game(&all[0]).unwrap_err().status),
            (RSSHOGI_ERROR_IO, RSSHOGI_ERROR_STATE)
        );
        return println!("\nflushed {flushed}");
    }
    for (name, format) in FORMATS {
        let folder = Folder::with(&[]);
        let path = folder.path(&format!("full.{name}"));
        // A limit on the size of files stands in for a full disk.
        let mut command =
            child("a_failed_write_leaves_no_half_game", &path, "trap '' XFSZ; ulimit -f 5;");
        let output = command.output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let text = String::from_utf8(output.stdout).unwrap();
        let flushed =
            text.lines().find_map(|line| line.strip_prefix("flushed ")?.parse().ok()).unwrap();
        let expected: Vec<_> = all.iter().cycle().take(flushed).cloned().collect();
        assert!(flushed > 0);
        assert_eq!(
            positions(&fs::read(&path).unwrap(), format),
            positions(&written(&expected, format), format)
        );
    }
}

#[test]
fn the_end_flags_have_their_meaning() {
    let flags =
        [RSSHOGI_HCPE3_END_REPETITION, RSSHOGI_HCPE3_END_DECLARATION, RSSHOGI_HCPE3_END_MOVE_LIMIT];
    // PACK's reasons for a draw.
    for (flag, reason) in flags.into_iter().zip([1, 11, 2]) {
        let mut game = short_games(1).remove(0);
        (game.head.result, game.head.end_code) = (0, flag);
        assert_eq!(written(&[game.clone()], HCPE3)[34], flag);
        assert_eq!(written(&[game], PACK).last(), Some(&reason));
    }
}
