//! Tells titles, footers and ruled lines from rows. A line goes only if it is mostly made of
//! symbols that the board does not use, so a short or mistyped row stays and is reported.

use super::lines::{Line, usual_width};
use super::symbols::Alphabet;
use crate::Result;
use crate::error::refuse;

/// A shorter run of the board's symbols is just the number in a title.
const SHORTEST_HIDDEN_ROW: usize = 3;

pub fn remove(mut lines: Vec<Line>) -> Result<Vec<Line>> {
    let Some((board, width)) = usual_rows(&lines) else { return Ok(lines) };
    let is_caption = |line: &Line| {
        let foreign = line.symbols.iter().filter(|&&symbol| !board.contains(symbol)).count();
        2 * foreign >= line.symbols.len() && !board.with(&line.symbols).could_be_a_board()
    };
    lines.retain(|line| !(is_ruled(line) && is_caption(line)));
    let start = lines.iter().take_while(|line| is_caption(line)).count();
    let end = lines.len() - lines[start..].iter().rev().take_while(|line| is_caption(line)).count();

    let hides_a_row = |line: &Line| {
        let mut runs = line.symbols.split(|&symbol| !board.contains(symbol));
        runs.any(|run| run.len() >= (width - 1).max(SHORTEST_HIDDEN_ROW))
    };
    for (captions, row) in [(&lines[..start], 1), (&lines[end..], end - start + 1)] {
        if captions.iter().any(hides_a_row) {
            refuse!(
                Ambiguous,
                "Row {row} has other text among its lights. Give that a line of its own."
            );
        }
    }
    lines.truncate(end);
    Ok(lines.split_off(start))
}

/// The symbols and width of the lines most like a board: the width that holds the most lights.
fn usual_rows(lines: &[Line]) -> Option<(Alphabet, usize)> {
    let could_be_a_row = |line: &&Line| Alphabet::default().with(&line.symbols).could_be_a_board();
    let mut rows: Vec<&Line> = lines.iter().filter(could_be_a_row).collect();
    if !rows.iter().all(|line| is_ruled(line)) {
        rows.retain(|line| !is_ruled(line));
    }
    let width = usual_width(rows.iter().map(|line| line.symbols.len()), |width| width)?;
    rows.retain(|line| line.symbols.len() == width);
    Some((
        rows.iter().fold(Alphabet::default(), |alphabet, line| alphabet.with(&line.symbols)),
        width,
    ))
}

fn is_ruled(line: &Line) -> bool {
    line.symbols.iter().all(|symbol| matches!(symbol, '-' | '+' | '=' | ':'))
}
