//! FEEN.
