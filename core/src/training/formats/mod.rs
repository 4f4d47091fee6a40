//! One file for each training format.

mod hcpe;
pub mod hcpe3;
pub mod jsonl;
mod move_order;
pub mod pack;
mod psv;
pub mod sazpack;
pub mod sbinpack;
