//! The writer: what each format keeps, merging, and failure.

use crate::handles::*;

#[test]
fn each_format_says_what_it_cannot_hold() {
    let (folder, kind) = (Folder::with(&[]), RSSHOGI_BOOK_SCORE_MATE);
    let chosen = rsshogi_book_move {
        reply: mv("3c3d"),
        has_count: 1,
        ..scored(mv("7g7f"), -99_999, 70_000)
    };
    let mate = rsshogi_book_move { score_kind: kind, bound: 1, ..scored(mv("2g2f"), 5, 0) };
    let bare = |name| rsshogi_book_move { mv: mv(name), ..Default::default() };
    let mut entry = Entry::new(START, &[chosen, mate, bare("1g1f"), bare("resign")]);
    entry.comment = "sfen 9/9\r\n7g7f\r# end".into();
    let write = |name| {
        let losses = Writer::write(&folder.path(name), std::slice::from_ref(&entry));
        (losses, Book::open(&folder.path(name), 0).unwrap().entries().remove(0))
    };
    let comment = "sfen 9/9\n7g7f\n# end".to_owned();

    let kept =
        Entry::new(START, &[chosen, scored(mv("2g2f"), 31_995, 0), bare("1g1f"), bare("resign")]);
    assert_eq!(
        write("a.db"),
        (RSSHOGI_BOOK_LOSS_SCORE_KINDS, Entry { comment: comment.clone(), ..kept })
    );

    let binary =
        RSSHOGI_BOOK_LOSS_REPLIES | RSSHOGI_BOOK_LOSS_COUNTS | RSSHOGI_BOOK_LOSS_SPECIAL_MOVES;
    let kept = Entry::new(START, &[scored(mv("7g7f"), -99_999, 70_000), mate, bare("1g1f")]);
    assert_eq!(
        write("a.book"),
        (binary | RSSHOGI_BOOK_LOSS_MOVE_NUMBERS, Entry { comment, number: 0, ..kept })
    );

    let narrow = RSSHOGI_BOOK_LOSS_COMMENTS
        | RSSHOGI_BOOK_LOSS_SCORE_KINDS
        | RSSHOGI_BOOK_LOSS_RANGE
        | RSSHOGI_BOOK_LOSS_ABSENCE;
    let kept = [
        scored(mv("7g7f"), -32_767, 65_535),
        scored(mv("2g2f"), 31_995, 0),
        scored(mv("1g1f"), 0, 0),
    ];
    assert_eq!(write("a.YBB"), (binary | narrow, Entry::new(START, &kept)));
}

#[test]
fn a_text_book_holds_the_longest_comment_but_no_blanks_around_one() {
    let (folder, longest) = (Folder::with(&[]), "x".repeat(16 << 20));
    for (comment, losses, kept) in
        [(&*longest, 0, &*longest), ("a\n  b\t", RSSHOGI_BOOK_LOSS_COMMENTS, "a\nb")]
    {
        let entry = Entry { comment: comment.into(), ..Entry::new(START, &[]) };
        assert_eq!(Writer::write(&folder.path("a.db"), &[entry]), losses);
        assert!(Book::open(&folder.path("a.db"), 0).unwrap().entries()[0].comment == kept);
    }
}

#[test]
fn repeats_are_merged() {
    let folder = Folder::with(&[]);
    let counted = |name, score, count| rsshogi_book_move {
        count,
        has_count: 1,
        ..scored(mv(name), score, 1)
    };
    let first =
        Entry { number: 5, comment: "a".into(), ..Entry::new(START, &[counted("7g7f", 1, 2)]) };
    let later = Entry {
        comment: "b".into(),
        ..Entry::new(START, &[counted("2g2f", 3, 1), counted("7g7f", 9, 4)])
    };
    assert_eq!(Writer::write(&folder.path("a.db"), &[first, later]), RSSHOGI_BOOK_LOSS_REPEATS);
    let merged = Entry::new(START, &[counted("7g7f", 9, 6), counted("2g2f", 3, 1)]);
    assert_eq!(
        Book::open(&folder.path("a.db"), 0).unwrap().entries(),
        [Entry { comment: "a\nb".into(), ..merged }]
    );
}

