//! The rows of `feen.tsv`, the places of errors, and the limits.

use crate::*;

/// `\xNN` stands for a byte.
fn unescape(text: &str) -> Vec<u8> {
    let mut parts = text.split("\\x");
    let start = parts.next().unwrap().as_bytes().to_vec();
    parts.fold(start, |bytes, part| [&bytes, &hex(&part[..2]), &part.as_bytes()[2..]].concat())
}

/// The status and a part of the message for each cause in the table.
fn expected(cause: &str) -> (i32, &str) {
    let words = match cause {
        "cardinality" => return (RSSHOGI_ERROR_OVERFULL, "more pieces than"),
        "hand-repeat" => return (RSSHOGI_ERROR_NOT_CANONICAL, "twice"),
        "hand-order" => return (RSSHOGI_ERROR_NOT_CANONICAL, "out of order"),
        "non-ascii" => "ASCII",
        "fields" => "three fields",
        "board-empty" => "board is empty",
        "edge-slash" => "begin or end with a slash",
        "coherence" => "must itself be divided",
        "run" => "cannot start with 0",
        "piece" => "expected a piece letter",
        "hand-slash" => "hands field",
        "hand-count" => "count in hand",
        "style-slash" => "style field",
        "style-token" => "one letter",
        "style-case" => "upper case",
        _ => panic!("{cause}"),
    };
    (RSSHOGI_ERROR_SYNTAX, words)
}

/// Nested rank lengths, as the table writes an irregular shape.
fn nested(feen: &Feen) -> String {
    let depth = unsafe { rsshogi_feen_dimensions(feen.0) } as usize - 1;
    let ranks = counted_out(|out, capacity| unsafe { rsshogi_feen_ranks(feen.0, out, capacity) });
    let text = ranks.iter().map(|rank| match rank.slashes as usize {
        0 => format!("{}{}", rank.length, "]".repeat(depth)),
        slashes => {
            format!("{}{},{}", rank.length, "]".repeat(slashes - 1), "[".repeat(slashes - 1))
        }
    });
    "[".repeat(depth) + &text.collect::<String>()
}

#[test]
fn every_row_gets_its_verdict() {
    let rows = rows("feen.tsv");
    assert_eq!(rows.len(), 267);
    for row in &rows {
        let (input, id) = (unescape(&row["input"]), &row["id"]);
        if &row["verdict"] != "valid" {
            let (failure, (status, words)) =
                (Feen::parse(&input).expect_err(id), expected(&row["cause"]));
            assert_eq!(failure.status, status, "{id}");
            has(&failure.message, words);
            has(&failure.message, &format!("byte {}: ", failure.offset));
            let repaired = Feen::repair(&input).ok().map(|feen| feen.text());
            assert_eq!(repaired.as_deref().unwrap_or("-"), &row["canonical"], "{id}");
            continue;
        }
        let feen = Feen::parse(&input).expect(id);
        assert_eq!(feen.text().as_bytes(), input, "{id}");
        let axes: Vec<_> = feen.shape().iter().map(u32::to_string).collect();
        assert_eq!(
            if axes.is_empty() { nested(&feen) } else { axes.join("x") },
            row["shape"],
            "{id}"
        );
        assert_eq!(feen.squares().len(), row.get::<usize>("squares"), "{id}");
        assert_eq!(unsafe { rsshogi_feen_piece_count(feen.0) }, row.get::<i32>("pieces"), "{id}");
        assert_eq!(
            ["first", "second"][unsafe { rsshogi_feen_turn(feen.0) } as usize],
            &row["turn"]
        );
    }
}

fn to_state(feen: &str) -> Result<String, Failure> {
    let mut state = state_of(START);
    detailed(|error| unsafe {
        rsshogi_position_state_from_feen(feen.as_ptr().cast(), feen.len(), &mut state, error)
    })
    .map(|_| sfen_of(&state))
}

#[test]
fn shogi_converts_both_ways() {
    let rows = rows("feen.tsv");
    let rows: Vec<_> = rows.iter().filter(|row| &row["sfen"] != "-").collect();
    assert!(rows.len() > 40);
    for row in rows {
        let (feen, id) = (&row["input"], &row["id"]);
        assert_eq!(to_state(feen).as_deref().unwrap_or("!"), &row["sfen"], "{id}");
        if id.starts_with("shogi-") && id[6..].parse::<u8>().is_ok()
            || ["required-01", "required-02"].contains(&id)
        {
            let state = state_of(&row["sfen"]);
            let written =
                text_out(|out, size| unsafe { rsshogi_position_state_to_feen(&state, out, size) });
            assert_eq!(written.unwrap(), feen);
        }
    }
}

