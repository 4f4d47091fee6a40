//! The rules, written as plainly as possible. The fast code is held against this.

use rsshogi::ffi::position::rsshogi_position_state as State;

pub const DROP: u16 = 1 << 14;
pub const PROMOTE: u16 = 1 << 15;
const PAWN: u8 = 1;
const KING: u8 = 8;

pub fn kind(piece: u8) -> u8 {
    piece % 16
}

pub fn owner(piece: u8) -> Option<u8> {
    (piece != 0).then_some(piece / 16)
}

/// 1 for the far rank of `color`.
pub fn depth(color: u8, square: usize) -> usize {
    if color == 0 { square % 9 + 1 } else { 9 - square % 9 }
}

pub fn is_dead(piece: u8, square: usize) -> bool {
    match kind(piece) {
        1 | 2 => depth(piece / 16, square) <= 1,
        3 => depth(piece / 16, square) <= 2,
        _ => false,
    }
}

/// The squares that `piece` on `from` attacks.
pub fn attacks(squares: &[u8; 81], piece: u8, from: usize) -> Vec<usize> {
    type Steps = &'static [(i32, i32)];
    const STRAIGHT: Steps = &[(0, -1), (0, 1), (1, 0), (-1, 0)];
    const DIAGONAL: Steps = &[(1, -1), (-1, -1), (1, 1), (-1, 1)];
    let (steps, slides): (Steps, Steps) = match kind(piece) {
        1 => (&[(0, -1)], &[]),
        2 => (&[], &[(0, -1)]),
        3 => (&[(1, -2), (-1, -2)], &[]),
        4 => (&[(0, -1), (1, -1), (-1, -1), (1, 1), (-1, 1)], &[]),
        5 => (&[], DIAGONAL),
        6 => (&[], STRAIGHT),
        8 => (&[(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)], &[]),
        13 => (STRAIGHT, DIAGONAL),
        14 => (DIAGONAL, STRAIGHT),
        _ => (&[(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1)], &[]),
    };
    let sign = if piece < 16 { 1 } else { -1 };
    let mut found = Vec::new();
    for (directions, range) in [(steps, 1), (slides, 8)] {
        for (files, ranks) in directions {
            for distance in 1..=range {
                let file = from as i32 / 9 + files * distance;
                let rank = from as i32 % 9 + ranks * distance * sign;
                if !(0..9).contains(&file) || !(0..9).contains(&rank) {
                    break;
                }
                found.push((9 * file + rank) as usize);
                if squares[(9 * file + rank) as usize] != 0 {
                    break;
                }
            }
        }
    }
    found
}

pub fn attackers(squares: &[u8; 81], color: u8, to: usize) -> Vec<usize> {
    // Any attacker shares a line with `to` or is two ranks away. The test saves most of the time.
    let is_near = |from: usize| {
        let (files, ranks) = ((from / 9).abs_diff(to / 9), (from % 9).abs_diff(to % 9));
        files == 0 || ranks == 0 || files == ranks || (files, ranks) == (1, 2)
    };
    (0..81)
        .filter(|&from| owner(squares[from]) == Some(color) && is_near(from))
        .filter(|&from| attacks(squares, squares[from], from).contains(&to))
        .collect()
}

pub fn checkers(squares: &[u8; 81], color: u8) -> Vec<usize> {
    let king = squares.iter().position(|&piece| piece == KING + 16 * color);
    king.map_or(Vec::new(), |king| attackers(squares, 1 - color, king))
}

pub fn in_check(state: &State) -> bool {
    !checkers(&state.squares, state.turn).is_empty()
}

pub fn origin(mv: u16) -> usize {
    usize::from(mv >> 7 & 127)
}

pub fn destination(mv: u16) -> usize {
    usize::from(mv & 127)
}

pub fn after(state: &State, mv: u16) -> State {
    let (from, to, us) = (origin(mv), destination(mv), usize::from(state.turn));
    let mut next = State { turn: 1 - state.turn, move_number: state.move_number + 1, ..*state };
    if mv & DROP != 0 {
        next.hands[us][from] -= 1;
        next.squares[to] = from as u8 + 16 * state.turn;
    } else {
        if state.squares[to] != 0 {
            next.hands[us][usize::from(state.squares[to] % 8)] += 1;
        }
        next.squares[to] = state.squares[from] + if mv & PROMOTE != 0 { 8 } else { 0 };
        next.squares[from] = 0;
    }
    next
}

