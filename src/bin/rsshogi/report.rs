//! What `check` found in a file.

use std::collections::BTreeMap;
use std::fmt::Write;

use rsshogi_core::support::{Error, Status};

use crate::progress::counted;

pub struct Report {
    max_listed: usize,
    listed: Vec<Error>,
    by_cause: BTreeMap<Status, u64>,
}

impl Report {
    pub fn new(max_listed: usize) -> Self {
        Self { max_listed, listed: Vec::new(), by_cause: BTreeMap::new() }
    }

    pub fn is_clean(&self) -> bool {
        self.by_cause.is_empty()
    }

    /// The message names the file and the place.
    pub fn add(&mut self, fault: Error) {
        *self.by_cause.entry(fault.status()).or_default() += 1;
        if self.listed.len() < self.max_listed {
            self.listed.push(fault);
        }
    }

    pub fn text(&self, name: &str, content: &str) -> String {
        let total: u64 = self.by_cause.values().sum();
        if total == 0 {
            return format!("{name}: ok, {content}");
        }
        let mut text: String = self.listed.iter().map(|fault| format!("{fault}\n")).collect();
        let _ = write!(text, "{name}: {}; {content}", counted(total, "fault"));
        let mut causes: Vec<_> = self.by_cause.iter().collect();
        causes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        for (cause, count) in causes {
            let _ = write!(text, "\n{count:>10}  {cause}");
        }
        text
    }
}
