//! Opening books, in three sections of the header.

pub mod entry;

pub mod reader;

pub mod writer;
