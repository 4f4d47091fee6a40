//! KIF and KI2. They differ only in how they write moves, so one reader takes both.

mod ending;
mod joined;
mod line;
mod read;
mod time;
mod write;

pub use ending::shown as ending_word;
pub use line::Line;
pub use read::read;
pub use write::write;
