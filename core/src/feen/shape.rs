//! How the squares of a board fall into ranks, layers and higher groups.

use std::ops::Range;

use crate::support::fallible::with_room;
use crate::support::{Error, Result, Status};

pub const MAX_SQUARES: usize = 1 << 20;
pub const MAX_DIMENSIONS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub start: u32,
    pub length: u32,
    /// The slashes after it: 1 ends only the rank, 2 a layer too, and so on. The last rank has 0.
    pub slashes: u32,
}

impl Rank {
    pub fn squares(self) -> Range<usize> {
        self.start as usize..(self.start + self.length) as usize
    }
}

/// At least one rank, each of at least one square.
#[derive(Debug)]
pub struct Shape(pub(super) Vec<Rank>);

pub(super) fn too_many(what: &str, limit: usize) -> Error {
    Error::new(Status::Limit, format_args!("the board has more than {limit} {what}"))
}

impl Shape {
    /// From the size of each axis, outermost first.
    pub fn regular(axes: &[u32]) -> Result<Self> {
        if axes.len() > MAX_DIMENSIONS {
            return Err(too_many("dimensions", MAX_DIMENSIONS));
        }
        let Some((&length @ 1.., outer)) = axes.split_last() else {
            return Err(Error::new(Status::Argument, "a board has at least one square"));
        };
        if let Some(axis) = outer.iter().position(|&size| size < 2) {
            let cause = "only the innermost axis can be shorter than 2";
            return Err(Error::new(Status::Argument, cause).context(format!("axis {}", axis + 1)));
        }
        let squares = axes.iter().fold(1u32, |product, &size| product.saturating_mul(size));
        if squares as usize > MAX_SQUARES {
            return Err(too_many("squares", MAX_SQUARES));
        }
        let count = squares / length;
        let slashes_after = |ranks: u32| {
            let group_sizes = outer.iter().rev().scan(1, |size, axis| {
                *size *= axis;
                Some(*size)
            });
            1 + group_sizes.take_while(|&size| ranks.is_multiple_of(size)).count() as u32
        };
        let mut ranks = with_room(count as usize)?;
        ranks.extend((1..=count).map(|number| Rank {
            start: (number - 1) * length,
            length,
            slashes: if number == count { 0 } else { slashes_after(number) },
        }));
        Ok(Self(ranks))
    }

    pub fn ranks(&self) -> &[Rank] {
        &self.0
    }

    pub(crate) fn square_count(&self) -> usize {
        self.0.last().map_or(0, |rank| rank.squares().end)
    }

    pub fn dimensions(&self) -> usize {
        1 + self.0.iter().map(|rank| rank.slashes).max().unwrap_or(0) as usize
    }

    /// The size of each axis, outermost first, unless the board is irregular.
    pub fn axes(&self) -> Option<Vec<u32>> {
        let mut axes = Vec::new();
        for slashes in (1..self.dimensions() as u32).rev() {
            let groups = self.0.split_inclusive(|rank| rank.slashes > slashes);
            let cuts = |group: &[Rank]| group.iter().filter(|rank| rank.slashes == slashes).count();
            axes.push(all_equal(groups.map(cuts))? as u32 + 1);
        }
        axes.push(all_equal(self.0.iter().map(|rank| rank.length))?);
        Some(axes)
    }

    /// The first rank of a group that lacks the next shorter separator, and that separator's length.
    pub(super) fn incoherence(&self) -> Option<(usize, u32)> {
        (1..self.dimensions() as u32).rev().find_map(|slashes| {
            let mut groups = self.0.split_inclusive(|rank| rank.slashes > slashes);
            let flat = groups.find(|group| group.iter().all(|rank| rank.slashes != slashes))?;
            Some((self.0.partition_point(|rank| rank.start < flat[0].start), slashes))
        })
    }

    /// "9x9", or "irregular".
    pub fn name(&self) -> String {
        let sizes = |axes: Vec<u32>| axes.iter().map(u32::to_string).collect::<Vec<_>>().join("x");
        self.axes().map_or_else(|| "irregular".into(), sizes)
    }
}

fn all_equal<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|first| values.all(|value| value == *first))
}
