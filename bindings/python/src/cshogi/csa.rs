//! cshogi's CSA `Parser`. Its attributes are the file's own words, line by line, which the core's
//! records do not keep. So it sorts the lines itself, and the core reads the diagram and the moves.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList};
use rsshogi_core::board::{Board, Faults};
use rsshogi_core::notation::{csa_diagram, sfen};
use rsshogi_core::support::{Error, Status, text};
use rsshogi_core::types::{Color, GameResult, Hand, Position};

use super::game::legal_csa;
use super::moves::INTS;
use crate::error::{Context, Result};
use crate::record::read_file;

type Read<T = ()> = std::result::Result<T, Error>;

#[pyclass(module = "librsshogi.cshogi", subclass)]
#[derive(Default)]
pub struct Parser {
    #[pyo3(get)]
    version: String,
    #[pyo3(get)]
    names: [String; 2],
    #[pyo3(get)]
    ratings: [f32; 2],
    #[pyo3(get)]
    sfen: String,
    #[pyo3(get)]
    comment: String,
    #[pyo3(get)]
    times: Vec<i32>,
    #[pyo3(get)]
    scores: Vec<i32>,
    #[pyo3(get)]
    endgame: String,
    #[pyo3(get)]
    win: u8,
    headers: Vec<(String, String)>,
    moves: Vec<u32>,
    /// For each move, its part of `comment_text`.
    comments: Vec<(usize, usize)>,
    comment_text: String,
}

fn unknown(line: &str) -> Error {
    Error::new(Status::Syntax, format_args!("{} is not a line of a CSA record", text::quote(line)))
}

/// The integer that a text starts with.
fn leading_integer(text: &str) -> Read<Option<i32>> {
    let sign = usize::from(text.starts_with(['+', '-']));
    let digits = text.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
    let parse = || {
        text[..sign + digits]
            .parse()
            .map_err(|_| Error::new(Status::Limit, "the number is too large"))
    };
    (digits != 0).then(parse).transpose()
}

/// With each hand in the order of the kinds' numbers.
fn start_sfen(position: &Position) -> String {
    let bare = sfen::write(&Position { hands: [Hand::EMPTY; 2], ..*position });
    let mut hands = String::new();
    for (hand, letters) in position.hands.into_iter().zip([" PLNSBRG", " plnsbrg"]) {
        for kind in hand.held() {
            hands.extend((hand.count(kind) > 1).then(|| hand.count(kind).to_string()));
            hands += &letters[kind.index()..][..1];
        }
    }
    if hands.is_empty() { bare.as_str().into() } else { bare.as_str().replace('-', &hands) }
}

/// One game's lines so far.
#[derive(Default)]
struct Reader {
    game: Parser,
    diagram: String,
    board: Option<Board>,
    /// It goes on after an illegal move, which the board may be unable to pass over.
    turn: Color,
}

impl Reader {
    fn line(&mut self, line: &str) -> Read {
        let game = &mut self.game;
        match line.as_bytes() {
            [] => {}
            [b'+' | b'-', b'0'..=b'9', ..] | [b'%', ..] => return self.statements(line),
            [b'T', ..] => {
                let time = leading_integer(line[1..].trim_start())?.ok_or_else(|| unknown(line))?;
                match game.times.last_mut() {
                    _ if !game.endgame.is_empty() => game.times.push(time),
                    Some(last) => *last = time,
                    None => {}
                }
            }
            [b'\'', ..] => return self.comment(line),
            [b'V', ..] => game.version = line.into(),
            [b'N', sign @ (b'+' | b'-'), ..] => {
                game.names[usize::from(*sign == b'-')] = line[2..].into()
            }
            [b'N', ..] => {}
            [b'$', ..] => {
                let (key, value) = line[1..].split_once(':').unwrap_or((&line[1..], ""));
                game.headers.push((key.into(), value.into()));
            }
            [b'P', ..] => self.diagram.extend([line, "\n"]),
            _ if matches!(line.trim_end(), "+" | "-") => return self.start(line),
            _ if line.trim().is_empty() => {}
            [b'/', ..] => {
                return Err(Error::new(
                    Status::Syntax,
                    "another game follows; parse_file and parse_str read them all",
                ));
            }
            _ => return Err(unknown(line)),
        }
        Ok(())
    }

    fn start(&mut self, turn: &str) -> Read {
        let position = csa_diagram::parse(&(std::mem::take(&mut self.diagram) + turn))?;
        self.board.get_or_insert_default().set_explained(&position, Faults::WAIVABLE)?;
        (self.game.sfen, self.turn) = (start_sfen(&position), position.turn);
        Ok(())
    }

    fn comment(&mut self, line: &str) -> Read {
        let game = &mut self.game;
        let rated = |prefix| line.strip_prefix(prefix);
        if let (Some(search), Some(score)) = (line.strip_prefix("'** "), game.scores.last_mut()) {
            *score = leading_integer(search)?.unwrap_or(*score);
            self.annotate(search);
        } else if let Some(player) = rated("'black_rate:").or_else(|| rated("'white_rate:")) {
            if let Some((_, rating)) = player.rsplit_once(':') {
                game.ratings[usize::from(line.starts_with("'w"))] =
                    rating.trim().parse().map_err(|_| unknown(line))?;
            }
        } else {
            game.comment.extend([line, "\n"]);
            // floodgate tells some endings only here.
            match line.strip_prefix("'summary:").and_then(|rest| rest.split_once(':')) {
                Some(("abnormal", _)) => self.end("%ERROR"),
                Some(("illegal move", _)) => self.end("%ILLEGAL_MOVE"),
                Some(("max_moves", _)) => self.end("%JISHOGI"),
                _ => {}
            }
        }
        Ok(())
    }

