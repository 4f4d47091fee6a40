//! Labels, network inputs and training files.

pub mod labels;

pub mod features;

pub mod packed_planes;

pub mod nnue;

pub mod symmetry;

pub mod games;

pub mod reader;

pub mod writer;

pub mod counts;

pub mod dataset;

pub mod loader;
