//! Times librsshogi, through its C ABI, beside the crate `rsshogi` 1.7.3. Run it with `make compare`.
//!
//! Usage: `compare [--positions FILE.psv] [--passes N] [WORD...]`. Words pick lines by name.
//! `compare --generate FILE.psv` only writes the positions that it would use by default.

mod board;
mod books;
mod codecs;
mod ours;
mod records;
mod samples;
mod timing;

use std::env;

use timing::Run;

fn main() {
    let (mut path, mut run) = (None, Run { passes: 5, words: Vec::new() });
    let mut arguments = env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--positions" => path = arguments.next(),
            "--generate" => return samples::write(&arguments.next().expect("a path")),
            "--passes" => {
                run.passes = arguments.next().and_then(|n| n.parse().ok()).expect("a count")
            }
            _ => run.words.push(argument.to_lowercase()),
        }
    }
    let first_call = timing::time(|| {
        ours::rsshogi_board_new().legal_moves(&mut ours::Moves::new());
    });
    if let Some(tier) = env::var("RSSHOGI_CPU").ok().filter(|tier| tier != ours::tier()) {
        return println!("\nThis CPU has no {tier} tier");
    }
    peer::board::init();
    let samples = path.map_or_else(samples::generate, |path| samples::read(&path));
    println!(
        "\nTier {}, {} positions, best of {} passes or more",
        ours::tier(),
        samples.len(),
        run.passes
    );
    println!("The first board and its move list took {} microseconds", first_call.as_micros());
    run.print_header();
    board::compare(&run, &samples);
    codecs::compare(&run, &samples);
    records::compare(&run);
    books::compare(&run);
}
