//! JKF, the JSON Kifu Format.

mod json;
mod read;
mod schema;
mod write;

pub use read::read;
pub use write::{check_depth, write};

use super::MAX_JKF_DEPTH;
use crate::support::{Error, Status};

fn too_deep() -> Error {
    let cause = format!("JKF nests variations at most {MAX_JKF_DEPTH} deep; KIF and KI2 hold more");
    Error::new(Status::Limit, cause)
}
