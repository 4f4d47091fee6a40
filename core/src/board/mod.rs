//! The playable position: attacks, move generation, play, hashing and the rules that end a game.

mod attack_map;
pub mod attacks;
mod declaration;
mod exchange;
mod gives_check;
mod king_safety;
mod legality;
mod lines;
mod mate;
mod movegen;
mod outcome;
mod placement;
mod planes;
mod play;
mod repetition;
mod state;
pub mod validate;
mod zobrist;

pub use attack_map::AttackMap;
pub use declaration::{Declaration, EnteringKingRule, Unmet};
pub use exchange::{DEFAULT_PIECE_VALUES, PieceValues};
pub use mate::MAX_MATE_PLIES;
pub use movegen::{EMPTY_BUFFER, MAX_MOVES, MoveBuffer, MoveClass, MoveList, perft};
pub use placement::Placement;
pub use play::Change;
pub use repetition::Repetition;
pub use state::Board;
pub use validate::Faults;
pub use zobrist::Keys;
