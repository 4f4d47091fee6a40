//! The positions to work on.

use crate::ours::*;

const GENERATED: usize = 50_000;

pub struct Sample {
    pub sfen: String,
    pub packed_sfen: [u8; 32],
    pub hcp: [u8; 32],
    pub in_check: bool,
    /// A legal move, picked at random.
    pub mv: u16,
}

impl Sample {
    /// Reads every byte.
    pub fn checksum(&self) -> u64 {
        self.sfen.bytes().chain(self.packed_sfen).chain(self.hcp).map(u64::from).sum()
    }

    /// As a PSV record. The score and the result vary with `index`.
    pub fn psv(&self, index: usize) -> [u8; 40] {
        let mut bytes = [0; 40];
        bytes[..32].copy_from_slice(&self.packed_sfen);
        bytes[32] = index as u8;
        bytes[34..36].copy_from_slice(&self.mv.to_le_bytes());
        bytes[38] = [0, 1, 0xff][index % 3];
        bytes
    }
}

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    /// A legal move, if there is one.
    pub fn pick(&mut self, board: Board) -> Option<u16> {
        let mut buffer = Moves::new();
        let moves = board.legal_moves(&mut buffer);
        (!moves.is_empty()).then(|| moves[self.below(moves.len())])
    }
}

pub fn sample(board: Board, random: &mut Random) -> Option<Sample> {
    let (mut packed_sfen, mut hcp) = ([0; 32], [0; 32]);
    assert_eq!(rsshogi_board_to_packed_sfen(board, &mut packed_sfen), 0);
    assert_eq!(rsshogi_board_to_hcp(board, &mut hcp), 0);
    let in_check = rsshogi_board_is_in_check(board) == 1;
    Some(Sample { sfen: board.sfen(), packed_sfen, hcp, in_check, mv: random.pick(board)? })
}

/// The positions of a PSV file that have a legal move.
pub fn read(path: &str) -> Vec<Sample> {
    let bytes = std::fs::read(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let (board, mut random) = (rsshogi_board_new(), Random(1));
    let load = |record: &[u8]| {
        let ply = u16::from_le_bytes([record[36], record[37]]).into();
        assert_eq!(
            rsshogi_board_set_packed_sfen(board, record.first_chunk().unwrap(), ply, None),
            0
        );
        sample(board, &mut random)
    };
    bytes.chunks_exact(40).filter_map(load).collect()
}

/// One position from each of many games. Half the moves are the first capture in the list, which
/// fills the hands as real play does.
pub fn generate() -> Vec<Sample> {
    let (board, mut random) = (rsshogi_board_new(), Random(1));
    let play = || {
        rsshogi_board_reset(board);
        for _ in 0..40 + random.below(100) {
            let mut buffer = Moves::new();
            let capture =
                crate::board::class(board, crate::board::CAPTURES, &mut buffer).first().copied();
            let mv = capture.filter(|_| random.below(2) == 0).or_else(|| random.pick(board))?;
            rsshogi_board_push(board, mv);
        }
        sample(board, &mut random)
    };
    std::iter::repeat_with(play).flatten().take(GENERATED).collect()
}

pub fn write(path: &str) {
    let bytes: Vec<_> =
        generate().iter().enumerate().flat_map(|(at, sample)| sample.psv(at)).collect();
    std::fs::write(path, bytes).unwrap_or_else(|error| panic!("{path}: {error}"));
}
