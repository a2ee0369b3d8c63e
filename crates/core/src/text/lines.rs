//! Splits text into lines of symbols, and notes the punctuation that may matter later.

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
    /// A spreadsheet's empty cell came before a symbol.
    pub has_empty_cell: bool,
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
    let lines =
        text.split(['\n', '\r', '\u{2028}']).map(|line| scan_line(without_assignment(line)));
    let lines: Vec<Line> =
        lines.filter(|line| !line.symbols.is_empty()).take(MOST_ROWS + 1).collect();
    check_row_count(lines.len())?;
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

/// Drops the start of `board = np.array([[…`.
fn without_assignment(line: &str) -> &str {
    let is_code = |start: &str| start.contains('=') || start.trim_end().ends_with('(');
    line.split_once(['[', '{']).filter(|(start, _)| is_code(start)).map_or(line, |(_, rest)| rest)
}

fn scan_line(text: &str) -> Line {
    let words = || text.split(is_punctuation).filter(|word| !word.is_empty());
    let are_decimals = words().all(is_whole_decimal) && words().nth(1).is_some();
    let mut line = Line::default();
    let mut rest = text;
    while let Some(start) = rest.find(|c| !is_punctuation(c)) {
        let (punctuation, tail) = rest.split_at(start);
        let (word, tail) = tail.split_at(tail.find(is_punctuation).unwrap_or(tail.len()));
        rest = tail;

        let place = line.symbols.len();
        let repeats = |mark: char| punctuation.matches(mark).count() > 1;
        if place == 0 {
            line.has_empty_cell = punctuation.contains([',', ';']);
        } else {
            line.has_empty_cell |= start > 1 && [',', ';', '\t', '|'].into_iter().any(repeats);
            line.spaces.add(place);
            if punctuation.contains(['/', ';', '|', ']', ')', '}']) {
                line.marks.add(place);
            }
        }
        let word = if are_decimals { &word[..1] } else { spelled_state(word).unwrap_or(word) };
        line.symbols.extend(word.chars().filter(|&c| !is_invisible(c)));
    }
    line
}

fn is_punctuation(c: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257f}').contains(&c);
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace() || is_box_drawing || ",;/|[](){}\"'`“”‘’\u{feff}\u{200b}".contains(c))
}

/// Variation selectors, which ride on emoji.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// `1.` or `1.0`, as NumPy and spreadsheets write them.
fn is_whole_decimal(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9', b'.', zeros @ ..] if zeros.iter().all(|&z| z == b'0'))
}

fn spelled_state(word: &str) -> Option<&'static str> {
    let spellings = [("true", "1"), ("false", "0"), ("on", "1"), ("off", "0")];
    spellings.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, state)| state)
}
