//! Reading the parts of a position, and building one.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::*;

#[test]
fn the_parts_can_be_read() {
    let feen = Feen::parse("-k^1/+P'K^//2/K^1 2p/B m/C").unwrap();
    let (king, pawn) = (i32::from(b'K') | RSSHOGI_FEEN_TERMINAL, i32::from(b'P'));
    let first_rank = [(king + 32) | RSSHOGI_FEEN_DIMINISHED, 0];
    let second_rank = [pawn | RSSHOGI_FEEN_ENHANCED | RSSHOGI_FEEN_DERIVED, king];
    assert_eq!(feen.squares(), [first_rank, second_rank, [0, 0], [king, 0]].concat());
    assert_eq!([feen.hand(0), feen.hand(1)], [[(b'p'.into(), 2)], [(b'B'.into(), 1)]]);
    unsafe {
        let terminals =
            |side| counted_out(|out, size| rsshogi_feen_terminal_squares(feen.0, side, out, size));
        assert_eq!((terminals(0), terminals(1)), (vec![3, 6], vec![0]));
        assert_eq!([0, 1].map(|side| rsshogi_feen_style(feen.0, side) as u8), *b"Cm");
        assert_eq!(
            [b'p', b'P'].map(|piece| rsshogi_feen_hand_count(feen.0, 0, piece.into())),
            [2, 0]
        );
        let pieces = [6, 7, 8].map(|square| rsshogi_feen_piece_at(feen.0, square));
        assert_eq!(pieces, [king, 0, RSSHOGI_ERROR_ARGUMENT]);
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let feen = Feen::parse("K2 P/p A/b").unwrap();
    let (pawn, both) = (i32::from(b'P'), RSSHOGI_FEEN_ENHANCED | RSSHOGI_FEEN_DIMINISHED);
    unsafe {
        assert_eq!(rsshogi_feen_set_piece(feen.0, 1, pawn), RSSHOGI_ERROR_OVERFULL);
        assert_eq!(rsshogi_feen_set_hand_count(feen.0, 0, pawn, i32::MAX), RSSHOGI_ERROR_OVERFULL);
        for piece in
            [b'1'.into(), pawn | both, pawn | 0x1000, pawn | 0x1_0000, RSSHOGI_FEEN_TERMINAL]
        {
            assert_eq!(rsshogi_feen_set_piece(feen.0, 0, piece), RSSHOGI_ERROR_ARGUMENT);
        }
        assert_eq!(rsshogi_feen_set_hand_count(feen.0, 0, 0, 1), RSSHOGI_ERROR_ARGUMENT);
        assert_eq!(rsshogi_feen_set_style(feen.0, 0, b'/'.into()), RSSHOGI_ERROR_ARGUMENT);
        let copy = Feen(rsshogi_feen_clone(feen.0));
        assert_eq!(rsshogi_feen_set_piece(copy.0, 0, pawn), 0);
        assert_eq!([feen.text(), copy.text()], ["K2 P/p A/b", "P2 P/p A/b"]);
    }
}

fn piece() -> impl Strategy<Value = i32> {
    let letter = prop::sample::select(&b"AaKkPpZz"[..]);
    (letter, 0..3, 0..4)
        .prop_map(|(letter, state, suffixes)| i32::from(letter) | state << 8 | suffixes << 10)
}

#[test]
fn a_built_position_comes_back_from_its_text() {
    let edits = (vec((any::<u16>(), piece()), 0..60), vec((0..2, piece(), 0..12), 0..12));
    let strategy = (vec(2..5u32, 0..4), 1..40u32, edits, 0..2, b'a'..=b'z');
    for_all(500, strategy, |(outer, files, (placed, held), turn, style)| unsafe {
        let shape = [outer, vec![files]].concat();
        let built = Feen::new(&shape).unwrap();
        let mut squares = vec![0; shape.iter().product::<u32>() as usize];
        for (square, piece) in placed {
            let square = usize::from(square) % squares.len();
            assert_eq!(rsshogi_feen_set_piece(built.0, square as i32, piece), 0);
            squares[square] = piece;
        }
        for (side, piece, count) in held {
            if rsshogi_feen_set_hand_count(built.0, side, piece, count) == 0 {
                assert_eq!(rsshogi_feen_hand_count(built.0, side, piece), count);
            }
        }
        assert_eq!(rsshogi_feen_set_turn(built.0, turn), 0);
        assert_eq!(rsshogi_feen_set_style(built.0, 0, style.into()), 0);

        let read = Feen::parse(built.text()).unwrap();
        assert_eq!((read.shape(), read.squares(), read.text()), (shape, squares, built.text()));
        assert_eq!([read.hand(0), read.hand(1)], [built.hand(0), built.hand(1)]);
        assert_eq!(rsshogi_feen_turn(read.0), turn);
        assert_eq!(rsshogi_feen_style(read.0, 0), i32::from(style.to_ascii_uppercase()));
    });
}
