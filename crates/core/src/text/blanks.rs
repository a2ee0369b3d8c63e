//! Notices blanks that may stand for dark lights. Closing them up would make a different board.

use super::lines::Line;
use super::symbols::is_dark;
use crate::Result;
use crate::error::refuse;

pub fn check(lines: &[Line]) -> Result<()> {
    let first = &lines[0];
    // Ragged rows get a message of their own.
    if lines.iter().any(|line| line.symbols.len() != first.symbols.len()) {
        return Ok(());
    }
    let only = first.symbols[0];
    let is_all_lit =
        !is_dark(only) && lines.iter().all(|line| line.symbols.iter().all(|&s| s == only));
    // Brackets, and the code before them, shift a row without adding to it.
    let indents_count = lines.iter().all(|line| !line.blanks.has_brackets);
    // A spreadsheet's empty column is harmless, because every row has it.
    let columns_agree =
        lines.iter().all(|line| line.blanks.empty_cells == first.blanks.empty_cells);
    let is_suspect = |(row, Line { blanks, .. }): (usize, &Line)| {
        let is_uneven = blanks.spacing != first.blanks.spacing
            || indents_count && blanks.indent != first.blanks.indent
            || row > 0 && blanks.follows_empty_row;
        blanks.empty_cells != 0 && (is_all_lit || !columns_agree) || is_all_lit && is_uneven
    };
    if let Some(row) = lines.iter().enumerate().position(is_suspect) {
        refuse!(
            Ambiguous,
            "Row {} has an empty cell or a gap. Write 0 for each dark light.",
            row + 1
        );
    }
    Ok(())
}
