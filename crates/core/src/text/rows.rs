//! Turns lines into rows: one line may hold several, and one light may be drawn twice as wide.

use super::cells::{Line, check_row_count};
use super::options::ReadOptions;
use super::shape::net_size;
use super::spelling::{BLANK, has_prose, is_punctuation, words};
use crate::Result;
use crate::error::refuse;

/// The first kind that a line has ends its rows, so `1|0/0|1` has two.
const ROW_ENDS: [&[char]; 4] = [&['/'], &[']', ')', '}'], &[';'], &['|']];

pub fn split<'a>(mut lines: Vec<Line<'a>>, options: &ReadOptions) -> Result<Vec<Line<'a>>> {
    if lines.is_empty() {
        refuse!(NoBoard);
    }
    // Bars between the faces of a net do not end rows.
    if net_size(&lines.iter().map(Line::lights).collect::<Vec<_>>()).is_some() {
        lines.iter_mut().for_each(|line| line.cells.retain(|&cell| cell != BLANK));
        return Ok(lines);
    }
    // Empty rows of a spreadsheet make a table of a line of cells, but not of `010 111 010`.
    let is_alone = lines.len() == 1
        || lines.iter().filter(|line| line.words > 0).count() == 1
            && lines.iter().any(|line| line.lights() > line.words);
    let is_doubled = !is_alone && is_drawn_double(&lines)?;
    let mut rows = Vec::new();
    for mut line in lines {
        let parts = rows_in(&line, is_alone);
        check_row_count(rows.len() + parts.len())?;
        if parts.is_empty() {
            if is_doubled {
                line.cells = line.cells.into_iter().step_by(2).collect();
            }
            rows.push(line);
        } else if line.has_bars() && !is_alone && options.puzzle.is_none() {
            refuse!(BarsUnclear);
        } else {
            let first = rows.len();
            // A part is quoted by itself only where the whole board is on one line.
            let is_whole = !is_alone || has_prose(line.source.text);
            let source = if is_whole { line.source } else { Default::default() };
            rows.extend(
                parts.into_iter().map(|part| Line { source: source.clone(), ..Line::new(part) }),
            );
            rows[first].follows_empty_line = line.follows_empty_line;
        }
    }
    check_is_one_board(&rows, options)?;
    Ok(rows)
}

/// Empty if the line is one row.
pub fn rows_in<'a>(line: &Line<'a>, is_alone: bool) -> Vec<&'a str> {
    let has_groups = line.lights() > line.words;
    let is_column = is_alone && !line.cells.contains(&BLANK) && !line.text.trim().starts_with('|');
    // A large CSV file has a semicolon in every other byte, and must not take long.
    if !is_alone && line.text.as_bytes().chunks(2).all(|pair| matches!(pair, [_, b';'] | [_])) {
        return Vec::new();
    }
    for ends in ROW_ENDS {
        let parts = parts_of(line.text, ends);
        if parts.len() > 1 {
            let is_between_cells = parts.len() >= line.words && !has_groups;
            return if is_between_cells && !is_column { Vec::new() } else { parts };
        }
    }
    if !is_alone {
        return Vec::new();
    }
    // On a line by itself, each string or each group of lights is a row: `010 111 010`.
    let strings = parts_of(line.text, &['"', '\'']);
    if (2..line.words).contains(&strings.len()) {
        return strings;
    }
    words(line.text).filter(|_| has_groups && line.words > 1).collect()
}

fn parts_of<'a>(text: &'a str, ends: &[char]) -> Vec<&'a str> {
    if !ends.iter().any(|&end| text.contains(end)) {
        return Vec::new();
    }
    let mut parts: Vec<&str> =
        text.split(ends).filter(|part| !part.chars().all(is_punctuation)).collect();
    // The spaces of `11 / 11` belong to the slash, and are no dark lights.
    if parts.iter().skip(1).all(|part| part.starts_with(' ')) {
        for part in &mut parts {
            *part = part.strip_prefix(' ').unwrap_or(part);
            *part = part.strip_suffix(' ').unwrap_or(part);
        }
    }
    parts
}

/// As in `██░░██` or `## .. ##`, which make each light look square.
fn is_drawn_double(lines: &[Line]) -> Result<bool> {
    let all_pairs =
        |test: fn(&[char]) -> bool| lines.iter().all(|line| line.cells.chunks(2).all(test));
    let is_spaced = lines.iter().all(|line| line.words > 1 && line.cells.len() == 2 * line.words);
    if is_spaced && all_pairs(|pair| pair[0] == '0') && !all_pairs(|pair| pair == ['0', '0']) {
        refuse!(OneLightOrTwo);
    }
    let is_doubled =
        all_pairs(|pair| matches!(pair, [a, b] if a == b && !a.is_ascii_digit() && *a != BLANK));
    let has_blocks = lines[0].cells.iter().any(|cell| ('▀'..='▟').contains(cell));
    Ok(is_doubled && (is_spaced || has_blocks && lines[0].cells.len() > lines.len() + 1))
}

/// Equal blocks with empty lines between them may be several boards.
fn check_is_one_board(rows: &[Line], options: &ReadOptions) -> Result<()> {
    let heights: Vec<usize> =
        rows.chunk_by(|_, next| !next.follows_empty_line).map(<[Line]>::len).collect();
    let is_several =
        heights.len() > 1 && heights[0] > 1 && heights.iter().all(|&height| height == heights[0]);
    let size = (rows.len(), rows[0].cells.len());
    if is_several && size.0 != size.1 && !options.expects(size) {
        refuse!(SeveralBoards, count = heights.len());
    }
    Ok(())
}
