//! What a loader's threads are to do next. All of this is under one lock, and none of it is slow.

use std::collections::VecDeque;
use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

use super::piece::{Piece, Window};
use super::plan::{Bench, Plan};
use super::rows::Rows;
use super::{Arrays, Place};
use crate::dataset::Tally;
use crate::support::{Error, Result, Status};

/// Results that come in any order, and go in the order of their tickets.
struct Queue<T> {
    first: u64,
    slots: VecDeque<Option<T>>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { first: 0, slots: VecDeque::new() }
    }
}

impl<T> Queue<T> {
    fn ticket(&mut self) -> u64 {
        self.slots.push_back(None);
        self.first + self.slots.len() as u64 - 1
    }

    fn put(&mut self, ticket: u64, item: T) {
        self.slots[(ticket - self.first) as usize] = Some(item);
    }

    fn front(&self) -> Option<&T> {
        self.slots.front()?.as_ref()
    }

    fn pop(&mut self) -> Option<T> {
        self.front()?;
        self.first += 1;
        self.slots.pop_front()?
    }
}

/// A block's place: its epoch, and its index in that epoch's order.
type Turn = (u64, usize);

// A job stays on its thread's stack.
#[allow(clippy::large_enum_variant)]
pub(super) enum Job<'a> {
    Load {
        ticket: u64,
        turn: Turn,
        rows: Rows,
        outcome: Result<()>,
    },
    Prepare {
        ticket: u64,
        window: Arc<Window>,
        places: Range<usize>,
        piece: Piece,
    },
    Deliver {
        piece: Arc<Piece>,
        rows: Range<usize>,
        out: Arrays<'a>,
    },
    /// Both at once, for a piece that the caller already waits for. It spares the indices a copy.
    Rush {
        window: Arc<Window>,
        places: Range<usize>,
        piece: Piece,
        out: Arrays<'a>,
    },
}

impl Job<'_> {
    pub fn run(&mut self, plan: &Plan, bench: &mut Bench) {
        match self {
            Self::Load { turn, rows, outcome, .. } => {
                *outcome = plan.load(*turn, false, bench, rows)
            }
            Self::Prepare { window, places, piece, .. } => {
                piece.prepare(plan, window, places.clone(), &mut [], bench)
            }
            Self::Rush { window, places, piece, out } => {
                piece.prepare(plan, window, places.clone(), take(&mut out.indices), bench);
                piece.write(plan.settings.network, 0..piece.count(), take(out))
            }
            Self::Deliver { piece, rows, out } => {
                piece.write(plan.settings.network, rows.clone(), take(out))
            }
        }
    }
}

/// The batch that the caller waits for.
#[derive(Default)]
struct Order<'a> {
    /// The rows that no thread has taken yet.
    arrays: Arrays<'a>,
    left: usize,
    filled: usize,
    /// How many threads are writing to it.
    writers: usize,
}

impl<'a> Order<'a> {
    /// The next rows, for one thread to write.
    fn lend(&mut self, count: usize) -> Arrays<'a> {
        let arrays = self.arrays.split_off(count, self.left);
        (self.left, self.filled) = (self.left - count, self.filled + count);
        self.writers += 1;
        arrays
    }
}

#[derive(Default)]
pub(super) struct Schedule<'a> {
    threads: usize,
    next_load: Turn,
    loads: Queue<(Turn, Rows, Result<()>)>,
    filling: Option<Window>,
    full: VecDeque<Arc<Window>>,
    /// Of the first full window: the first row that is in no piece, and whether any piece has been cut.
    next_row: usize,
    is_begun: bool,
    /// Those that the last pieces are still being made from.
    spent: Vec<Arc<Window>>,
    pieces: Queue<Arc<Piece>>,
    most_pieces: usize,
    /// Of the first piece.
    given: usize,
    spare_rows: Vec<Rows>,
    spare_pieces: Vec<Piece>,
    order: Order<'a>,
    pub place: Place,
    pub tally: Tally,
    pub failure: Option<Error>,
    pub is_stopped: bool,
}

impl<'a> Schedule<'a> {
    pub fn new(place: Place, threads: usize, tally: Tally) -> Self {
        let (next_load, next_row) = ((place.epoch, place.block as usize), place.row as usize);
        Self { threads, next_load, next_row, place, tally, ..Self::default() }
    }

    pub fn order(&mut self, count: usize, arrays: Arrays<'a>, plan: &Plan) {
        const MOST_AHEAD: usize = 1 << 10;
        let batch = count.div_ceil(plan.settings.network.piece_rows());
        self.most_pieces = (2 * batch).min(MOST_AHEAD) + 2 * self.threads;
        self.order = Order { arrays, left: count, filled: 0, writers: 0 };
    }

    /// Once no thread will touch the arrays again: how many rows were filled.
    pub fn take_order(&mut self) -> Option<usize> {
        let is_done = self.order.writers == 0 && (self.order.left == 0 || self.failure.is_some());
        is_done.then(|| take(&mut self.order).filled)
    }

