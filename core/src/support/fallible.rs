//! Vectors that fail, rather than abort, without memory.

use super::Status;

#[inline]
pub fn with_room<T>(count: usize) -> Result<Vec<T>, Status> {
    let mut items = Vec::new();
    items.try_reserve_exact(count)?;
    Ok(items)
}

#[inline]
pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Status> {
    let mut all = with_room(items.len())?;
    all.extend(items);
    Ok(all)
}

pub fn copy_of<T: Copy>(items: &[T]) -> Result<Vec<T>, Status> {
    collect(items.iter().copied())
}

pub trait TryPush<T> {
    fn try_push(&mut self, item: T) -> Result<(), Status>;
}

impl<T> TryPush<T> for Vec<T> {
    #[inline(always)]
    fn try_push(&mut self, item: T) -> Result<(), Status> {
        Ok(self.try_reserve(1).map(|()| self.push(item))?)
    }
}
