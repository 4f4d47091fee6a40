//! The mate solver: depth-first proof-number search.
//!
//! | File | Its one job |
//! |---|---|
//! | `solver` | What is asked, and the answer |
//! | `line`, `alternatives`, `futility` | Lines and second solutions, from many searches |
//! | `prover` | One search, within a budget and on any number of threads |
//! | `search`, `choice`, `branches` | The walk, and where it goes next |
//! | `estimate`, `weights` | Its guess at a position that it has not seen; `fit` makes the weights |
//! | `table`, `path`, `problem`, `value` | What it knows, and for which hands and paths that holds |

mod alternatives;
mod branches;
mod choice;
mod estimate;
#[cfg(test)]
mod fit;
mod futility;
mod line;
mod path;
mod problem;
mod prover;
mod search;
mod solver;
mod table;
mod value;
mod weights;

pub use alternatives::Alternative;
pub use solver::{Options, Requests, Solution, Solver, Verdict};

pub const MIN_TABLE_BYTES: usize = 64 << 10;
/// Six times the longest problem there is.
pub const MAX_PLIES: u16 = 9999;
pub const MAX_THREADS: usize = 256;
