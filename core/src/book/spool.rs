//! A part of a book being written. It waits in a temporary file until the header can be written.

use std::fs::File;
use std::io::{BufWriter, Read, Seek, Write};

use super::Entry;
use super::source::Window;
use crate::support::Result;
use crate::support::sorter::Workspace;

/// Takes the bytes of the finished book.
pub(super) type Out<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

/// Lays out one format.
pub(super) trait Layout {
    /// Entries come in the order of their keys, each key and each move of it once, and already fitted.
    fn push(&mut self, key: &[u8], entry: &Entry) -> Result<()>;

    fn finish(self, out: Out) -> Result<()>;
}

pub(super) struct Spool<'a> {
    workspace: &'a Workspace,
    file: BufWriter<File>,
    pub length: u64,
}

impl<'a> Spool<'a> {
    pub fn new(workspace: &'a Workspace) -> Result<Self> {
        Ok(Self { workspace, file: workspace.file()?, length: 0 })
    }

    pub fn append(&mut self, parts: &[&[u8]]) -> Result<()> {
        for part in parts {
            self.file.write_all(part).map_err(|cause| self.workspace.error(cause))?;
            self.length += part.len() as u64;
        }
        Ok(())
    }

    /// Gives `out` all the bytes. It can be called again.
    pub fn replay(&mut self, out: Out) -> Result<()> {
        let failed = |cause| self.workspace.error(cause);
        self.file.rewind().map_err(failed)?;
        let mut buffer = vec![0; Window::STREAMING];
        loop {
            match self.file.get_mut().read(&mut buffer).map_err(failed)? {
                0 => return Ok(()),
                count => out(&buffer[..count])?,
            }
        }
    }
}
