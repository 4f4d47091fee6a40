//! The four game formats, a game at a time.
//!
//! Each has `skip`, which finds a game's end without judging it, `read` and `write`. Only sbinpack
//! replays the moves to do so.

pub mod hcpe3;
pub mod move_order;
pub mod pack;
pub mod sazpack;
pub mod sbinpack;
