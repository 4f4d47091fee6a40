//! `rsshogi perft`

use rayon::prelude::*;
use rsshogi_core::board::validate::Faults;
use rsshogi_core::board::{self, Board};
use rsshogi_core::notation::sfen;
use rsshogi_core::support::Status;

use crate::{Outcome, print_line};

/// Counts the sequences of legal moves of a given length
#[derive(clap::Args)]
pub struct Args {
    /// The number of plies
    #[arg(value_parser = clap::value_parser!(u32).range(0..=32))]
    depth: u32,
    /// The position [default: the initial one]
    #[arg(long)]
    sfen: Option<String>,
    /// Also print the count under each first move
    #[arg(long)]
    divide: bool,
}

pub fn run(args: &Args) -> Outcome {
    let mut root = Board::new();
    if let Some(text) = &args.sfen {
        let position = sfen::parse(text.as_bytes());
        let loaded = position.and_then(|position| root.set_explained(&position, Faults::NONE));
        loaded.map_err(|error| error.context("--sfen"))?;
    }
    let Some(depth) = args.depth.checked_sub(1) else { return Ok(print_line(1)?) };
    let count_after = |&mv| {
        let mut board = root.try_clone()?;
        board.push(mv)?;
        Ok((mv.to_string(), board::perft(&mut board, depth)?))
    };
    let mut counts: Vec<(String, u64)> =
        root.legal_moves().par_iter().map(count_after).collect::<Result<_, Status>>()?;
    if args.divide {
        counts.sort();
        counts.iter().try_for_each(|(mv, count)| print_line(format_args!("{mv} {count}")))?;
    }
    Ok(print_line(counts.iter().map(|(_, count)| count).sum::<u64>())?)
}
