//! HCP: bare positions, such as dlshogi's lists of roots.

use super::{Description, Fields, Layout};
use crate::packed::{Block, Hcp};

pub(super) static DESCRIPTION: Description = Description {
    name: "HCP",
    extensions: &["hcp"],
    layout: Layout::Hcp,
    holds: Fields::empty(),
    is_first_position: Some(|bytes| Hcp { bytes }.decode().is_ok()),
};
