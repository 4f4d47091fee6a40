//! Opening books of a million positions: the time to open one, its heap, and probes.

use std::ffi::c_void;
use std::path::Path;
use std::time::Duration;
use std::{env, fs, process, ptr};

use peer::board::Position;
use peer::book::{
    NativeBook, YaneuraOuAccessMode, YaneuraOuBook, YaneuraOuBookOpenOptions, YbbBook,
    YbbBookOpenOptions, YbbStorageMode, YbbValidationMode,
};

use crate::ours::*;
use crate::samples::{Random, Sample, sample};
use crate::timing::{Line, Run, sorted, time};

type Handle = *mut c_void;

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct BookMove {
    mv: u16,
    reply: u16,
    score: i32,
    depth: u32,
    /// The score's kind and bound, and whether there is a depth and a count.
    flags: [u8; 4],
    count: u64,
}

unsafe extern "C" {
    safe fn rsshogi_board_to_position_state(board: Board, out: &mut [u32; 26]) -> i32;
    safe fn rsshogi_book_entry_new(state: &[u32; 26], out: &mut Handle) -> i32;
    fn rsshogi_book_entry_add_move(entry: Handle, line: &BookMove) -> i32;
    fn rsshogi_book_entry_free(entry: Handle);
    fn rsshogi_book_writer_open(
        path: *const u8,
        length: usize,
        format: i32,
        out: &mut Handle,
        error: NoError,
    ) -> i32;
    fn rsshogi_book_writer_add(writer: Handle, entry: Handle, error: NoError) -> i32;
    fn rsshogi_book_writer_finish(writer: Handle, error: NoError) -> i32;
    fn rsshogi_book_writer_free(writer: Handle);
    fn rsshogi_book_open(
        path: *const u8,
        length: usize,
        flags: u32,
        out: &mut Handle,
        error: NoError,
    ) -> i32;
    fn rsshogi_book_probe(
        book: Handle,
        board: Board,
        flags: u32,
        out: *mut BookMove,
        capacity: usize,
        error: NoError,
    ) -> i32;
    fn rsshogi_book_free(book: Handle);
    /// From glibc.
    safe fn mallinfo2() -> Mallinfo;
}

#[repr(C)]
struct Mallinfo([usize; 10]);

/// Bytes in use, in mapped blocks and in the arena.
fn heap() -> usize {
    let Mallinfo(fields) = mallinfo2();
    fields[4] + fields[7]
}

const LOAD: u32 = 2;
const IGNORE_MOVE_NUMBER: u32 = 0x200;
const EXTENSIONS: [&str; 3] = ["db", "ybb", "book"];
const PROBES: usize = 10_000;

/// Writes the positions of random games in each format. Returns some of them, and some others.
fn write(stem: &Path, count: usize) -> [Vec<Sample>; 2] {
    let writers = EXTENSIONS.map(|extension| {
        let (path, mut writer) = (format!("{}.{extension}", stem.display()), ptr::null_mut());
        assert_eq!(
            unsafe { rsshogi_book_writer_open(path.as_ptr(), path.len(), 0, &mut writer, None) },
            0
        );
        writer
    });
    let (board, mut random, mut probes) =
        (rsshogi_board_new(), Random(1), [Vec::new(), Vec::new()]);
    let mut written = 0;
    while written < count {
        rsshogi_board_reset(board);
        for ply in 0..80 {
            let Some(mv) = random.pick(board) else { break };
            rsshogi_board_push(board, mv);
            // The first plies repeat from game to game.
            if ply < 16 {
                continue;
            }
            let (is_probed, is_absent) = (random.below(count) < 2 * PROBES, random.below(2));
            if is_probed {
                probes[is_absent].extend(sample(board, &mut random));
            }
            if written < count && !(is_probed && is_absent == 1) {
                add(board, &writers, &mut random);
                written += 1;
            }
        }
    }
    for writer in writers {
        assert!(unsafe { rsshogi_book_writer_finish(writer, None) } >= 0);
        unsafe { rsshogi_book_writer_free(writer) };
    }
    probes
}

fn add(board: Board, writers: &[Handle], random: &mut Random) {
    let (mut state, mut entry) = ([0; 26], ptr::null_mut());
    rsshogi_board_to_position_state(board, &mut state);
    assert_eq!(rsshogi_book_entry_new(&state, &mut entry), 0);
    for &mv in board.legal_moves(&mut Moves::new()).iter().take(1 + random.below(6)) {
        rsshogi_board_push(board, mv);
        let reply = random.pick(board).unwrap_or(0);
        rsshogi_board_pop(board);
        let (score, depth) = (random.below(2000) as i32 - 1000, random.below(40) as u32);
        let line = BookMove { mv, reply, score, depth, flags: [1, 0, 1, 1], count: 1 };
        unsafe { rsshogi_book_entry_add_move(entry, &line) };
    }
    for &writer in writers {
        assert_eq!(unsafe { rsshogi_book_writer_add(writer, entry, None) }, 0);
    }
    unsafe { rsshogi_book_entry_free(entry) };
}

