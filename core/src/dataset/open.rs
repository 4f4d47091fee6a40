//! The one way to open training data.

use std::io::{Cursor, Read, Seek, SeekFrom};
use std::ops::Range;

use super::probe::{self, Finding};
use super::{Chunks, Decoder, Encoder, Filter};
use crate::support::{Error, Status};
use crate::training::Format;
use crate::training::batch::Checks;

#[derive(Clone, Debug)]
pub struct Options {
    pub format: Format,
    /// By the user, and not by an extension. A doubt about it is then only a warning.
    pub format_is_named: bool,
    pub repair: Repair,
    pub part: Part,
    pub checks: Checks,
    pub filter: Filter,
    /// The caller goes on after a bad unit. If not, a file that is cut short is refused at once.
    pub skip_bad: bool,
    /// For [`Dataset::check`] and the like, which give the same result with any number.
    pub threads: usize,
}

/// Whether to read PSV result bytes as the codes that rsshogi 1.7 writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    No,
    Yes,
    /// In place of refusing the file for them, with a warning.
    IfNeeded,
}

#[derive(Clone, Copy, Debug)]
pub enum Part {
    Whole,
    /// The `index`th of `count` nearly equal slices, from 1, of a file of samples.
    Shard {
        index: u32,
        count: u32,
    },
    /// Passes over this many units if that takes no reading.
    After(u64),
}

impl Options {
    /// All of it, as it is, in the caller's thread.
    pub fn new(format: Format, format_is_named: bool) -> Self {
        let (repair, part, checks) = (Repair::No, Part::Whole, Checks::default());
        let filter = Filter::ALL;
        Self { format, format_is_named, repair, part, checks, filter, skip_bad: false, threads: 1 }
    }

    pub fn decoder(&self) -> Decoder {
        Decoder::new(self.format, self.repair == Repair::Yes)
    }

    pub(super) fn encoder(&self, target: Option<Format>) -> Encoder {
        Encoder::new(target, self.filter.clone(), self.checks)
    }
}

/// Why data was not opened, in a form from which a caller can name the mend in its own terms.
pub enum Refusal {
    Failed(Error),
    Finding(Finding),
    /// Found from the size, and not after hours of work.
    CutShort(Error),
    NothingToRepair(Format),
    NoShards,
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(cause: E) -> Self {
        Self::Failed(cause.into())
    }
}

impl Refusal {
    pub fn into_error(self) -> Error {
        match self {
            Self::Failed(error) | Self::CutShort(error) => error,
            Self::Finding(finding) => finding.into(),
            Self::NothingToRepair(format) => {
                Error::new(Status::Flags, format_args!("only PSV can be repaired, not {format}"))
            }
            Self::NoShards => Error::new(Status::Flags, "only a plain PSV or HCPE file has shards"),
        }
    }
}

/// Data whose head does not show that it would be misread.
pub struct Dataset {
    pub options: Options,
    pub chunks: Chunks,
    /// The bytes to be read, if that is known.
    pub length: Option<u64>,
}

impl Dataset {
    /// An input with no `size` is only read in order. `warn` hears of a doubt that is overruled.
    pub fn open(
        mut input: impl Read + Seek + Send + 'static,
        size: Option<u64>,
        mut options: Options,
        warn: impl FnOnce(Finding),
    ) -> Result<Self, Refusal> {
        let (format, repairs) = (options.format, options.repair == Repair::Yes);
        if repairs && format != Format::Psv {
            return Err(Refusal::NothingToRepair(format));
        }
        let mut head = Vec::new();
        // With a byte to spare, reading to the end allocates no more.
        head.try_reserve_exact(probe::head_size(format) + 1)?;
        let read = input.by_ref().take(probe::head_size(format) as u64).read_to_end(&mut head);
        // Damage to a compressed file is met again in its place.
        read.map(drop)
            .map_err(Error::from)
            .or_else(|error| error.is_skippable().then_some(()).ok_or(error))?;
        if let Some(finding) = probe::examine(&head, format, repairs) {
            if finding.refuses(options.format_is_named) {
                if (finding, options.repair) != (Finding::ForeignResults, Repair::IfNeeded) {
                    return Err(Refusal::Finding(finding));
                }
                options.repair = Repair::Yes;
            }
            warn(finding);
        }

        let sizes = size.zip(format.record_size().map(|size| size as u64));
        if let Some((size, record)) = sizes.filter(|(size, record)| size % record != 0)
            && !options.skip_bad
        {
            let (number, offset) = (size / record + 1, size - size % record);
            let cause = format_args!(
                "record {number} (byte {offset}): cut short: the size is not a multiple of \
                 {record} bytes ({format})"
            );
            return Err(Refusal::CutShort(Error::new(Status::Truncated, cause)));
        }
        let (bytes, record): (Range<u64>, _) = match (options.part, sizes) {
            (Part::Whole, _) | (Part::After(_), None) => {
                let chunks = Chunks::new(Cursor::new(head).chain(input), format, 0);
                return Ok(Self { options, chunks, length: size });
            }
            (Part::After(count), Some((size, record))) => {
                (count.min(size / record) * record..size, record)
            }
            (Part::Shard { index, count }, Some((size, record)))
                if (1..=count).contains(&index) =>
            {
                let records = u128::from(size / record);
                let edge =
                    |index| (records * u128::from(index) / u128::from(count)) as u64 * record;
                // A cut record at the end falls to the last shard.
                (edge(index - 1)..if index == count { size } else { edge(index) }, record)
            }
            (Part::Shard { .. }, _) => return Err(Refusal::NoShards),
        };
        input.seek(SeekFrom::Start(bytes.start))?;
        let length = bytes.end - bytes.start;
        let chunks = Chunks::new(input.take(length), format, bytes.start / record);
        Ok(Self { options, chunks, length: Some(length) })
    }
}
