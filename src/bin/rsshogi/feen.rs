//! `convert`, `check` and `show` of FEEN files, which have one position a line.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use rsshogi_core::feen::{self, Drawing, Feen, Hands, shogi};
use rsshogi_core::notation::{sfen, usi_position};
use rsshogi_core::record::Record;
use rsshogi_core::support::{Error, Result, archive};

use crate::format::Format;
use crate::record::source::{EncodingOption, Source};
use crate::{
    BadItems, Excerpt, Failure, Files, Input, Outcome, Output, Progress, Report, counted, has_only,
    idle, print_line, say,
};

#[derive(clap::Args)]
#[group(id = "feen")]
#[command(next_help_heading = "FEEN")]
pub struct Options {
    /// Sort the hands and add up their repeats, instead of refusing them
    #[arg(long)]
    repair_hands: bool,
}

impl Options {
    pub fn idle(&self, from: Format) -> impl Iterator<Item = &'static str> {
        idle(from == Format::Feen, [("--repair-hands", self.repair_hands)])
    }

    pub fn hands(&self) -> Hands {
        if self.repair_hands { Hands::Repair } else { Hands::Refuse }
    }
}

/// The positions of a file. Blank lines and lines that start with `#` are passed over.
struct Positions {
    name: String,
    text: Box<dyn BufRead>,
    hands: Hands,
    line: Vec<u8>,
    number: u64,
    after_cr: bool,
}

impl Positions {
    fn open(path: &Path, hands: Hands, progress: &Progress) -> Result<Self> {
        let (mut input, mut head) = (Input::open_named(path)?, Vec::new());
        let read = input.by_ref().take(archive::HEAD_BYTES as u64).read_to_end(&mut head);
        read.map_err(Error::from)
            .and_then(|_| archive::refuse(&head))
            .map_err(|error| input.error(error))?;
        let name = input.name.clone();
        let input = Cursor::new(head).chain(input);
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(progress.watch(input));
        let text = Box::new(BufReader::new(text));
        Ok(Self { name, text, hands, line: Vec::new(), number: 0, after_cr: false })
    }

    /// Reads up to an LF, a CRLF or a CR. Of a line that is too long it keeps enough to be refused.
    fn read_line(&mut self) -> std::io::Result<bool> {
        self.line.clear();
        self.number += 1;
        loop {
            let bytes = self.text.fill_buf()?;
            let skipped =
                usize::from(std::mem::take(&mut self.after_cr) && bytes.starts_with(b"\n"));
            if bytes.is_empty() {
                return Ok(!self.line.is_empty());
            }
            let bytes = &bytes[skipped..];
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let (part, room) = (&bytes[..end.unwrap_or(bytes.len())], 2 * feen::MAX_BYTES);
            part.take((room - self.line.len()) as u64).read_to_end(&mut self.line)?;
            self.after_cr = end.is_some_and(|end| bytes[end] == b'\r');
            let used = skipped + part.len() + usize::from(end.is_some());
            self.text.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
    }

    /// The inner error is that of one line.
    fn next<T>(&mut self, work: impl FnOnce(Feen) -> Result<T>) -> Result<Option<Result<T>>> {
        while self.read_line().map_err(|cause| Error::from(cause).context(&self.name))? {
            let line = self.line.trim_ascii();
            if !line.is_empty() && !line.starts_with(b"#") {
                let place = format_args!("{}:{}", self.name, self.number);
                let indent = self.line.len() - self.line.trim_ascii_start().len();
                let made = feen::parse_from(line, indent, self.hands).and_then(work);
                return Ok(Some(made.map_err(|error| error.context(place))));
            }
        }
        Ok(None)
    }
}

/// To FEEN, SFEN or USI lines.
pub fn convert_from(files: &Files, hands: Hands, to: Format) -> Outcome {
    let write: fn(Feen) -> Result<String> = match to {
        Format::Feen => |feen| Ok(feen.to_string()),
        Format::Sfen => |feen| Ok(sfen::write(&shogi::to_position(&feen)?).to_string()),
        Format::Usi => |feen| Ok(usi_position::write(&shogi::to_position(&feen)?, [])?),
        _ => return Err(Failure::usage("FEEN converts only to feen, sfen and usi")),
    };
    let progress = Progress::over("converting", &files.inputs)?;
    let mut lines = Output::create(&files.output, &files.inputs)?;
    let (mut bad, mut good) = (BadItems::new(files.skip_bad), 0);
    for input in &files.inputs {
        let mut positions = Positions::open(input, hands, &progress)?;
        while let Some(line) = positions.next(write)? {
            good += u64::from(line.is_ok());
            line.map_or_else(|error| bad.meet(error, &progress), |line| lines.write_line(&line))?;
        }
    }
    bad.refuse_if_nothing_good(good)?;
    lines.commit()?;
    drop(progress);
    bad.report("position");
    Ok(())
}

/// From SFEN lines, or any game records: the last position of each.
pub fn convert_to(files: &Files, encoding: &EncodingOption) -> Outcome {
    let source = Source::open(&files.inputs, encoding)?;
    let mut lines = Output::create(&files.output, source.paths())?;
    let (progress, mut bad) = (source.progress("converting"), BadItems::new(files.skip_bad));
    let (mut has_moves, mut has_numbers, mut good) = (false, false, 0);
    let last_position = |record: Record| {
        let position = record.position(record.line_end(Record::ROOT))?;
        let losses = (record.main_moves().next().is_some(), position.move_number != 1);
        Ok((shogi::from_position(&position)?.to_string(), losses))
    };
    source.run(&progress, last_position, |origin, made| match made {
        Ok((line, (moves, number))) => {
            (has_moves, has_numbers) = (has_moves | moves, has_numbers | number);
            good += 1;
            lines.write_line(&line)
        }
        Err(error) => bad.meet(origin.name(error), &progress),
    })?;
    bad.refuse_if_nothing_good(good)?;
    lines.commit()?;
    drop(progress);
    if has_moves {
        say("note: FEEN cannot hold moves; each line is a game's last position");
    } else if has_numbers {
        say("note: FEEN cannot hold: move numbers");
    }
    bad.report("position");
    Ok(())
}

pub fn check(path: &Path, report: &mut Report) -> Result<String> {
    let progress = Progress::over("checking", &[path])?;
    let (mut positions, mut good) = (Positions::open(path, Hands::Refuse, &progress)?, 0);
    while let Some(position) = positions.next(Ok)? {
        position.map_or_else(|error| report.add(error), |_| good += 1);
    }
    Ok(counted(good, "good position"))
}

pub fn show(excerpt: &Excerpt) -> Outcome {
    let mut positions = Positions::open(&excerpt.file, Hands::Repair, &Progress::hidden())?;
    for number in 1..excerpt.start.saturating_add(excerpt.count) {
        match positions.next(Ok)? {
            None if number > excerpt.start => break,
            None => return Err(has_only(&positions.name, number - 1, "position")),
            Some(_) if number < excerpt.start => {}
            Some(feen) => {
                let gap = if number > excerpt.start { "\n" } else { "" };
                print_line(format_args!("{gap}{}", Drawing(&feen?).to_string().trim_end()))?;
            }
        }
    }
    Ok(())
}
