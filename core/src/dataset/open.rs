//! The one way to open training data.

use std::io::{Cursor, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use super::chunks::Mark;
use super::probe::{self, Finding};
use super::{Chunks, Decoder, Feed};
use crate::support::{Error, Input, Result, Status};
use crate::training::Format;

/// The format that some data is said to have.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub format: Format,
    /// By the user, and not by an extension. A doubt about it is then only a warning.
    pub is_named: bool,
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
pub struct Dataset<'a> {
    pub(super) feed: &'a Feed,
    pub(super) format: Format,
    /// What became of the feed's [`Repair`].
    pub(super) repairs: bool,
    pub chunks: Chunks,
    /// The bytes to be read, if that is known.
    pub(super) length: Option<u64>,
}

impl Dataset<'_> {
    pub fn decoder(&self) -> Decoder {
        Decoder::new(self.format, self.repairs)
    }
}

impl Feed {
    /// [`open`](Self::open), with the file's name in an error. Also returns what tells how many bytes
    /// have come from the disk.
    pub fn open_file(
        &self,
        path: &Path,
        claim: Claim,
        warn: &mut dyn FnMut(Finding),
    ) -> Result<(Dataset<'_>, impl Fn() -> u64 + Send + use<>)> {
        let input = Input::open_named(path)?;
        let (name, size, taken) = (input.name.clone(), input.size, input.taken());
        let opened = self.open(input, size, claim, warn);
        Ok((opened.map_err(|refusal| (self.explain)(refusal).context(name))?, taken))
    }

    /// Opens any input as this feed reads its own. One with no `size` is only read in order.
    /// `warn` hears of a doubt that is overruled.
    pub fn open(
        &self,
        mut input: impl Read + Seek + Send + 'static,
        size: Option<u64>,
        Claim { format, is_named }: Claim,
        warn: impl FnOnce(Finding),
    ) -> Result<Dataset<'_>, Refusal> {
        let mut repairs = self.repair == Repair::Yes;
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
            if finding.refuses(is_named) {
                if (finding, self.repair) != (Finding::ForeignResults, Repair::IfNeeded) {
                    return Err(Refusal::Finding(finding));
                }
                repairs = true;
            }
            warn(finding);
        }

        let sizes = size.zip(format.record_size().map(|size| size as u64));
        if let Some((size, record)) = sizes.filter(|(size, record)| size % record != 0)
            && !self.skip_bad
        {
            let (number, offset) = (size / record + 1, size - size % record);
            let cause = format_args!(
                "record {number} (byte {offset}): cut short: the size is not a multiple of \
                 {record} bytes ({format})"
            );
            return Err(Refusal::CutShort(Error::new(Status::Truncated, cause)));
        }
        let (bytes, record): (Range<u64>, _) = match (self.part, sizes) {
            (Part::Whole, _) | (Part::After(_), None) => {
                let chunks = Chunks::new(Cursor::new(head).chain(input), format, Mark::default());
                return Ok(Dataset { feed: self, format, repairs, chunks, length: size });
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
        let start = Mark { offset: bytes.start, units: bytes.start / record, payload: None };
        let chunks = Chunks::new(input.take(length), format, start);
        Ok(Dataset { feed: self, format, repairs, chunks, length: Some(length) })
    }
}
