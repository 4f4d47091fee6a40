//! feen.
