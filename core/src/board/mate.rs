//! Short mates.

use super::movegen::endings;
use super::{Board, EMPTY_BUFFER, MoveClass, Repetition, attacks};
use crate::support::Status;
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Hand, Kind, Move, Square};

pub const MAX_MATE_PLIES: usize = 15;

/// What a move must do to mate. Nearly every move fails it, so few are tried in full.
struct Net {
    /// By kind: from where it could attack the king and every square the king can flee to.
    closing: [Bitboard; Kind::TABLE],
    /// Our pieces whose leaving may let a slider do part of that.
    openers: Bitboard,
    /// Where our steppers can go.
    stepped_on: Bitboard,
}

impl Net {
    #[inline(always)]
    fn around(board: &Board, king: Square) -> Self {
        let (us, placement) = (board.turn(), board.placement());
        let (ours, occupied) = (placement.of_color(us), placement.occupied().without(king));
        let around = attacks::neighbours(king);
        let stepped_on = placement.step_attacks(us);
        let mut guarded = stepped_on;
        let (mut openers, mut opened) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for from in placement.sliders_near(us, king) {
            let piece = board.piece_at(from);
            let direct = attacks::slides(piece, from, occupied);
            let through = attacks::slides(piece, from, occupied.except(direct & ours));
            let behind = through.except(direct) & around.with(king);
            guarded |= direct;
            opened |= behind;
            openers |= (direct & ours).only_if(behind.any());
        }
        let unguarded = around.except(guarded);
        let flights = unguarded.except(placement.of_color(!us));

        let mut closing = *attacks::reach_by_kind(!us, king);
        for square in &mut closing {
            // There the king would take the piece.
            *square = square.except(unguarded);
        }
        for flight in flights {
            for (squares, &origins) in closing.iter_mut().zip(attacks::reach_by_kind(!us, flight)) {
                *squares &= origins;
            }
        }
        Self {
            closing,
            stepped_on,
            openers: openers.only_if((opened & unguarded.with(king)).any()),
        }
    }
}

tiered! {
    up_to Avx512;
    fn mate_in_one(board: &Board) -> Option<Move> {
        let (us, placement) = (board.turn(), board.placement());
        let king = board.king(!us)?;
        let net = Net::around(board, king);
        let (ours, occupied) = (placement.of_color(us), placement.occupied());

        // The loops mispredict, so each runs only if its pieces together have a square to try.
        let (hand, mut wanted) = (board.hand(us), Bitboard::EMPTY);
        for &kind in &Kind::IN_HAND[1..] {
            wanted |= net.closing[kind.index()].only_if(hand.has(kind));
        }
        let hand = if wanted.except(occupied).any() { hand.without(Kind::PAWN) } else { Hand::EMPTY };
        for kind in hand.held() {
            for to in net.closing[kind.index()].except(occupied) {
                let drop = Move::drop(kind, to);
                if mates(board, drop) {
                    return Some(drop);
                }
            }
        }
        let closing = |kind: Kind| net.closing[kind.index()];
        let wanted = closing(Kind::KNIGHT) | closing(Kind::SILVER) | closing(Kind::GOLD);
        let steppers = Bitboard::ALL.only_if((wanted & net.stepped_on).except(ours).any());
        for from in (board.would_be_checkers(king) & (placement.sliders() | steppers)) | net.openers {
            let piece = board.piece_at(from);
            let anywhere = Bitboard::ALL.only_if(net.openers.has(from));
            let plain = net.closing[piece.kind().index()] | anywhere;
            let promoting = net.closing[piece.kind().promoted().index()] | anywhere;
            if (attacks::reach(piece, from) & (plain | promoting)).except(ours).is_empty() {
                continue;
            }
            let targets = attacks::of(piece, from, occupied).except(ours);
            let (may_stay, may_promote) = endings(piece, from, false);
            for (squares, promote) in [(promoting & may_promote, true), (plain & may_stay, false)] {
                for to in targets & squares {
                    let mv = Move::normal(from, to, promote);
                    if mates(board, mv) {
                        return Some(mv);
                    }
                }
            }
        }
        None
    }
}

