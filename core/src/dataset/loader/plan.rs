//! The blocks of a loader's files, which can be read in any order.
//!
//! What cannot be, such as a compressed file or a game record, is first copied to a temporary file.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::rows::{Gathering, Rows};
use super::{Network, Settings};
use crate::dataset::choice::Chooser;
use crate::dataset::chunks::Mark;
use crate::dataset::feed::refuse_if;
use crate::dataset::pass::Pass;
use crate::dataset::pipeline::Worker;
use crate::dataset::sieve::Sieve;
use crate::dataset::{
    Chunk, Content, Dataset, Encoder, Event, Feed, Filter, MateScore, Part, Source, Tally, Watch,
};
use crate::support::fallible::TryPush;
use crate::support::mixing::{self, Permutation};
use crate::support::{Error, Input, InputFile, Result, Scratch, Status};
use crate::training::Format;
use crate::training::batch::Checks;

/// Past this many, the blocks grow instead.
const MOST_BLOCKS: u64 = 1 << 20;
/// Rows are numbered with 32 bits.
const MAX_WINDOW: usize = u32::MAX as usize;

struct Store {
    name: String,
    /// None if its bytes are in the spool.
    path: Option<PathBuf>,
    format: Format,
    repairs: bool,
    /// Its games were chosen, filtered and counted on the way to the spool.
    is_sifted: bool,
}

struct Block {
    store: u32,
    length: u32,
    /// In the store's file, or in the spool.
    at: u64,
    mark: Mark,
    /// The ranks take its units in turn, and this one has the first. With none, all are this loader's.
    first_rank: Option<u32>,
}

pub(super) struct Plan {
    pub settings: Settings,
    pub window_size: usize,
    pub check: u64,
    /// Of opening.
    pub tally: Tally,
    layout: Layout,
    chooser: Chooser,
    /// With no sources, since the stores stand for them.
    feed: Feed,
}

/// The stores and their blocks.
struct Layout {
    stores: Vec<Store>,
    blocks: Vec<Block>,
    spool: Option<Mutex<Scratch>>,
    folder: PathBuf,
    block_size: u64,
    world: u64,
    /// In all the stores so far.
    units: u64,
}

impl Layout {
    /// A rank takes one slice of the file. The odd records go round, so that all ranks get as many.
    fn add_records(&mut self, records: u64, size: u64, rank: u64) -> Result<()> {
        let (world, before) = (self.world, self.units);
        let share = |rank| (before + records + rank) / world - (before + rank) / world;
        let start: u64 = (0..rank).map(share).sum();
        let (end, step) = (start + share(rank), (self.block_size / size).max(1));
        self.units += records;
        (start..end).step_by(step as usize).try_for_each(|first| {
            let (store, length) =
                (self.stores.len() as u32 - 1, (step.min(end - first) * size) as u32);
            let mark = Mark { offset: first * size, units: first, payload: None };
            Ok(self.blocks.try_push(Block {
                store,
                length,
                at: mark.offset,
                mark,
                first_rank: None,
            })?)
        })
    }

    /// `bytes` are the `units` that follow `mark` in the last store.
    fn add_units(&mut self, mark: Mark, bytes: &[u8], units: u64) -> Result<()> {
        let (store, mut at) = (self.stores.len() - 1, mark.offset);
        if self.stores[store].path.is_none() {
            let spool = match &mut self.spool {
                Some(spool) => spool,
                none => none.insert(Scratch::new(&self.folder)?.into()),
            };
            let spool = spool.get_mut().or(Err(Status::Internal))?;
            at = spool.length();
            spool.append(&[bytes])?;
        }
        let (store, length, first_rank) =
            (store as u32, bytes.len() as u32, Some((self.units % self.world) as u32));
        // A game unpacks to many times its size.
        let is_small = |last: &Block| u64::from(last.length) < self.block_size / 8;
        match self.blocks.last_mut() {
            Some(last) if last.store == store && is_small(last) => last.length += length,
            _ => self.blocks.try_push(Block { store, length, at, mark, first_rank })?,
        }
        self.units += units;
        Ok(())
    }

