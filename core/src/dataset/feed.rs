//! Some files, and what to keep of them.

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::encoder::no_gaps;
use super::sieve::Sieve;
use super::{Choice, Content, Destination, Encoder, Filter, Part, Refusal, Repair, Source, Writer};
use crate::support::sorter::Workspace;
use crate::support::{Error, Result, Status};
use crate::training::Format;
use crate::training::batch::Checks;

const MAX_THREADS: usize = 1024;
const MIN_MEMORY: usize = 4 << 10;

/// Each job reads the sources in order, and gives the same result with any number of threads. One that
/// is asked for what has no meaning fails at once, with `Status::Flags`.
#[derive(Clone, Debug)]
pub struct Feed {
    pub sources: Vec<Source>,
    pub choice: Choice,
    pub filter: Filter,
    pub checks: Checks,
    pub repair: Repair,
    /// Of each file.
    pub part: Part,
    /// Of game records. Otherwise their bytes tell.
    pub encoding: Option<&'static Encoding>,
    /// Count a bad unit, tell the watch of it and go on. If not, a file that is cut short is refused at once.
    pub skip_bad: bool,
    pub threads: usize,
    /// For the data that a job holds at once.
    pub memory: usize,
    /// For the rest. Otherwise that goes beside the output.
    pub temp_dir: Option<PathBuf>,
    /// Words a refusal, with the mend in the caller's terms.
    pub explain: fn(Refusal) -> Error,
}

impl Default for Feed {
    fn default() -> Self {
        Self {
            sources: Vec::new(),
            choice: Choice::ALL,
            filter: Filter::ALL,
            checks: Checks::default(),
            repair: Repair::No,
            part: Part::Whole,
            encoding: None,
            skip_bad: false,
            threads: 1,
            memory: 256 << 20,
            temp_dir: None,
            explain: Refusal::into_error,
        }
    }
}

pub(super) fn refuse_if(applies: bool, cause: impl std::fmt::Display) -> Result<()> {
    if applies { Err(Error::new(Status::Flags, cause)) } else { Ok(()) }
}

impl Feed {
    /// The bytes on the disk, if all are known.
    pub fn size(&self) -> Option<u64> {
        self.sources.iter().map(|source| source.size).sum()
    }

    pub(super) fn formats(&self) -> impl Iterator<Item = Format> {
        self.sources.iter().filter_map(|source| match source.content {
            Content::Training(format) => Some(format),
            Content::Records => None,
        })
    }

    pub fn has_records(&self) -> bool {
        self.sources.iter().any(|source| source.content == Content::Records)
    }

    pub(super) fn has_games(&self) -> bool {
        self.has_records() || self.formats().any(|format| format.record_size().is_none())
    }

    pub(super) fn sieve(&self) -> Sieve {
        Sieve::new(self.filter.clone(), self.checks)
    }

    pub(super) fn encoder(&self, target: Option<Format>) -> Encoder {
        Encoder::new(target, self.filter.clone(), self.checks)
    }

    pub(super) fn workspace(&self, output: &Writer<impl Destination>) -> Workspace {
        let folder = self.temp_dir.clone().unwrap_or_else(|| output.folder());
        Workspace { memory: self.memory, folder, threads: self.threads }
    }

    /// Refuses what has no meaning for any input.
    pub fn check_options(&self) -> Result<()> {
        let Self { choice, filter, .. } = self;
        refuse_if(self.threads > MAX_THREADS, format_args!("the most threads is {MAX_THREADS}"))?;
        refuse_if(
            self.memory < MIN_MEMORY,
            format_args!("the least memory is {MIN_MEMORY} bytes"),
        )?;
        refuse_if(filter.clamp > Some(i16::MAX as u16), "scores are clamped to 32767 at most")?;
        let is_empty =
            filter.scores.is_empty() || filter.move_numbers.is_empty() || choice.lengths.is_empty();
        refuse_if(is_empty, "a minimum is above its maximum")?;
        let is_positive = |number: f64| number.is_finite() && number > 0.0;
        refuse_if(!filter.coefficient.is_none_or(is_positive), "a coefficient is above 0")?;
        let cause = "to skip captures, the move field cannot be ignored";
        refuse_if(self.checks.ignore_move_field && filter.skip_captures, cause)
    }

    /// Also refuses a filter that none of the input could meet, and a target that it cannot become.
    pub fn check(&self, target: Option<Format>) -> Result<()> {
        let Self { choice, filter, .. } = self;
        self.check_options()?;
        refuse_if(self.sources.is_empty(), "there is no input")?;
        let first = self.formats().next().unwrap_or(Format::Hcpe3);
        let is_rated = choice.min_rating > 0 || choice.min_loser_rating > 0;
        let cause = format_args!("{first} has no ratings to filter by; game records do");
        refuse_if(is_rated && !self.has_records(), cause)?;
        let cause = format_args!("a filter that was given is for games, not {first}");
        refuse_if(!self.has_games() && (*choice != Choice::ALL || filter.dlshogi), cause)?;
        let needs_scores = choice.needs_scores || filter.skip_unscored;
        let cause = format_args!("{first} cannot mark a move as unscored; game records can");
        refuse_if(needs_scores && !self.has_records(), cause)?;
        for format in self.formats() {
            let is_numbered = filter.move_numbers != Filter::ALL.move_numbers;
            let cause = format_args!("{format} has no move numbers to filter by");
            refuse_if(is_numbered && !format.has_move_numbers(), cause)?;
            let is_labelled =
                filter.skip_draws || filter.skip_captures || filter.scores != Filter::ALL.scores;
            let cause = "HCP has no moves, scores or results to filter by";
            refuse_if(is_labelled && format == Format::Hcp, cause)?;
        }

        let Some(to) = target else { return Ok(()) };
        let cause = format_args!("an ignored move field goes to PSV or HCPE, not {to}");
        refuse_if(self.checks.ignore_move_field && to.record_size().is_none(), cause)?;
        if to.holds_only_games() && to.has_targets() {
            let lacking = self.formats().find(|format| !format.has_targets());
            let input = lacking.map_or("records do".into(), |format| format!("{format} does"));
            let cause = format_args!("{to} needs priors and WDL targets, which {input} not have");
            refuse_if(lacking.is_some() || self.has_records(), cause)?;
            refuse_if(filter.changes_scores(), format_args!("{to} has no scores to change"))?;
        }
        let has_whole_games = self.has_records() || self.formats().any(Format::holds_only_games);
        if has_whole_games && filter.makes_gaps() && !to.allows_gaps() {
            return Err(no_gaps(Status::Flags, to));
        }
        Ok(())
    }
}
