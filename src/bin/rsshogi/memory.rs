//! The options that bound a job's memory.

use std::path::PathBuf;

use rsshogi_core::dataset::Destination;
use rsshogi_core::support::sorter::Workspace;

use crate::Output;

#[derive(clap::Args)]
pub struct Room {
    /// Memory for the data, such as 64M or 8G; the rest goes to temporary files [default: 256M]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    pub memory: Option<usize>,
    /// The folder for temporary files [default: the output's]
    #[arg(long, value_name = "DIR")]
    pub temp_dir: Option<PathBuf>,
}

impl Room {
    pub fn bytes(&self) -> usize {
        self.memory.unwrap_or(256 << 20)
    }

    /// For one of `shares` sorts that run at once.
    pub fn workspace(&self, output: &Output, shares: usize) -> Workspace {
        let folder = self.temp_dir.clone().unwrap_or_else(|| output.folder());
        Workspace { memory: self.bytes() / shares, folder, threads: rayon::current_num_threads() }
    }
}

pub fn parse_memory(text: &str) -> Result<usize, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|name| *name == unit);
    match number.trim().parse::<f64>().ok().zip(power) {
        Some((number, power)) => Some((number * 1024f64.powi(power as i32)) as usize)
            .filter(|&bytes| bytes >= 4 << 10)
            .ok_or("the least is 4K"),
        None => Err("expected a size such as 64M or 8G"),
    }
}
