//! A record handle that frees itself, and the comparison of two records.

use std::ffi::CStr;
use std::ptr;

pub use rsshogi::ffi::library::*;
pub use rsshogi::ffi::record::{edit::*, file::*, notation::*, notes::*, tree::*, viewer::*};

use crate::common::*;

pub const KIF: i32 = RSSHOGI_RECORD_KIF;
pub const KI2: i32 = RSSHOGI_RECORD_KI2;
pub const CSA: i32 = RSSHOGI_RECORD_CSA;
pub const JKF: i32 = RSSHOGI_RECORD_JKF;
pub const USI: i32 = RSSHOGI_RECORD_USI;
pub const ROOT: i32 = RSSHOGI_RECORD_ROOT;

#[derive(Debug)]
pub struct Record(pub *mut rsshogi_record);

/// All that a node holds. In depth-first order, the plies also give the shape of the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub ply: u32,
    pub move32: u32,
    pub foul: i32,
    pub ending: i32,
    pub milliseconds: i64,
    pub evaluation: i32,
    pub comment: String,
    pub bookmarks: String,
}

impl Record {
    pub fn new(sfen: &str) -> Self {
        let mut record = ptr::null_mut();
        detailed(|error| unsafe { rsshogi_record_new(&state_of(sfen), &mut record, error) })
            .unwrap();
        Self(record)
    }

    pub fn parse_as(bytes: impl AsRef<[u8]>, encoding: i32) -> Result<Self, Failure> {
        let (bytes, mut record) = (bytes.as_ref(), ptr::null_mut());
        detailed(|error| unsafe {
            rsshogi_record_parse(bytes.as_ptr().cast(), bytes.len(), encoding, &mut record, error)
        })
        .inspect_err(|_| assert!(record.is_null()))?;
        Ok(Self(record))
    }

    pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Self, Failure> {
        Self::parse_as(bytes, RSSHOGI_ENCODING_UNKNOWN)
    }

    #[track_caller]
    pub fn read(text: &str) -> Self {
        Self::parse(text).unwrap_or_else(|failure| panic!("{failure:?} in\n{text}"))
    }

    /// Every game, good or bad.
    pub fn all(bytes: impl AsRef<[u8]>) -> Vec<Result<Self, Failure>> {
        let (bytes, mut reader) = (bytes.as_ref(), ptr::null_mut());
        if let Err(failure) = detailed(|error| unsafe {
            rsshogi_record_reader_open(bytes.as_ptr().cast(), bytes.len(), 0, &mut reader, error)
        }) {
            return vec![Err(failure)];
        }
        let next = || {
            let mut record = ptr::null_mut();
            let found = detailed(|e| unsafe { rsshogi_record_reader_next(reader, &mut record, e) });
            found.map(|found| (found == 1).then(|| Self(record))).transpose()
        };
        let games = std::iter::from_fn(next).collect();
        unsafe { rsshogi_record_reader_free(reader) };
        games
    }

    /// The bytes and the losses.
    pub fn write(&self, format: i32, flags: u32) -> Result<(Vec<u8>, u32), i32> {
        let mut losses = u32::MAX;
        let bytes = bytes_out(|out, capacity| unsafe {
            rsshogi_record_write(self.0, format, flags, out, capacity, &mut losses)
        })?;
        Ok((bytes, losses))
    }

    pub fn to_text(&self, format: i32) -> String {
        String::from_utf8(self.write(format, 0).unwrap().0).unwrap()
    }

    pub fn node(&self, id: i32) -> rsshogi_node {
        value_out(|out| unsafe { rsshogi_record_node(self.0, id, out) }).unwrap()
    }

    pub fn at_ply(&self, ply: u32) -> i32 {
        unsafe { rsshogi_record_node_at_ply(self.0, ply) }
    }

    pub fn end(&self) -> i32 {
        unsafe { rsshogi_record_line_end(self.0, ROOT) }
    }

    /// The main line's ending and result.
    pub fn outcome(&self) -> (i32, i32) {
        (self.node(self.end()).ending, unsafe { rsshogi_record_result(self.0, ROOT) })
    }

    /// The main line in USI.
    pub fn moves(&self) -> String {
        let count = unsafe { rsshogi_record_main_line(self.0, ptr::null_mut(), 0) };
        let mut moves = vec![0; count as usize];
        assert_eq!(
            unsafe { rsshogi_record_main_line(self.0, moves.as_mut_ptr(), moves.len()) },
            count
        );
        moves.into_iter().map(usi).collect::<Vec<_>>().join(" ")
    }

