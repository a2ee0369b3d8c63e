//! Sets aside a line that gives a board's size, or counts its columns.

use super::alphabet::Alphabet;
use super::cells::Line;
use super::options::ReadOptions;
use super::rows::rows_in;
use super::spelling::{BLANK, words};
use crate::Result;
use crate::error::{Why, refuse};

type Size = (usize, usize);

/// Letters count from here, so that no number runs on into them.
pub const LETTER_A: usize = 100_000;

pub fn remove(lines: &mut Vec<Line>, options: &ReadOptions) -> Result<()> {
    // There may be a contest's number of boards, then a size, then a header.
    for _ in 0..3 {
        let starts_board = |line: &Line| line.could_be_a_row() || size_given(line).is_some();
        let Some(first) = lines.iter().position(starts_board) else { break };
        let has_rule = lines.get(first + 1).is_some_and(Line::is_markdown_rule);
        let end = first + 1 + usize::from(has_rule);
        let Some(below) = Below::of(&lines[end..]) else { break };
        let line = &lines[first];
        let is_ruled_off = has_rule && !lines[end..].iter().any(Line::is_ruled);
        if !(is_header(line, is_ruled_off, &below, options)?
            || is_size_line(line, has_rule, &below, options)?
            || lines[lines.len() - 1].cells.len() > 1 && counts_one_board(line, &lines[end]))
        {
            break;
        }
        lines.drain(first..end);
    }
    Ok(())
}

/// The board that is left if a line is a heading.
struct Below {
    size: Size,
    alphabet: Alphabet,
    /// The width of its first row without blanks.
    lights: usize,
}

impl Below {
    fn of(lines: &[Line]) -> Option<Self> {
        let first = lines.iter().find(|line| line.could_be_a_row())?;
        let (mut height, width, mut alphabet) = (0, first.cells.len(), Alphabet::default());
        for row in
            lines.iter().filter(|row| row.cells.len() == width && row.alphabet.could_be_a_board())
        {
            height += 1;
            alphabet = alphabet.with(row.alphabet.symbols());
        }
        let parts = if height == 1 { rows_in(first, false).len().max(1) } else { 1 };
        Some(Self { size: (height * parts, width / parts), alphabet, lights: first.lights() })
    }

    /// Whether a line of numbers up to `largest` is surely not one more row.
    fn excludes(&self, line: &Line, largest: usize, options: &ReadOptions) -> Result<bool> {
        let (rows, columns) = self.size;
        Ok(!self.alphabet.are_digits()
            || line.cells.len() != columns
            || numbers_are_labels(
                largest,
                (rows + 1, columns),
                self.size,
                Why::FirstRowUnclear,
                options,
            )?)
    }
}

fn is_header(
    line: &Line,
    is_ruled_off: bool,
    below: &Below,
    options: &ReadOptions,
) -> Result<bool> {
    match columns_counted(line, below.size.1).or(columns_counted(line, below.lights)) {
        Some(LETTER_A..) => Ok(!below.alphabet.has_first_letters()),
        // `0 1` above rows of three is a short row.
        Some(1) if line.cells.len() != below.size.1 => Ok(false),
        Some(1) if options.demands(below.size) => Ok(true),
        Some(1) if is_ruled_off && below.alphabet.are_digits() && options.puzzle.is_none() => {
            Err(Why::FirstRowUnclear.error())
        }
        Some(last) => below.excludes(line, last, options),
        None => Ok(false),
    }
}

fn is_size_line(line: &Line, has_rule: bool, below: &Below, options: &ReadOptions) -> Result<bool> {
    let (rows, columns) = below.size;
    let is_as_wide = line.cells.len() == columns;
    let is_no_row = !is_as_wide || line.cells.contains(&'x');
    match size_given(line) {
        Some((side, None)) if !is_as_wide && side > 1 => {
            // Two rows under their length may be a start and a goal.
            let is_width = side == columns
                && !rows.is_multiple_of(columns)
                && rows > 2
                && !below.alphabet.are_digits();
            let could_be_a_row = line.cells.iter().all(|&cell| options.is_state(cell));
            // What looks like a rule under it may be a dark first row.
            let is_checked =
                [rows, rows + usize::from(has_rule), rows * columns].contains(&side) || is_width;
            if is_checked || could_be_a_row || options.puzzle.is_some() {
                return Ok(side == rows || !could_be_a_row && options.demands(below.size));
            }
            let line = line.excerpt();
            refuse!(LineIsNoSize, line, rows, columns)
        }
        Some((a, Some(b))) if below.size == (a, b) || below.size == (b, a) => {
            below.excludes(line, a.max(b), options)
        }
        Some((a, Some(b))) if is_no_row && !is_bits(line) && a.max(b) >= options.states() => {
            let line = line.excerpt();
            refuse!(WrongSizeLine, line, rows, columns)
        }
        _ => Ok(false),
    }
}

fn counts_one_board(line: &Line, next: &Line) -> bool {
    line.cells == ['1'] && size_given(next).is_some() && !is_bits(next)
}

fn is_bits(line: &Line) -> bool {
    line.cells.iter().all(|&cell| cell <= '1')
}

/// The numbers of `5`, `5 6` or `5x6`.
fn size_given(line: &Line) -> Option<(usize, Option<usize>)> {
    let parts =
        words(line.text).filter(|&word| word != "x").flat_map(|word| word.split(['x', '×']));
    let mut numbers =
        parts.map(|part| count_of(part).filter(|count| (1..LETTER_A).contains(count)));
    let (first, second) = (numbers.next()??, numbers.next());
    let is_whole = numbers.next().is_none() && second != Some(None) && line.cells[0] != BLANK;
    is_whole.then_some((first, second.flatten()))
}

/// The last count, if the line ends by counting so many columns. It may start with a corner.
pub fn columns_counted(line: &Line, columns: usize) -> Option<usize> {
    let corner = line.words.checked_sub(columns).filter(|&corner| corner < 2 && columns > 1)?;
    let mut counts = words(line.text).skip(corner).map(count_of);
    let first = counts.next()?.filter(|first| [0, 1, LETTER_A].contains(first))?;
    counts.try_fold(first, |last, count| count.filter(|&count| count == last + 1))
}

pub fn count_of(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(LETTER_A + usize::from(letter.to_ascii_lowercase() - b'a'))
        }
        [b'0', _, ..] | [_, _, _, _, _, ..] => None,
        _ => word.parse().ok(),
    }
}

/// Bare numbers that count up may also be states. The sizes are the board's with them and without.
pub fn numbers_are_labels(
    largest: usize,
    with: Size,
    without: Size,
    unclear: Why,
    options: &ReadOptions,
) -> Result<bool> {
    let could_be_states = largest < options.states();
    if largest < 2 || could_be_states && options.expects(with) {
        return Ok(false);
    }
    if could_be_states && !options.demands(without) {
        return Err(unclear.error());
    }
    // Three rows that start 0, 1 and 2, with no header, say nothing either way.
    if unclear == Why::FirstColumnUnclear
        && (largest, with) == (2, (3, 4))
        && !options.expects(without)
    {
        return Err(unclear.error());
    }
    // A square with a single 2 is more likely to have three states.
    Ok(largest > 2 || with.0 != with.1 || options.expects(without))
}
