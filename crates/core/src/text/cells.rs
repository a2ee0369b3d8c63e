//! Splits each line into cells.

use std::iter::repeat_n;
use std::ops::Range;

use super::alphabet::Alphabet;
use super::spelling::{BLANK, is_punctuation, is_whole_decimal, spelled, words};
use super::wrappers::Unwrapped;
use crate::error::{excerpt, refuse};
use crate::{Result, limits};

/// Room for the longest board, with a rule under each row.
const MOST_ROWS: usize = 4 * limits::GRID_SIDE;
pub const BARS: [char; 4] = ['|', '│', '║', '┃'];
const RULE: &str = "-+=: ";

#[derive(Debug, Clone, Default)]
pub struct Line<'a> {
    pub text: &'a str,
    /// A symbol for each light, or [`BLANK`]. Any other word is here too, letter by letter.
    pub cells: Vec<char>,
    pub alphabet: Alphabet,
    pub words: usize,
    pub delimiter: Option<char>,
    pub follows_empty_line: bool,
    pub source: Source<'a>,
}

/// Where a line was written.
#[derive(Debug, Clone, Default)]
pub struct Source<'a> {
    pub text: &'a str,
    /// A row can be spread over several.
    pub numbers: Range<usize>,
}

pub fn scan(text: &Unwrapped) -> Result<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    let mut follows_empty_line = false;
    let (written, mut end): (Vec<&str>, _) = (text.written.lines().collect(), 0);
    let number_at = |place: usize| text.starts.partition_point(|&start| start < place);
    for text in text.plain.split_terminator('\n') {
        let start = end;
        end += text.len() + 1;
        let numbers = number_at(start)..number_at(end);
        let source = Source { text: written.get(numbers.start).unwrap_or(&text), numbers };
        let line = Line { follows_empty_line, source, ..Line::new(text) };
        let is_sign = |word| ["-1", "0", "1", "+1"].contains(&word);
        if line.words > 1 && text.contains("-1") && words(text).all(is_sign) {
            refuse!(MinusOne, line = line.excerpt());
        }
        follows_empty_line =
            line.cells.is_empty() && (follows_empty_line || text.trim().is_empty());
        if !line.cells.is_empty() {
            lines.push(line);
        }
        check_row_count(lines.len())?;
    }
    Ok(lines)
}

pub fn check_row_count(rows: usize) -> Result<()> {
    if rows > MOST_ROWS {
        refuse!(TooManyRows, most = limits::GRID_SIDE);
    }
    Ok(())
}

