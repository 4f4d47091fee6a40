//! Large and deep records, on a small stack.

use std::ptr;

use crate::common::*;
use crate::handle::*;

/// Moves that can be repeated for ever, and an alternative to each.
const CYCLE: [(&str, &str); 4] =
    [("2h3h", "1g1f"), ("8b7b", "1c1d"), ("3h2h", "1g1f"), ("7b8b", "1c1d")];

fn on_a_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(128 << 10).spawn(test).unwrap().join().unwrap();
}

/// Variations nested `depth` deep, each of `length` moves. Also gives the last node.
fn nested(depth: usize, length: usize) -> (Record, i32) {
    let (record, mut at) = (Record::new(START), ROOT);
    for (ply, (repeated, other)) in CYCLE.iter().cycle().take(depth * length).enumerate() {
        if ply % length == 0 {
            record.append(at, other);
        }
        at = record.append(at, repeated);
    }
    (record, at)
}

#[test]
fn a_large_deep_tree_is_read_written_and_freed() {
    on_a_small_stack(|| {
        let (record, last) = nested(1000, 100);
        assert_eq!(record.node(last).ply, 100_000);
        let entries = record.entries(true);
        for format in [KIF, KI2] {
            let copy = Record::parse_as(record.to_text(format), RSSHOGI_ENCODING_UTF8).unwrap();
            assert!(copy.entries(true) == entries);
        }
        assert!(record.sfen(last).ends_with(" b - 100001"));
        assert_eq!(
            unsafe { rsshogi_record_remove(record.0, record.node(record.end()).alternative) },
            0
        );
        assert_eq!(record.tree(), "1:1g1f");
    });
}

#[test]
fn a_wide_tree_is_read_and_written() {
    let text = "▲７六歩\n".to_owned() + &"変化：1手\n▲２六歩\n".repeat(100_000);
    let record = Record::parse_as(text, RSSHOGI_ENCODING_UTF8).unwrap();
    let copy = Record::parse_as(record.to_text(JKF), RSSHOGI_ENCODING_UTF8).unwrap();
    assert_eq!(copy.entries(true).len(), 100_002);
}

#[test]
fn depth_is_limited() {
    let (record, last) = nested(10_000, 1);
    record.append(last, "1g1f");
    assert_eq!(record.append(last, "2h3h"), RSSHOGI_ERROR_LIMIT);
    let text = record.to_text(KI2);
    assert!(Record::parse(&text).is_ok());
    let failure = Record::parse(text + "変化：10001手\n▲３八飛").unwrap_err();
    assert_eq!((failure.status, failure.item), (RSSHOGI_ERROR_LIMIT, 10_001));
}

#[test]
fn jkf_has_a_lower_depth() {
    on_a_small_stack(|| {
        let (deepest, _) = nested(128, 1);
        let text = deepest.to_text(JKF);
        Record::read(&text).assert_same(&deepest, "128 deep");
        assert_eq!(nested(129, 1).0.write(JKF, 0), Err(RSSHOGI_ERROR_LIMIT));
        for opening in [r#"{"forks":[["#, r#"{"unknown":["#] {
            let text = format!(r#"{{"moves":[{}"#, opening.repeat(100_000));
            assert_eq!(Record::parse(text).unwrap_err().status, RSSHOGI_ERROR_LIMIT);
        }
    });
}

#[test]
fn jkf_that_breaks_off_in_its_deepest_fork_is_refused() {
    on_a_small_stack(|| {
        let text = format!(r#"{{"moves":[{}"#, r#"{"forks":[["#.repeat(128));
        assert_eq!(Record::parse(text).unwrap_err().status, RSSHOGI_ERROR_SYNTAX);
    });
}

/// A million pieces, each followed by 30 MiB that the encoder must not go over.
#[test]
fn shift_jis_is_written_in_linear_time() {
    let record = Record::new(START);
    record.set_comment(ROOT, &("〜😀".repeat(500_000) + &"a".repeat(30 << 20)));
    let (bytes, losses) = record.write(KIF, RSSHOGI_WRITE_SHIFT_JIS).unwrap();
    assert_eq!(losses, RSSHOGI_LOSS_CHARACTERS);
    assert_eq!(bytes.split(|&byte| byte == b'?').count(), 500_001);
}

#[test]
fn variations_cannot_make_the_reader_go_round_and_round() {
    let line = "▲３八飛△７二飛▲２八飛△８二飛\n".repeat(5000);
    let text = line + &"変化：1手\n▲１六歩\n変化：20000手\n△１四歩\n".repeat(5000);
    assert_eq!(Record::parse(text).unwrap_err().status, RSSHOGI_ERROR_LIMIT);
}

#[test]
fn too_many_bytes_are_refused_unread() {
    // The pages are never touched, so they cost nothing.
    let bytes = vec![0u8; (1 << 30) + 1];
    let mut record = ptr::null_mut();
    let status = unsafe {
        rsshogi_record_parse(bytes.as_ptr().cast(), bytes.len(), 0, &mut record, ptr::null_mut())
    };
    assert_eq!(status, RSSHOGI_ERROR_LIMIT);
}
