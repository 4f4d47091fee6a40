//! The text that hangs on a node: comment, bookmarks and evaluation.

use super::copy_text;
use crate::notation::japanese::Scanner;
use crate::support::Status;
use crate::support::lines::{Lines, trim_end};

/// What a mate counts for where a comment gives no number.
const MATE_SCORE: i32 = 30_000;

/// A score from Black's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// From the search that chose the node's move.
    Play(i32),
    /// From a search of the position after it.
    Analysis(i32),
}

impl Evaluation {
    pub fn score(self) -> i32 {
        let (Self::Play(score) | Self::Analysis(score)) = self;
        score
    }
}

#[derive(Debug)]
pub struct Notes {
    /// Each line ends in a line feed, so that one empty line differs from none. So do the bookmarks.
    comment: String,
    bookmarks: String,
    /// What follows `'** ` in CSA: the score, and perhaps the expected line and the nodes.
    search: String,
    /// An analyser's score that was set. One from a file stays in the comment.
    analysis: Option<i32>,
    pub(super) ending_word: String,
}

impl Notes {
    pub const EMPTY: Self = Self {
        comment: String::new(),
        bookmarks: String::new(),
        search: String::new(),
        analysis: None,
        ending_word: String::new(),
    };

    pub(super) fn try_clone(&self) -> Result<Self, Status> {
        Ok(Self {
            comment: copy_text(&self.comment)?,
            bookmarks: copy_text(&self.bookmarks)?,
            search: copy_text(&self.search)?,
            analysis: self.analysis,
            ending_word: copy_text(&self.ending_word)?,
        })
    }

    /// Whether it has no comment, bookmark or score.
    pub(crate) fn is_blank(&self) -> bool {
        self.comment.is_empty()
            && self.bookmarks.is_empty()
            && self.search.is_empty()
            && self.analysis.is_none()
    }

    pub fn comment(&self) -> &str {
        self.comment.strip_suffix('\n').unwrap_or_default()
    }

    pub fn comment_lines(&self) -> impl Iterator<Item = &str> + Clone {
        self.comment.split_terminator('\n')
    }

