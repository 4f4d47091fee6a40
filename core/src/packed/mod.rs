//! Positions in 32 bytes: PackedSfen and HCP, as one codec with two sets of codes.

mod block;
mod codes;
mod decode;
mod encode;
mod lanes;
mod machine;
mod stream;
mod survey;
mod tables;
mod transcode;

pub use block::{Block, Hcp, PackedSfen};
pub use lanes::LANES;
pub use survey::{Pairs, survey};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::types::{Handicap, Position};

    #[test]
    fn transcoding_gives_what_encoding_does() {
        for position in [Position::INITIAL, Handicap::SixPieces.position()] {
            let (packed, mut hcp) = (PackedSfen::encode(&position).unwrap(), Hcp::default());
            packed.transcode(&mut hcp).unwrap();
            assert_eq!(hcp, Hcp::encode(&position).unwrap());
            assert_eq!([packed.decode(), hcp.decode()], [Ok(position); 2]);
        }
    }
}