/// Sorted.
pub fn pseudo_legal_moves(state: &State) -> Vec<u16> {
    let (us, squares, mut moves) = (state.turn, &state.squares, Vec::new());
    for from in (0..81).filter(|&from| owner(squares[from]) == Some(us)) {
        for to in attacks(squares, squares[from], from) {
            let (mv, is_open) = ((from << 7 | to) as u16, owner(squares[to]) != Some(us));
            if is_open && !is_dead(squares[from], to) {
                moves.push(mv);
            }
            if is_open && kind(squares[from]) <= 6 && depth(us, from).min(depth(us, to)) <= 3 {
                moves.push(mv | PROMOTE);
            }
        }
    }
    for held in (1..8).filter(|&held| state.hands[usize::from(us)][usize::from(held)] > 0) {
        for to in (0..81).filter(|&to| squares[to] == 0 && !is_dead(held + 16 * us, to)) {
            if held != PAWN || !squares[to / 9 * 9..][..9].contains(&(PAWN + 16 * us)) {
                moves.push(DROP | u16::from(held) << 7 | to as u16);
            }
        }
    }
    moves.sort_unstable();
    moves
}

fn is_legal(state: &State, mv: u16) -> bool {
    let next = after(state, mv);
    let drops_pawn = mv & DROP != 0 && origin(mv) == usize::from(PAWN);
    checkers(&next.squares, state.turn).is_empty() && !(drops_pawn && is_mated(&next))
}

/// Sorted.
pub fn legal_moves(state: &State) -> Vec<u16> {
    pseudo_legal_moves(state).into_iter().filter(|&mv| is_legal(state, mv)).collect()
}

pub fn is_mated(state: &State) -> bool {
    in_check(state) && !pseudo_legal_moves(state).into_iter().any(|mv| is_legal(state, mv))
}

/// Whether the side to move can force mate by checks within `plies`.
pub fn mates_within(state: &State, plies: u32) -> bool {
    let is_lost = |checked: &State| {
        let loses = |&reply: &u16| plies >= 3 && mates_within(&after(checked, reply), plies - 2);
        pseudo_legal_moves(checked).iter().filter(|&&reply| is_legal(checked, reply)).all(loses)
    };
    pseudo_legal_moves(state).into_iter().any(|mv| {
        let next = after(state, mv);
        in_check(&next) && is_legal(state, mv) && is_lost(&next)
    })
}

/// Whether engines leave out this non-promotion.
pub fn is_pruned(state: &State, mv: u16) -> bool {
    let (from, to) = (depth(state.turn, origin(mv) % 81), depth(state.turn, destination(mv)));
    mv & (DROP | PROMOTE) == 0
        && match kind(state.squares[origin(mv)]) {
            1 | 5 | 6 => from.min(to) <= 3,
            2 => to <= 2,
            _ => false,
        }
}

/// What `mv` gains when both sides then capture on its destination while that pays.
pub fn exchange(state: &State, mv: u16, values: &[i32; 16]) -> i64 {
    let value = |piece: u8| {
        if kind(piece) == KING { 1 << 40 } else { i64::from(values[usize::from(kind(piece))]) }
    };
    fn best_gain(mut squares: [u8; 81], color: u8, to: usize, value: &dyn Fn(u8) -> i64) -> i64 {
        let cheapest =
            attackers(&squares, color, to).into_iter().min_by_key(|&from| value(squares[from]));
        cheapest.map_or(0, |from| {
            let taken = value(squares[to]);
            (squares[to], squares[from]) = (squares[from], 0);
            (taken - best_gain(squares, 1 - color, to, value)).max(0)
        })
    }
    let (to, next) = (destination(mv), after(state, mv));
    let promotion =
        if mv & PROMOTE != 0 { value(next.squares[to]) - value(next.squares[to] - 8) } else { 0 };
    value(state.squares[to]) + promotion - best_gain(next.squares, next.turn, to, &value)
}