/// The width with the most votes, and the first of them in a tie.
pub fn usual_width(widths: &[usize], votes: fn(usize) -> usize) -> Option<usize> {
    let mut tally: Vec<(usize, usize)> = Vec::new();
    for &width in widths {
        match tally.iter_mut().find(|(known, _)| *known == width) {
            Some((_, total)) => *total += votes(width),
            None => tally.push((width, votes(width))),
        }
    }
    tally.into_iter().rev().max_by_key(|&(_, total)| total).map(|(width, _)| width)
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        let delimiter = BARS.into_iter().chain(['\t', ';', ',']).find(|&mark| text.contains(mark));
        let mut line = Self { text, delimiter, ..Self::default() };
        // The largest boards are written so, and must not take long.
        if !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'#')) {
            (line.cells, line.words) = (text.bytes().map(char::from).collect(), 1);
        } else {
            line.split();
        }
        line.alphabet = Alphabet::default().with(&line.cells);
        line
    }

    /// As it was written, for a message.
    pub fn excerpt(&self) -> String {
        excerpt(if self.source.text.is_empty() { self.text } else { self.source.text }.trim())
    }

    pub fn of_cells(cells: Vec<char>) -> Self {
        Self { alphabet: Alphabet::default().with(&cells), cells, ..Self::default() }
    }

    /// Whether it is drawn only with what a ruled line is. It may still be a row of dashes.
    pub fn is_ruled(&self) -> bool {
        self.words > 0 && self.cells.iter().all(|&cell| RULE.contains(cell))
    }

    /// One sign over and over, like `---` or `...`.
    pub fn is_stroke(&self) -> bool {
        let is_sign = matches!(self.alphabet.symbols(), [sign] if sign.is_ascii_punctuation());
        is_sign && self.words == 1 && self.lights() > 1
    }

    pub fn is_markdown_rule(&self) -> bool {
        self.is_ruled() && self.has_bars()
    }

    pub fn could_be_a_row(&self) -> bool {
        self.words > 0 && self.alphabet.could_be_a_board() && !self.is_ruled()
    }

    pub fn has_bars(&self) -> bool {
        self.delimiter.is_some_and(|delimiter| BARS.contains(&delimiter))
    }

    pub fn lights(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != BLANK).count()
    }

    fn split(&mut self) {
        let text = self.text;
        let is_fenced = text.trim_start().starts_with(BARS)
            && text.trim_end().ends_with(BARS)
            && !(text.starts_with(' ') && text.ends_with(' '));
        let is_rule = text.chars().all(|c| is_punctuation(c) || RULE.contains(c));
        let has_wide_cells = is_fenced && text.matches(BARS).nth(2).is_some() && !is_rule;
        let has_decimals = has_decimals(text);

        // Only a line of delimited cells can have empty ones at its ends.
        let mut is_table = !"[](){}".chars().any(|bracket| text.contains(bracket));
        let (mut leading, mut delimiters, mut word_start) = (0, 0, None);
        for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
            if !is_punctuation(c) {
                word_start.get_or_insert(at);
                continue;
            }
            let word = word_start.take().map(|start| &text[start..at]);
            if let Some(word) = word.filter(|word| !is_function(word, c)) {
                if self.words == 0 {
                    leading = delimiters;
                } else if delimiters > 1 {
                    self.cells.extend(repeat_n(BLANK, delimiters - 1));
                }
                match one_cell(word, has_decimals, has_wide_cells) {
                    Some(cell) => self.cells.push(cell),
                    None => {
                        let bits = word
                            .strip_prefix("0b")
                            .filter(|bits| bits.len() > 1 && !bits.contains('b'));
                        self.cells.extend(bits.unwrap_or(word).chars());
                        is_table = false;
                    }
                }
                is_table &= delimiters > 0 || self.words == 0;
                (delimiters, self.words) = (0, self.words + 1);
            }
            if matches!(c, ']' | ')' | '}') {
                delimiters = 0;
            } else if Some(c) == self.delimiter || BARS.contains(&c) {
                delimiters += 1;
            }
        }
        if is_table && leading + delimiters > 0 {
            let before = if self.words == 0 { 1 } else { leading };
            self.cells.splice(..0, repeat_n(BLANK, before.saturating_sub(is_fenced.into())));
            self.cells.extend(repeat_n(BLANK, delimiters.saturating_sub(is_fenced.into())));
        }
    }
}

/// The cell of a word that is just one, as `1`, `1.0`, `yes` and the `##` of `|##|  |` are.
fn one_cell(word: &str, has_decimals: bool, has_wide_cells: bool) -> Option<char> {
    let first = word.chars().next()?;
    let is_first_symbol = word.len() == first.len_utf8()
        || has_decimals && is_whole_decimal(word, b'.')
        || has_wide_cells && !first.is_ascii_digit() && word.chars().all(|c| c == first);
    if is_first_symbol { Some(first) } else { spelled(word) }
}

/// Alone, `1.` is a row of two lights, and `1.0` a row with a hole. The first word may be a label.
fn has_decimals(text: &str) -> bool {
    let is_number = |word: &str| {
        is_whole_decimal(word, b'.')
            || matches!(word.as_bytes(), [b'0'..=b'9'])
            || spelled(word).is_some()
    };
    (text.contains('.') || text.contains('+'))
        && !text.contains('/')
        && words(text).nth(1).is_some()
        && words(text).skip(1).all(is_number)
}

/// As in `vec![0, 1]`, and R's `c(0, 1)`.
fn is_function(word: &str, next: char) -> bool {
    matches!(next, '(' | '[')
        && (word == "c" || word.len() > 2 && word.starts_with(char::is_alphabetic))
}

pub fn alphabet_of(rows: &[Line]) -> Alphabet {
    rows.iter().fold(Alphabet::default(), |alphabet, row| alphabet.with(row.alphabet.symbols()))
}
