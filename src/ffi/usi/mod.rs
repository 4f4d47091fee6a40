//! usi.
