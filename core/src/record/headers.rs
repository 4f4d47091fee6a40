//! A record's headers, in order, under the keys that KIF gives them.

use super::copy_text;
use crate::notation::japanese::{HANDICAP_SIDES, SIDES};
use crate::support::Status;
use crate::support::fallible::{TryPush, with_room};
use crate::support::text::concat;
use crate::types::Color;

/// The key that names the start position in KIF. It is never kept as a header.
pub const HANDICAP_KEY: &str = "手合割";

#[derive(Debug, Default)]
pub struct Headers(Vec<Header>);

/// The key and the value, in one allocation.
#[derive(Debug)]
struct Header {
    text: String,
    key_length: usize,
}

impl Header {
    fn new(key: &str, value: &str) -> Result<Self, Status> {
        Ok(Self { text: concat(&[key, value])?, key_length: key.len() })
    }

    fn pair(&self) -> (&str, &str) {
        self.text.split_at(self.key_length)
    }
}

/// The side whose player `key` names.
pub fn player_key(key: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| key == SIDES[color] || key == HANDICAP_SIDES[color])
}

/// Whether most programs know `key`, for a game or for a problem.
pub fn is_usual(key: &str) -> bool {
    const KEYS: [&str; 12] = [
        "棋戦",
        "場所",
        "戦型",
        "開始日時",
        "終了日時",
        "対局日",
        "持ち時間",
        "表題",
        "備考",
        "作品名",
        "作者",
        "出典",
    ];
    player_key(key).is_some() || KEYS.contains(&key)
}

impl Headers {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(Header::pair)
    }

    pub fn at(&self, index: usize) -> Result<(&str, &str), Status> {
        self.0.get(index).map(Header::pair).ok_or(Status::NotFound)
    }

    /// The first header with `key`. 先手 and 下手 find each other, as do 後手 and 上手.
    pub fn find(&self, key: &str) -> Option<usize> {
        let player = player_key(key);
        self.iter()
            .position(|(own, _)| own == key || (player.is_some() && player == player_key(own)))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.find(key).map(|index| self.0[index].pair().1)
    }

    /// The players' names, empty if unknown.
    pub fn players(&self) -> [&str; 2] {
        SIDES.map(|key| self.get(key).unwrap_or_default())
    }

    pub(super) fn push(&mut self, key: &str, value: &str) -> Result<(), Status> {
        self.0.try_push(Header::new(key, value)?)
    }

    /// Replaces the value that `find` finds, or adds a header at the end.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Status> {
        let (key, value) = (key.trim(), value.trim());
        match self.find(key) {
            Some(index) => self.0[index] = Header::new(self.0[index].pair().0, value)?,
            None if key.is_empty() || key == HANDICAP_KEY => return Err(Status::Argument),
            None => self.push(key, value)?,
        }
        Ok(())
    }

    pub fn remove(&mut self, index: usize) -> Result<(), Status> {
        self.at(index)?;
        self.0.remove(index);
        Ok(())
    }

    pub(super) fn last(&self) -> Option<(&str, &str)> {
        self.0.last().map(Header::pair)
    }

    pub(super) fn pop(&mut self) {
        self.0.pop();
    }

    /// Calls the players 下手 and 上手, as in a handicap game.
    pub(super) fn use_handicap_sides(&mut self) -> Result<(), Status> {
        for header in &mut self.0 {
            if let Some(color) = player_key(header.pair().0) {
                *header = Header::new(HANDICAP_SIDES[color], header.pair().1)?;
            }
        }
        Ok(())
    }

    pub(super) fn try_clone(&self) -> Result<Self, Status> {
        let mut copy = with_room(self.0.len())?;
        for header in &self.0 {
            copy.push(Header { text: copy_text(&header.text)?, ..*header });
        }
        Ok(Self(copy))
    }
}