    /// One name a line.
    pub fn bookmarks(&self) -> &str {
        self.bookmarks.strip_suffix('\n').unwrap_or_default()
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    pub fn ending_word(&self) -> &str {
        &self.ending_word
    }

    pub fn set_comment(&mut self, text: &str) -> Result<(), Status> {
        self.comment = whole_lines(text, |_| true)?;
        if self.comment_lines().any(|line| analysis_in(line).is_some()) {
            self.analysis = None;
        }
        Ok(())
    }

    pub fn set_bookmarks(&mut self, names: &str) -> Result<(), Status> {
        self.bookmarks = whole_lines(names, |name| !name.is_empty())?;
        Ok(())
    }

    /// `detail` is one line: the expected moves and the nodes. A score that a GUI left in the
    /// comment goes, since it would contradict this one.
    pub fn set_search(&mut self, score: Option<i32>, detail: &str) -> Result<(), Status> {
        if detail.contains(['\n', '\r']) || (score.is_none() && !detail.is_empty()) {
            return Err(Status::Argument);
        }
        let mut search = score.map(|score| score.to_string()).unwrap_or_default();
        if !trim_end(detail).is_empty() {
            search.try_reserve_exact(1 + detail.len())?;
            search.extend([" ", trim_end(detail)]);
        }
        (self.comment, self.search) = (self.comment_without_scores()?, search);
        self.analysis = self.analysis.filter(|_| score.is_some());
        Ok(())
    }

    /// Replaces an analyser's score, also one in the comment, and leaves that of the search.
    pub fn set_analysis(&mut self, score: Option<i32>) -> Result<(), Status> {
        if score == Some(i32::MIN) {
            return Err(Status::Argument);
        }
        self.comment = whole_lines(&self.comment, |line| analysis_in(line).is_none())?;
        self.analysis = score;
        Ok(())
    }

    /// An analyser's score of the position after the node's move.
    pub fn analysis(&self) -> Option<i32> {
        self.analysis.or_else(|| self.comment_lines().find_map(analysis_in))
    }

    /// The comment line that carries a score that was set, in ShogiHome's form.
    pub(super) fn analysis_line(&self) -> Option<String> {
        self.analysis.map(|score| format!("#評価値={score}"))
    }

    fn comment_without_scores(&self) -> Result<String, Status> {
        let has_no_score = |line: &&str| evaluation_in(line).is_none() && search_in(line).is_none();
        let mut lines = self.comment_lines().filter(has_no_score).peekable();
        let mut comment = String::new();
        while let Some(line) = lines.next() {
            let is_pair =
                |moves: &&str| comment.is_empty() && shogidokoro_score(line, moves).is_some();
            if lines.next_if(is_pair).is_none() {
                push_line(&mut comment, line)?;
            }
        }
        Ok(comment)
    }

    /// Takes a comment line of a file, without the mark that makes it one.
    #[inline]
    pub(super) fn add_comment_line(&mut self, line: &str) -> Result<(), Status> {
        match search_in(line).filter(|_| self.search.is_empty()) {
            Some(search) => self.search = copy_text(trim_end(search))?,
            None => push_line(&mut self.comment, line)?,
        }
        Ok(())
    }

    pub(super) fn add_bookmark(&mut self, name: &str) -> Result<(), Status> {
        if name.is_empty() { Ok(()) } else { push_line(&mut self.bookmarks, name) }
    }

    /// The score of the search line or, failing that, one that a GUI wrote into the comment.
    pub fn evaluation(&self) -> Option<Evaluation> {
        let own = leading_score(&self.search).map(Evaluation::Play);
        let mut lines = self.comment_lines().filter_map(evaluation_in);
        let by_play = lines.find(|found| matches!(found, Evaluation::Play(_)));
        let bare = || {
            let mut lines = self.comment_lines();
            shogidokoro_score(lines.next()?, lines.next()?)
        };
        own.or(by_play).or_else(bare).or_else(|| self.analysis().map(Evaluation::Analysis))
    }
}

/// Shogidokoro writes a bare score, and under it a line of moves like `P2g-2f`.
fn shogidokoro_score(score: &str, moves: &str) -> Option<Evaluation> {
    let is_move = matches!(
        moves.trim_start_matches('+').as_bytes(),
        [b'A'..=b'Z', b'1'..=b'9', b'a'..=b'i', b'-' | b'x', ..]
            | [b'A'..=b'Z', b'*', b'1'..=b'9', b'a'..=b'i', ..]
    );
    leading_score(score).filter(|_| is_move && !score.contains(' ')).map(Evaluation::Play)
}

#[inline]
fn push_line(lines: &mut String, line: &str) -> Result<(), Status> {
    let line = trim_end(line);
    lines.try_reserve(line.len() + 1)?;
    lines.push_str(line);
    lines.push('\n');
    Ok(())
}

fn whole_lines(text: &str, wanted: impl Fn(&str) -> bool) -> Result<String, Status> {
    let mut lines = String::new();
    for (_, line) in Lines::new(text).filter(|(_, line)| wanted(trim_end(line))) {
        push_line(&mut lines, line)?;
    }
    Ok(lines)
}

/// The rest of a comment line of the form `* 113 -3334FU #1200`, from its score on.
#[inline]
pub(super) fn search_in(line: &str) -> Option<&str> {
    let search = line.strip_prefix('*')?.trim_ascii_start();
    leading_score(search).map(|_| search)
}

/// The first word, if it is a score. `i32::MIN` is none, as it has no opposite.
#[inline]
fn leading_score(text: &str) -> Option<i32> {
    let length = text.bytes().position(|byte| byte <= b' ').unwrap_or(text.len());
    text[..length].parse().ok().filter(|&score| score != i32::MIN)
}

fn analysis_in(line: &str) -> Option<i32> {
    let Evaluation::Analysis(score) = evaluation_in(line)? else { return None };
    Some(score)
}

/// ShogiHome's `*評価値=8` and `#詰み=先手勝ち:7手`, ShogiGUI's `*対局 ... 評価値 8 読み筋 ...`, and
/// K-Shogi's and Piyo's `#形勢[8]`.
fn evaluation_in(line: &str) -> Option<Evaluation> {
    let mut text = Scanner(line);
    let analysis = text.word("#");
    (analysis || text.word("*")).then_some(())?;
    let analysis = analysis || text.word("解析");
    let score = if text.word("評価値=") {
        leading_score(text.0)?
    } else if analysis && text.word("形勢[") {
        leading_score(text.0.split_once(']')?.0.trim())?
    } else if text.word("詰み=") {
        [MATE_SCORE, -MATE_SCORE][text.side()?]
    } else {
        let (before, after) = text.0.split_once(" 評価値 ")?;
        // Further candidates are no verdict on the position.
        if before.split_once("候補").is_some_and(|(_, rank)| Scanner(rank).number() != Some(1)) {
            return None;
        }
        match after.split(' ').next()? {
            "+詰" => MATE_SCORE,
            "-詰" => -MATE_SCORE,
            number => leading_score(number.trim_end_matches(['↑', '↓']))?,
        }
    };
    Some(if analysis { Evaluation::Analysis(score) } else { Evaluation::Play(score) })
}
