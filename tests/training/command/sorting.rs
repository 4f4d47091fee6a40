use std::collections::HashSet;

use super::*;
use crate::common::*;
use crate::files::*;

fn sorted(bytes: &[u8]) -> Vec<&[u8]> {
    let mut records: Vec<_> = bytes.chunks(40).collect();
    records.sort();
    records
}

#[test]
fn a_shuffle_depends_on_the_seed_alone() {
    let folder = samples();
    let before = folder.file_count();
    let shuffle =
        |options: &str| folder.ok(&format!("shuffle sample.psv sample.pack -o - {options}"));
    let (first, both) = (shuffle("--seed 1").bytes, data("sample.psv").repeat(2));
    assert!(first != both && sorted(&first) == sorted(&both));
    // One merge, and several passes.
    for options in ["--memory 128K --threads 1", "--memory 4kib --threads 3 --temp-dir ."] {
        assert!(shuffle(&format!("--seed 1 {options}")).bytes == first);
    }
    assert!(shuffle("--seed 2").bytes != first);
    let unseeded = shuffle("");
    let seed = unseeded.messages.trim().rsplit(' ').next().unwrap();
    assert!(shuffle(&format!("--seed {seed}")).bytes == unseeded.bytes);
    assert_eq!(folder.file_count(), before);
    has(
        &folder.exits(1, "shuffle sample.psv -o - --memory 4K --temp-dir missing").messages,
        "in missing",
    );
}

#[test]
fn a_shuffle_sends_every_part_of_the_input_everywhere() {
    const SIDE: usize = 20;
    const COUNT: usize = 40_000;
    let (folder, record) = (samples(), sample_psv()[1]);
    let numbered: Vec<_> =
        (0..COUNT).map(|index| Psv { game_ply: index as u16, ..record }).collect();
    folder.write("numbered.psv", bytes_of(&numbered));
    folder.ok("shuffle numbered.psv -o out.psv --seed 7 --memory 200K");
    let order: Vec<_> =
        records::<Psv>(&folder.read("out.psv")).iter().map(|it| usize::from(it.game_ply)).collect();

    let mut cells = [0.0; SIDE * SIDE];
    for (to, from) in order.iter().enumerate() {
        cells[from * SIDE / COUNT * SIDE + to * SIDE / COUNT] += 1.0;
    }
    let expected = (COUNT / cells.len()) as f64;
    let chi_square: f64 = cells.iter().map(|cell: &f64| (cell - expected).powi(2) / expected).sum();
    // Four standard deviations either way, for 361 degrees of freedom and for 39,999 neighbours.
    assert!((253.0..469.0).contains(&chi_square), "{chi_square}");
    assert!(order.windows(2).filter(|pair| pair[0] < pair[1]).count().abs_diff(COUNT / 2) < 231);
}

#[test]
fn game_formats_are_shuffled_by_game() {
    let folder = samples();
    for (name, format) in [("sample.hcpe3", HCPE3), ("games.sazpack", SAZPACK)] {
        let before = games(&folder.read(name), format).unwrap();
        let after =
            games(&folder.ok(&format!("shuffle {name} -o - --seed 3 --memory 4K")).bytes, format)
                .unwrap();
        assert!(after != before && after.len() == before.len());
        assert!(before.iter().all(|game| after.contains(game)));
    }
}

#[test]
fn dedup_keeps_the_first_of_each_position_in_order() {
    let folder = samples();
    let again: Vec<_> =
        sample_psv().iter().rev().map(|&record| Psv { score: -9, game_ply: 1, ..record }).collect();
    folder.write("again.psv", bytes_of(&again[..700]));
    let (mut expected, mut seen) = ([&again[..700], &sample_psv()].concat(), HashSet::new());
    expected.retain(|record| seen.insert(record.position));
    for options in ["", "--memory 4K --threads 3", "--memory 256K --threads 1"] {
        let ran = folder.ok(&format!("dedup again.psv sample.psv -o out.psv {options}"));
        assert!(folder.read("out.psv") == bytes_of(&expected), "{options}");
        has(&ran.messages, &format!("removed {} duplicates", 2700 - expected.len()));
    }
    let from_games = folder.ok("dedup sample.pack sample.psv -o - --to hcpe").bytes;
    assert!(from_games == folder.ok("dedup sample.hcpe -o -").bytes);
    assert_eq!(from_games.len(), 38 * expected.len());
}

#[test]
fn dedup_sees_through_the_order_of_packed_hands() {
    let folder = samples();
    // Bare kings, and the same with a bishop and a rook of the box swapped.
    let [usual, swapped] = ["7afd7e", "fabd7e"].map(|end| {
        [hex("58240000000000000000008024499224499294524aadb5b6d65a7beffd"), hex(end), vec![0; 8]]
            .concat()
    });
    folder.write("both.psv", [&swapped[..], &usual].concat());
    assert_eq!(folder.ok("dedup both.psv -o -").bytes, swapped);
}
