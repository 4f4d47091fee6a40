//! Reading game records, with the encoding given. RSSHOGI_RECORD_CORPUS adds a folder of real files.

use std::ffi::c_void;
use std::path::Path;
use std::{env, fs, ptr};

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8};
use peer::records::formats::csa::parse_csa_str;
use peer::records::formats::kif::parse_kif_str;

use crate::ours::*;
use crate::samples::Random;
use crate::timing::{Line, Run, time};

type Record = *mut c_void;

#[link(name = "rsshogi", kind = "dylib")]
unsafe extern "C" {
    fn rsshogi_record_new(start: *const c_void, out: &mut Record, error: NoError) -> i32;
    fn rsshogi_record_parse(
        bytes: *const u8,
        length: usize,
        encoding: i32,
        out: &mut Record,
        error: NoError,
    ) -> i32;
    fn rsshogi_record_free(record: Record);
    fn rsshogi_record_main_line(record: Record, out: *mut u16, capacity: usize) -> i32;
    fn rsshogi_record_append_move(record: Record, parent: i32, mv: u16, flags: u32) -> i32;
    fn rsshogi_record_set_time(record: Record, node: i32, milliseconds: i64) -> i32;
    fn rsshogi_record_write(
        record: Record,
        format: i32,
        flags: u32,
        out: *mut u8,
        capacity: usize,
        losses: *mut u32,
    ) -> i32;
}

const KIF: i32 = 0;
const CSA: i32 = 2;
const GAMES: usize = 512;
const FILES_IN_BATCH: usize = 16;

struct File {
    bytes: Vec<u8>,
    encoding: &'static Encoding,
}

/// The length of the main line.
#[inline(never)]
fn we_read(file: &File) -> Option<usize> {
    let (mut record, encoding) = (ptr::null_mut(), if file.encoding == UTF_8 { 1 } else { 2 });
    unsafe {
        let status = rsshogi_record_parse(
            file.bytes.as_ptr(),
            file.bytes.len(),
            encoding,
            &mut record,
            None,
        );
        let plies = (status == 0).then(|| rsshogi_record_main_line(record, ptr::null_mut(), 0));
        rsshogi_record_free(record);
        plies.map(|plies| plies as usize)
    }
}

#[inline(never)]
fn they_read(format: i32, file: &File) -> Option<usize> {
    let text = file.encoding.decode(&file.bytes).0;
    let record = if format == KIF { parse_kif_str(&text).ok() } else { parse_csa_str(&text).ok() };
    record.map(|record| record.move_count())
}

/// Random games of up to 160 moves, with a time for each.
fn generate(format: i32, encoding: &'static Encoding) -> Vec<File> {
    let (board, mut random) = (rsshogi_board_new(), Random(1));
    let mut game = || unsafe {
        let (mut record, mut node, mut bytes) = (ptr::null_mut(), 0, vec![0; 16 << 10]);
        assert_eq!(rsshogi_record_new(ptr::null(), &mut record, None), 0);
        rsshogi_board_reset(board);
        for _ in 0..80 + random.below(80) {
            let Some(mv) = random.pick(board) else { break };
            rsshogi_board_push(board, mv);
            node = rsshogi_record_append_move(record, node, mv, 0);
            rsshogi_record_set_time(record, node, 1000 * random.below(40) as i64);
        }
        let flags = u32::from(encoding == SHIFT_JIS);
        let length = rsshogi_record_write(
            record,
            format,
            flags,
            bytes.as_mut_ptr(),
            bytes.len(),
            ptr::null_mut(),
        );
        rsshogi_record_free(record);
        bytes.truncate(length.try_into().unwrap());
        File { bytes, encoding }
    };
    (0..GAMES).map(|_| game()).collect()
}

/// The files that both sides read to the same length.
fn real(folder: &Path, format: i32, files: &mut Vec<File>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_dir() {
            real(&path, format, files);
        } else if extension.starts_with(if format == KIF { "kif" } else { "csa" }) {
            let bytes = fs::read(path).unwrap();
            let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { SHIFT_JIS };
            let file = File { bytes, encoding };
            if we_read(&file).is_some() && we_read(&file) == they_read(format, &file) {
                files.push(file);
            }
        }
    }
}

fn compare_on(run: &Run, name: &'static str, format: i32, load: impl FnOnce() -> Vec<File>) {
    let target = if format == KIF { 4.0 } else { 6.0 };
    let line = Line(name, target, target);
    if !run.wants(&line) {
        return;
    }
    let files = load();
    let batches: Vec<_> = files.chunks(FILES_IN_BATCH).collect();
    run.batches(
        line,
        batches.len(),
        files.iter().map(|file| file.bytes.len()).sum::<usize>() / 1000,
        |batch, results| {
            time(|| {
                batches[batch].iter().for_each(|file| results.take(we_read(file), Option::unwrap))
            })
        },
        |batch, results| {
            time(|| {
                batches[batch]
                    .iter()
                    .for_each(|file| results.take(they_read(format, file), Option::unwrap))
            })
        },
    );
}

pub fn compare(run: &Run) {
    compare_on(run, "CSA parse, a kB", CSA, || generate(CSA, UTF_8));
    compare_on(run, "KIF parse, UTF-8, a kB", KIF, || generate(KIF, UTF_8));
    compare_on(run, "KIF parse, Shift_JIS, a kB", KIF, || generate(KIF, SHIFT_JIS));
    let Some(folder) = env::var_os("RSSHOGI_RECORD_CORPUS") else { return };
    for (name, format) in
        [("CSA parse, real files, a kB", CSA), ("KIF parse, real files, a kB", KIF)]
    {
        compare_on(run, name, format, || {
            let mut files = Vec::new();
            real(folder.as_ref(), format, &mut files);
            files
        });
    }
}