#[test]
fn a_book_larger_than_the_sorting_memory_is_whole() {
    let (folder, mut entries) = (Folder::with(&[]), generated(300));
    entries
        .iter_mut()
        .for_each(|entry| (entry.comment, entry.number) = (entry.sfen.repeat(1500), 0));
    assert_eq!(Writer::write(&folder.path("a.book"), &entries), 0);
    let book = Book::open(&folder.path("a.book"), 0).unwrap();
    assert!(folder.read("a.book").len() > 16 << 20 && book.check().is_ok());
    assert!(
        entries.iter().all(|entry| book.find(&entry.board(), 0).unwrap().as_ref() == Some(entry))
    );
}

#[test]
fn metadata_is_kept_by_a_native_book_alone() {
    let folder = Folder::with(&[]);
    for (name, losses, title) in [("a.book", 0, "定跡"), ("a.ybb", RSSHOGI_BOOK_LOSS_METADATA, "")]
    {
        let writer = Writer::open(&folder.path(name)).unwrap();
        let set = unsafe {
            rsshogi_book_writer_set_metadata(writer.0, c"定跡".as_ptr(), 6, c"d".as_ptr(), 1, 2)
        };
        assert_eq!((set, writer.finish()), (0, Ok(losses)));
        let (read, description, depth_kind) = Book::open(&folder.path(name), 0).unwrap().metadata();
        assert_eq!(
            (&*read, description == "d", depth_kind == 2),
            (title, losses == 0, losses == 0)
        );
    }
}

#[test]
fn bad_entries_are_refused_and_the_target_is_safe_until_the_end() {
    let folder = Folder::with(&[]);
    folder.write("a.ybb", "old");
    let writer = Writer::open(&folder.path("a.ybb")).unwrap();
    for (entry, status) in [
        (Entry::new(START, &[scored(mv("7g7e"), 0, 0)]), RSSHOGI_ERROR_UNREACHABLE),
        (Entry::new("4k4/9/9/9/9/9/9/9/9 b G 1", &[]), RSSHOGI_ERROR_MISSING_KING),
        (Entry::new("P3k4/9/9/9/9/9/9/9/4K4 b - 1", &[]), RSSHOGI_ERROR_DEAD_PIECE),
    ] {
        let failure = writer.add(&entry).unwrap_err();
        assert_eq!(failure.status, status);
        has(&failure.message, &entry.sfen);
    }
    writer.add(&Entry::new(START, &[])).unwrap();
    drop(Writer::open(&folder.path("a.ybb")));
    assert_eq!(folder.read("a.ybb"), b"old");
    assert_eq!(
        (writer.finish(), writer.finish().unwrap_err().status),
        (Ok(0), RSSHOGI_ERROR_STATE)
    );
    assert_eq!(
        (Book::open(&folder.path("a.ybb"), 0).unwrap().entries().len(), folder.file_count()),
        (1, 1)
    );
    assert_eq!(
        Writer::open(&folder.path("a.txt")).err().unwrap().status,
        RSSHOGI_ERROR_UNKNOWN_FORMAT
    );
}

#[test]
fn a_value_without_its_flag_is_refused() {
    let (state, good) = (state_of(START), scored(mv("7g7f"), 1, 1));
    let entry = value_out(|out| unsafe { rsshogi_book_entry_new(&state, out) }).unwrap();
    for (line, status) in [
        (rsshogi_book_move { score_kind: 0, ..good }, RSSHOGI_ERROR_SCORE),
        (rsshogi_book_move { has_depth: 0, ..good }, RSSHOGI_ERROR_ARGUMENT),
        (rsshogi_book_move { count: 1, ..good }, RSSHOGI_ERROR_ARGUMENT),
        (rsshogi_book_move { reply: 0xffff, ..good }, RSSHOGI_ERROR_MALFORMED_MOVE),
        (good, 0),
    ] {
        assert_eq!(unsafe { rsshogi_book_entry_add_move(entry, &line) }, status);
    }
    unsafe { rsshogi_book_entry_free(entry) };
}
