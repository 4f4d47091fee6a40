//! The Japan Shogi Association's rule for telling apart pieces that reach the same square.

use std::cmp::Ordering;

use super::{Action, Flank, Motion, MoveText, Scanner};
use crate::board::{Board, Placement};
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::{Bitboard, Color, Kind, Move, Move32, Piece, Position, Square};

impl Motion {
    pub fn of(color: Color, from: Square, to: Square) -> Self {
        match to.relative_rank(color).cmp(&from.relative_rank(color)) {
            Ordering::Less => Self::Forward,
            Ordering::Equal => Self::Sideways,
            Ordering::Greater => Self::Back,
        }
    }
}

impl Flank {
    /// Where `square` lies from `other`.
    fn of(color: Color, square: Square, other: Square) -> Self {
        match square.seen_by(color).file().cmp(&other.seen_by(color).file()) {
            Ordering::Greater => Self::Left,
            Ordering::Equal => Self::Straight,
            Ordering::Less => Self::Right,
        }
    }
}

/// Horses and dragons are left or right of each other, the rest of the target.
fn compares_with_rival(kind: Kind) -> bool {
    matches!(kind, Kind::HORSE | Kind::DRAGON)
}

fn keep(squares: Bitboard, wanted: impl Fn(Square) -> bool) -> Bitboard {
    squares.into_iter().filter(|&square| wanted(square)).fold(Bitboard::EMPTY, Bitboard::with)
}

/// Where the pieces like `piece` stand that reach `to`, pinned or not.
pub(crate) fn reaching(
    position: &Position,
    placement: &Placement,
    piece: Piece,
    to: Square,
) -> Bitboard {
    let attackers = placement.attackers(piece.color(), to, placement.occupied());
    keep(attackers, |from| position.squares[from] == piece)
}

impl MoveText {
    /// `▲５八金右`, for a move about to be played in `position`.
    pub fn ki2(position: &Position, mv: Move32, previous: Option<Square>) -> Self {
        let (piece, to) = (mv.piece_before(), mv.narrow().to());
        let color = piece.color();
        let mut text = Self { color: Some(color), ..Self::kif(mv, previous) };
        let able = reaching(position, &Placement::of(&position.squares), piece, to);
        let Some(from) = text.from else {
            text.action = text.action.filter(|_| able.any());
            return text;
        };
        if piece.kind().can_promote() && (from.in_far_zone(color) || to.in_far_zone(color)) {
            text.action.get_or_insert(Action::Decline);
        }
        // A foul by a piece that cannot get there can only be told by its origin.
        if able.has(from) {
            text.from = None;
            (text.flank, text.motion) = modifiers(piece, from, to, able.without(from));
        }
        text
    }

    /// The legal move that the whole of `text` names.
    pub fn parse(text: &str, board: &Board, previous: Option<Square>) -> Result<Move> {
        let mut rest = Scanner(text.trim());
        let Some(written) = Self::scan(&mut rest).filter(|_| rest.0.is_empty()) else {
            return Err(Error::new(Status::Syntax, format!("{} is not a move", quote(text))));
        };
        let mv = written.resolve(board, previous)?;
        board.check_move(mv).map_err(|status| Error::from(status).context(written))?;
        Ok(mv)
    }

    /// The one move that fits the text. It may still break a rule.
    #[inline(always)]
    pub(crate) fn resolve(&self, board: &Board, previous: Option<Square>) -> Result<Move> {
        let us = board.turn();
        if self.color == Some(!us) {
            return Err(self.fail(Status::MoveMismatch, format_args!("it is {us}'s turn")));
        }
        let to = match (self.to, previous) {
            (Some(to), Some(previous)) if self.same && to != previous => {
                let cause = format_args!("the move before went to {previous}");
                return Err(self.fail(Status::MoveMismatch, cause));
            }
            (Some(to), _) | (None, Some(to)) => to,
            (None, None) => return Err(self.fail(Status::Syntax, format_args!("no move before"))),
        };
        let piece = Piece::new(us, self.kind);
        match (self.from, self.action) {
            (None, Some(Action::Drop)) if self.kind.fits_hand() => Ok(Move::drop(self.kind, to)),
            (_, Some(Action::Drop)) => {
                Err(self.fail(Status::MalformedMove, format_args!("this cannot be a drop")))
            }
            (Some(from), _) if board.position().squares[from] == piece && from != to => {
                Ok(self.moving(from, to))
            }
            (Some(from), _) => Err(self.wrong_origin(board.position(), piece, from)),
            (None, _) => self.find(board, piece, to),
        }
    }

