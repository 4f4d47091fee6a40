//! `convert`'s options for game records.

use std::path::Path;

use clap::ValueEnum;
use rsshogi_core::record::WriteOptions;

use crate::format::Format;
use crate::{Failure, Outcome, idle, is_standard};

#[derive(clap::Args)]
#[group(id = "record")]
#[command(next_help_heading = "Game records")]
pub struct Options {
    /// The encoding to write [default: shift_jis for .kif and .ki2 files, else utf-8]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    to_encoding: Option<OutputEncoding>,
    /// Write CSA as V2.2, not V3.0
    #[arg(long)]
    csa_v2: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum OutputEncoding {
    #[value(name = "utf-8", alias = "utf8")]
    Utf8,
    #[value(name = "shift_jis", aliases = ["shift-jis", "sjis", "cp932"])]
    ShiftJis,
}

impl Options {
    pub fn idle(&self, has_games: bool, to: Format) -> impl Iterator<Item = &'static str> {
        idle(has_games && to.is_record(), [("--to-encoding", self.to_encoding.is_some())])
            .chain(idle(to == Format::Csa, [("--csa-v2", self.csa_v2)]))
    }

    pub fn writing(&self, output: &Path, named: Format) -> Outcome<WriteOptions> {
        let legacy_name = matches!(named, Format::Kif | Format::Ki2) && !is_standard(output);
        let shift_jis = self.to_encoding.map_or(legacy_name, |e| e == OutputEncoding::ShiftJis);
        if shift_jis && named == Format::Jkf {
            return Err(Failure::usage("JKF is JSON, which is always UTF-8"));
        }
        Ok(WriteOptions { shift_jis, old_csa: self.csa_v2 })
    }
}
