//! `convert`'s options for game records.

use std::path::Path;

use clap::ValueEnum;
use rsshogi_core::record::{self, WriteOptions};

use super::source::EncodingOption;
use crate::failure::{Failure, Outcome};
use crate::format::Format;
use crate::input::is_standard;
use crate::request::idle;

#[derive(clap::Args)]
#[group(id = "record")]
#[command(next_help_heading = "Game records")]
pub struct Options {
    #[command(flatten)]
    pub encoding: EncodingOption,
    /// The encoding to write [default: shift_jis for .kif and .ki2 files, else utf-8]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    to_encoding: Option<OutputEncoding>,
    /// Write CSA as V2.2, not V3.0
    #[arg(long)]
    csa_v2: bool,
    /// For training data, leave out games that have no evaluation
    #[arg(long)]
    pub skip_unscored: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum OutputEncoding {
    #[value(name = "utf-8", alias = "utf8")]
    Utf8,
    #[value(name = "shift_jis", aliases = ["shift-jis", "sjis", "cp932"])]
    ShiftJis,
}

pub struct Writing {
    pub named: Format,
    pub format: record::Format,
    pub options: WriteOptions,
}

impl Options {
    pub fn idle(&self, from: Format, to: Format) -> impl Iterator<Item = &'static str> {
        let Self { encoding, to_encoding, csa_v2, skip_unscored } = self;
        idle(from.is_record(), [("--encoding", encoding.encoding.is_some())])
            .chain(idle(
                from.is_record() && to.is_record(),
                [("--to-encoding", to_encoding.is_some())],
            ))
            .chain(idle(to == Format::Csa, [("--csa-v2", *csa_v2)]))
            .chain(idle(
                from.is_record() && to.is_training(),
                [("--skip-unscored", *skip_unscored)],
            ))
    }

    pub fn writing(
        &self,
        output: &Path,
        named: Format,
        format: record::Format,
    ) -> Outcome<Writing> {
        let legacy_name = matches!(named, Format::Kif | Format::Ki2) && !is_standard(output);
        let shift_jis = self.to_encoding.map_or(legacy_name, |e| e == OutputEncoding::ShiftJis);
        if shift_jis && format == record::Format::Jkf {
            return Err(Failure::usage("JKF is JSON, which is always UTF-8"));
        }
        Ok(Writing { named, format, options: WriteOptions { shift_jis, old_csa: self.csa_v2 } })
    }
}
