//! Tells a file whose last write was interrupted from one that is damaged, or of another format.
//!
//! The formats have no checksums, and a damaged count can make the rest of a file look like one
//! unfinished game. So the last bytes pass for torn only if they begin a sound unit.

use std::fs::File;
use std::io::{Cursor, Read, Seek, SeekFrom};

use super::pipeline::Task;
use super::{Claim, Decoder, Event, Feed, Finding, Refusal, Tally};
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
pub(super) fn find(mut file: &File, claim: Claim, checks: Checks) -> Result<Option<Tear>> {
    let (format, size) = (claim.format, file.metadata()?.len());
    let fault = check_units(InputFile::new(file.try_clone()?)?, claim, checks)?;
    let Some(Tear { error, run }) = fault else { return Ok(None) };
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
    claim: Claim,
    checks: Checks,
) -> Result<Option<Tear>> {
    let (feed, mut doubt) = (Feed { checks, ..Feed::default() }, None);
    let opened = feed.open(input, None, claim, |finding| doubt = Some(finding));
    let mut dataset = opened.map_err(Refusal::into_error)?;
    if let Some(finding @ Finding::OtherFormat { .. }) = doubt {
        return Err(finding.into());
    }
    let mut watch = |event| if let Event::Bad(error) = event { Err(error) } else { Ok(()) };
    match dataset.check(&mut watch) {
        Err(error) if error.item() > dataset.chunks.units_before() => {
            Ok(Some(Tear { error, run: dataset.chunks.unfinished_run() }))
        }
        checked => checked.map(|_| None),
    }
}

/// The format of which `bytes` are a whole and faultless file.
fn other_format(bytes: &[u8], named: Format) -> Option<Format> {
    let reads_as = |format| {
        let claim = Claim { format, is_named: true };
        let checks = Checks { rules: true, ..Checks::default() };
        // One line end is a faultless file of JSON Lines, and a torn first unit can be one of HCP.
        bytes.len() > if format == Format::Hcp { POSITION } else { 2 }
            && matches!(check_units(Cursor::new(bytes.to_vec()), claim, checks), Ok(None))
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
        Layout::Psv | Layout::Hcpe => {
            let mut decoder = Decoder::new(format, false);
            Feed::default().encoder(None).item(decoder.decode(&sample)?, &mut Tally::default())
        }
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
