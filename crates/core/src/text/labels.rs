//! Sets aside the numbers or letters that count a board's rows, and the header that goes with them.

use super::cells::{BARS, Line};
use super::headings::{LETTER_A, columns_counted, count_of, numbers_are_labels};
use super::options::ReadOptions;
use super::spelling::{has_prose, is_punctuation, is_whole_decimal, words};
use crate::Result;
use crate::error::Why;

struct Label<'a> {
    count: usize,
    /// As `Row 1`, `1:` and `1 | 0 1` are, and a bare digit is not.
    is_sure: bool,
    row: &'a str,
}

pub fn remove(lines: &mut Vec<Line>, options: &ReadOptions) -> Result<()> {
    let written: Vec<usize> =
        (0..lines.len()).filter(|&at| lines[at].words > 0 && !lines[at].is_ruled()).collect();
    let (mut start, mut labels) = longest_count(lines, &written);
    let Some(last) = labels.last() else { return Ok(()) };
    let width = Line::new(last.row).cells.len();
    // The header's first number may seem to count a row.
    let top = &lines[written[start]];
    let is_no_row = top.words == width || labels[0].count == 0 && width >= options.states();
    if labels.len() > 2 && is_no_row && columns_counted(top, width).is_some() {
        labels.remove(0);
        start += 1;
    }
    let labelled = &written[start..start + labels.len()];
    let rows: Vec<Line> = labels.iter().map(|label| Line::new(label.row)).collect();
    let largest = labels[0].count.max(labels[labels.len() - 1].count);
    let is_sure = labels.iter().all(|label| label.is_sure);
    let is_row = |row: &Line| {
        let uses_label = largest >= LETTER_A && row.alphabet.has_first_letters();
        row.alphabet.could_be_a_board() && !uses_label && (is_sure || row.cells.len() == width)
    };
    if width == 0 || !rows.iter().all(is_row) {
        return Ok(());
    }

    // The columns may be counted above the rows or below them.
    let (mut headers, mut has_empty_corner) = (Vec::new(), false);
    for &at in written[..start].last().into_iter().chain(written.get(start + labels.len())) {
        let line = &lines[at];
        if is_header(line, &lines[labelled[0]], width) {
            headers.push(at);
            has_empty_corner |= line.words == width || !line.could_be_a_row();
        } else if !is_sure && line.could_be_a_row() && line.cells.len() == width + 1 {
            return Ok(());
        }
    }
    let (with, without) = ((rows.len() + headers.len(), width + 1), (rows.len(), width));
    let are_labels = is_sure
        || has_empty_corner && !(largest < options.states() && options.expects(with))
        || rows.iter().any(|row| !row.alphabet.are_digits())
        || numbers_are_labels(largest, with, without, Why::FirstColumnUnclear, options)?;
    if are_labels {
        replace_table(lines, labelled, rows, &headers);
    }
    Ok(())
}

/// Nothing between the labelled rows is a row, whatever it is drawn with.
fn replace_table<'a>(
    lines: &mut Vec<Line<'a>>,
    labelled: &[usize],
    rows: Vec<Line<'a>>,
    headers: &[usize],
) {
    let top = headers.first().map_or(labelled[0], |&header| labelled[0].min(header));
    let table = top.saturating_sub(1)..labelled[rows.len() - 1];
    for (at, line) in lines.iter_mut().enumerate() {
        if headers.contains(&at) || table.contains(&at) && line.is_ruled() {
            line.cells.clear();
        }
    }
    for (&at, row) in labelled.iter().zip(rows) {
        let Line { follows_empty_line, source, .. } = std::mem::take(&mut lines[at]);
        lines[at] = Line { follows_empty_line, source, ..row };
    }
    lines.retain(|line| !line.cells.is_empty());
}

/// The longest run of labels that count up, or down as a chessboard's do, and where it starts.
fn longest_count<'a>(lines: &[Line<'a>], written: &[usize]) -> (usize, Vec<Label<'a>>) {
    let labels: Vec<Option<Label>> = written.iter().map(|&at| label(lines[at].text)).collect();
    let count = |at: usize| labels[at].as_ref().map(|label| label.count);
    let mut longest = 0..0;
    for step in [-1, 1] {
        let mut start = 0;
        for at in 1..labels.len() {
            let next = count(at - 1).and_then(|last| last.checked_add_signed(step));
            if next.is_none() || next != count(at) {
                start = at;
            } else if matches!(count(start).min(count(at)), Some(0 | 1 | LETTER_A))
                && at + 1 - start >= longest.len()
            {
                longest = start..at + 1;
            }
        }
    }
    (longest.start, labels.into_iter().take(longest.end).skip(longest.start).flatten().collect())
}

/// Whether the line counts the columns of a labelled row, or has a name over each of them.
fn is_header(line: &Line, row: &Line, width: usize) -> bool {
    let has_corner = indent(line) > indent(row);
    let is_aligned = match line.delimiter {
        Some(delimiter) => line.text.matches(delimiter).count() >= width,
        None => line.text.len() == row.text.len() && line.text.starts_with("   "),
    };
    match columns_counted(line, width) {
        // `0 1` beside longer lines may be a short row.
        Some(last) => last > 1 || has_corner,
        None => has_corner && is_aligned && line.words == width && has_prose(line.text),
    }
}

fn indent(line: &Line) -> usize {
    line.text.bytes().take_while(|byte| b" \t,;|\"".contains(byte)).count()
}

fn label(text: &str) -> Option<Label<'_>> {
    let start = text.trim_start_matches(is_punctuation);
    let (name, after) = start.split_at(start.bytes().take_while(u8::is_ascii_alphabetic).count());
    let after = if name.len() > 2 { after.trim_start_matches([' ', '_']) } else { after };
    let (digits, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
    let count = count_of(if digits.is_empty() { name } else { digits })?;
    for mark in [":", ". ", ".\t", ") ", "] ", ",]"] {
        let Some(row) = after.strip_prefix(mark) else { continue };
        // Neither `1. 0. 1.` nor `[1] [0]` starts with a label.
        let is_first_cell = match mark {
            ":" => false,
            ". " | ".\t" => words(row).all(|word| is_whole_decimal(word, b'.')),
            _ => row.trim_start().starts_with(['[', '(']),
        };
        if !is_first_cell {
            return Some(Label { count, is_sure: true, row });
        }
    }
    if !after.starts_with(is_punctuation) {
        return None;
    }
    let after = after.trim_start_matches(['"', '\'', ' ']);
    let is_barred = after.starts_with(BARS);
    let is_fenced = is_barred && after.trim_end().ends_with(BARS);
    let row =
        after.strip_prefix([',', ';', '\t', '|', '│']).filter(|_| !is_fenced).unwrap_or(after);
    // A label stands apart if it is set off in a way that the lights are not.
    let is_apart = match words(row).nth(1) {
        Some(_) => is_barred && !row.contains(BARS),
        None => words(row).any(|word| word.len() > 1 && word.bytes().all(|byte| byte < b'A')),
    };
    Some(Label { count, is_sure: is_apart || !name.is_empty() && !digits.is_empty(), row })
}
