//! Which state each move leads to, and which states must be roots. Memory holds a few bits for each.
//!
//! A node is an entry, by its place among the hashes, or past those a position that only a move leads to.

use crate::book::storage::{Storage, Window};
use crate::support::fallible::{TryPush, with_room};
use crate::support::sorter::{Sorter, Workspace};
use crate::support::{Error, Result, Scratch, Status};

/// A file of items of `N` bytes.
struct Column<const N: usize>(Storage, Window);

impl<const N: usize> Column<N> {
    fn new(items: Scratch, ahead: usize) -> Result<Self> {
        Ok(Self(Storage::file(items.into_file()?)?, Window::new(ahead)))
    }

    fn at(&mut self, index: u32) -> Result<[u8; N]> {
        let bytes = self.1.exact(&self.0, u64::from(index) * N as u64, N, "a temporary file")?;
        Ok(*bytes.first_chunk().ok_or(Status::Internal)?)
    }
}

struct Bits(Vec<u64>);

impl Bits {
    fn new(count: u32) -> Result<Self> {
        let mut words = with_room(count as usize / 64 + 1)?;
        words.resize(count as usize / 64 + 1, 0);
        Ok(Self(words))
    }

    fn has(&self, index: u32) -> bool {
        self.0[index as usize / 64] >> (index % 64) & 1 != 0
    }

    /// Whether it was not there.
    fn insert(&mut self, index: u32) -> bool {
        let is_new = !self.has(index);
        self.0[index as usize / 64] |= 1 << (index % 64);
        is_new
    }
}

/// Takes the entries in the order of their hashes.
pub struct Linker {
    workspace: Workspace,
    hashes: Scratch,
    /// For each entry, the range of its moves.
    spans: Scratch,
    /// Each move's number, by the hash that it leads to.
    moves: Sorter,
    entries: u32,
    move_count: u32,
}

impl Linker {
    pub fn new(workspace: Workspace) -> Result<Self> {
        let (hashes, spans) = (Scratch::new(&workspace.folder)?, Scratch::new(&workspace.folder)?);
        Ok(Self {
            hashes,
            spans,
            moves: Sorter::new(workspace.clone()),
            workspace,
            entries: 0,
            move_count: 0,
        })
    }

    /// Returns the entry's node.
    pub fn push(&mut self, hash: u128, targets: &[u128]) -> Result<u32> {
        let first = self.move_count;
        if u64::from(self.entries) + u64::from(first) + targets.len() as u64 >= i32::MAX as u64 {
            return Err(Error::new(
                Status::Limit,
                "an SBK has fewer than 2^31 positions and moves",
            ));
        }
        for target in targets {
            self.moves.push(
                (target >> 64) as u64,
                &[&target.to_be_bytes()[8..], &self.move_count.to_le_bytes()],
            )?;
            self.move_count += 1;
        }
        self.hashes.append(&[&hash.to_le_bytes()])?;
        self.spans.append(&[&first.to_le_bytes(), &self.move_count.to_le_bytes()])?;
        self.entries += 1;
        Ok(self.entries - 1)
    }

    /// `first` is to be state 0.
    pub fn finish(self, first: Option<u32>) -> Result<Links> {
        let Self { workspace, entries, .. } = self;
        let (mut hashes, mut has_parent) =
            (Column::new(self.hashes, Window::STREAMING)?, Bits::new(entries)?);
        let (mut by_move, mut entry, mut nodes, mut leaf) =
            (Sorter::new(workspace.clone()), 0, entries, None);
        self.moves.finish(|high, value| {
            let (low, number) = value.split_first_chunk().ok_or(Status::Internal)?;
            let hash = u128::from(high) << 64 | u128::from(u64::from_be_bytes(*low));
            while entry < entries && u128::from_le_bytes(hashes.at(entry)?) < hash {
                entry += 1;
            }
            let node = if entry < entries && u128::from_le_bytes(hashes.at(entry)?) == hash {
                has_parent.insert(entry);
                entry
            } else {
                nodes += u32::from(leaf.replace(hash) != Some(hash));
                nodes - 1
            };
            let number = u32::from_le_bytes(*number.first_chunk().ok_or(Status::Internal)?);
            by_move.push(number.into(), &[&node.to_le_bytes()])
        })?;
        let mut targets = Scratch::new(&workspace.folder)?;
        by_move.finish(|_, node| targets.append(&[node]))?;

        let (spans, targets) = (Column::new(self.spans, 0)?, Column::new(targets, 64)?);
        let mut links = Links {
            entries,
            nodes,
            first: 0,
            spans,
            targets,
            roots: Bits::new(entries)?,
            roots_before: Vec::new(),
        };
        let (mut seen, mut pending, mut first) = (Bits::new(entries)?, Vec::new(), first);
        let orphans = (0..entries).filter(|&entry| !has_parent.has(entry));
        // What is left at the end lies on a cycle that nothing leads into, or after one.
        for root in first.into_iter().chain(orphans).chain(0..entries) {
            if seen.insert(root) {
                links.first = *first.get_or_insert(root);
                links.roots.insert(root);
                pending.try_push(root)?;
            }
            while let Some(entry) = pending.pop() {
                for node in links.targets_of(entry)? {
                    if node < entries && seen.insert(node) {
                        pending.try_push(node)?;
                    }
                }
            }
        }
        links.roots_before = with_room(links.roots.0.len() + 1)?;
        links.roots_before.push(0);
        for (index, word) in links.roots.0.iter().enumerate() {
            links.roots_before.push(links.roots_before[index] + word.count_ones());
        }
        // From here on they are read in order.
        (links.spans.1, links.targets.1) =
            (Window::new(Window::STREAMING), Window::new(Window::STREAMING));
        Ok(links)
    }
}

pub struct Links {
    pub entries: u32,
    pub nodes: u32,
    /// The root that is state 0.
    pub first: u32,
    spans: Column<8>,
    targets: Column<4>,
    roots: Bits,
    /// By word of `roots`, and last how many there are.
    roots_before: Vec<u32>,
}

impl Links {
    /// The node of each of an entry's moves.
    pub fn targets_of(&mut self, entry: u32) -> Result<Vec<u32>> {
        let span = u64::from_le_bytes(self.spans.at(entry)?);
        (span as u32..(span >> 32) as u32)
            .map(|number| self.targets.at(number).map(u32::from_le_bytes))
            .collect()
    }

    pub fn is_root(&self, entry: u32) -> bool {
        self.roots.has(entry)
    }

    /// The first root is followed by the others, then the other entries, and then the rest.
    pub fn id_of(&self, node: u32) -> i32 {
        if node >= self.entries || node == self.first {
            return if node == self.first { 0 } else { node as i32 };
        }
        let word = node as usize / 64;
        let roots =
            self.roots_before[word] + (self.roots.0[word] & ((1 << (node % 64)) - 1)).count_ones();
        let all_roots = self.roots_before[self.roots.0.len()];
        (if self.is_root(node) {
            roots + u32::from(node < self.first)
        } else {
            all_roots + node - roots
        }) as i32
    }
}
