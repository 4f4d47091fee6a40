//! The JSON of a JKF file. An entry's members stay raw text until they are played, which keeps
//! entries small and tells where in the file each one is.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::support::fallible::TryPush;

#[derive(Deserialize)]
pub struct File<'a> {
    pub header: Option<Members<'a, &'a RawValue>>,
    pub initial: Option<&'a RawValue>,
    #[serde(borrow)]
    pub moves: List<Entry<'a>>,
}

#[derive(Deserialize)]
pub struct Entry<'a> {
    #[serde(borrow, rename = "move")]
    pub mv: Option<&'a RawValue>,
    pub special: Option<&'a RawValue>,
    pub time: Option<&'a RawValue>,
    pub comments: Option<&'a RawValue>,
    /// Lists of entries. Parsing them here would take stack for each level.
    pub forks: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub struct Initial<'a> {
    #[serde(borrow)]
    pub preset: Option<Text<'a>>,
    pub data: Option<Diagram<'a>>,
}

#[derive(Deserialize)]
pub struct Diagram<'a> {
    pub color: u8,
    /// By file, then rank.
    #[serde(borrow)]
    pub board: [[Option<Cell<'a>>; 9]; 9],
    pub hands: [Members<'a, u8>; 2],
}

#[derive(Deserialize)]
pub struct Cell<'a> {
    pub color: Option<u8>,
    pub kind: Option<&'a str>,
}

#[derive(Deserialize)]
pub struct Move<'a> {
    pub color: Option<u8>,
    pub from: Option<Point>,
    pub to: Option<Point>,
    pub same: Option<bool>,
    pub piece: &'a str,
    pub promote: Option<bool>,
    pub relative: Option<&'a str>,
}

#[derive(Deserialize)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

#[derive(Deserialize)]
pub struct Time {
    pub now: Clock,
}

#[derive(Deserialize)]
pub struct Clock {
    pub h: Option<f64>,
    pub m: Option<f64>,
    pub s: Option<f64>,
}

#[derive(Deserialize)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// An array that fails, rather than aborts, without memory.
pub struct List<T>(pub Vec<T>);

/// An object's members in their order, repeated keys too.
pub struct Members<'a, T>(pub Vec<(Text<'a>, T)>);

/// It is its own visitor, and starts empty. So is [`Members`].
impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<Self, A::Error> {
        while let Some(item) = array.next_element()? {
            self.0.try_push(item).map_err(de::Error::custom)?;
        }
        Ok(self)
    }
}

impl<'de: 'a, 'a, T: Deserialize<'de>> Visitor<'de> for Members<'a, T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(member) = object.next_entry()? {
            self.0.try_push(member).map_err(de::Error::custom)?;
        }
        Ok(self)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de: 'a, 'a, T: Deserialize<'de>> Deserialize<'de> for Members<'a, T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Self(Vec::new()))
    }
}
