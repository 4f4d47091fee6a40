//! A solution as one line of text or JSON.

use rsshogi_core::board::Board;
use rsshogi_core::mate::{Options, Requests, Solution, Verdict};
use rsshogi_core::record::Notation;
use rsshogi_core::support::{Error, Status};
use rsshogi_core::types::{Move, Position};
use serde_json::json;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Style {
    /// Write moves in Japanese, as ▲５二金
    #[arg(long)]
    japanese: bool,
    /// Write a JSON object for each problem
    #[arg(long)]
    json: bool,
}

fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Mate => "mate",
        Verdict::NoMate => "nomate",
        Verdict::Unknown => "unknown",
    }
}

impl Style {
    pub fn answer(
        &self,
        board: &Board,
        options: &Options,
        solution: &Solution,
    ) -> Result<String, Status> {
        let (start, previous) =
            (options.start(board), board.last_move().unwrap_or_default().narrow());
        let names = |moves: &[Move]| self.names(&start, previous, moves);
        let (verdict, main_line) = (solution.verdict, solution.main_line());
        let alternatives = solution.alternatives.iter().map(|other| {
            let moves = [&main_line[..usize::from(other.ply) - 1], &[other.mv]].concat();
            Ok((other.ply, names(&moves)?.pop().unwrap_or_default(), other.verdict))
        });
        let alternatives = alternatives.collect::<Result<Vec<_>, Status>>()?;
        if self.json {
            let mut object = json!({
                "verdict": word(verdict),
                "line": names(&solution.line)?,
                "is_shortest": solution.is_shortest,
                "nodes": solution.nodes,
            });
            if options.requests.contains(Requests::COMPOSERS_LINE) {
                object["composers_line"] = json!(names(&solution.composers_line)?);
            }
            if options.requests.contains(Requests::ALTERNATIVES) {
                let describe =
                    |(ply, mv, verdict)| json!({"ply": ply, "move": mv, "verdict": word(verdict)});
                object["alternatives"] = alternatives.into_iter().map(describe).collect();
            }
            return Ok(object.to_string());
        }
        let mut words = vec![word(verdict).to_owned()];
        words.extend((verdict == Verdict::Mate).then(|| main_line.len().to_string()));
        words.extend(names(main_line)?);
        let mut text = words.join(" ");
        for (ply, mv, verdict) in alternatives {
            text += &format!("; ply {ply} {mv} {}", word(verdict));
        }
        Ok(text)
    }

    pub fn failure(&self, error: &Error) -> String {
        if self.json {
            json!({"verdict": "error", "message": error.message()}).to_string()
        } else {
            "error".to_owned()
        }
    }

    fn names(
        &self,
        start: &Position,
        previous: Move,
        moves: &[Move],
    ) -> Result<Vec<String>, Status> {
        let notation = if self.japanese { Notation::Ki2 } else { Notation::Usi };
        let line = notation.line(start, previous, moves.iter().copied().map(Ok))?;
        // Without the blank after 同, a move stays one word.
        Ok(line.split_terminator(' ').map(|name| name.replace('　', "")).collect())
    }
}

/// What was asked for and not found, which a line of text would not show.
pub fn doubts(options: &Options, solution: &Solution) -> impl Iterator<Item = Error> {
    let lacks = |request, is_found: bool| {
        solution.verdict == Verdict::Mate && options.requests.contains(request) && !is_found
    };
    let has_composers_line = !solution.composers_line.is_empty()
        || options.requests.contains(Requests::DEFENDER_TO_MOVE);
    let doubt = |what| Error::new(Status::Limit, format!("a limit was reached before {what}"));
    let shortest = lacks(Requests::SHORTEST, solution.is_shortest)
        .then_some("the line was proved the shortest");
    let futile = lacks(Requests::COMPOSERS_LINE, has_composers_line)
        .then_some("the futile drops were found");
    shortest.into_iter().chain(futile).map(doubt)
}
