use std::ptr::null_mut;

use rsshogi::ffi::{board::*, feen::*};

use crate::allocator::*;

#[test]
fn a_long_game_on_a_board() {
    let line = "startpos moves".to_owned() + &" 5i5h 5a5b 5h5i 5b5a".repeat(200);
    survives(|| unsafe {
        let board = Owned::of(rsshogi_board_free, rsshogi_board_new())?;
        check(rsshogi_board_set_usi_position(
            board.0,
            line.as_ptr().cast(),
            line.len(),
            null_mut(),
        ))?;
        check(rsshogi_board_to_usi_position(board.0, null_mut(), 0))?;
        Owned::of(rsshogi_board_free, rsshogi_board_clone(board.0)).map(drop)
    });
}

#[test]
fn a_large_feen_with_full_hands() {
    let kinds = ('A'..='Z')
        .flat_map(|letter| ["", "+", "-"].map(|mark| format!("{mark}{letter}{mark}{letter}^")));
    let text = format!("{}999 {}/ S/s", "Pp/".repeat(2000), kinds.collect::<String>());
    survives(|| unsafe {
        let parse =
            |out| rsshogi_feen_parse_repairing(text.as_ptr().cast(), text.len(), out, null_mut());
        let feen = Owned::new(rsshogi_feen_free, parse)?;
        check(rsshogi_feen_to_string(feen.0, null_mut(), 0))?;
        Owned::of(rsshogi_feen_free, rsshogi_feen_clone(feen.0)).map(drop)
    });
}