struct Book(Handle);

impl Book {
    fn open(path: &Path, flags: u32) -> Self {
        let (path, mut book) = (path.to_str().unwrap(), ptr::null_mut());
        assert_eq!(
            unsafe { rsshogi_book_open(path.as_ptr(), path.len(), flags, &mut book, None) },
            0
        );
        Self(book)
    }

    fn probe<'a>(&self, board: Board, out: &'a mut [BookMove; 8]) -> &'a [BookMove] {
        let count = unsafe {
            rsshogi_book_probe(self.0, board, IGNORE_MOVE_NUMBER, out.as_mut_ptr(), 8, None)
        };
        &out[..usize::try_from(count).unwrap()]
    }
}

impl Drop for Book {
    fn drop(&mut self) {
        unsafe { rsshogi_book_free(self.0) }
    }
}

fn probe<T>(
    run: &Run,
    names: [&'static str; 2],
    (book, probes): (Book, [&[Sample]; 2]),
    theirs: impl Fn(&Position) -> Option<T>,
    moves: impl Fn(T) -> Vec<u16>,
) {
    for (name, samples) in names.into_iter().zip(probes) {
        run.positions(
            Line(name, 1.0, 1.0),
            &samples.iter().collect::<Vec<_>>(),
            |board, _, results| {
                let found = &mut Default::default();
                results.take(book.probe(board, found), |lines| {
                    sorted(lines.iter().map(|line| line.mv))
                });
            },
            |position, _, results| {
                results.take(theirs(position), |entry| sorted(entry.map_or(Vec::new(), &moves)));
            },
        );
    }
}

fn report_opening(small: &Path, large: &Path, samples: &[Sample]) {
    let board = rsshogi_board_new();
    for extension in EXTENSIONS {
        let [small, large] = [small, large].map(|stem| stem.with_extension(extension));
        let best = |path| {
            (0..50).map(|_| time(|| drop(Book::open(path, 0)))).min().unwrap_or(Duration::ZERO)
        };
        let (before, book) = (heap(), Book::open(&large, 0));
        for sample in samples {
            board.set_sfen(&sample.sfen);
            book.probe(board, &mut Default::default());
        }
        let (kilobytes, megabytes) =
            (heap().saturating_sub(before) >> 10, large.metadata().unwrap().len() >> 20);
        let [thousand, million] = [&small, &large].map(|path| best(path).as_micros());
        println!(
            "Book .{extension}, {megabytes} MB: opens in {million} microseconds ({thousand} for a thousand \
             positions); {kilobytes} KB of heap after the probes"
        );
    }
}

pub fn compare(run: &Run) {
    if !run.wants(&Line("Book", 1.0, 1.0)) {
        return;
    }
    let folder = env::temp_dir().join(format!("rsshogi-compare-{}", process::id()));
    fs::create_dir(&folder).unwrap();
    let (small, large) = (folder.join("small"), folder.join("large"));
    let probes = write(&large, 1_000_000);
    let probes = probes.each_ref().map(Vec::as_slice);
    write(&small, 1000);
    let [db, ybb, native] = EXTENSIONS.map(|extension| large.with_extension(extension));

    let options =
        YaneuraOuBookOpenOptions::with_access_mode(YaneuraOuAccessMode::AssumeSortedByCaller);
    let theirs = YaneuraOuBook::open_with_options(&db, options).unwrap();
    // Fewer probes, since the peer takes a millisecond for each.
    probe(
        run,
        ["Book hit, DB2016 on disk", "Book miss, DB2016 on disk"],
        (Book::open(&db, 0), probes.map(|samples| &samples[..PROBES / 10])),
        |position| theirs.lookup_position(position).unwrap(),
        |entry| entry.moves().iter().map(|line| line.mv().raw()).collect(),
    );
    for (names, flags, storage) in [
        (["Book hit, YBB on disk", "Book miss, YBB on disk"], 0, YbbStorageMode::File),
        (["Book hit, YBB in memory", "Book miss, YBB in memory"], LOAD, YbbStorageMode::Memory),
    ] {
        let options = YbbBookOpenOptions::new().with_ignore_ply(true).with_storage_mode(storage);
        let options = options.with_validation_mode(YbbValidationMode::OnAccess);
        let theirs = YbbBook::open_with_options(&ybb, options).unwrap();
        probe(
            run,
            names,
            (Book::open(&ybb, flags), probes),
            |position| theirs.lookup_position(position).unwrap(),
            |entry| entry.moves().iter().map(|line| line.mv().raw()).collect(),
        );
    }
    let theirs = NativeBook::open(&native).unwrap();
    probe(
        run,
        ["Book hit, NativeBook on disk", "Book miss, NativeBook on disk"],
        (Book::open(&native, 0), probes),
        |position| theirs.get(position).unwrap(),
        |entry| entry.candidates.iter().map(|line| line.mv.raw()).collect(),
    );
    report_opening(&small, &large, probes[0]);
    fs::remove_dir_all(folder).unwrap();
}
