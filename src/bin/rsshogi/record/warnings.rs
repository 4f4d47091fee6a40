//! Prints what was doubtful in the files.

use rsshogi_core::support::Error;

use crate::{Progress, counted, say};

#[derive(Default)]
pub struct Warnings(u64);

impl Warnings {
    const SHOWN: u64 = 10;

    pub fn meet(&mut self, warning: Error, progress: &Progress) {
        self.0 += 1;
        if self.0 <= Self::SHOWN {
            progress.say(format_args!("warning: {warning}"));
        }
    }

    pub fn report(&self) {
        if self.0 > Self::SHOWN {
            say(format_args!("{} in all", counted(self.0, "warning")));
        }
    }
}
