//! Tells a file whose last write was interrupted from one that is damaged, or of another format.
//!
//! The formats have no checksums, and a damaged count can make the rest of a file look like one
//! unfinished game. So the last bytes pass for torn only if they begin a sound unit.

use std::fs::File;
use std::io::{Cursor, Read, Seek, SeekFrom};

use super::pipeline::Task;
use super::{Chunk, Chunks, Dataset, Finding, Options, Refusal, Tally};
use crate::board::Board;
use crate::packed::{Block, PackedSfen};
use crate::support::{Error, InputFile, Result, Status, wire};
use crate::training::Format;
use crate::training::batch::Checks;
use crate::training::formats::{Framing, GameCodec, Layout};
use crate::training::game::{Candidate, Game};

/// A file up to this size may have too few units for a wrong format to show in them.
const SMALL: u64 = 4096;
const POSITION: usize = size_of::<PackedSfen>();

pub(super) struct Tear {
    /// Its offset is where the torn bytes begin.
    pub error: Error,
    /// If they are within a run of games: the bytes of its whole games.
    pub run: Option<u32>,
}

/// Reads the whole file. Any fault but a torn end is an error.
pub(super) fn find(mut file: &File, options: Options) -> Result<Option<Tear>> {
    let (format, size) = (options.format, file.metadata()?.len());
    let (fault, chunks) = check_units(InputFile::new(file.try_clone()?)?, options)?;
    let Some(error) = fault else { return Ok(None) };
    if error.status() != Status::Truncated {
        return Err(error);
    }
    let (start, mut bytes) = (if size <= SMALL { 0 } else { error.offset() }, Vec::new());
    bytes.try_reserve_exact(size.saturating_sub(start) as usize + 1)?;
    file.seek(SeekFrom::Start(start))?;
    file.read_to_end(&mut bytes)?;
    if start == 0
        && let Some(actual) = other_format(&bytes, format)
    {
        return Err(Finding::OtherFormat { named: format, actual }.into());
    }
    let tail = bytes.get((error.offset() - start) as usize..).ok_or_else(InputFile::shrunk)?;
    let run = chunks.unfinished_run();
    if let Err(cause) = check_beginning(tail, format, run.is_some()) {
        let (unit, number, offset) = (format.unit(), error.item(), error.offset());
        let place = format_args!("{unit} {number} (byte {offset}): damaged, not merely cut short");
        return Err(wire::corrupt(cause).context(place).at_item(number).at_offset(offset));
    }
    Ok(Some(Tear { error, run }))
}

/// Fails at a bad unit. Otherwise it returns why the units ended early, if they did.
fn check_units(
    input: impl Read + Seek + Send + 'static,
    options: Options,
) -> Result<(Option<Error>, Chunks)> {
    let mut doubt = None;
    let opened = Dataset::open(input, None, options, |finding| doubt = Some(finding));
    let Dataset { options, mut chunks, .. } = opened.map_err(Refusal::into_error)?;
    if let Some(finding @ Finding::OtherFormat { .. }) = doubt {
        return Err(finding.into());
    }
    let (mut chunk, mut check) = (Chunk::new(options.format), checker(&options));
    while chunks.next(&mut chunk) {
        for index in 0..chunk.count() {
            check(chunk.unit(index)).map_err(|error| chunk.locate(index, error))?;
        }
        if chunk.fault.is_some() {
            break;
        }
    }
    Ok((chunk.fault, chunks))
}

fn checker(options: &Options) -> impl FnMut(&[u8]) -> Result<()> + use<> {
    let (mut decoder, mut encoder, mut tally) =
        (options.decoder(), options.encoder(None), Tally::default());
    move |unit| encoder.item(decoder.decode(unit)?, &mut tally)
}

/// The format of which `bytes` are a whole and faultless file.
fn other_format(bytes: &[u8], named: Format) -> Option<Format> {
    let reads_as = |format| {
        let checks = Checks { rules: true, ..Checks::default() };
        let options = Options { checks, ..Options::new(format, true) };
        // One line end is a faultless file of JSON Lines, and a torn first unit can be one of HCP.
        bytes.len() > if format == Format::Hcp { POSITION } else { 2 }
            && matches!(check_units(Cursor::new(bytes.to_vec()), options), Ok((None, _)))
    };
    let is_small = bytes.len() as u64 <= SMALL;
    Format::ALL.iter().copied().find(|&format| is_small && format != named && reads_as(format))
}

fn check_beginning(tail: &[u8], format: Format, in_run: bool) -> Result<()> {
    let mut sample = [0; 2 * POSITION];
    let known = tail.len().min(POSITION);
    sample[..known].copy_from_slice(&tail[..known]);
    // Both packings have the kings in their first two bytes.
    if format.description().is_first_position.is_some()
        && let (2.., Some(&bytes)) = (known, sample.first_chunk())
        && let Err(cause @ (Status::PackedKingSquare | Status::PackedKingsOverlap)) =
            (PackedSfen { bytes }).decode()
    {
        return Err(cause.into());
    }
    match format.layout() {
        Layout::Psv | Layout::Hcpe if known < POSITION => Ok(()),
        Layout::Psv | Layout::Hcpe => checker(&Options::new(format, true))(&sample),
        Layout::Hcp => Ok(()),
        Layout::Games(GameCodec { framing: Framing::Runs(header), .. }) if !in_run => {
            // The bytes that do not depend on the length.
            let fixed = (header.write)(0).into_iter().zip((header.write)(u32::MAX));
            let fits =
                tail.iter().zip(fixed).all(|(&byte, (one, other))| one != other || byte == one);
            if fits { Ok(()) } else { Err(wire::corrupt("no header begins here")) }
        }
        Layout::Games(codec) => check_game_beginning(tail, codec),
        Layout::JsonLines => Err(Status::Internal.into()),
    }
}

fn check_game_beginning(tail: &[u8], codec: &GameCodec) -> Result<()> {
    let (mut game, mut board) = (Game::default(), Board::new());
    match (codec.read)(&mut wire::Cursor(tail), &mut game, &mut board) {
        Err(error) if error.status() != Status::Truncated => Err(error),
        _ if game.plies.is_empty() => Ok(()),
        _ => game.replay(&mut board, |board, _, candidates| {
            let check = |&Candidate { mv, .. }| board.check_move(mv).map(drop);
            candidates
                .iter()
                .try_for_each(check)
                .map_err(|cause| Error::from(cause).context("candidates"))
        }),
    }
}
