//! Prints what was doubtful in the files of games.

use rsshogi_core::record::{self, Record};
use rsshogi_core::support::Error;

use super::source::Origin;
use crate::progress::{Progress, counted, say};

pub struct Warnings(u64);

impl Warnings {
    const SHOWN: u64 = 10;

    pub fn new() -> Self {
        Self(0)
    }

    pub fn of(record: &Record) -> Vec<Error> {
        record.warnings().iter().map(record::Warning::to_error).collect()
    }

    pub fn meet(&mut self, origin: Origin, warnings: Vec<Error>, progress: &Progress) {
        for warning in warnings {
            self.0 += 1;
            if self.0 <= Self::SHOWN {
                progress.say(format_args!("warning: {}", origin.name(warning)));
            }
        }
    }

    pub fn report(&self) {
        if self.0 > Self::SHOWN {
            say(format_args!("{} in all", counted(self.0, "warning")));
        }
    }
}
