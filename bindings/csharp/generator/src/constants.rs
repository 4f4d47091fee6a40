//! The header's constants. csbindgen drops all but plain literals, and knows nothing of their groups.

pub struct Constant<'a> {
    /// Without `RSSHOGI_`.
    name: &'a str,
    value: &'a str,
    doc: String,
}

/// For each enum: its declaration, its summary, the prefix to drop, and its first and last constants.
#[rustfmt::skip]
const ENUMS: &[[&str; 5]] = &[
    ["Status", "A cause of failure.", "ERROR_", "OK", "ERROR_OVERFULL"],
    ["Side : byte", "A player.", "", "BLACK", "WHITE"],
    ["PieceKind : byte", "A piece without its side.", "", "NO_PIECE", "DRAGON"],
    ["GameResult", "Who won, whatever a file stores.", "", "DRAW", "UNDECIDED"],
    ["Handicap", "A start position.", "HANDICAP_", "HANDICAP_NONE", "HANDICAP_TEN_PIECES"],
    ["MoveClass", "A class of legal moves.", "MOVES_", "MOVES_ALL", "MOVES_EVASIONS"],
    ["Faults : uint", "Why a position cannot be played.", "FAULT_", "FAULT_TOO_MANY_PIECES", "FAULT_WAITING_SIDE_IN_CHECK"],
    ["Repetition", "A verdict for the side to move.", "REPETITION_", "REPETITION_NONE", "REPETITION_INFERIOR"],
    ["EnteringKingRule", "An entering-king rule.", "RULE_", "RULE_NONE", "RULE_TRY"],
    ["UnmetConditions : uint", "Why a side cannot declare a win.", "UNMET_", "UNMET_KING_IN_ZONE", "UNMET_RULE"],
    ["GameOver", "Why a game has ended.", "OVER_", "OVER_NONE", "OVER_MOVE_LIMIT"],
    ["Verdict", "Whether the attacker mates.", "VERDICT_", "VERDICT_UNKNOWN", "VERDICT_NO_MATE"],
    ["MateRequests : uint", "What a solver is to find.", "MATE_", "MATE_SHORTEST", "MATE_COMPOSERS_LINE"],
    ["UsiCommand", "The first word of a USI line.", "USI_", "USI_UNKNOWN", "USI_CHECKMATE"],
    ["UsiField", "A part of a USI line.", "USI_FIELD_", "USI_FIELD_NAME", "USI_FIELD_PONDER_MOVE"],
    ["DatasetFormat", "A format of training files.", "DATASET_", "DATASET_UNSPECIFIED", "DATASET_HCP"],
    ["FeatureSet", "The inputs of an NNUE network.", "NNUE_", "NNUE_HALFKP", "NNUE_HALFKP_FACTORED"],
    ["Count", "Something that a job counts.", "COUNT_", "COUNT_GAMES", "COUNT_VARIATIONS"],
    ["Endings : uint", "The ways in which a game can end.", "ENDED_", "ENDED_RESIGNATION", "ENDED_OTHER"],
    ["PlaneForm", "A form of dlshogi's planes.", "PLANES_", "PLANES_FLOATS", "PLANES_BITS"],
    ["RecordFormat", "A format of game records.", "RECORD_", "RECORD_KIF", "RECORD_USI"],
    ["TextEncoding", "A character encoding.", "ENCODING_", "ENCODING_UNKNOWN", "ENCODING_UTF16BE"],
    ["RecordOptions : uint", "How to write a record.", "WRITE_", "WRITE_SHIFT_JIS", "WRITE_LATER_GAME"],
    ["Losses : uint", "What a format could not hold.", "LOSS_", "LOSS_VARIATIONS", "LOSS_CHARACTERS"],
    ["Ending", "How a line of a record ends.", "ENDING_", "ENDING_NONE", "ENDING_OTHER"],
    ["NodeText", "One of the texts of a node.", "TEXT_", "TEXT_COMMENT", "TEXT_ENDING"],
    ["Notation", "A way to write moves.", "NOTATION_", "NOTATION_KIF", "NOTATION_WESTERN"],
    ["SvgOptions : uint", "How to draw a position.", "SVG_", "SVG_WESTERN", "SVG_CAPTION"],
    ["FeenMarks : uint", "The marks of a FEEN piece.", "FEEN_", "FEEN_ENHANCED", "FEEN_DERIVED"],
    ["ScoreKind : byte", "The unit of a book move's score.", "BOOK_SCORE_", "BOOK_SCORE_NONE", "BOOK_SCORE_DECIDED"],
    ["ScoreBound : byte", "How a score relates to the true one.", "BOOK_BOUND_", "BOOK_BOUND_EXACT", "BOOK_BOUND_UPPER"],
    ["BookFormat", "A format of opening books.", "BOOK_", "BOOK_UNSPECIFIED", "BOOK_APERY"],
    ["BookMark", "What an SBK says of a move.", "BOOK_MARK_", "BOOK_MARK_NONE", "BOOK_MARK_BLUNDER"],
    ["BookOptions : uint", "How to open a book.", "BOOK_", "BOOK_INDEX", "BOOK_LOAD"],
    ["ProbeOptions : uint", "How to look a position up.", "BOOK_", "BOOK_FLIP", "BOOK_IGNORE_MOVE_NUMBER"],
    ["BookLosses : uint", "What a book format could not hold.", "BOOK_LOSS_", "BOOK_LOSS_REPLIES", "BOOK_LOSS_ANNOTATIONS"],
];