tiered! {
    /// Whether `mv` is legal and mates.
    fn mates(board: &Board, mv: Move) -> bool {
        if !board.gives_check(mv) {
            return false;
        }
        let (them, change, mut placement) = (!board.turn(), board.change(mv), board.placement);
        placement.toggle(change.from, change.before, change.to, change.after, change.captured);
        placement.is_mated(them, board.kings[them], board.hand(them)) && board.check_move(mv).is_ok()
    }
}

/// A mating line, last move first.
#[derive(Clone, Copy, Default)]
struct Line {
    moves: [Move; MAX_MATE_PLIES],
    len: usize,
}

impl Line {
    fn after(mut self, mv: Move) -> Self {
        self.moves[self.len] = mv;
        self.len += 1;
        self
    }
}

struct Search<'a> {
    board: &'a mut Board,
    nodes_left: u64,
    /// How often the game's positions have stood, by a few bits of their hash. It spares most moves
    /// a walk through the history.
    seen: [u8; 1024],
}

type Found = Result<Option<Line>, Status>;

impl<'a> Search<'a> {
    fn new(board: &'a mut Board, nodes_left: u64) -> Self {
        let mut seen = [0u8; _];
        for keys in board.history.iter().map(|undo| undo.keys).chain([board.keys]) {
            let count = &mut seen[keys.hash() as usize % 1024];
            *count = count.saturating_add(1);
        }
        Self { board, nodes_left, seen }
    }

    /// Whether repetition has ended the game. A shortest line repeats no position of its own, so
    /// the other three occurrences are the game's.
    fn is_over(&self) -> bool {
        self.seen[self.board.hash() as usize % self.seen.len()] >= 3
            && self.board.fourfold_repetition() != Repetition::None
    }

    /// The shortest mate by checks within `plies`.
    fn attack(&mut self, plies: usize) -> Found {
        if let Some(mv) = self.board.mate_in_one() {
            return Ok(Some(Line::default().after(mv)));
        }
        if plies < 3 {
            return Ok(None);
        }
        let mut buffer = EMPTY_BUFFER;
        let checks = self.board.generate(MoveClass::Checks, false, &mut buffer);
        for length in (3..=plies).step_by(2) {
            for &check in checks.iter() {
                if let Some(line) = self.try_move(check, |search| search.defend(length - 1))? {
                    return Ok(Some(line));
                }
            }
        }
        Ok(None)
    }

    /// The longest defence, if every reply to the check is mated within `plies`.
    fn defend(&mut self, plies: usize) -> Found {
        let mut longest = Line::default();
        for &reply in self.board.legal_moves().iter() {
            match self.try_move(reply, |search| search.attack(plies - 1))? {
                None => return Ok(None),
                Some(line) if line.len > longest.len => longest = line,
                Some(_) => {}
            }
        }
        Ok(Some(longest))
    }

    fn try_move(&mut self, mv: Move, rest: impl FnOnce(&mut Self) -> Found) -> Found {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Status::Limit)?;
        self.board.push(mv)?;
        let found = if self.is_over() { Ok(None) } else { rest(self) };
        self.board.pop()?;
        Ok(found?.map(|line| line.after(mv)))
    }
}

impl Board {
    /// A legal move that mates, if there is any.
    #[inline(always)]
    pub fn mate_in_one(&self) -> Option<Move> {
        mate_in_one(self)
    }

    /// The shortest mate by consecutive checks within `plies`, against the longest defence; empty
    /// if there is none. It fails with `Limit` after `node_limit` moves. The board ends unchanged.
    pub fn mate_within(
        &mut self,
        plies: usize,
        node_limit: u64,
    ) -> Result<impl ExactSizeIterator<Item = Move> + use<>, Status> {
        if plies.is_multiple_of(2) || plies > MAX_MATE_PLIES {
            return Err(Status::Argument);
        }
        let line = Search::new(self, node_limit).attack(plies)?.unwrap_or_default();
        Ok(line.moves.into_iter().take(line.len).rev())
    }
}
