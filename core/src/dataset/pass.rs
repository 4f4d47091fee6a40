//! One reading of a feed's files.

use std::path::Path;

use super::choice::{Chooser, Key};
use super::pipeline::Task;
use super::records::chosen_game;
use super::{
    Claim, Content, Count, Dataset, Event, Feed, Item, Origin, RecordFiles, Source, Tally, Watch,
};
use crate::record::Record;
use crate::support::{Error, Input, Result, Status};
use crate::training::Format;

pub(super) struct Pass<'a, 'w> {
    feed: &'a Feed,
    pub chooser: Chooser,
    /// Whether a game record with no result is left out.
    pub needs_results: bool,
    pub listener: Listener<'a, 'w>,
}

/// Stands between the readers and the watch.
pub(super) struct Listener<'a, 'w> {
    watch: &'a mut Watch<'w>,
    skip_bad: bool,
    pub tally: Tally,
}

impl Listener<'_, '_> {
    /// A bad unit ends the work, or is counted. `name` puts the file before a message.
    pub fn hear(&mut self, event: Event, name: impl Fn(Error) -> Error) -> Result<()> {
        (self.watch)(match event {
            Event::Bad(error) if !self.skip_bad || !error.is_skippable() => {
                return Err(name(error));
            }
            Event::Bad(error) => {
                self.tally.bad += 1;
                Event::Bad(name(error))
            }
            Event::Lost(offset) => {
                let cause = format_args!("nothing from byte {offset} on is read");
                Event::Warning(name(Error::new(Status::Corrupt, cause)))
            }
            Event::Warning(warning) => Event::Warning(name(warning)),
            event => event,
        })
    }
}

impl<'a, 'w> Pass<'a, 'w> {
    pub fn new(feed: &'a Feed, target: Option<Format>, watch: &'a mut Watch<'w>) -> Result<Self> {
        feed.check(target)?;
        let chooser = Chooser {
            choice: feed.choice.clone(),
            skip_draws: feed.filter.skip_draws,
            spares_declarations: target.is_none_or(|format| format.record_size().is_none()),
            seen: Default::default(),
        };
        let listener = Listener { watch, skip_bad: feed.skip_bad, tally: Tally::default() };
        Ok(Self {
            feed,
            chooser,
            needs_results: target.is_some_and(|format| format != Format::Hcp),
            listener,
        })
    }

    /// Takes every source through tasks, and calls `collect` with them in order.
    pub fn run<T: Task>(
        mut self,
        new_task: impl Fn() -> T + Sync,
        mut collect: impl FnMut(&mut T) -> Result<()> + Send,
    ) -> Result<Tally> {
        self.read(&self.feed.sources, &new_task, &mut |task, _| collect(task))?;
        self.finish()
    }

    /// The same for some of the sources. `collect` is also told the file.
    pub fn read<T: Task>(
        &mut self,
        sources: &[Source],
        new_task: &(impl Fn() -> T + Sync),
        collect: &mut (impl FnMut(&mut T, &Path) -> Result<()> + Send),
    ) -> Result<()> {
        for group in sources.chunk_by(|a, b| [a.content, b.content] == [Content::Records; 2]) {
            let (source, needs_results) = (&group[0], self.needs_results);
            let Content::Training(format) = source.content else {
                let work = |record: Record, chooser: &_, tally: &mut _| {
                    let Some((game, key)) = chosen_game(&record, chooser, needs_results, tally)?
                    else {
                        return Ok(None);
                    };
                    let mut task = new_task();
                    task.item(Item::Game(&game), tally).map(|()| Some((task, key)))
                };
                self.read_records(group, work, |origin, mut task| collect(&mut task, origin.path))?;
                continue;
            };
            let (mut dataset, mut newly_taken) = self.open(source, format)?;
            let (name, listener) = (Input::name_of(&source.path), &mut self.listener);
            let mut watch = |event| {
                let event = match event {
                    Event::Progress(_) => Event::Progress(newly_taken()),
                    event => event,
                };
                listener.hear(event, |error| error.context(&name))
            };
            let collect = |task: &mut T| collect(task, &source.path);
            let tally = dataset.run(Some(&self.chooser), &mut watch, new_task, collect)?;
            self.listener.tally += tally;
        }
        Ok(())
    }

    /// Also returns what tells how many bytes have come from the disk since it was last asked.
    pub fn open(
        &mut self,
        source: &Source,
        format: Format,
    ) -> Result<(Dataset<'a>, impl FnMut() -> u64 + Send + use<'a>)> {
        let (claim, mut doubt) = (Claim { format, is_named: source.is_named }, None);
        let (dataset, taken) =
            self.feed.open_file(&source.path, claim, &mut |finding| doubt = Some(finding))?;
        if let Some(finding) = doubt {
            let name = |error: Error| error.context(Input::name_of(&source.path));
            self.listener.hear(Event::Warning(finding.into()), name)?;
        }
        self.listener.tally.losses.see_format(format);
        let mut shown = 0;
        Ok((dataset, move || {
            let before = std::mem::replace(&mut shown, taken());
            shown - before
        }))
    }

    /// Gives `take` what `work` makes of each game record, unless that is nothing or its key is known.
    pub fn read_records<T: Send>(
        &mut self,
        sources: &[Source],
        work: impl Fn(Record, &Chooser, &mut Tally) -> Result<Option<(T, Key)>> + Sync,
        mut take: impl FnMut(Origin, T) -> Result<()>,
    ) -> Result<()> {
        let Self { feed, chooser, listener, .. } = self;
        let work = |record: Record| {
            let warnings = record.warnings().to_vec();
            let mut own = Tally::default();
            Ok((work(record, chooser, &mut own)?, own, warnings))
        };
        let files = RecordFiles { sources, encoding: feed.encoding, threads: feed.threads.max(1) };
        files.run(work, |origin, made, size| {
            let mut hear = |event| listener.hear(event, |error| origin.name(error));
            hear(Event::Progress(size))?;
            let (made, own, warnings) = match made {
                Ok(made) => made,
                Err(error) => return hear(Event::Bad(error)),
            };
            warnings.into_iter().map(Event::Warning).try_for_each(hear)?;
            let is_new =
                chooser.admit(made.as_ref().and_then(|(_, key)| *key), own, &mut listener.tally)?;
            made.filter(|_| is_new).map_or(Ok(()), |(made, _)| take(origin, made))
        })
    }

    /// Fails if all of the input was skipped, since an empty result would pass for a good one.
    pub fn finish(self) -> Result<Tally> {
        let (mut tally, sources) = (self.listener.tally, &self.feed.sources);
        if !self.needs_results {
            // No score is made up where none is written.
            tally[Count::UnscoredPlies] = 0;
        }
        if tally.has_good() {
            return Ok(tally);
        }
        if self.feed.formats().next().is_none() {
            let error = Error::new(Status::NotFound, "there is no good game");
            let [only] = &sources[..] else { return Err(error) };
            return Err(error.context(Input::name_of(&only.path)));
        }
        let cause = format_args!("nothing in the input is good ({} skipped)", tally.bad);
        if tally.bad > 0 { Err(Error::new(Status::Corrupt, cause)) } else { Ok(tally) }
    }
}
