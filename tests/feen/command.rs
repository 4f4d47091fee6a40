//! `convert`, `check` and `show` on FEEN files.

use crate::*;

const SFENS: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1
4k4/9/9/9/9/9/9/9/4K4 w RGgsn5p 1
";
const FEENS: &str = "lnsgk^gsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGK^GSNL / S/s
4k^4/9/9/9/9/9/9/9/4K^4 GR/5pgns s/S
";

#[test]
fn sfen_lines_and_feen_lines_convert() {
    let folder = Folder::with(&[]);
    folder.write("a.sfen", SFENS);
    assert_eq!(folder.ok("convert a.sfen a.feen").messages, "");
    assert_eq!(folder.read("a.feen"), FEENS.as_bytes());
    assert_eq!(folder.ok("convert a.feen - --to sfen").text(), SFENS);
    has(folder.ok("convert a.feen - --to usi").text(), "position startpos\nposition sfen 4k4/");

    folder.write("game.usi", "startpos moves 7g7f resign");
    let ran = folder.ok("convert game.usi - --to feen");
    has(ran.text(), "/2P6/PP1PPPPPP/1B5R1/LNSGK^GSNL / s/S\n");
    has(&ran.messages, "last position");
    folder.exits(2, "convert a.feen a.psv");
}

#[test]
fn files_are_read_as_users_save_them() {
    let folder = Folder::with(&[]);
    let utf16 = format!("\u{feff}{FEENS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        format!("\u{feff}{}", FEENS.replace('\n', "\r\n")).into_bytes(),
        FEENS.replace('\n', "\r").into_bytes(),
        format!("# two\n\n {}", FEENS.replace('\n', " \n\n")).into_bytes(),
        FEENS.trim_end().into(),
        utf16,
    ] {
        folder.write("a.FEEN", bytes);
        assert_eq!(folder.ok("convert a.FEEN - --to sfen").text(), SFENS);
    }
}

#[test]
fn bad_lines_are_named_skipped_or_repaired() {
    let folder = Folder::with(&[]);
    folder.write("a.feen", "3/3 / C/c\r\n\r\n9 PB/ S/s\r\n  3/*3 / S/s\r\n");
    let report = folder.exits(1, "check a.feen");
    has(report.text(), "a.feen:3: byte 3: B is out of order");
    has(report.text(), "a.feen:4: byte 4: expected a piece letter, found '*'");
    has(report.text(), "2 faults; 1 good position");
    let failed = folder.exits(1, "convert a.feen a.sfen");
    has(&failed.messages, "a.feen:1: not standard shogi: the board is 2x3, not 9x9");
    assert_eq!(folder.file_count(), 1);
    let repaired = folder.ok("convert a.feen - --to feen --repair-hands --skip-bad");
    assert_eq!(repaired.text(), "3/3 / C/c\n9 BP/ S/s\n");
}

#[test]
fn any_shape_is_drawn() {
    let folder = Folder::with(&[]);
    folder.write("a.feen", "K / A/a\n+k^1/P//2/1Q///1/1//1/1 2p/ b/A\n");
    let drawing = "shape irregular; squares 11; pieces 5
layer 1.1
 +k^  .
  P
layer 1.2
  .   .
  .   Q
layer 2.1
  .
  .
layer 2.2
  .
  .
first side, style A; hand: 2p
second side, style b, to move; hand: none
";
    assert_eq!(folder.ok("show a.feen --start 2").text(), drawing);
    has(&folder.exits(1, "show a.feen --start 3").messages, "only 2 positions");
}