    #[inline(always)]
    fn moving(&self, from: Square, to: Square) -> Move {
        Move::normal(from, to, self.action == Some(Action::Promote))
    }

    fn find(&self, board: &Board, piece: Piece, to: Square) -> Result<Move> {
        let position = board.position();
        let fitting = self.fitting(reaching(position, board.placement(), piece, to), to, piece);
        let legal = keep(fitting, |from| board.check_move(self.moving(from, to)).is_ok());
        let bare = (self.flank, self.motion, self.action) == (None, None, None);
        if bare && legal.is_empty() && self.kind.fits_hand() {
            // Some writers leave out 打 when the piece on the board is pinned.
            let drop = Move::drop(self.kind, to);
            let held = position.hands[piece.color()].has(self.kind);
            if held && (fitting.is_empty() || board.check_move(drop).is_ok()) {
                return Ok(drop);
            }
        }
        let origins = if legal.any() { legal } else { fitting };
        if origins.is_empty() {
            Err(self.fail(Status::Unreachable, format_args!("no {piece} can reach {to}")))
        } else if origins.several() {
            let list: Vec<_> = origins.into_iter().map(|from| from.to_string()).collect();
            let list = list.join(" or ");
            let cause = format_args!("ambiguous move: the {piece} on {list} can reach {to}");
            Err(self.fail(Status::AmbiguousMove, cause))
        } else {
            Ok(self.moving(origins.first(), to))
        }
    }

    /// Those of `origins` that the modifiers allow.
    fn fitting(&self, origins: Bitboard, to: Square, piece: Piece) -> Bitboard {
        let color = piece.color();
        let motion =
            self.motion.or((self.flank == Some(Flank::Straight)).then_some(Motion::Forward));
        let origins = keep(origins, |from| motion.is_none_or(|m| m == Motion::of(color, from, to)));
        keep(origins, |from| match self.flank {
            None => true,
            Some(flank) if flank != Flank::Straight && compares_with_rival(piece.kind()) => {
                origins.into_iter().all(|rival| Flank::of(color, rival, from) != flank)
            }
            Some(flank) => Flank::of(color, from, to) == flank,
        })
    }

    #[cold]
    fn wrong_origin(&self, position: &Position, piece: Piece, from: Square) -> Error {
        match position.squares[from] {
            Piece::NONE => {
                self.fail(Status::NoSuchPiece, format_args!("no piece on the origin square {from}"))
            }
            found if found == piece => {
                self.fail(Status::MalformedMove, format_args!("the origin is the target"))
            }
            found => {
                let cause = format_args!("the origin square {from} holds a {found}, not a {piece}");
                self.fail(Status::MoveMismatch, cause)
            }
        }
    }

    #[cold]
    fn fail(self, status: Status, cause: std::fmt::Arguments) -> Error {
        Error::new(status, format_args!("{self}: {cause}"))
    }
}

fn modifiers(
    piece: Piece,
    from: Square,
    to: Square,
    rivals: Bitboard,
) -> (Option<Flank>, Option<Motion>) {
    let color = piece.color();
    let (flank, motion) = (Flank::of(color, from, to), Motion::of(color, from, to));
    if rivals.is_empty() {
        (None, None)
    } else if rivals.into_iter().all(|rival| Motion::of(color, rival, to) != motion) {
        (None, Some(motion))
    } else if compares_with_rival(piece.kind()) {
        (Some(Flank::of(color, from, rivals.first())), None)
    } else if flank == Flank::Straight
        || rivals.into_iter().all(|rival| Flank::of(color, rival, to) != flank)
    {
        (Some(flank), None)
    } else {
        (Some(flank), Some(motion))
    }
}
