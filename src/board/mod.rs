//! The playable position.
