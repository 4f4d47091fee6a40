//! Endings in Japanese: the word on a numbered line, and the phrase after `までN手で`.

use std::borrow::Cow;

use crate::notation::japanese::Scanner;
use crate::support::lines::trim_start;
use crate::types::Ending::{self, *};
use crate::types::{Color, GameResult};

const SEALED_MOVE: &str = "封じ手";

/// The first word of a kind is the one written.
const WORDS: [(&str, Ending); 28] = [
    ("投了", Resign),
    ("詰み", Mate),
    ("詰", Mate),
    ("切れ負け", Timeout),
    ("時間切れ", Timeout),
    ("時間切れ負け", Timeout),
    ("Time-up", Timeout),
    ("反則負け", IllegalLoss),
    ("反則", IllegalLoss),
    ("反則勝ち", IllegalWin),
    // 81Dojo's words, which follow the foul.
    ("反則手", IllegalWin),
    ("連続王手の千日手", IllegalWin),
    ("王手千日手", IllegalWin),
    ("入玉勝ち", Declaration),
    ("宣言勝ち", Declaration),
    ("入玉宣言", Declaration),
    ("入玉宣言勝ち", Declaration),
    ("千日手", Repetition),
    ("持将棋", Impasse),
    ("引き分け", Draw),
    ("引分け", Draw),
    ("最大手数", MaxMoves),
    ("中断", Interrupt),
    (SEALED_MOVE, Interrupt),
    ("不詰", NoMate),
    ("不詰み", NoMate),
    ("不戦勝", DefaultWin),
    ("不戦敗", DefaultLoss),
];

/// What a phrase says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stated<'a> {
    pub ending: Ending,
    /// The phrase, where the kind alone would lose it.
    pub word: &'a str,
    /// The winner, where the kind does not tell.
    pub verdict: GameResult,
}

fn kind_of(word: &str) -> Option<Ending> {
    // 27点宣言勝ち.
    let mut text = Scanner(word);
    text.attempt(|text| text.number().filter(|_| text.word("点")));
    let word = text.0;
    WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, kind)| kind)
}

/// `先手の投了` as Black and `投了`.
fn subject(phrase: &str) -> (Option<Color>, &str) {
    let mut text = Scanner(phrase);
    let side = text.side();
    text.word("の");
    (side, text.0)
}

/// Reads `投了`, `先手の勝ち`, `後手の反則負け`, `時間切れにより先手の勝ち` and the like.
pub fn read(phrase: &str, mover: Color) -> Stated<'_> {
    let sentence = phrase.trim_end_matches(['。', '.']);
    let (cause, outcome) = sentence.split_once("により").unwrap_or(("", sentence));
    let (side, outcome) = subject(outcome.trim_start_matches('、'));
    let kind = match outcome {
        "勝ち" | "勝" | "負け" if side.is_some() && cause.is_empty() => Some(Resign),
        "勝ち" | "勝" | "負け" | "引き分け" if !cause.is_empty() => {
            kind_of(subject(cause).1)
        }
        _ => kind_of(outcome),
    };
    let loses = outcome.ends_with("負け")
        || (kind == Some(IllegalWin) && outcome.ends_with('手'))
        || kind.is_some_and(|kind| kind.result(mover).winner() == Some(!mover));
    let winner = match side {
        Some(side) if outcome.contains('勝') => Some(side),
        side => side.filter(|_| loses).map(|side| !side),
    };
    let ending = kind.unwrap_or(Other);
    let ending = winner.map_or(ending, |winner| ending.won_by(winner, mover));
    let unimplied = winner.filter(|_| ending.result(mover) == GameResult::Undecided);
    Stated {
        ending,
        word: if ending == Other || phrase == SEALED_MOVE { phrase } else { "" },
        verdict: unimplied.map_or(GameResult::Undecided, GameResult::won_by),
    }
}

pub fn is_known(phrase: &str) -> bool {
    read(phrase, Color::Black).ending != Other
}

/// Whether `phrase` is perpetual check with no side named. Either side's move can complete one.
pub fn is_perpetual_check(phrase: &str) -> bool {
    kind_of(phrase) == Some(IllegalWin) && phrase.ends_with("千日手")
}

/// Whether a line of moves, without its number, closes with an ending.
pub fn is_last(line: &str) -> bool {
    let end = memchr::memchr2(b'(', b'*', line.as_bytes()).unwrap_or(line.len());
    let entries = line[..end].trim_end_matches([' ', '+']);
    // Most end with a piece, as no ending does.
    let last = entries.char_indices().next_back().map_or("", |(at, _)| &entries[at..]);
    let mut words =
        entries.rsplit(|c: char| c.is_whitespace() || matches!(c, '▲' | '△' | '☗' | '☖'));
    entries.contains("まで")
        || (Scanner(last).kind().is_none() && words.next().is_some_and(is_known))
}

/// Whether `word` can stand for an ending of no known kind, and not be a damaged move.
pub fn is_plain_word(word: &str) -> bool {
    // The reader would pass over what cannot be seen.
    let word = trim_start(word.trim());
    let mut text = Scanner(word);
    let like_a_move =
        text.word("同") || text.mark().is_some() || text.kind().is_some() || text.pass().is_some();
    let odd = |c: char| c.is_numeric() || c.is_control() || "\u{fffd}()（）+:：".contains(c);
    !(word.is_empty() || like_a_move || word.contains(odd))
}

/// The word for a numbered line.
pub fn word<'a>(stated: Stated<'a>) -> &'a str {
    let kind = match stated.ending {
        Other | Interrupt if is_plain_word(stated.word) => return stated.word,
        // Other programs know neither kind.
        Draw | MaxMoves => Impasse,
        kind => kind,
    };
    WORDS.iter().find(|&&(_, known)| known == kind).map_or("中断", |(word, _)| word)
}

/// The word for a reader, who unlike a program knows every kind. `word` is the file's own, if any.
pub fn shown(ending: Ending, word: &str) -> &str {
    let known = WORDS.iter().find(|&&(_, kind)| kind == ending).map_or("終局", |(word, _)| word);
    if word.is_empty() { known } else { word }
}

/// The phrase for `までN手で` that every program reads, and to the right winner, if there is one.
pub fn common_summary<'a>(
    stated: Stated<'a>,
    mover: Color,
    sides: [&str; 2],
) -> Option<Cow<'a, str>> {
    let ending = match stated.ending {
        Declaration | DefaultWin | Other => return None,
        DefaultLoss => Resign,
        ending => ending,
    };
    Some(summary(Stated { ending, ..stated }, mover, sides))
}

/// The phrase that says all of an ending.
pub fn summary<'a>(stated: Stated<'a>, mover: Color, sides: [&str; 2]) -> Cow<'a, str> {
    match stated.ending {
        Resign => format!("{}の勝ち", sides[!mover]).into(),
        Timeout => format!("時間切れにより{}の勝ち", sides[!mover]).into(),
        IllegalLoss | IllegalWin | Declaration => {
            format!("{}の{}", sides[mover], word(stated)).into()
        }
        _ => word(stated).into(),
    }
}
