//! SFEN.

mod cells;
mod read;
mod write;

pub use read::{load, parse, parse_start};
pub use write::{MAX_TEXT, SfenText, write};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::Status;

    #[test]
    fn the_text_of_a_position_reads_back() {
        let text = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 123";
        assert_eq!(write(&parse(text.as_bytes()).unwrap()).as_str(), text);
        let third_rook = parse(text.replace(" RG", " 3RG").as_bytes());
        assert_eq!(third_rook.unwrap_err().status(), Status::TooManyPieces);
    }
}