    fn add_file(
        &mut self,
        pass: &mut Pass,
        source: &Source,
        format: Format,
        rank: u32,
    ) -> Result<()> {
        let (Dataset { repairs, mut chunks, length, .. }, mut newly_taken) =
            pass.open(source, format)?;
        let name = Input::name_of(&source.path);
        let path = source.is_plain().then(|| std::path::absolute(&source.path)).transpose()?;
        self.stores.push(Store { name: name.clone(), path, format, repairs, is_sifted: false });
        let mut hear = |event| pass.listener.hear(event, |error| error.context(&name));
        if let Some((length, size)) = length.zip(format.record_size().map(|size| size as u64)) {
            if length % size != 0 {
                hear(Event::Bad(Error::new(Status::Truncated, "the last record is cut short")))?;
            }
            return self.add_records(length / size, size, rank.into());
        }
        let mut chunk = Chunk::new(format);
        while chunks.next(&mut chunk) {
            self.add_units(chunk.start, chunk.bytes(), chunk.count() as u64)?;
            hear(Event::Progress(newly_taken()))?;
            chunk.fault.take().map_or(Ok(()), |fault| hear(Event::Bad(fault)))?;
        }
        Ok(())
    }

    /// For game records, and for games that must be chosen in order.
    fn add_sifted(
        &mut self,
        pass: &mut Pass,
        feed: &Feed,
        sources: &[Source],
        network: Network,
    ) -> Result<()> {
        // One has visits, and the other move numbers.
        let format =
            if matches!(network, Network::Dlshogi { .. }) { Format::Hcpe3 } else { Format::Psv };
        let name = Input::name_of(&sources[0].path);
        self.stores.push(Store { name, path: None, format, repairs: false, is_sifted: true });
        let mut mark = Mark::default();
        pass.read(sources, &|| feed.encoder(Some(format)), &mut |Encoder { out, .. }, _| {
            let units = out.count(format);
            self.add_units(mark, &out.bytes, units)?;
            (mark.offset, mark.units) = (mark.offset + out.bytes.len() as u64, mark.units + units);
            out.clear();
            Ok(())
        })
    }
}

/// What a thread keeps from one block to the next.
#[derive(Default)]
pub(super) struct Bench(Option<(u32, Worker<Gathering>)>);

impl Plan {
    pub fn new(feed: &Feed, settings: Settings, watch: &mut Watch) -> Result<Self> {
        refuse_if(!matches!(feed.part, Part::Whole), "a loader takes a rank, and no shard")?;
        let mut feed = feed.clone();
        feed.filter.skip_unsearched = true;
        let mut pass = Pass::new(&feed, None, watch)?;
        pass.needs_results = true;
        // Two windows are held, and each should draw on a thousand blocks.
        let window_size = (feed.memory / 2).clamp(1, MAX_WINDOW);
        let block_size = (window_size as u64 >> 10).clamp(1 << 10, 128 << 10);
        let mut layout = Layout {
            stores: Vec::new(),
            blocks: Vec::new(),
            spool: None,
            folder: feed.temp_dir.clone().unwrap_or_else(std::env::temp_dir),
            block_size: block_size.max(feed.size().unwrap_or(0) / MOST_BLOCKS).min(1 << 30),
            world: settings.world.into(),
            units: 0,
        };
        for group in feed.sources.chunk_by(|a, b| [a.content, b.content] == [Content::Records; 2]) {
            match group[0].content {
                Content::Training(format)
                    if format.record_size().is_some() || !feed.choice.remembers() =>
                {
                    layout.add_file(&mut pass, &group[0], format, settings.rank)?;
                }
                _ => layout.add_sifted(&mut pass, &feed, group, settings.network)?,
            }
        }
        if layout.units == 0 && pass.listener.tally.bad > 0 {
            return Err(Error::new(Status::Corrupt, "nothing in the input is good"));
        }
        let Settings { seed, rank, world, .. } = settings;
        let blocks =
            layout.blocks.iter().flat_map(|block| [block.mark.offset, block.length.into()]);
        let order = [seed.is_some().into(), rank.into(), world.into(), window_size as u64];
        let check = mixing::hash(
            seed.unwrap_or(0),
            order.into_iter().chain(selection(&feed, settings)).chain(blocks),
        );
        let (tally, chooser) = (pass.listener.tally, pass.chooser);
        feed.sources = Vec::new();
        Ok(Self { settings, window_size, check, tally, layout, chooser, feed })
    }

    /// With room for what a window of lone positions will hold. A row is a third larger than one.
    pub fn new_window(&self) -> Rows {
        let Layout { blocks, block_size, .. } = &self.layout;
        let all: u64 = blocks.iter().map(|block| u64::from(block.length)).sum();
        Rows::for_window((all + all / 3).min(self.window_size as u64 + 2 * block_size) as usize)
    }

