//! Winning with an entered king: the point rules and the try rule.

use super::Board;
use crate::support::numbered;
use crate::types::{Bitboard, Color, GameResult, Hand, Kind, Move, Square};

const PIECES_NEEDED: u32 = 10;
const DRAW_POINTS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnteringKingRule {
    None,
    Points24,
    /// White, the handicap giver, needs fewer points by those missing from the set.
    Points24Handicap,
    Points27,
    Points27Handicap,
    Try,
}

numbered!(EnteringKingRule, {
    use EnteringKingRule::*;
    [None, Points24, Points24Handicap, Points27, Points27Handicap, Try]
});

bitflags::bitflags! {
    /// The conditions of winning that do not hold.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Unmet: u32 {
        const KING_IN_ZONE = 1;
        const NO_CHECK = 2;
        const PIECES = 4;
        const POINTS = 8;
        const TRY = 16;
        const RULE = 32;
    }
}

/// How the side to move stands.
#[derive(Clone, Copy, Debug)]
pub struct Declaration {
    /// `Undecided` if it may not declare.
    pub result: GameResult,
    pub unmet: Unmet,
    pub points: u32,
    pub points_needed: u32,
    pub missing_points: u32,
    /// The king aside.
    pub zone_pieces: u32,
    /// `Move::WIN`, the king's step under the try rule, or `Move::NONE`.
    pub winning_move: Move,
}

fn points(hand: Hand) -> u32 {
    let count = |kind| u32::from(hand.count(kind));
    let major = count(Kind::BISHOP) + count(Kind::ROOK);
    Kind::IN_HAND.into_iter().map(count).sum::<u32>() + 4 * major
}

/// Where the enemy king starts.
pub(super) fn try_square(color: Color) -> Square {
    const { Square::new(5, 1).unwrap() }.seen_by(color)
}

impl Board {
    pub fn declaration(&self, rule: EnteringKingRule) -> Declaration {
        use EnteringKingRule::*;
        let (us, king) = (self.turn(), self.kings[self.turn()]);
        let zone = Bitboard::far_zone(us);
        let entered = (self.placement.of_color(us) & zone).without(king);
        let major = entered & (self.placement.bishops() | self.placement.rooks());
        let zone_pieces = entered.count();
        let missing_points = points(self.boxed);
        let points = points(self.hand(us)) + zone_pieces + 4 * major.count();

        let is_giver = us.is_white() && matches!(rule, Points24Handicap | Points27Handicap);
        let credit = if is_giver { missing_points } else { 0 };
        let points_needed = match rule {
            Points24 | Points24Handicap => 31u32,
            Points27 | Points27Handicap => [28, 27][us],
            None | Try => 0,
        }
        .saturating_sub(credit);

        let unless = |met: bool, condition| if met { Unmet::empty() } else { condition };
        let (unmet, winning_move) = match rule {
            None => (Unmet::RULE, Move::NONE),
            Try => {
                let step = Move::normal(king, try_square(us), false);
                (unless(king != Square::NONE && self.check_move(step).is_ok(), Unmet::TRY), step)
            }
            _ => (
                unless(zone.has(king), Unmet::KING_IN_ZONE)
                    | unless(!self.in_check(), Unmet::NO_CHECK)
                    | unless(zone_pieces >= PIECES_NEEDED, Unmet::PIECES)
                    | unless(points >= points_needed, Unmet::POINTS),
                Move::WIN,
            ),
        };
        let draws = matches!(rule, Points24 | Points24Handicap)
            && unmet == Unmet::POINTS
            && points + credit >= DRAW_POINTS;
        let (result, winning_move) = match (unmet.is_empty(), draws) {
            (true, _) => (GameResult::won_by(us), winning_move),
            (_, true) => (GameResult::Draw, Move::NONE),
            (_, false) => (GameResult::Undecided, Move::NONE),
        };
        Declaration {
            result,
            unmet,
            points,
            points_needed,
            missing_points,
            zone_pieces,
            winning_move,
        }
    }
}
