//! Reading `tests/data`.

use std::fmt::Debug;
use std::ops::Index;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::str::FromStr;

pub fn data_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

pub fn data(name: &str) -> Vec<u8> {
    std::fs::read(data_path(name)).unwrap()
}

/// A line of a table, indexed by column name.
#[derive(Debug)]
pub struct Row {
    columns: Rc<Vec<String>>,
    cells: Vec<String>,
}

impl Index<&str> for Row {
    type Output = str;

    fn index(&self, column: &str) -> &str {
        let index = self.columns.iter().position(|name| name == column);
        &self.cells[index.unwrap_or_else(|| panic!("no column {column}"))]
    }
}

impl Row {
    pub fn get<T: FromStr<Err: Debug>>(&self, column: &str) -> T {
        self[column].parse().unwrap()
    }

    /// A list separated by spaces; `-` is empty.
    pub fn list(&self, column: &str) -> Vec<&str> {
        self[column].split_whitespace().filter(|&word| word != "-").collect()
    }
}

/// The rows of a table in `tests/data`, or at an absolute path.
pub fn rows(name: &str) -> Vec<Row> {
    let text = String::from_utf8(data(name)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from).collect());
    let columns = Rc::new(lines.next().unwrap());
    let rows: Vec<_> = lines.map(|cells| Row { columns: Rc::clone(&columns), cells }).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}

pub fn hex(text: &str) -> Vec<u8> {
    let byte = |at| u8::from_str_radix(&text[at..at + 2], 16).unwrap();
    (0..text.len()).step_by(2).map(byte).collect()
}

/// A file's bytes as an array of plain C records, as `fread` would give it.
pub fn records<T: Copy>(bytes: &[u8]) -> Vec<T> {
    assert_eq!(bytes.len() % size_of::<T>(), 0);
    let read = |record: &[u8]| unsafe { record.as_ptr().cast::<T>().read_unaligned() };
    bytes.chunks(size_of::<T>()).map(read).collect()
}

/// An empty file, compressed.
pub const GZIP: &[u8] = b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x03\0\0\0\0\0\0\0\0\0";
