//! Splits text into lines of symbols, and notes the punctuation that may matter later.

use super::spelling::{is_punctuation, is_whole_decimal, symbols, without_code};
use crate::error::refuse;
use crate::{Result, limits};

/// Room for the longest board, with a rule under each row.
pub const MOST_ROWS: usize = 4 * limits::GRID_SIDE;

#[derive(Debug, Default)]
pub struct Line {
    pub symbols: Vec<char>,
    /// Where a slash, semicolon, bar or closing bracket came between two symbols.
    pub marks: Breaks,
    /// Where any punctuation or space did.
    pub spaces: Breaks,
    pub blanks: Blanks,
}

/// The room around a line's symbols, to compare with other lines'.
#[derive(Debug, Default)]
pub struct Blanks {
    pub indent: usize,
    /// A digest of how wide each gap is.
    pub spacing: u64,
    /// A digest of where a spreadsheet's empty cells are, and 0 if there are none.
    pub empty_cells: u64,
    pub follows_empty_row: bool,
    pub has_brackets: bool,
}

/// Counts every break, but keeps no more places than a board can have rows.
#[derive(Debug, Default)]
pub struct Breaks {
    pub count: usize,
    pub places: Vec<usize>,
}

impl Breaks {
    fn add(&mut self, place: usize) {
        self.count += 1;
        if self.count <= MOST_ROWS {
            self.places.push(place);
        }
    }
}

pub fn scan(text: &str) -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    let mut follows_empty_row = false;
    for text in text.split(['\n', '\r', '\u{2028}']).filter(|text| !text.is_empty()) {
        let mut line = scan_line(without_code(text))?;
        if line.symbols.is_empty() {
            follows_empty_row |= text.contains([',', ';', '\t']) && !line.blanks.has_brackets;
        } else {
            line.blanks.follows_empty_row = std::mem::take(&mut follows_empty_row);
            lines.push(line);
            check_row_count(lines.len())?;
        }
    }
    Ok(lines)
}

pub fn check_row_count(rows: usize) -> Result<()> {
    if rows > MOST_ROWS {
        refuse!(TooLarge, "A grid can have at most {} rows.", limits::GRID_SIDE);
    }
    Ok(())
}

/// The width with the most votes, and the first of them in a tie.
pub fn usual_width(
    widths: impl Iterator<Item = usize>,
    votes: fn(usize) -> usize,
) -> Option<usize> {
    let mut tally: Vec<(usize, usize)> = Vec::new();
    for width in widths {
        match tally.iter_mut().find(|(known, _)| *known == width) {
            Some((_, total)) => *total += votes(width),
            None => tally.push((width, votes(width))),
        }
    }
    tally.into_iter().rev().max_by_key(|&(_, total)| total).map(|(width, _)| width)
}

fn scan_line(text: &str) -> Result<Line> {
    let words = || text.split(is_punctuation).filter(|word| !word.is_empty());
    let are_numbers =
        |is_number: fn(&str) -> bool| words().all(is_number) && words().nth(1).is_some();
    if are_numbers(|word| ["-1", "0", "1", "+1"].contains(&word))
        && words().any(|word| word == "-1")
    {
        refuse!(Ambiguous, "The board has a -1. Write 0 for dark and 1 for lit.");
    }
    let are_decimals = are_numbers(is_whole_decimal);
    let digest =
        |so_far: u64, value: usize| so_far.wrapping_mul(0x100_0000_01b3) ^ (value as u64 + 1);
    let mut line = Line::default();
    line.blanks.has_brackets = text.contains(['[', ']', '(', ')', '{', '}']);
    let mut rest = text;
    while let Some(start) = rest.find(|c| !is_punctuation(c)) {
        let (punctuation, tail) = rest.split_at(start);
        let (word, tail) = tail.split_at(tail.find(is_punctuation).unwrap_or(tail.len()));
        rest = tail;

        let place = line.symbols.len();
        let repeats = |mark: char| punctuation.matches(mark).count() > 1;
        let has_empty_cell = match place {
            0 => punctuation.contains([',', ';']) && !line.blanks.has_brackets,
            _ => start > 1 && [',', ';', '\t', '|'].into_iter().any(repeats),
        };
        if has_empty_cell {
            line.blanks.empty_cells = digest(line.blanks.empty_cells, place);
        }
        if place == 0 {
            line.blanks.indent = punctuation.trim_start_matches('\u{feff}').len();
        } else {
            line.blanks.spacing = digest(line.blanks.spacing, start);
            line.spaces.add(place);
            if punctuation.contains(['/', ';', '|', ']', ')', '}']) {
                line.marks.add(place);
            }
        }
        line.symbols.extend(symbols(word, are_decimals));
    }
    Ok(line)
}
