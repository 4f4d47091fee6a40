//! A CSA record as cshogi gives it: the file's own words, line by line, which the core's records do
//! not keep. The core reads the diagram and the moves. It is free of Python, so that it can be fuzzed.

use rsshogi_core::board::{Board, Faults};
use rsshogi_core::notation::{csa_diagram, csa_move, sfen};
use rsshogi_core::support::{Error, Status, text};
use rsshogi_core::types::{Color, GameResult, Hand, Move, Position};

type Read<T = ()> = std::result::Result<T, Error>;

#[derive(Default)]
pub struct Sheet {
    pub version: String,
    pub names: [String; 2],
    pub ratings: [f32; 2],
    pub sfen: String,
    pub comment: String,
    pub times: Vec<i32>,
    pub scores: Vec<i32>,
    pub endgame: String,
    pub win: u8,
    pub headers: Vec<(String, String)>,
    pub moves: Vec<u32>,
    /// For each move, its part of `comment_text`.
    pub comments: Vec<(usize, usize)>,
    pub comment_text: String,
}

/// The legal move that a CSA text without its sign names.
#[inline]
pub fn legal_csa(board: &Board, text: &[u8]) -> Option<Move> {
    let mut signed = [b"+-"[board.turn()]; csa_move::LENGTH];
    signed[1..].copy_from_slice(text.get(..6).filter(|_| text.len() == 6)?);
    csa_move::parse(&signed, board.position()).ok().filter(|&mv| board.check_move(mv).is_ok())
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
    game: Sheet,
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
        let Sheet { comments, comment_text: all, .. } = &mut self.game;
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
pub fn read(text: &str, several: bool) -> Read<Vec<Sheet>> {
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
