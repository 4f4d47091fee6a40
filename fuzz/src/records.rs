//! Game records. The format comes from the content, so the targets differ in their seeds.

use std::ptr::null_mut;

use rsshogi::ffi::record::{file::*, notation::*, tree::*, viewer::*};

use crate::*;

fn main_line(record: &Owned<rsshogi_record>) -> Vec<u16> {
    unsafe {
        let mut moves = vec![0; rsshogi_record_main_line(record.0, null_mut(), 0) as usize];
        rsshogi_record_main_line(record.0, moves.as_mut_ptr(), moves.len());
        moves
    }
}

/// Whatever is read can be written in every format, and its main line reads back the same.
pub(crate) fn rewrite(record: &Owned<rsshogi_record>, choice: usize) {
    let (format, shift_jis) = (choice as i32 % 5, choice / 5 % 2 == 1);
    let flags = if shift_jis { RSSHOGI_WRITE_SHIFT_JIS } else { 0 };
    let encoding = if shift_jis { RSSHOGI_ENCODING_SHIFT_JIS } else { RSSHOGI_ENCODING_UTF8 };
    unsafe {
        let end = rsshogi_record_line_end(record.0, RSSHOGI_RECORD_ROOT);
        text(|out, size| {
            rsshogi_record_to_styled_svg(record.0, end, 0, choice as u32 % 4, out, size)
        })
        .unwrap();
        text(|out, size| rsshogi_record_node_to_text(record.0, end, format, out, size)).unwrap();
        let Some(file) =
            text(|out, size| rsshogi_record_write(record.0, format, flags, out, size, null_mut()))
        else {
            return;
        };
        let again = value(|out, error| {
            rsshogi_record_parse(file.as_ptr().cast(), file.len(), encoding, out, error)
        });
        let again = again.map(|again| main_line(&Owned(again, rsshogi_record_free)));
        assert_eq!(again, Some(main_line(record)), "{}", String::from_utf8_lossy(&file));
    }
}

pub fn read(bytes: &[u8]) {
    let (start, length) = (bytes.as_ptr(), bytes.len());
    unsafe {
        value(|out, error| rsshogi_position_state_from_bod(start.cast(), length, out, error));
        value(|out, error| rsshogi_position_state_from_csa(start.cast(), length, out, error));
        attempt(|error| {
            rsshogi_board_move_from_japanese(new_board().0, start.cast(), length, 0, error)
        });
        attempt(|error| {
            rsshogi_board_move_from_western(new_board().0, start.cast(), length, error)
        });
        // Judging the encoding is slow, and is another library's work.
        let encoding =
            if length % 16 == 0 { RSSHOGI_ENCODING_UNKNOWN } else { RSSHOGI_ENCODING_UTF8 };
        let Some(reader) = value(|out, error| {
            rsshogi_record_reader_open(start.cast(), length, encoding, out, error)
        }) else {
            return;
        };
        let (reader, mut record) = (Owned(reader, rsshogi_record_reader_free), null_mut());
        loop {
            match attempt(|error| rsshogi_record_reader_next(reader.0, &mut record, error)) {
                Some(0) => return,
                Some(_) => rewrite(&Owned(record, rsshogi_record_free), length),
                None => {}
            }
        }
    }
}

pub fn read_as_cshogi(bytes: &[u8]) {
    for game in cshogi_csa::read(&String::from_utf8_lossy(bytes), true).unwrap_or_default() {
        assert_eq!([game.scores.len(), game.comments.len()], [game.moves.len(); 2]);
        assert!(
            game.comments.iter().all(|&(start, end)| game.comment_text.get(start..end).is_some())
        );
    }
}
