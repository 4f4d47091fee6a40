//! Writing SBK. The roots come first, and every move gets a state to lead to.

use prost::Message;

use super::links::Linker;
use super::messages::{Book, Link, State, word_of};
use crate::board::Board;
use crate::book::layout::{Layout, Out};
use crate::book::storage::{Storage, Window};
use crate::book::{Entry, Losses, Metadata, kept};
use crate::notation::sfen;
use crate::support::sorter::Workspace;
use crate::support::wire::{Cursor, corrupt};
use crate::support::{Result, Scratch};
use crate::types::Position;

pub struct Builder {
    head: Book,
    /// Each entry's length and state, with its SFEN and no links.
    states: Scratch,
    linker: Linker,
    initial: Option<u32>,
}

/// ShogiGUI shows a text with Windows' line ends.
fn for_windows(text: &str) -> String {
    text.replace('\n', "\r\n")
}

impl Builder {
    pub fn new(workspace: Workspace, metadata: &Metadata) -> Result<Self> {
        let [author, description] =
            [&metadata.author, &metadata.description].map(|text| Some(for_windows(text)));
        let (head, states) =
            (Book { author, description, states: Vec::new() }, Scratch::new(&workspace.folder)?);
        Ok(Self { head, states, linker: Linker::new(workspace)?, initial: None })
    }
}

impl Layout for Builder {
    fn fit(&self, entry: &mut Entry, losses: &mut Losses) {
        losses.add_if(entry.moves.iter().any(|line| !line.comment.is_empty()), Losses::COMMENTS);
        losses.fit_counts(&mut entry.moves, i32::MAX as u64);
    }

    fn push(&mut self, _: &[u8], entry: &Entry) -> Result<()> {
        let position = Position { move_number: 1, ..entry.position };
        let [games, black_wins, white_wins] =
            entry.games.map(|count| count.try_into().unwrap_or(i32::MAX));
        let (sfen, comment, analyses) = (
            sfen::write(&position).to_string(),
            for_windows(&entry.comment),
            entry.analyses.clone(),
        );
        let mut state =
            State { games, black_wins, white_wins, sfen, comment, analyses, ..State::default() };
        let (mut board, mut targets) = (Board::from_position(&position)?, Vec::new());
        for line in &entry.moves {
            let (mark, weight) = (line.mark.into(), line.count.unwrap_or(1) as i32);
            state.moves.push(Link { word: word_of(line.mv, &position), mark, weight, next: 0 });
            board.push(line.mv)?;
            targets.push(kept::hash(board.position()));
            board.pop()?;
        }
        let node = self.linker.push(kept::hash(&position), &targets)?;
        self.initial = self.initial.or((position == Position::INITIAL).then_some(node));
        self.states.append(&[&(state.encoded_len() as u32).to_le_bytes(), &state.encode_to_vec()])
    }

    fn finish(mut self: Box<Self>, out: Out) -> Result<()> {
        // Readers refuse a book with no state.
        if self.states.length() == 0 {
            self.push(&[], &Entry::new(Position::INITIAL, 0))?;
        }
        out(&self.head.encode_to_vec())?;
        let mut write =
            |state| out(&Book { states: vec![state], ..Book::default() }.encode_to_vec());
        let (states, mut links) =
            (Storage::file(self.states.into_file()?)?, self.linker.finish(self.initial)?);
        for pass in 0..3 {
            let (window, mut offset) = (&mut Window::new(Window::STREAMING), 0);
            for entry in 0..links.entries {
                let length = Cursor(window.exact(&states, offset, 4, "a length")?).u32()?;
                let start = offset + 4;
                offset = start + u64::from(length);
                if pass != usize::from(entry != links.first) + usize::from(!links.is_root(entry)) {
                    continue;
                }
                let bytes = window.exact(&states, start, length as usize, "a state")?;
                let mut state =
                    State { id: links.id_of(entry), ..State::decode(bytes).map_err(corrupt)? };
                state.sfen.retain(|_| links.is_root(entry));
                for (link, node) in state.moves.iter_mut().zip(links.targets_of(entry)?) {
                    link.next = links.id_of(node);
                }
                write(state)?;
            }
        }
        (links.entries..links.nodes)
            .try_for_each(|node| write(State { id: node as i32, ..State::default() }))
    }
}
