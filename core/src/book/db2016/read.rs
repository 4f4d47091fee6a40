//! Searching a DB2016 file, by bisection or through an index.

use std::cmp::Ordering;

use super::lines::{Line, Lines};
use super::{NAME, VERSION, parse};
use crate::board::Keys;
use crate::book::Entry;
use crate::book::reader::Wanted;
use crate::book::search::{Bisection, unsorted};
use crate::book::storage::{Storage, Window};
use crate::notation::sfen;
use crate::support::fallible::TryPush;
use crate::support::lines::Place;
use crate::support::text::quote;
use crate::support::{Error, Result, Status};

/// Opening looks for disorder in this many pages, spread over the file.
const SAMPLES: u64 = 64;
const PAGE: usize = 4096;
/// Bisection stops at this many bytes, which is a few entries.
const NEARBY: usize = 512;

/// What searches compare: the board and the turn. Files spell hands in more than one order.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Stem(Vec<u8>);

impl Stem {
    fn of(sfen: &[u8]) -> Self {
        let mut stem = Self::default();
        stem.set(sfen);
        stem
    }

    fn set(&mut self, text: &[u8]) {
        let text = text.trim_ascii_start();
        // Parsing is slow, and only the rare other spellings need it.
        let rewritten = usual_stem(text).is_none().then(|| sfen::parse(text).ok()).flatten();
        let rewritten = rewritten.map(|position| sfen::write(&position));
        let text = rewritten.as_ref().map_or(text, AsRef::as_ref);
        self.0.clear();
        self.0.extend_from_slice(usual_stem(text).unwrap_or(&text[..text.len().min(LONGEST_STEM)]));
    }
}

const LONGEST_STEM: usize = 192;

/// The board and the turn, if they are spelt as they would be written.
#[inline]
fn usual_stem(sfen: &[u8]) -> Option<&[u8]> {
    let length = memchr::memchr(b' ', &sfen[..sfen.len().min(LONGEST_STEM)])?;
    let (board, rest) = sfen.split_at(length);
    let is_odd = |odd, (a, b): (&u8, &u8)| {
        odd | (a.is_ascii_digit() & b.is_ascii_digit()) | !(b'+'..=b'z').contains(a) | (*a == b'_')
    };
    let is_usual = length > "sfen".len()
        && matches!(rest, [b' ', b'b' | b'w', b' ', ..])
        && !board.iter().zip(&sfen[1..]).fold(false, is_odd);
    is_usual.then(|| &sfen[..length + 2])
}

enum Search {
    Sorted(Bisection<Stem>),
    /// Disorder was found at this offset.
    Unsorted(u64),
    /// The hash and the offset of every entry, in that order.
    Indexed(Vec<(u64, u64)>),
}

pub struct Reader {
    search: Search,
    /// What the `NOE` line says, which is only a hint.
    pub announced: Option<u64>,
}

impl Reader {
    pub fn open(storage: &Storage, indexed: bool) -> Result<Self> {
        let announced = read_preamble(storage)?;
        let search = if indexed {
            Search::Indexed(index(storage)?)
        } else {
            let sorted = || Search::Sorted(Bisection::new(storage.length(), NEARBY as u64));
            sample_order(storage)?.map_or_else(sorted, Search::Unsorted)
        };
        Ok(Self { search, announced })
    }

    pub fn find(&self, storage: &Storage, wanted: &Wanted) -> Result<Option<Entry>> {
        let lines = &mut Lines::new(Place::START, NEARBY);
        match &self.search {
            Search::Sorted(bisection) => bisect(bisection, storage, lines, wanted),
            Search::Unsorted(offset) => Err(unsorted(*offset)),
            Search::Indexed(index) => {
                let hash = Keys::of(wanted.position).hash();
                let from = &index[index.partition_point(|row| row.0 < hash)..];
                let candidates = from.iter().take_while(|row| row.0 == hash);
                let mut found =
                    candidates.map(|row| take(Place::at(row.1), storage, lines, wanted));
                found.find_map(Result::transpose).transpose()
            }
        }
    }
}

/// The entry at `place`, if it is the one wanted.
fn take(
    place: Place,
    storage: &Storage,
    lines: &mut Lines,
    wanted: &Wanted,
) -> Result<Option<Entry>> {
    lines.next = place;
    let mut entry = lines.next_position(storage, parse::heading)?.filter(|entry| {
        entry.position.same_as(wanted.position) && wanted.accepts(entry.move_number())
    });
    if let Some(entry) = &mut entry {
        parse::body(entry, lines, storage, wanted.lookup.comments)?;
    }
    Ok(entry)
}

