//! The playable position: attacks, move generation, play, hashing and the rules that end a game.

pub mod apery_keys;
mod apery_order;
mod attack_map;
pub mod attacks;
mod declaration;
mod exchange;
mod gives_check;
mod king_safety;
mod legality;
mod lines;
mod mate;
mod mate_in_one;
mod movegen;
mod net;
mod outcome;
mod partial_keys;
mod placement;
pub(crate) mod planes;
mod play;
mod repetition;
#[cfg(target_arch = "x86_64")]
mod slides;
mod state;
pub mod validate;
mod widen;
mod zobrist;

pub use apery_order::AperyMoves;
pub use attack_map::AttackMap;
pub use declaration::{Declaration, EnteringKingRule, Unmet};
pub use exchange::{DEFAULT_PIECE_VALUES, PieceValues};
pub use gives_check::CheckSquares;
pub use mate::MAX_MATE_PLIES;
pub use movegen::{EMPTY_BUFFER, MAX_MOVES, MoveBuffer, MoveClass, MoveList, perft};
pub use net::Net;
pub use partial_keys::PartialKeys;
pub use placement::Placement;
pub use play::Change;
pub use repetition::Repetition;
pub use state::Board;
pub use validate::Faults;
pub use zobrist::Keys;
