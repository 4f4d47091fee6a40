//! The method: batches of 64 positions, the two sides in turn, each batch's best time over the passes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::time::{Duration, Instant};

use peer::board::Position;

use crate::ours::{self, Board, rsshogi_board_new};
use crate::samples::Sample;

pub const BATCH: usize = 64;

/// A name, and the ratios to reach on the AVX-512 tier and on the others.
pub struct Line(pub &'static str, pub f64, pub f64);

/// Takes each result: into a digest in the untimed first pass, and else only past the optimiser.
pub struct Results(Option<DefaultHasher>);

impl Results {
    /// `exact` is what the two sides must agree on.
    #[inline(always)]
    pub fn take<T, H: Hash>(&mut self, result: T, exact: impl FnOnce(T) -> H) {
        match &mut self.0 {
            Some(digest) => exact(result).hash(digest),
            None => drop(black_box(result)),
        }
    }
}

pub fn sorted(moves: impl IntoIterator<Item = u16>) -> Vec<u16> {
    let mut moves: Vec<_> = moves.into_iter().collect();
    moves.sort_unstable();
    moves
}

pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub struct Run {
    pub passes: usize,
    pub words: Vec<String>,
}

impl Run {
    pub fn print_header(&self) {
        println!("{:<32}{:>12}{:>12}{:>8}{:>8}", "Work", "Ours, ns", "Peer, ns", "Ratio", "Target");
    }

    pub fn wants(&self, line: &Line) -> bool {
        self.words.is_empty() || self.words.iter().any(|word| line.0.to_lowercase().contains(word))
    }

    /// Each side does one batch and returns the time that counts. Times are printed for one of `items`.
    pub fn batches(
        &self,
        line: Line,
        batches: usize,
        items: usize,
        mut ours: impl FnMut(usize, &mut Results) -> Duration,
        mut theirs: impl FnMut(usize, &mut Results) -> Duration,
    ) {
        if !self.wants(&line) {
            return;
        }
        for batch in 0..batches {
            let mut digests = [(); 2].map(|()| Results(Some(DefaultHasher::new())));
            ours(batch, &mut digests[0]);
            theirs(batch, &mut digests[1]);
            let [our_digest, their_digest] = digests.map(|digest| digest.0.unwrap().finish());
            assert_eq!(our_digest, their_digest, "{}: the sides disagree in batch {batch}", line.0);
        }
        let mut best = vec![[Duration::MAX; 2]; batches];
        // A few passes over a few small files would all fall in one spell of the machine's noise.
        let end = Instant::now() + Duration::from_millis(100) * self.passes as u32;
        for _ in (0..).take_while(|&pass| pass < self.passes || Instant::now() < end) {
            for (batch, [our_best, their_best]) in best.iter_mut().enumerate() {
                *our_best = ours(batch, &mut Results(None)).min(*our_best);
                *their_best = theirs(batch, &mut Results(None)).min(*their_best);
            }
        }
        let [ours, theirs] = [0, 1].map(|side| {
            best.iter().map(|times| times[side].as_nanos() as f64).sum::<f64>() / items as f64
        });
        let (ratio, target) =
            (theirs / ours, if ours::tier() == "avx512" { line.1 } else { line.2 });
        let verdict = if ratio < target { "  missed" } else { "" };
        println!("{:<32}{ours:>12.0}{theirs:>12.0}{ratio:>7.2}x{target:>7.1}x{verdict}", line.0);
    }

    /// Each side works on a board that holds the sample's position, loaded before the clock starts.
    pub fn positions(
        &self,
        line: Line,
        samples: &[&Sample],
        mut ours: impl FnMut(Board, &Sample, &mut Results),
        mut theirs: impl FnMut(&mut Position, &Sample, &mut Results),
    ) {
        let batches: Vec<_> = samples.chunks(BATCH).collect();
        let boards: Vec<_> = (0..BATCH).map(|_| rsshogi_board_new()).collect();
        let mut positions: Vec<_> = (0..BATCH).map(|_| Position::empty()).collect();
        self.batches(
            line,
            batches.len(),
            samples.len(),
            |batch, results| {
                let pairs = || boards.iter().zip(batches[batch]);
                pairs().for_each(|(board, sample)| board.set_sfen(&sample.sfen));
                time(|| pairs().for_each(|(&board, sample)| ours(board, sample, results)))
            },
            |batch, results| {
                for (position, sample) in positions.iter_mut().zip(batches[batch]) {
                    position.set_sfen(&sample.sfen).unwrap();
                }
                let pairs = positions.iter_mut().zip(batches[batch]);
                time(|| pairs.for_each(|(position, sample)| theirs(position, sample, results)))
            },
        );
    }
}