fn set_feen(board: &Board, feen: &str) -> Result<i32, Failure> {
    detailed(|error| unsafe {
        rsshogi_board_set_feen(board.0, feen.as_ptr().cast(), feen.len(), error)
    })
}

#[test]
fn a_board_comes_back_from_its_feen() {
    for_all(64, choices(200), |choices| {
        let (board, copy) = (Board::new(), Board::new());
        play(&board, &choices);
        let feen = text_out(|out, size| unsafe { rsshogi_board_to_feen(board.0, out, size) });
        set_feen(&copy, &feen.unwrap()).unwrap();
        assert_eq!(copy.sfen(), format!("{} 1", board.sfen().rsplit_once(' ').unwrap().0));
    });
}

#[test]
fn what_is_not_shogi_is_refused_with_the_cause() {
    let board = Board::new();
    for (feen, status, cause) in [
        ("8/8/8/8/8/8/8/8 / S/s", RSSHOGI_ERROR_NOT_SHOGI, "is 8x8, not 9x9"),
        ("9/9/9/9/9/9/9/9/9 / S/c", RSSHOGI_ERROR_NOT_SHOGI, "styles are S and c"),
        ("9/9/9/9/9/9/9/9/+G8 / S/s", RSSHOGI_ERROR_NOT_SHOGI, "+G on 9i"),
        ("9/9/9/9/9/9/9/9/9 p/ S/s", RSSHOGI_ERROR_NOT_SHOGI, "Black cannot hold p"),
        ("9/9/9/9/9/9/9/9/9 3R/ S/s", RSSHOGI_ERROR_TOO_MANY_PIECES, "3 rooks"),
        ("9/9/9/9/9/9/9/9/K^K7 / S/s", RSSHOGI_ERROR_TWO_KINGS, "Black has more than one king"),
        ("9/P8/P8/9/9/9/9/9/9 / S/s", RSSHOGI_ERROR_TWO_PAWNS, "file 9"),
    ] {
        let failure = set_feen(&board, feen).unwrap_err();
        assert_eq!((failure.status, board.sfen().as_str()), (status, START));
        has(&failure.message, cause);
    }
    let mut state = state_of(START);
    state.hands[0][1] = 200;
    let written =
        text_out(|out, size| unsafe { rsshogi_position_state_to_feen(&state, out, size) });
    assert_eq!(written, Err(RSSHOGI_ERROR_TOO_MANY_PIECES));
}

#[test]
fn errors_give_the_byte() {
    for (text, offset) in [
        ("3/K*1 / A/a", 3),
        ("3/3//K2//3/3 / A/a", 5),
        ("9 /2pb2r A/a", 6),
        ("9 3P3Q2P/ A/a", 6),
        ("2 P/2p A/a", 4),
        ("9 / A/B", 6),
        ("9 / A/a 1", 7),
        ("K王 / A/a", 1),
        ("3/3  / S/s", 4),
        ("3/3\t/\tS/s", 3),
    ] {
        assert_eq!(Feen::parse(text).unwrap_err().offset, offset, "{text}");
    }
}

#[test]
fn limits_are_refused_and_what_is_at_them_is_read() {
    let cube = |dimensions| {
        (1..dimensions).fold("1".to_owned(), |part, slashes| [&*part; 2].join(&"/".repeat(slashes)))
    };
    let (most, full) =
        (RSSHOGI_FEEN_MAX_SQUARES, "+K^'/".repeat(RSSHOGI_FEEN_MAX_SQUARES as usize));
    for board in [most.to_string(), cube(16), full.trim_end_matches('/').into()] {
        let text = board + " / A/a";
        assert!(Feen::parse(&text).unwrap().text() == text);
    }
    let too_long = "K".repeat(8 << 20);
    for board in ["999999999".into(), "9".repeat(40), format!("{most}K"), cube(17), too_long] {
        assert_eq!(Feen::parse(board + " / A/a").unwrap_err().status, RSSHOGI_ERROR_LIMIT);
    }
    for shape in [&[65_536, 65_536][..], &[2; 17], &[u32::MAX; 4]] {
        assert_eq!(Feen::new(shape).unwrap_err().status, RSSHOGI_ERROR_LIMIT);
    }
    for shape in [&[][..], &[0], &[1, 8], &[2, 1, 3]] {
        assert_eq!(Feen::new(shape).unwrap_err().status, RSSHOGI_ERROR_ARGUMENT);
    }
}