/// The names that are more than their words capitalised.
#[rustfmt::skip]
const SPELLINGS: &[&str] = &[
    "IO", "IsReady", "SetOption", "UsiNewGame", "PonderHit", "GameOver", "UsiOk", "ReadyOk", "BestMove",
    "BTime", "WTime", "BInc", "WInc", "MovesToGo", "MoveTime", "RTime", "SearchMoves", "SelDepth",
    "MultiPv", "LowerBound", "UpperBound", "HashFull", "CpuLoad", "TbHits", "CurrMove", "CurrMoveNumber",
    "CurrLine", "Utf16LE", "Utf16BE", "HalfKP", "HalfKA", "HalfKA1", "HalfKA2",
];

pub fn parse(header: &str) -> Vec<Constant<'_>> {
    header.split("\n\n").filter_map(constant).collect()
}

fn constant(paragraph: &str) -> Option<Constant<'_>> {
    let (comment, definition) = paragraph.split_once("\n#define RSSHOGI_")?;
    let (name, value) = definition.split_once(' ')?;
    let lines: Vec<_> = comment.lines().map(|line| line.trim_matches(['/', '*', ' '])).collect();
    let doc = lines.join(" ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    Some(Constant { name, value, doc })
}

pub fn raw(constants: &[Constant]) -> String {
    let mut code = String::from(
        "namespace Rsshogi.Native\n{\n    \
         /// <summary>The functions and constants of rsshogi.h.</summary>\n    \
         public static unsafe partial class NativeMethods\n    {\n",
    );
    for Constant { name, value, doc } in constants {
        let definition = match *value {
            "SIZE_MAX" => format!("static readonly nuint RSSHOGI_{name} = ~(nuint)0"),
            _ if value.starts_with('"') => format!("const string RSSHOGI_{name} = {value}"),
            _ => format!("const int RSSHOGI_{name} = {value}"),
        };
        code += &format!("        /// <summary>{doc}</summary>\n        public {definition};\n");
    }
    code + "    }\n}\n"
}

pub fn enums(constants: &[Constant]) -> String {
    let find = |name| constants.iter().position(|constant| constant.name == name).expect(name);
    let mut code = String::new();
    for [declaration, summary, prefix, first, last] in ENUMS {
        // As in the header, sets of bits are the unsigned ones.
        let (attribute, none) = match declaration.ends_with("uint") {
            true => {
                ("[System.Flags]\n", "    /// <summary>None of them.</summary>\n    None = 0,\n")
            }
            false => ("", ""),
        };
        code += &format!("\n/// <summary>{summary}</summary>\n");
        code += &format!("{attribute}public enum {declaration}\n{{\n{none}");
        for Constant { name, value, doc } in &constants[find(first)..=find(last)] {
            let member = member(name.strip_prefix(prefix).unwrap_or(name));
            code += &format!("    /// <summary>{doc}</summary>\n    {member} = {value},\n");
        }
        code += "}\n";
    }
    code
}

fn member(name: &str) -> String {
    let mut words: Vec<_> = name.split('_').map(word).collect();
    // A name cannot begin with a digit: 24_POINTS becomes Points24.
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        words.swap(0, 1);
    }
    words.concat()
}

fn word(upper: &str) -> String {
    match SPELLINGS.iter().find(|spelling| spelling.eq_ignore_ascii_case(upper)) {
        Some(spelling) => spelling.to_string(),
        None => upper[..1].to_string() + &upper[1..].to_lowercase(),
    }
}
