//! Reading and writing records in each format. The tree comes in two sizes, to show linear time.

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use encoding_rs::UTF_8;
use rsshogi_core::notation::usi_move;
use rsshogi_core::record::{Editor, Format, Games, Record, WriteOptions};

/// Moves that can be repeated for ever, and an alternative to each.
const CYCLE: [[&str; 2]; 4] =
    [["2h3h", "1g1f"], ["8b7b", "1c1d"], ["3h2h", "1g1f"], ["7b8b", "1c1d"]];

/// A line that turns into a variation after every 100 moves.
fn tree(plies: usize) -> Record {
    let (mut editor, mut at) = (Editor::from(Record::new().unwrap()), Record::ROOT);
    for (ply, moves) in CYCLE.iter().cycle().take(plies).enumerate() {
        let [repeated, other] = moves.map(|text| usi_move::parse(text.as_bytes()).unwrap());
        if ply % 100 == 99 {
            editor.append(at, other, false).unwrap();
        }
        at = editor.append(at, repeated, false).unwrap();
        editor.set_time(at, Some(1000 * (ply as u32 % 40))).unwrap();
    }
    editor.record
}

fn records(criterion: &mut Criterion) {
    let deep = [Format::Kif, Format::Ki2];
    for (plies, formats) in [(99, &Format::ALL[..]), (10_000, &deep), (100_000, &deep)] {
        let record = tree(plies);
        for &format in formats {
            let write = || record.write(format, WriteOptions::default()).unwrap().0;
            let bytes = write();
            let mut group = criterion.benchmark_group(format.name());
            group.throughput(Throughput::Bytes(bytes.len() as u64));
            group.bench_function(BenchmarkId::new("write", plies), |bencher| bencher.iter(write));
            group.bench_function(BenchmarkId::new("read", plies), |bencher| {
                bencher.iter(|| Games::new(&bytes, Some(UTF_8)).unwrap().only("").unwrap());
            });
        }
    }
}

criterion_group!(benches, records);
criterion_main!(benches);
