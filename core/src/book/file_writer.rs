//! A book on its way to a file.

use std::io::Write;
use std::path::Path;

use super::{Entry, Format, Losses, Metadata, Writer};
use crate::support::{Error, OutputFile, Result, Status};

/// Writes beside the target. Dropping it unfinished leaves the target as it was.
pub struct FileWriter {
    path: String,
    /// Until it is finished, or writing has failed.
    open: Option<(Writer, OutputFile)>,
}

impl FileWriter {
    /// With no `format`, the extension tells it.
    pub fn create(path: &str, format: Option<Format>) -> Result<Self> {
        let cause = "the extension is not .db, .ybb, .book, .sbk or .bin; name the format";
        let format = format
            .or_else(|| Format::of_path(Path::new(path)))
            .ok_or_else(|| Error::new(Status::UnknownFormat, cause).context(path))?;
        let file = OutputFile::create(Path::new(path))
            .map_err(|cause| Error::from(cause).context(path))?;
        Ok(Self { path: path.into(), open: Some((Writer::new(format, file.folder()), file)) })
    }

    pub fn metadata(&mut self) -> Result<&mut Metadata, Status> {
        Ok(&mut self.open.as_mut().ok_or(Status::State)?.0.metadata)
    }

    /// It can go on after a refused entry, but not after a failure to write.
    pub fn add(&mut self, entry: &Entry) -> Result<()> {
        let added = self.open.as_mut().ok_or(Status::State)?.0.add(entry);
        self.open.take_if(|_| added.as_ref().is_err_and(|error| error.status() == Status::Io));
        added
    }

    pub fn finish(&mut self) -> Result<Losses> {
        let (writer, mut file) = self.open.take().ok_or(Status::State)?;
        let failed = |cause| Error::from(cause).context(&self.path);
        let losses = writer.finish(|bytes| file.write_all(bytes).map_err(failed))?;
        file.commit().map_err(failed).map(|()| losses)
    }
}
