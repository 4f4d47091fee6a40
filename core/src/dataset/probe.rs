//! Tells from the head of a file whether it is something else than it claims.

use crate::packed::Block;
use crate::support::{Error, Status, archive};
use crate::training::formats::{Layout, result_code};
use crate::training::{Format, Hcpe, Psv, Sample};

/// How much of a file to show [`examine`]. Of records, some hundred games, so that their results vary.
pub(super) fn head_size(format: Format) -> usize {
    if format.record_size().is_some() { 16384 * size_of::<Psv>() } else { archive::HEAD_BYTES }
}

const FORMAT_SAMPLE: usize = 512;
/// The record sizes differ, so the wrong reader is out of step in 18 or 19 records of 20.
const ENOUGH_FOR_FORMAT: usize = 32;
const ENOUGH_FOR_RESULTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It is the other of PSV and HCPE.
    OtherFormat { named: Format, actual: Format },
    /// It is PSV with the result bytes of rsshogi 1.7.
    ForeignResults,
    /// A repair was asked for, but the result bytes are already right.
    SoundResults,
    /// It is compressed or archived, as this kind of file.
    Archive(&'static str),
}

impl Finding {
    /// Whoever names the format overrules a guess, but not a certainty.
    pub fn refuses(self, format_is_named: bool) -> bool {
        !format_is_named || matches!(self, Self::SoundResults | Self::Archive(_))
    }
}

impl From<Finding> for Error {
    fn from(finding: Finding) -> Self {
        match finding {
            Finding::OtherFormat { named, actual } => {
                Self::new(Status::WrongFormat, format!("not {named}, but it reads as {actual}"))
            }
            Finding::ForeignResults => Self::new(
                Status::Result,
                "its result bytes are those of rsshogi 1.7 (0 Black won, 1 White won, 2 and up \
                 other endings), not PSV's +1, 0 and -1 for the side to move",
            ),
            Finding::SoundResults => {
                Self::new(Status::Result, "it has results of -1, so rsshogi 1.7 did not write them")
            }
            Finding::Archive(kind) => archive::refusal(kind),
        }
    }
}

/// Finds nothing unless there are enough records to be sure.
pub(super) fn examine(head: &[u8], format: Format, repair_results: bool) -> Option<Finding> {
    if let Some(kind) = archive::kind_of(head).filter(|_| !begins_with_position(head, format)) {
        return Some(Finding::Archive(kind));
    }
    let other = |actual| Some(Finding::OtherFormat { named: format, actual });
    match format.layout() {
        Layout::Hcpe if reads_better::<Psv, Hcpe>(head) => other(Format::Psv),
        Layout::Psv if reads_better::<Hcpe, Psv>(head) => other(Format::Hcpe),
        Layout::Psv if repair_results => {
            let losses = sound::<Psv>(head).filter(|record| record.mover_result == -1).count();
            // A damaged byte here and there proves nothing.
            (100 * losses > records::<Psv>(head).len()).then_some(Finding::SoundResults)
        }
        Layout::Psv => has_foreign_results(head).then_some(Finding::ForeignResults),
        Layout::Hcpe | Layout::Hcp | Layout::Games(_) | Layout::JsonLines => None,
    }
}

fn begins_with_position(head: &[u8], format: Format) -> bool {
    let test = format.description().is_first_position;
    test.zip(head.first_chunk()).is_some_and(|(is_position, &bytes)| is_position(bytes))
}

fn records<S: Sample>(bytes: &[u8]) -> impl ExactSizeIterator<Item = S> + Clone {
    bytes.chunks_exact(S::SIZE).map(S::from_bytes)
}

/// The records whose position decodes.
fn sound<S: Sample>(bytes: &[u8]) -> impl Iterator<Item = S> + Clone {
    records::<S>(bytes).filter(|record| record.block().transcode(&mut Default::default()).is_ok())
}

fn reads_better<Actual: Sample, Named: Sample>(head: &[u8]) -> bool {
    let head = &head[..head.len().min(FORMAT_SAMPLE * Actual::SIZE)];
    let count = records::<Actual>(head).len();
    count >= ENOUGH_FOR_FORMAT
        && 10 * sound::<Actual>(head).count() >= 9 * count
        && 2 * sound::<Named>(head).count() < count
}

/// rsshogi 1.7 never writes -1. Neither has a sound file of draws, or of the winners' moves, so
/// that alone is not enough.
fn has_foreign_results(head: &[u8]) -> bool {
    if records::<Psv>(head).any(|record| record.mover_result == -1) {
        return false;
    }
    let all = sound::<Psv>(head);
    let (mut count, mut zeros, mut ones, mut other_codes) = (0, 0, 0, 0);
    let (mut unpromising, mut both_won) = (0, 0);
    let mut previous: Option<Psv> = None;
    for record in all {
        count += 1;
        match record.mover_result {
            0 => zeros += 1,
            1 => {
                ones += 1;
                unpromising += usize::from(record.score <= 0);
                both_won += usize::from(previous.is_some_and(|previous| {
                    previous.mover_result == 1
                        && previous.game_ply.checked_add(1) == Some(record.game_ply)
                        && previous.position.turn() != record.position.turn()
                }));
            }
            code => other_codes += usize::from(result_code::decode(code.cast_unsigned()).is_some()),
        }
        previous = Some(record);
    }
    let many_ones = 10 * ones >= count;
    count >= ENOUGH_FOR_RESULTS
        && (50 * other_codes >= count
            // Both players of one game are said to have won.
            || many_ones && 2 * both_won >= ones
            // Shuffled: the supposed winners are behind about as often as ahead.
            || many_ones && 4 * zeros >= count && 5 * unpromising >= 2 * ones)
}
