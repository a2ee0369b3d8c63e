//! Tells titles, footers and ruled lines from rows. A line goes only if it is mostly made of
//! symbols that the board does not use, so a short or mistyped row stays and is reported.

use super::lines::{Line, usual_width};
use super::symbols::Alphabet;

pub fn remove(mut lines: Vec<Line>) -> Vec<Line> {
    let Some(board) = board_alphabet(&lines) else { return lines };
    let is_caption = |line: &Line| {
        let foreign = line.symbols.iter().filter(|&&symbol| !board.contains(symbol)).count();
        2 * foreign >= line.symbols.len() && !board.with(&line.symbols).could_be_a_board()
    };
    lines.retain(|line| !(is_ruled(line) && is_caption(line)));
    while lines.last().is_some_and(is_caption) {
        lines.pop();
    }
    let titles = lines.iter().take_while(|line| is_caption(line)).count();
    lines.split_off(titles)
}

/// The symbols of the lines most like a board: those of the width that holds the most lights.
fn board_alphabet(lines: &[Line]) -> Option<Alphabet> {
    let could_be_a_row = |line: &&Line| Alphabet::default().with(&line.symbols).could_be_a_board();
    let mut rows: Vec<&Line> = lines.iter().filter(could_be_a_row).collect();
    if !rows.iter().all(|line| is_ruled(line)) {
        rows.retain(|line| !is_ruled(line));
    }
    let width = usual_width(rows.iter().map(|line| line.symbols.len()), |width| width)?;
    rows.retain(|line| line.symbols.len() == width);
    Some(rows.iter().fold(Alphabet::default(), |alphabet, line| alphabet.with(&line.symbols)))
}

fn is_ruled(line: &Line) -> bool {
    line.symbols.iter().all(|symbol| matches!(symbol, '-' | '+' | '=' | ':'))
}
