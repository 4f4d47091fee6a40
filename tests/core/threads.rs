//! Calls on a `const` board may run at once.

use rsshogi::ffi::packed::rsshogi_board_to_hcp;
use rsshogi::ffi::rules::rsshogi_board_outcome;
use rsshogi::ffi::search::rsshogi_board_mate_in_one;

use crate::common::*;

struct Shared(Board);

unsafe impl Sync for Shared {}

#[test]
fn many_threads_read_one_board() {
    let shared = Shared(Board::from("startpos moves 7g7f 3c3d 8h2b+ 3a2b"));
    let read = |Shared(board): &Shared| unsafe {
        let hcp = value_out(|out| rsshogi_board_to_hcp(board.0, out));
        let outcome = value_out(|out| rsshogi_board_outcome(board.0, 0, 0, out));
        (board.legal_moves(), board.sfen(), hcp, outcome, rsshogi_board_mate_in_one(board.0))
    };
    let expected = read(&shared);
    std::thread::scope(|scope| {
        for _ in 0..16 {
            scope.spawn(|| (0..300).for_each(|_| assert_eq!(read(&shared), expected)));
        }
    });
}