    pub fn sfen(&self, id: i32) -> String {
        sfen_of(
            &value_out(|out| unsafe { rsshogi_record_to_position_state(self.0, id, out) }).unwrap(),
        )
    }

    pub fn text(&self, id: i32, which: i32) -> String {
        text_out(|out, size| unsafe { rsshogi_record_text(self.0, id, which, out, size) }).unwrap()
    }

    pub fn headers(&self) -> Vec<(String, String)> {
        let pair = |index| unsafe {
            let key = text_out(|out, size| rsshogi_record_header_key(self.0, index, out, size));
            let value = text_out(|out, size| rsshogi_record_header_value(self.0, index, out, size));
            (key.unwrap(), value.unwrap())
        };
        (0..unsafe { rsshogi_record_header_count(self.0) }).map(pair).collect()
    }

    pub fn header(&self, key: &str) -> Option<String> {
        let index = unsafe { rsshogi_record_find_header(self.0, key.as_ptr().cast(), key.len()) };
        text_out(|out, size| unsafe { rsshogi_record_header_value(self.0, index, out, size) }).ok()
    }

    pub fn set_header(&self, key: &str, value: &str) -> i32 {
        let (key_text, value_text) = (key.as_ptr().cast(), value.as_ptr().cast());
        unsafe { rsshogi_record_set_header(self.0, key_text, key.len(), value_text, value.len()) }
    }

    pub fn set_comment(&self, id: i32, text: &str) {
        assert_eq!(
            unsafe { rsshogi_record_set_comment(self.0, id, text.as_ptr().cast(), text.len()) },
            0
        );
    }

    pub fn set_bookmarks(&self, id: i32, text: &str) {
        assert_eq!(
            unsafe { rsshogi_record_set_bookmarks(self.0, id, text.as_ptr().cast(), text.len()) },
            0
        );
    }

    pub fn set_evaluation(&self, id: i32, score: i32, detail: &str) -> i32 {
        unsafe {
            rsshogi_record_set_evaluation(self.0, id, score, detail.as_ptr().cast(), detail.len())
        }
    }

    /// Appends USI moves, and returns the last node or the first status.
    pub fn append(&self, parent: i32, moves: &str) -> i32 {
        let step = |at, text| match at {
            ..0 => at,
            _ => unsafe { rsshogi_record_append_move(self.0, at, mv(text), 0) },
        };
        moves.split_whitespace().fold(parent, step)
    }

    pub fn append_ending(&self, parent: i32, ending: i32) -> i32 {
        unsafe { rsshogi_record_append_ending(self.0, parent, ending) }
    }

    pub fn warnings(&self) -> Vec<String> {
        let warning = |index| unsafe {
            let mut error: rsshogi_error = std::mem::zeroed();
            (rsshogi_record_warning(self.0, index, &mut error) == 1)
                .then(|| CStr::from_ptr(error.message.as_ptr()).to_str().unwrap().to_owned())
        };
        (0..).map_while(warning).collect()
    }

    /// Depth first.
    pub fn entries(&self, variations: bool) -> Vec<Entry> {
        let (mut entries, mut pending) = (Vec::new(), vec![ROOT]);
        while let Some(id) = pending.pop() {
            let node = self.node(id);
            let alternative = if variations { node.alternative } else { RSSHOGI_NO_NODE };
            pending
                .extend([alternative, node.next].into_iter().filter(|&id| id != RSSHOGI_NO_NODE));
            let rsshogi_node { ply, move32, foul, ending, milliseconds, evaluation, .. } = node;
            let comment = self.text(id, RSSHOGI_TEXT_COMMENT);
            let bookmarks = self.text(id, RSSHOGI_TEXT_BOOKMARKS);
            entries.push(Entry {
                ply,
                move32,
                foul,
                ending,
                milliseconds,
                evaluation,
                comment,
                bookmarks,
            });
        }
        entries
    }

