//! Repetition, declaration and the end of the game.

use rsshogi::ffi::pieces::*;
use rsshogi::ffi::play::rsshogi_board_push_null;
use rsshogi::ffi::rules::*;

use crate::common::*;

fn declaration(board: &Board, rule: i32) -> rsshogi_declaration {
    value_out(|out| unsafe { rsshogi_board_declaration(board.0, rule, out) }).unwrap()
}

fn outcome(board: &Board, rule: i32, limit: u32) -> (i32, i32) {
    let outcome =
        value_out(|out| unsafe { rsshogi_board_outcome(board.0, rule, limit, out) }).unwrap();
    (outcome.reason, outcome.result)
}

#[test]
fn repetition_vectors() {
    let verdict = |word: &str| match word {
        "none" => RSSHOGI_REPETITION_NONE,
        "draw" => RSSHOGI_REPETITION_DRAW,
        "win" => RSSHOGI_REPETITION_WIN,
        "lose" => RSSHOGI_REPETITION_LOSS,
        "superior" => RSSHOGI_REPETITION_SUPERIOR,
        "inferior" => RSSHOGI_REPETITION_INFERIOR,
        other => panic!("{other}"),
    };
    for row in rows("repetition.tsv") {
        let board = Board::from(&format!("{} moves {}", &row["sfen"], row.list("moves").join(" ")));
        unsafe {
            assert_eq!(
                rsshogi_board_occurrences(board.0),
                row.get::<i32>("occurrences"),
                "{row:?}"
            );
            assert_eq!(
                rsshogi_board_fourfold_repetition(board.0),
                verdict(&row["official"]),
                "{row:?}"
            );
            assert_eq!(
                rsshogi_board_repetition(board.0, u32::MAX),
                verdict(&row["first_repeat"]),
                "{row:?}"
            );
            assert_eq!(
                rsshogi_board_repetition(board.0, 16),
                verdict(&row["first_repeat_16"]),
                "{row:?}"
            );
        }
        let expected = match &row["official"] {
            "draw" => (RSSHOGI_OVER_REPETITION, RSSHOGI_DRAW),
            "win" => (RSSHOGI_OVER_PERPETUAL_CHECK, RSSHOGI_BLACK_WON + board.turn()),
            "lose" => (RSSHOGI_OVER_PERPETUAL_CHECK, RSSHOGI_WHITE_WON - board.turn()),
            _ => (RSSHOGI_OVER_NONE, RSSHOGI_UNDECIDED),
        };
        assert_eq!(outcome(&board, RSSHOGI_RULE_NONE, 0), expected, "{row:?}");
    }
}

#[test]
fn a_null_move_hides_what_came_before() {
    let board = Board::new();
    for step in ["2h3h", "3h2h"] {
        assert!(board.push(mv(step)) > 0 && unsafe { rsshogi_board_push_null(board.0) } > 0);
    }
    assert_eq!(board.hash(), Board::new().hash());
    unsafe {
        assert_eq!(
            (rsshogi_board_repetition(board.0, 16), rsshogi_board_occurrences(board.0)),
            (0, 1)
        )
    };
}

#[test]
fn declaration_vectors() {
    for row in rows("declaration.tsv") {
        let board = Board::from(&row["sfen"]);
        let (won, is) = (RSSHOGI_BLACK_WON + board.turn(), |column| &row[column] == "1");
        let plain = declaration(&board, RSSHOGI_RULE_27_POINTS);
        let counts =
            ["zone_pieces", "points", "missing_points"].map(|column| row.get::<u32>(column));
        assert_eq!([plain.zone_pieces, plain.points, plain.missing_points], counts, "{row:?}");
        assert_eq!(plain.points_needed, 28 - board.turn() as u32);
        let conditions = [
            (RSSHOGI_UNMET_KING_IN_ZONE, !is("king_in_zone")),
            (RSSHOGI_UNMET_NO_CHECK, is("in_check")),
            (RSSHOGI_UNMET_PIECES, counts[0] < 10),
            (RSSHOGI_UNMET_POINTS, counts[1] < plain.points_needed),
        ];
        assert_eq!(
            plain.unmet,
            conditions.iter().filter(|unmet| unmet.1).map(|unmet| unmet.0).sum::<u32>()
        );

        for (rule, wins) in [
            (RSSHOGI_RULE_27_POINTS, is("win27")),
            (RSSHOGI_RULE_27_POINTS_HANDICAP, is("win27_handicap")),
            (RSSHOGI_RULE_24_POINTS, &row["result24"] == "win"),
            (RSSHOGI_RULE_24_POINTS_HANDICAP, is("win24_handicap")),
            (RSSHOGI_RULE_NONE, false),
        ] {
            let standing = declaration(&board, rule);
            assert_eq!(
                [standing.result == won, standing.winning_move == RSSHOGI_MOVE_WIN],
                [wins; 2],
                "{row:?}"
            );
            assert_eq!(
                outcome(&board, rule, 0) == (RSSHOGI_OVER_DECLARATION, won),
                wins,
                "{row:?}"
            );
        }
        assert_eq!(
            declaration(&board, RSSHOGI_RULE_24_POINTS).result == RSSHOGI_DRAW,
            &row["result24"] == "draw"
        );

        let step = declaration(&board, RSSHOGI_RULE_TRY).winning_move;
        assert_eq!(
            step,
            row.list("try_move").first().map_or(RSSHOGI_MOVE_NONE, |text| mv(text)),
            "{row:?}"
        );
        if board.push(step) > 0 {
            assert_eq!(outcome(&board, RSSHOGI_RULE_TRY, 0), (RSSHOGI_OVER_TRY, won));
        }
    }
}

#[test]
fn positions_give_their_declaration_and_ending() {
    for row in rows("positions.tsv") {
        let board = Board::from(&row["sfen"]);
        let can_declare =
            declaration(&board, RSSHOGI_RULE_27_POINTS).winning_move == RSSHOGI_MOVE_WIN;
        assert_eq!(can_declare, &row["can_declare_win"] == "1", "{row:?}");
        let lost = RSSHOGI_WHITE_WON - board.turn();
        let expected = match (&row["legal_count"], &row["in_check"]) {
            ("0", "1") => (RSSHOGI_OVER_CHECKMATE, lost),
            ("0", _) => (RSSHOGI_OVER_NO_LEGAL_MOVE, lost),
            _ => (RSSHOGI_OVER_NONE, RSSHOGI_UNDECIDED),
        };
        assert_eq!(outcome(&board, RSSHOGI_RULE_NONE, 0), expected, "{row:?}");
    }
}

#[test]
fn the_move_limit_draws_unless_its_last_move_mates() {
    let start = "4k4/9/4P4/9/9/9/9/9/4K4 b G 256";
    let after =
        |moves| outcome(&Board::from(&format!("{start} {moves}")), RSSHOGI_RULE_27_POINTS, 256);
    assert_eq!(after(""), (RSSHOGI_OVER_NONE, RSSHOGI_UNDECIDED));
    assert_eq!(after("5i5h"), (RSSHOGI_OVER_MOVE_LIMIT, RSSHOGI_DRAW));
    assert_eq!(after("G*5b"), (RSSHOGI_OVER_CHECKMATE, RSSHOGI_BLACK_WON));
}
