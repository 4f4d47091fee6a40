//! A server's ratings and summary, which other programs filter games by.

use crate::common::*;
use crate::handle::*;

fn server_lines(text: &str) -> Vec<&str> {
    let starts = ["'black_rate:", "'white_rate:", "'rating:", "'summary:"];
    let mut lines: Vec<_> =
        text.lines().filter(|l| starts.iter().any(|s| l.starts_with(s))).collect();
    lines.sort();
    lines
}

fn sample(name: &str) -> String {
    String::from_utf8(data(&format!("faults/{name}.csa"))).unwrap()
}

#[test]
fn the_servers_lines_are_written_as_they_were_read() {
    for name in [
        "floodgate-rated",
        "floodgate-abnormal",
        "floodgate-max-moves",
        "dojo-summary-extra-fields",
    ] {
        let text = sample(name);
        let record = Record::read(&text);
        for flags in [0, RSSHOGI_WRITE_CSA_V2_2] {
            let written = String::from_utf8(record.write(CSA, flags).unwrap().0).unwrap();
            assert_eq!(server_lines(&written), server_lines(&text));
            assert!(written.is_ascii(), "{written}");
        }
        record.assert_survives(name);
    }
    assert_eq!(Record::read(&sample("dojo-summary-extra-fields")).outcome().1, 2);
}

#[test]
fn ratings_and_a_disconnection_come_back_from_headers() {
    let through_kif = Record::read(&sample("floodgate-abnormal")).to_text(KIF);
    let in_comments = "N+alpha\nN-beta\n'$先手レート:4100.0\n'$後手レート:4000.0\n'$終局理由:abnormal\nPI\n+\n%TORYO";
    for text in [&through_kif, in_comments] {
        let expected = [
            "'black_rate:alpha:4100.0",
            "'summary:abnormal:alpha lose:beta win",
            "'white_rate:beta:4000.0",
        ];
        assert_eq!(server_lines(&Record::read(text).to_text(CSA)), expected);
    }
}

#[test]
fn an_ending_that_the_summary_corrects_is_written_as_it_was() {
    let end = "%KACHI\n'summary:illegal kachi:a lose:b win\n";
    assert!(Record::read(&format!("N+a\nN-b\nPI\n+\n{end}")).to_text(CSA).ends_with(end));
}

#[test]
fn the_summary_follows_edits() {
    let record = Record::read(&sample("floodgate-rated"));
    record.set_header("先手", "gamma");
    has(&record.to_text(CSA), "'summary:toryo:gamma lose:beta win\n");
    assert_eq!(unsafe { rsshogi_record_remove(record.0, record.end()) }, 0);
    assert!(!record.to_text(CSA).contains("'summary"));
}

#[cfg(feature = "cli")]
#[test]
fn training_data_has_the_servers_ending() {
    let folder = Folder::with(&[]);
    for (name, hcpe3_flags, pack_reason) in
        [("jishogi", 0x10, 11), ("floodgate-max-moves", 0x10, 2), ("floodgate-illegal", 0, 5)]
    {
        folder.write("a.csa", sample(name));
        folder.ok("convert a.csa a.hcpe3");
        folder.ok("convert a.csa a.pack");
        assert_eq!(folder.read("a.hcpe3")[34] & !3, hcpe3_flags, "{name}");
        assert_eq!(folder.read("a.pack").last(), Some(&pack_reason), "{name}");
    }
}