    /// An epoch with no data still has an end.
    pub fn block_count(&self) -> usize {
        self.layout.blocks.len().max(1)
    }

    /// Makes `rows` those of the block at `index` in an epoch's order. A bad unit is found now if
    /// `is_careful`, and perhaps only later if not.
    pub fn load(
        &self,
        (epoch, index): (u64, usize),
        is_careful: bool,
        bench: &mut Bench,
        rows: &mut Rows,
    ) -> Result<()> {
        let Settings { network, seed, rank, world, .. } = self.settings;
        let order =
            seed.map(|seed| Permutation::new(self.block_count(), mixing::hash(seed, [epoch])));
        rows.clear();
        let Some(block) = self.layout.blocks.get(order.map_or(index, |order| order.at(index)))
        else {
            return Ok(());
        };
        let Store { name, path, format, repairs, is_sifted } =
            &self.layout.stores[block.store as usize];

        bench.0.take_if(|(store, _)| *store != block.store);
        let (_, worker) = bench.0.get_or_insert_with(|| {
            let sieve = match is_sifted {
                true => {
                    Sieve::new(Filter { skip_unsearched: true, ..Filter::ALL }, Checks::default())
                }
                false => self.feed.sieve(),
            };
            let task = Gathering { sieve, network, is_careful, rows: Rows::default() };
            (block.store, Worker::new(*format, *repairs, task))
        });
        let read = |bytes: &mut [u8]| match (path, &self.layout.spool) {
            (Some(path), _) => read_at(path, block.at, bytes),
            (None, Some(spool)) => spool.lock().or(Err(Status::Internal))?.read_at(block.at, bytes),
            (None, None) => Err(Status::Internal.into()),
        };
        worker
            .chunk
            .load(block.mark, block.length as usize, read)
            .map_err(|error| error.context(name))?;

        let (first, step) = block.first_rank.map_or((0, 1), |first| {
            ((u64::from(rank) + u64::from(world - first)) % u64::from(world), world)
        });
        // One that a filter leaves out is never decoded later.
        worker.task.is_careful =
            is_careful || self.feed.skip_bad || worker.task.sieve.filter.leaves_out_records();
        std::mem::swap(&mut worker.task.rows, rows);
        let chooser = Some(&self.chooser).filter(|_| !is_sifted);
        let events = worker.process(chooser, first as usize, step as usize);
        std::mem::swap(&mut worker.task.rows, rows);
        let tally = std::mem::take(&mut worker.tally);
        rows.tally = if *is_sifted { Tally::default() } else { tally };
        events.into_iter().try_for_each(|event| match event {
            Event::Bad(error) if !self.feed.skip_bad || !error.is_skippable() => {
                Err(error.context(name))
            }
            _ => {
                rows.tally.bad += 1;
                Ok(())
            }
        })
    }
}

/// Opened each time, since there can be more files than descriptors.
fn read_at(path: &Path, offset: u64, bytes: &mut [u8]) -> Result<()> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(offset))?;
    let is_short = |cause: &std::io::Error| cause.kind() == std::io::ErrorKind::UnexpectedEof;
    Ok(file
        .read_exact(bytes)
        .map_err(|cause| if is_short(&cause) { InputFile::shrunk() } else { cause })?)
}

/// What decides which rows there are, and how large.
fn selection(feed: &Feed, settings: Settings) -> impl Iterator<Item = u64> {
    let Feed { choice, filter, .. } = feed;
    let has_shares =
        matches!(settings.network, Network::Dlshogi { temperature, .. } if temperature > 0.0);
    let switches = [
        has_shares,
        feed.checks.rules,
        choice.needs_scores,
        choice.both_scored,
        choice.unique,
        choice.balanced,
        filter.skip_in_check,
        filter.skip_captures,
        filter.skip_draws,
        filter.skip_unscored,
        filter.dlshogi,
    ];
    let mate = choice
        .stop_at_mate
        .map_or(0, |mate| if let MateScore::From(score) = mate { score } else { u32::MAX });
    let lengths = [choice.lengths.start(), choice.lengths.end()]
        .map(|&length| length.try_into().unwrap_or(u32::MAX));
    let numbers = [
        choice.min_rating,
        choice.min_loser_rating,
        lengths[0],
        lengths[1],
        choice.endings.bits(),
        mate,
        *filter.scores.start() as u32,
        *filter.scores.end() as u32,
        *filter.move_numbers.start(),
        *filter.move_numbers.end(),
    ];
    switches.into_iter().map(u64::from).chain(numbers.map(u64::from))
}