fn bisect(
    bisection: &Bisection<Stem>,
    storage: &Storage,
    lines: &mut Lines,
    wanted: &Wanted,
) -> Result<Option<Entry>> {
    let target = Stem::of(sfen::write(wanted.position).as_ref());
    let stem_at = |offset| {
        lines.jump(storage, offset)?;
        lines.next_position(storage, |_, sfen| Ok(Stem::of(sfen)))
    };
    let start = bisection.narrow(storage, &target, stem_at, |offset| offset)?.start;
    // One read of a file serves the scan, and the checks after a miss.
    lines.fetch(storage, start.saturating_sub(NEARBY as u64 + 1), 5 * NEARBY)?;
    lines.jump(storage, start)?;
    let (mut order, mut neighbours) = (Order::default(), [None; 2]);
    while let Some(place) = order.step(storage, lines)? {
        match order.current.cmp(&target) {
            Ordering::Less => neighbours[0] = Some(place),
            Ordering::Equal => match take(place, storage, lines, wanted)? {
                None => neighbours[0] = Some(place),
                found => return Ok(found),
            },
            Ordering::Greater => {
                neighbours[1] = Some(place);
                break;
            }
        }
    }
    // Disorder or a damaged `sfen` line would hide the entry here, so a miss needs sound neighbours.
    let around = start.saturating_sub(NEARBY as u64)..lines.next.offset + NEARBY as u64;
    lines.jump(storage, around.start)?;
    Order::default().check_until(around.end, storage, lines)?;
    for place in neighbours.into_iter().flatten() {
        lines.next = place;
        lines.next_entry(storage, false)?;
    }
    Ok(None)
}

/// Steps from one `sfen` line to the next, and refuses one that descends.
#[derive(Default)]
struct Order {
    previous: Stem,
    current: Stem,
}

impl Order {
    fn step(&mut self, storage: &Storage, lines: &mut Lines) -> Result<Option<Place>> {
        lines.next_position(storage, |place, sfen| {
            std::mem::swap(&mut self.previous, &mut self.current);
            self.current.set(sfen);
            if self.current < self.previous { Err(unsorted(place.offset)) } else { Ok(place) }
        })
    }

    fn check_until(&mut self, end: u64, storage: &Storage, lines: &mut Lines) -> Result<()> {
        while lines.next.offset < end && self.step(storage, lines)?.is_some() {}
        Ok(())
    }
}

/// Where disorder shows in the sampled pages. They cover a small file whole, and any file's two ends.
fn sample_order(storage: &Storage) -> Result<Option<u64>> {
    let (lines, mut order) = (&mut Lines::new(Place::START, 2 * PAGE), Order::default());
    let last_page = u128::from(storage.length().saturating_sub(PAGE as u64));
    for sample in 0..u128::from(SAMPLES) {
        let start = (last_page * sample / u128::from(SAMPLES - 1)) as u64;
        if start > lines.next.offset {
            lines.jump(storage, start)?;
        }
        match order.check_until(start + PAGE as u64, storage, lines) {
            Err(error) if error.status() == Status::Unsorted => return Ok(Some(error.offset())),
            checked => checked?,
        }
    }
    Ok(None)
}

fn index(storage: &Storage) -> Result<Vec<(u64, u64)>> {
    let (mut lines, mut index) = (Lines::new(Place::START, Window::STREAMING), Vec::new());
    while let Some((place, entry)) = lines.next_entry(storage, false)? {
        index.try_push((Keys::of(&entry.position).hash(), place.offset))?;
    }
    index.sort_unstable();
    Ok(index)
}

/// Checks the lines before the first position, and returns the count that they announce.
fn read_preamble(storage: &Storage) -> Result<Option<u64>> {
    let unknown = |cause: &str| Error::new(Status::UnknownFormat, cause);
    let (mut lines, mut is_named, mut announced) = (Lines::new(Place::START, PAGE), false, None);
    while let Some((place, line)) = lines.next(storage)? {
        match line {
            Line::Blank => {}
            Line::Position(_) => return Ok(announced),
            Line::Comment(text) => {
                if let Some(version) = text.strip_prefix(NAME.as_bytes()).map(<[u8]>::trim_ascii) {
                    if version != VERSION.as_bytes() {
                        let cause = format!("version {} of DB2016 is not known", quote(version));
                        return Err(place.mark(unknown(&cause)));
                    }
                    is_named = true;
                } else if let Some(count) = text.strip_prefix(b"NOE:") {
                    announced =
                        str::from_utf8(count).ok().and_then(|text| text.trim().parse().ok());
                }
            }
            Line::Move([0xff, 0xfe, ..] | [0xfe, 0xff, ..]) => {
                return Err(Error::new(Status::Encoding, "the file is UTF-16; save it as UTF-8"));
            }
            Line::Move(text) if is_named => {
                let cause =
                    format!("{} stands before the first sfen line", quote(text.trim_ascii_end()));
                return Err(place.mark(Error::new(Status::Syntax, cause)));
            }
            Line::Move(_) => break,
        }
    }
    if is_named { Ok(announced) } else { Err(unknown("not a DB2016, YBB or NativeBook file")) }
}