    fn annotate(&mut self, comment: &str) {
        let Parser { comments, comment_text: all, .. } = &mut self.game;
        if let Some(last) = comments.last_mut() {
            *last = (all.len(), all.len() + comment.len());
            all.push_str(comment);
        }
    }

    /// Of what follows a comma, cshogi takes only a comment straight after a move. A time is lost.
    fn statements(&mut self, line: &str) -> Read {
        let Some((first, rest)) = line.split_once(',') else { return self.statement(line) };
        self.statement(first)?;
        if let Some(comment) = rest.strip_prefix('\'').filter(|_| !first.starts_with('%')) {
            self.annotate(comment);
        }
        let others = rest.split(',').take_while(|statement| !statement.starts_with('\''));
        others
            .filter(|statement| statement.starts_with(['+', '-', '%']))
            .try_for_each(|statement| self.statement(statement))
    }

    fn end(&mut self, ending: &str) {
        let winner = match ending {
            "%TORYO" | "%TIME_UP" | "%ILLEGAL_MOVE" => Some(!self.turn),
            "%KACHI" => Some(self.turn),
            "%+ILLEGAL_ACTION" => Some(Color::White),
            "%-ILLEGAL_ACTION" => Some(Color::Black),
            _ => None,
        };
        let game = &mut self.game;
        game.win = winner.map_or(game.win, |winner| GameResult::BlackWon as u8 + winner as u8);
        game.endgame = ending.into();
    }

    /// A move or an ending. An illegal move becomes 0, and counts as a pass.
    fn statement(&mut self, statement: &str) -> Read {
        let early = || Error::new(Status::Syntax, "the position and the turn must come first");
        let (game, board) = (&mut self.game, self.board.as_mut().ok_or_else(early)?);
        if statement.starts_with('%') {
            self.end(statement);
            return Ok(());
        }
        let text = statement.as_bytes().get(1..7).ok_or_else(|| unknown(statement))?;
        let mv = legal_csa(board, text).filter(|_| board.turn() == self.turn);
        game.moves.push(mv.map_or(0, |mv| board.position().widen_legal_to_apery(mv).bits()));
        match mv {
            Some(mv) => _ = board.push(mv)?,
            None if board.turn() == self.turn && !board.in_check() => _ = board.push_null()?,
            None => {}
        }
        self.turn = !self.turn;
        game.times.push(0);
        game.scores.push(0);
        game.comments.push((0, 0));
        Ok(())
    }
}

/// With `several`, a line of `/` starts another game.
fn read(text: &str, several: bool) -> Read<Vec<Parser>> {
    let (mut games, mut reader) = (Vec::new(), Reader::default());
    let text = text.trim_start_matches('\u{feff}');
    let mended = text.contains('\r').then(|| text.replace("\r\n", "\n").replace('\r', "\n"));
    for (number, line) in (1..).zip(mended.as_deref().unwrap_or(text).split('\n')) {
        if several && line == "/" {
            games.push(std::mem::take(&mut reader).game);
        } else {
            reader
                .line(line)
                .map_err(|error| error.at_line(number).context(format_args!("line {number}")))?;
        }
    }
    games.push(reader.game);
    Ok(games)
}

fn read_path(py: Python, path: PathBuf, several: bool) -> Result<Vec<Parser>> {
    let bytes = read_file(py, &path)?;
    py.detach(|| read(&text::decode(&bytes, None)?.text, several)).at(path.display())
}

#[pymethods]
impl Parser {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Every game of a path or of an open text file.
    #[staticmethod]
    #[pyo3(signature = (file, encoding=None))]
    fn parse_file(py: Python, file: &Bound<PyAny>, encoding: Option<&str>) -> Result<Vec<Self>> {
        let text = match file.extract::<PathBuf>() {
            Ok(path) if encoding.is_none() => return read_path(py, path, true),
            Ok(path) => path.into_pyobject(py)?.call_method1("read_text", (encoding,))?,
            Err(_) => file.call_method0("read")?,
        };
        Self::parse_str(py, text.extract()?)
    }

    #[staticmethod]
    fn parse_str(py: Python, csa_str: &str) -> Result<Vec<Self>> {
        Ok(py.detach(|| read(csa_str, true))?)
    }

    fn parse_csa_file(&mut self, py: Python, path: PathBuf) -> Result<()> {
        *self = read_path(py, path, false)?.remove(0);
        Ok(())
    }

    fn parse_csa_str(&mut self, csa_str: &str) -> Result<()> {
        *self = read(csa_str, false)?.remove(0);
        Ok(())
    }

    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        INTS.list(py, &self.moves, |bits| bits)
    }

    #[getter]
    fn comments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.comments.iter().map(|&(start, end)| &self.comment_text[start..end]))
    }

    #[getter]
    fn var_info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.headers.iter().map(|(key, value)| (key, value)).into_py_dict(py)
    }
}
