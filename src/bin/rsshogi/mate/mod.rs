//! `rsshogi mate`

mod answer;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rsshogi_core::board::{Board, Faults};
use rsshogi_core::mate::{MAX_THREADS, MIN_TABLE_BYTES, Options, Requests, Solver};
use rsshogi_core::notation::usi_position;
use rsshogi_core::record::{Format, Record};
use rsshogi_core::support::{Error, Result};
use rsshogi_core::types::Handicap;

use crate::failure::{Failure, Outcome};
use crate::memory::parse_memory;
use crate::output::print_line;
use crate::progress::Progress;
use crate::record::source::{EncodingOption, Source};
use answer::Style;

/// Solves mating problems, and prints a line for each: mate, nomate or unknown
///
/// The problem is the diagram that a record starts from. In a game from an ordinary start, and in a
/// USI line with moves, it is the last position. One thread is used unless --threads is given.
#[derive(clap::Args)]
pub struct Args {
    /// Files or folders of game records or SFENs
    #[arg(value_name = "FILE", required_unless_present = "sfen", conflicts_with = "sfen")]
    inputs: Vec<PathBuf>,
    /// One problem: an SFEN, or a USI position with moves
    #[arg(long)]
    sfen: Option<String>,
    /// Take this position of every record
    #[arg(long, value_name = "WHERE", conflicts_with = "sfen", ignore_case = true)]
    at: Option<Place>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    asked: Asked,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    encoding: EncodingOption,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Place {
    Start,
    End,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits, for each problem")]
struct Limits {
    /// Seconds, such as 10 or 0.25
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Positions to visit
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The longest mate to look for
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    plies: Option<u32>,
    /// The size of the table, such as 64M or 8G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = parse_memory)]
    memory: usize,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The problem")]
struct Asked {
    /// Find the shortest mate, against the longest defence
    #[arg(long)]
    shortest: bool,
    /// The side to move defends; after nomate comes its escape
    #[arg(long)]
    defender_to_move: bool,
    /// Give the defender every piece that is missing from the set
    #[arg(long)]
    unused_to_defender: bool,
    /// Let no line repeat a position of the game for the fourth time
    #[arg(long)]
    history: bool,
    /// The last move number that may be played; a later mate is none
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    move_limit: Option<u32>,
    /// Show the line without futile interpositions
    #[arg(long)]
    composers_line: bool,
    /// List second solutions along the line
    #[arg(long)]
    alternatives: bool,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

impl Args {
    fn options(&self, threads: usize) -> Options {
        let Self { limits: Limits { time, nodes, plies, .. }, ref asked, .. } = *self;
        let mut requests = Requests::empty();
        requests.set(Requests::SHORTEST, asked.shortest);
        requests.set(Requests::DEFENDER_TO_MOVE, asked.defender_to_move);
        requests.set(Requests::UNUSED_TO_DEFENDER, asked.unused_to_defender);
        requests.set(Requests::HISTORY, asked.history);
        requests.set(Requests::COMPOSERS_LINE, asked.composers_line);
        requests.set(Requests::ALTERNATIVES, asked.alternatives);
        Options { requests, nodes, time, plies, move_limit: asked.move_limit, threads }
    }

    fn problem_in(&self, record: &Record) -> Result<Board> {
        let is_game = matches!(record.source, Some((Format::Usi, _)))
            || Handicap::of(record.start()).is_some();
        let mut board = Board::new();
        board.set_explained(record.start(), Faults::WAIVABLE)?;
        if self.at.map_or(is_game, |place| place == Place::End) {
            let end = record.board(record.line_end(Record::ROOT));
            board = end.map_err(|rule| {
                Error::from(rule).context("a foul comes before the last position")
            })?;
        }
        Ok(board)
    }
}

pub fn run(args: &Args, threads: usize) -> Outcome {
    if args.limits.memory < MIN_TABLE_BYTES {
        return Err(Failure::usage("the least --memory for mate is 64K"));
    } else if threads > MAX_THREADS {
        return Err(Failure::usage(format!("mate takes at most {MAX_THREADS} --threads")));
    }
    let source = Source::open(&args.inputs, &args.encoding)?;
    let mut solver =
        Solver::new(args.limits.memory).map_err(|cause| Error::from(cause).context("--memory"))?;
    let (options, progress) = (args.options(threads), Progress::counting("solving"));
    let mut solve = |board: &Board, name: &dyn Fn(Error) -> Error| {
        let solution = solver.solve(board, &options, &AtomicBool::new(false))?;
        let text = args.style.answer(board, &options, solution)?;
        for doubt in answer::doubts(&options, solution) {
            progress.say(format_args!("warning: {}", name(doubt)));
        }
        progress.advance(1);
        progress.above(|| print_line(text))
    };
    if let Some(text) = &args.sfen {
        let name = |error: Error| error.context("--sfen");
        solve(&usi_position::parse(text.as_bytes()).map_err(name)?, &name)?;
    }
    let mut is_all_good = true;
    source.each(|origin, record| match record.and_then(|record| args.problem_in(&record)) {
        Ok(board) => solve(&board, &|error| origin.name(error)),
        // It gets a line too, so that the lines stay in step with the problems.
        Err(error) => {
            let error = origin.name(error);
            progress.say(format_args!("error: {error}"));
            is_all_good = false;
            progress.above(|| print_line(args.style.failure(&error)))
        }
    })?;
    if is_all_good { Ok(()) } else { Err(Failure::Reported) }
}
