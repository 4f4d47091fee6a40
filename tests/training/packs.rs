//! sbinpack and sazpack against their vectors.

use rsshogi::ffi::library::*;
use rsshogi::ffi::training::games::*;
use serde_json::{Value, json};

use crate::common::*;
use crate::files::*;

fn unnumbered(sfen: &str) -> &str {
    sfen.rsplit_once(' ').unwrap().0
}

/// Each file of an index holds the games that it lists, and is rewritten byte for byte.
fn check_index(index: &str, format: i32, describe: fn(&Game) -> Value) {
    let index: Value = serde_json::from_slice(&data(index)).unwrap();
    assert!(index.as_object().unwrap().len() >= 3);
    for (name, expected) in index.as_object().unwrap() {
        let bytes = data(&format!("packs/{name}"));
        let games = games(&bytes, format).unwrap();
        assert_eq!(&games.iter().map(describe).collect::<Value>(), expected, "{name}");
        if name != "chunks.sbinpack" {
            assert!(written(&games, format) == bytes, "{name}");
        }
    }
}

#[test]
fn sbinpack_vectors() {
    check_index("packs/sbinpack.json", SBINPACK, |game| {
        let metadata = &game.head.metadata[..game.head.metadata_size.into()];
        json!({
            "sfen": sfen_of(&game.head.start),
            "stem_score": game.head.stem_score,
            "result": game.head.end_code,
            "metadata": metadata.iter().map(|byte| format!("{byte:02x}")).collect::<String>(),
            "moves": game.plies.iter().map(|ply| usi(ply.mv)).collect::<Value>(),
            "evals": game.plies.iter().map(|ply| ply.score).collect::<Value>(),
            "final": unnumbered(&game.end().sfen()),
        })
    });
}

#[test]
fn joined_chunks_are_rewritten_chunk_by_chunk() {
    let bytes = data("packs/chunks.sbinpack");
    let games = games(&bytes, SBINPACK).unwrap();
    assert_eq!(
        [&games[..1], &[], &games[1..]].map(|chunk| written(chunk, SBINPACK)).concat(),
        bytes
    );
}

#[test]
fn sazpack_vectors() {
    check_index("packs/sazpack.json", SAZPACK, |game| {
        let position = |(ply, policy): (rsshogi_dataset_ply, &[rsshogi_dataset_candidate])| {
            let row = |it: &rsshogi_dataset_candidate| {
                json!([usi(it.mv), it.prior, it.raw_prior, it.visits, it.lower, it.upper])
            };
            json!({
                "played": usi(ply.mv),
                "root_wdl": ply.root_wdl,
                "outcome_wdl": ply.outcome_wdl,
                "raw_wdl": ply.raw_wdl,
                "raw_mate": ply.raw_mate,
                "raw_moves_left": ply.raw_moves_left,
                "plies_left": ply.plies_left,
                "requested_visits": ply.requested_visits,
                "weight": ply.weight,
                "flags": ply.flags,
                "mate": (ply.has_mate == 1).then_some(ply.mate),
                "policy": policy.iter().map(row).collect::<Value>(),
            })
        };
        json!({
            "sfen": unnumbered(&sfen_of(&game.head.start)),
            "result": game.head.end_code,
            "termination": game.head.termination,
            "king_rule": game.head.king_rule,
            "positions": game.plies_with_candidates().into_iter().map(position).collect::<Value>(),
        })
    });
    assert_eq!(written(&[], SAZPACK), data("packs/empty.sazpack"));
}

#[test]
fn move_indices_follow_the_order_of_the_table() {
    for row in rows("packs/move-order.tsv") {
        let chunk = |index: usize| {
            let varint = match index {
                0..128 => vec![index as u8],
                _ => vec![index as u8 | 0x80, (index >> 7) as u8],
            };
            let best = row.list("moves").get(index).map_or(0, |text| mv(text)).to_le_bytes();
            let chain = [&hex(&row["packed"])[..], &[0, 0], &best, &[1, 0, 0, 1, 0], &varint, &[0]]
                .concat();
            [b"SBN2", &(chain.len() as u32).to_le_bytes()[..], &chain].concat()
        };
        for (index, text) in row.list("moves").into_iter().enumerate() {
            let bytes = chunk(index);
            let games = games(&bytes, SBINPACK).unwrap();
            assert_eq!(usi(games[0].plies[0].mv), text, "{}", &row["sfen"]);
            assert_eq!(written(&games, SBINPACK), bytes);
        }
        assert_eq!(
            games(&chunk(row.get("count")), SBINPACK).unwrap_err().status,
            RSSHOGI_ERROR_CORRUPT
        );
    }
}

#[test]
fn damaged_packs_are_refused() {
    let senseless = ["lower bound above upper", "illegal played move", "king square 127"];
    for row in rows("packs/damaged.tsv") {
        let format = if &row["format"] == "sbinpack" { SBINPACK } else { SAZPACK };
        let accept = &row["peer"] == "accept" && !senseless.contains(&&row["note"]);
        let outcome = games(&hex(&row["hex"]), format);
        assert_eq!(outcome.is_ok(), accept, "{}: {outcome:?}", &row["note"]);
    }
}

#[test]
fn sazpack_gives_scores_and_visits_to_other_formats() {
    let mut game = games(&data("packs/tiny.sazpack"), SAZPACK).unwrap().remove(0);
    // A value of (30000 + 10000 / 2) / 65535.
    assert_eq!(game.plies[0].score, 103);
    (game.candidates[0].visits, game.candidates[1].visits) = (655_350, 1000);
    let hcpe3 = games(&written(&[game], HCPE3), HCPE3).unwrap().remove(0);
    assert_eq!(hcpe3.candidates.iter().map(|it| it.visits).collect::<Vec<_>>(), [65535, 100]);
}

#[test]
fn what_a_format_cannot_hold_is_refused_and_leaves_no_trace() {
    let tiny = games(&data("packs/tiny.sbinpack"), SBINPACK).unwrap().remove(0);
    type Edit = fn(&mut Game);
    let cases: [(i32, Edit, i32); 9] = [
        (PACK, |game| game.plies[3].score = 40000, RSSHOGI_ERROR_SCORE),
        (PSV, |game| game.plies[3].score = -40000, RSSHOGI_ERROR_SCORE),
        (SBINPACK, |game| game.plies[3].score = i32::MIN, RSSHOGI_ERROR_SCORE),
        (HCPE3, |game| (game.head.result, game.head.end_code) = (3, 7), RSSHOGI_ERROR_RESULT),
        (SBINPACK, |game| game.head.result = 2, RSSHOGI_ERROR_RESULT),
        (PACK, |game| game.plies[4].mv = mv("R*5e"), RSSHOGI_ERROR_NOT_IN_HAND),
        (SBINPACK, |game| game.head.metadata_size = 128, RSSHOGI_ERROR_ARGUMENT),
        (HCPE3, |game| game.plies[0].candidate_count = 1, RSSHOGI_ERROR_ARGUMENT),
        (SAZPACK, |_| (), RSSHOGI_ERROR_UNREPRESENTABLE),
    ];
    for (format, edit, status) in cases {
        let (writer, mut game) = (Writer::memory(format, 0), tiny.clone());
        edit(&mut game);
        assert_eq!(writer.game(&game).unwrap_err().status, status);
        assert_eq!(writer.into_bytes(), written(&[], format));
    }
}
