//! Accounts for every blank. It is a dark light if the board writes none, and otherwise padding
//! if it fills a row or a column. Closing up any other would make a different board.

use super::cells::{Line, alphabet_of};
use super::options::ReadOptions;
use super::shape::net_size;
use super::spelling::{BLANK, is_punctuation};
use crate::Result;
use crate::error::refuse;

pub fn settle(rows: &mut Vec<Line>, text: &str, options: &ReadOptions) -> Result<()> {
    let alphabet = alphabet_of(rows);
    let writes_dark = alphabet.has_dark() || !alphabet.are_digits() && alphabet.symbols().len() > 1;
    // In `["X X", "   "]` the spaces are within the strings.
    let is_picture = |string: &str| {
        string.contains(' ') && string.chars().all(|c| c == ' ' || alphabet.contains(c) && c != '1')
    };
    let is_all_lit = !writes_dark && alphabet.symbols().len() == 1;
    if is_all_lit && text.split(['"', '\'']).skip(1).step_by(2).any(is_picture) {
        refuse_spaces()
    } else if rows.iter().any(|row| row.cells.contains(&BLANK)) {
        settle_empty_cells(rows, writes_dark, text, options)
    } else if is_all_lit {
        check_spaces(rows, text, options)
    } else {
        Ok(())
    }
}

fn settle_empty_cells(
    rows: &mut Vec<Line>,
    writes_dark: bool,
    text: &str,
    options: &ReadOptions,
) -> Result<()> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut is_used = vec![false; width];
    for row in rows.iter() {
        is_used.iter_mut().zip(&row.cells).for_each(|(used, &cell)| *used |= cell != BLANK);
    }
    let filled: Vec<&Line> = rows.iter().filter(|row| row.lights() > 0).collect();
    let has_gap =
        |row: &&Line| row.cells.iter().zip(&is_used).any(|(&cell, &used)| used && cell == BLANK);
    let first_gap = filled.iter().position(has_gap);
    let first_short = rows.iter().position(|row| row.cells.len() != width);
    let whole = (rows.len(), width);
    let inner = (filled.len(), is_used.iter().filter(|&&used| used).count());
    let has_one_margin = inner == (whole.0, width - 1) && !(is_used[0] && is_used[width - 1]);
    // Code puts a space after its commas, or leaves out the last one. A spreadsheet does neither.
    let top = rows[0].text;
    let is_code = top.ends_with([',', ';'])
        && (first_short == Some(whole.0 - 1) || top.contains(", ") || text.contains('['));
    let is_padded = has_one_margin && is_code || inner != whole && options.demands(inner);

    if writes_dark || first_gap.is_none() && is_padded {
        refuse_gap(first_gap.map(|at| (at, filled[at])))?;
        rows.retain(|row| row.lights() > 0);
        rows.iter_mut().for_each(|row| row.cells.retain(|&cell| cell != BLANK));
        return Ok(());
    }
    refuse_gap(first_short.map(|at| (at, &rows[at])))?;
    // In `[  ][xx]` a box is one cell or two.
    if top.contains('[') && rows.iter().any(|row| row.cells.len() > row.words) {
        return refuse_spaces();
    }
    // A block of lit lights looks the same with a margin as with dark lights round it.
    let is_inner_square = inner.0 > 1 && inner.0 == inner.1 && whole.0 != width;
    let had_labels = !text.lines().any(|line| line == top);
    let is_boxed = had_labels || rows[0].has_bars() || top.contains('[');
    let could_be_margin = (has_one_margin || is_inner_square) && !is_boxed || width == 1;
    if first_gap.is_none() && could_be_margin && !options.demands(whole) {
        refuse!(EmptyCellsOrMargin);
    }
    for row in rows {
        *row =
            Line::of_cells(row.cells.iter().map(|&c| if c == BLANK { '0' } else { c }).collect());
    }
    Ok(())
}

/// A board of one symbol is all lit, unless it is a picture with spaces for its dark lights.
fn check_spaces(rows: &[Line], text: &str, options: &ReadOptions) -> Result<()> {
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let (top, height, width) = (rows[0].text, rows.len(), widths[0]);
    let is_even = widths.iter().all(|&other| other == width);
    if is_even && options.demands((height, width)) || net_size(&widths).is_some() {
        return Ok(());
    }
    let is_spaces = |line: &str| line.len() >= width && line.bytes().all(|byte| byte == b' ');
    let has_blank_row = text.lines().any(is_spaces);
    if is_even && height == width && width > 2 && !has_blank_row {
        return Ok(());
    }
    // Few people draw 1 and a space, but many write 1s with spaces between.
    let is_picture = !rows[0].alphabet.are_digits() || top.trim() != top;
    let drawn = top.trim_matches('|');
    let is_spaced = drawn.contains(' ') && !drawn.contains([',', ';', '\t', '|']);
    let has_other_text = text.lines().filter(|line| !line.is_empty()).count() != height;
    let drawn_height = if has_other_text { height } else { text.lines().count() };
    let is_other_square = drawn.chars().count() == drawn_height;
    let is_narrow = width < 3 && (height, width) != (2, 2);
    if has_blank_row || is_even && is_picture && is_spaced && (is_other_square || is_narrow) {
        return refuse_spaces();
    }
    // Brackets, and the code before them, shift a row without adding to it.
    let has_brackets = text.contains(['[', '{', '(']);
    let spaces = |row: &Line| {
        let drawn = row.text.trim_end_matches(is_punctuation);
        let drawn = if has_brackets { drawn.trim_start_matches(is_punctuation) } else { drawn };
        drawn.matches(' ').count()
    };
    let is_double_spaced = height > 2 && rows[1..].iter().all(|row| row.follows_empty_line);
    let usual = spaces(&rows[0]);
    let is_uneven =
        |row: &Line| spaces(row) != usual || row.follows_empty_line && !is_double_spaced;
    refuse_gap(rows.iter().enumerate().skip(1).find(|(_, row)| is_uneven(row)))
}

fn refuse_spaces() -> Result<()> {
    refuse!(BlanksOrDark)
}

fn refuse_gap(row: Option<(usize, &Line)>) -> Result<()> {
    let Some((at, line)) = row else { return Ok(()) };
    let (row, line) = (at + 1, line.excerpt());
    refuse!(RowHasGap, row, line)
}
