//! The caller's arrays for a batch.

use std::mem::MaybeUninit;

use super::Network;
use crate::support::{Error, Result, Status};
use crate::training::features::{Features, PackedFeatures};
use crate::training::label::{COMPACT_LABELS, LABELS};
use crate::types::Square;

macro_rules! arrays {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)*) => {
        /// Each is empty if it is not wanted, or has a row for each position.
        #[derive(Default)]
        pub struct Arrays<'a> {
            $($(#[$doc])* pub $name: &'a mut [MaybeUninit<$type>],)*
        }

        /// The length of a row of each, or 0 if a network does not have it.
        #[derive(Clone, Copy, Default)]
        pub struct Widths {
            $(pub $name: usize,)*
        }

        impl Arrays<'_> {
            /// Cuts each to `count` rows.
            pub(super) fn fit(self, network: Network, count: usize) -> Result<Self> {
                let widths = network.widths();
                Ok(Self { $($name: fit(self.$name, stringify!($name), widths.$name, count)?,)* })
            }

            /// Takes the first `rows` of the `count` that are left.
            pub(super) fn split_off(&mut self, rows: usize, count: usize) -> Self {
                Self {
                    $($name: self.$name.split_off_mut(..self.$name.len() / count * rows).unwrap_or_default(),)*
                }
            }
        }
    };
}

arrays! {
    /// dlshogi's features1 and features2, in three forms. A form has both or neither.
    floats1: f32,
    floats2: f32,
    bytes1: u8,
    bytes2: u8,
    bits1: u8,
    bits2: u8,
    policy: f32,
    /// Of the move that was played.
    labels: i64,
    /// Both sides' NNUE indices.
    indices: i32,
    buckets: i32,
    /// 1, 0.5 or 0 for the mover.
    results: f32,
    values: f32,
    scores: f32,
    /// 0 for Black and 1 for White.
    turns: i32,
    /// 0 if it is not known.
    move_numbers: i32,
}

fn fit<'a, T>(array: &'a mut [T], name: &str, width: usize, count: usize) -> Result<&'a mut [T]> {
    let (length, needed) = (array.len(), width.saturating_mul(count));
    match length {
        0 => Ok(array),
        _ if width == 0 => {
            Err(Error::new(Status::State, "the loader was opened for another network"))
        }
        _ if length >= needed => Ok(&mut array[..needed]),
        _ => Err(Error::new(
            Status::BufferTooSmall,
            format_args!("{name} has {length} entries of {needed}"),
        )),
    }
}

impl Network {
    pub fn widths(self) -> Widths {
        let all = Widths {
            results: 1,
            values: 1,
            scores: 1,
            turns: 1,
            move_numbers: 1,
            ..Widths::default()
        };
        match self {
            Self::Dlshogi { entering_king, compact_labels, .. } => {
                let [first, second] =
                    Features::plane_counts(entering_king).map(|planes| planes * Square::COUNT);
                let [bits1, bits2] = PackedFeatures::byte_counts(entering_king);
                let policy = if compact_labels { COMPACT_LABELS } else { LABELS };
                Widths {
                    floats1: first,
                    floats2: second,
                    bytes1: first,
                    bytes2: second,
                    bits1,
                    bits2,
                    policy,
                    labels: 1,
                    ..all
                }
            }
            Self::Nnue { set, .. } => Widths { indices: 2 * set.index_count(), buckets: 1, ..all },
        }
    }
}
