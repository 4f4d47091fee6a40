//! Game records, and the Japanese notation that they use.

pub mod notation;

pub mod file;

pub mod tree;

pub mod notes;

pub mod edit;

pub mod viewer;