    /// `1:7g7f 2:3c3d 2:8c8d 3:end`, depth first.
    pub fn tree(&self) -> String {
        let text = |entry: &Entry| match entry.move32 {
            0 => format!("{}:end", entry.ply),
            mv => format!("{}:{}", entry.ply, usi(mv as u16)),
        };
        self.entries(true)[1..].iter().map(text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_same(&self, other: &Self, context: &str) {
        assert_eq!(self.sfen(ROOT), other.sfen(ROOT), "{context}");
        assert_eq!(self.headers(), other.headers(), "{context}");
        assert_eq!(self.entries(true), other.entries(true), "{context}");
    }

    /// Writes and reads back in every format. Only what the writer reports, and what that format
    /// may lose, can differ.
    pub fn assert_survives(&self, context: &str) {
        const ANY: u32 = RSSHOGI_LOSS_ENDING | RSSHOGI_LOSS_CHARACTERS | RSSHOGI_LOSS_HEADERS;
        const UNNUMBERED: u32 = RSSHOGI_LOSS_BOOKMARKS | RSSHOGI_LOSS_MOVE_NUMBER;
        for (format, flags, may_lose) in [
            (KIF, 0, RSSHOGI_LOSS_TIMES),
            (KIF, RSSHOGI_WRITE_SHIFT_JIS, RSSHOGI_LOSS_TIMES),
            (KI2, 0, RSSHOGI_LOSS_TIMES),
            (CSA, 0, UNNUMBERED | RSSHOGI_LOSS_VARIATIONS),
            (
                CSA,
                RSSHOGI_WRITE_CSA_V2_2,
                UNNUMBERED | RSSHOGI_LOSS_VARIATIONS | RSSHOGI_LOSS_TIMES,
            ),
            (JKF, 0, UNNUMBERED | RSSHOGI_LOSS_TIMES),
            (USI, 0, !RSSHOGI_LOSS_MOVE_NUMBER),
        ] {
            let (bytes, losses) = self.write(format, flags).unwrap();
            let context =
                format!("{context} as {format}/{flags}:\n{}", String::from_utf8_lossy(&bytes));
            assert_eq!(losses & !(may_lose | ANY), 0, "{context}");
            let shift_jis = flags & RSSHOGI_WRITE_SHIFT_JIS != 0;
            let encoding =
                if shift_jis { RSSHOGI_ENCODING_SHIFT_JIS } else { RSSHOGI_ENCODING_UNKNOWN };
            let copy =
                Self::parse_as(&bytes, encoding).unwrap_or_else(|f| panic!("{f:?}: {context}"));
            // Only its moves tell KI2 from KIF.
            if format != KI2 || self.entries(true).iter().any(|entry| entry.move32 != 0) {
                assert_eq!(unsafe { rsshogi_record_format(copy.0) }, format, "{context}");
            }
            assert_eq!(copy.warnings(), [""; 0], "{context}");
            assert_eq!(copy.without(losses, format), self.without(losses, format), "{context}");
        }
    }

    fn without(&self, losses: u32, format: i32) -> impl PartialEq + std::fmt::Debug + use<> {
        let keeps = |loss| losses & loss == 0;
        let mut entries = self.entries(keeps(RSSHOGI_LOSS_VARIATIONS));
        entries.retain(|entry| entry.ending == 0 || keeps(RSSHOGI_LOSS_ENDING));
        for entry in &mut entries {
            if !keeps(RSSHOGI_LOSS_TIMES) {
                let has_seconds = entry.milliseconds >= 0 && format != KI2 && format != USI;
                entry.milliseconds = if has_seconds { entry.milliseconds / 1000 } else { -1 };
            }
            if !keeps(RSSHOGI_LOSS_COMMENTS | RSSHOGI_LOSS_CHARACTERS) {
                entry.comment.clear();
            }
            if !keeps(RSSHOGI_LOSS_BOOKMARKS | RSSHOGI_LOSS_CHARACTERS) {
                entry.bookmarks.clear();
            }
            if !keeps(RSSHOGI_LOSS_EVALUATIONS) {
                entry.evaluation = 0;
            }
        }
        let mut headers = self.headers();
        headers.retain(|_| keeps(RSSHOGI_LOSS_HEADERS | RSSHOGI_LOSS_CHARACTERS));
        if format == CSA {
            // The players come first, and have one pair of keys.
            for (key, _) in &mut headers {
                *key = key.replace("下手", "先手").replace("上手", "後手");
            }
            headers.sort_by_key(|(key, _)| (key != "先手", key != "後手"));
        }
        let mut start = self.sfen(ROOT);
        if !keeps(RSSHOGI_LOSS_MOVE_NUMBER) {
            start.truncate(start.rfind(' ').unwrap());
        }
        (start, headers, entries, keeps(RSSHOGI_LOSS_ENDING).then(|| self.outcome()))
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        unsafe { rsshogi_record_free(self.0) }
    }
}