    /// The most urgent job.
    pub fn claim(&mut self, plan: &Plan) -> Option<Job<'a>> {
        if self.failure.is_some() {
            return None;
        }
        while self.gather(plan).is_some() {}
        self.delivery().or_else(|| self.preparation(plan)).or_else(|| self.load(plan))
    }

    pub fn finish(&mut self, job: Job, has_panicked: bool) {
        if has_panicked {
            self.failure = Some(Status::Internal.into());
        }
        match job {
            Job::Load { ticket, turn, rows, outcome } => {
                self.loads.put(ticket, (turn, rows, outcome))
            }
            Job::Prepare { ticket, piece, .. } => self.pieces.put(ticket, Arc::new(piece)),
            Job::Deliver { piece, .. } => {
                self.order.writers -= 1;
                self.spare_pieces.extend(Arc::into_inner(piece));
            }
            Job::Rush { mut piece, .. } => {
                self.order.writers -= 1;
                self.failure = self.failure.take().or(piece.failure.take());
                self.spare_pieces.push(piece);
            }
        }
    }

    fn load(&mut self, plan: &Plan) -> Option<Job<'a>> {
        if self.loads.slots.len() >= 2 * self.threads {
            return None;
        }
        let turn @ (epoch, index) = self.next_load;
        self.next_load = if index + 1 < plan.block_count() {
            (epoch, index + 1)
        } else {
            (epoch.wrapping_add(1), 0)
        };
        let rows = self.spare_rows.pop().unwrap_or_default();
        Some(Job::Load { ticket: self.loads.ticket(), turn, rows, outcome: Ok(()) })
    }

    /// Adds the next block to the window being filled. There are two windows at most.
    fn gather(&mut self, plan: &Plan) -> Option<()> {
        let &((epoch, index), ..) = self.loads.front()?;
        if self.filling.is_none() {
            let mut rows = match self.spent.iter().position(|window| Arc::strong_count(window) == 1)
            {
                Some(free) => Arc::into_inner(self.spent.swap_remove(free))?.rows,
                None => (self.full.len() + self.spent.len() < 2).then(|| plan.new_window())?,
            };
            rows.clear();
            self.filling = Some(Window { epoch, blocks: index..index, rows, failure: None });
        }
        let (window, (_, rows, outcome)) = (self.filling.as_mut()?, self.loads.pop()?);
        window.failure = outcome.and_then(|()| Ok(window.rows.append(&rows)?)).err();
        window.blocks.end += 1;
        self.spare_rows.push(rows);
        let is_last = window.blocks.end == plan.block_count();
        if is_last || window.failure.is_some() || window.rows.size() >= plan.window_size {
            self.full.extend(self.filling.take().map(Arc::new));
        }
        Some(())
    }

    /// A window ends with a piece of no rows.
    fn preparation(&mut self, plan: &Plan) -> Option<Job<'a>> {
        let window =
            self.full.front().filter(|_| self.pieces.slots.len() < self.most_pieces)?.clone();
        let (count, start) = (window.rows.rows.len(), self.next_row.min(window.rows.rows.len()));
        let places = start..count.min(start + plan.settings.network.piece_rows());
        let mut piece = self.spare_pieces.pop().unwrap_or_default();
        piece.place = Place {
            epoch: window.epoch,
            block: window.blocks.start as u64,
            row: start as u64,
            check: 0,
        };
        piece.tally = (!self.is_begun).then_some(window.rows.tally);
        piece.ends_epoch = places.is_empty() && window.blocks.end == plan.block_count();
        (self.next_row, self.is_begun) = (places.end, true);
        if places.is_empty() {
            self.spent.extend(self.full.pop_front());
            (self.next_row, self.is_begun) = (0, false);
        }
        let is_awaited = (1..=self.order.left).contains(&places.len());
        if is_awaited && self.pieces.slots.is_empty() && piece.tally.is_none() {
            self.place = Place { row: places.end as u64, ..piece.place };
            return Some(Job::Rush { out: self.order.lend(places.len()), window, places, piece });
        }
        Some(Job::Prepare { ticket: self.pieces.ticket(), window, places, piece })
    }

    fn delivery(&mut self) -> Option<Job<'a>> {
        let (order, piece) = (&mut self.order, self.pieces.front()?);
        // A window's end waits for its rushed pieces, so that the first failure is the one told.
        if order.left == 0 || piece.count() == 0 && order.writers > 0 {
            return None;
        }
        let piece = Arc::clone(piece);
        self.failure.clone_from(&piece.failure);
        let count =
            if self.failure.is_some() { 0 } else { order.left.min(piece.count() - self.given) };
        let (rows, out) = (self.given..self.given + count, order.lend(count));
        if piece.ends_epoch {
            order.left = 0;
        }
        // The end of an epoch is a batch of its own.
        if self.failure.is_none() && !(piece.ends_epoch && order.filled > 0) {
            self.tally += piece.tally.filter(|_| rows.start == 0).unwrap_or_default();
            self.place = match piece.ends_epoch {
                true => Place { epoch: piece.place.epoch.wrapping_add(1), ..Place::default() },
                false => Place { row: piece.place.row + rows.end as u64, ..piece.place },
            };
            self.given = rows.end;
            if rows.end == piece.count() {
                self.given = 0;
                self.pieces.pop();
            }
        }
        Some(Job::Deliver { piece, rows, out })
    }
}
