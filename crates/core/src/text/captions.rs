//! Tells titles, footers and ruled lines from rows. A line goes only if it is mostly made of
//! symbols that the board does not use, so a short or mistyped row stays and is reported.

use super::alphabet::{Alphabet, is_dark};
use super::cells::{Line, usual_width};
use super::options::ReadOptions;
use super::rows::rows_in;
use super::spelling::{BLANK, has_prose, is_punctuation, spelled, words};
use super::strays::{self, Stray};
use crate::Result;
use crate::error::refuse;
use crate::puzzle::Shape;

/// A shorter run of the board's symbols is just the number in a title.
const SHORTEST_HIDDEN_ROW: usize = 3;

/// Gives the lines that it has left, but is not sure of.
pub fn remove(lines: &mut Vec<Line>, options: &ReadOptions) -> Result<Vec<Stray>> {
    let Some(board) = Body::of(lines, options) else {
        return keep_named_board(lines).map(|()| Vec::new());
    };
    remove_markdown_rule(lines, &board, options)?;
    lines.retain(|line| !board.is_rule(line));
    remove_rules_among_captions(lines, &board);
    remove_rules_round_a_square(lines, &board, options);

    // Empty rows of a spreadsheet may lie between a caption and the board.
    let is_row = |line: &Line| line.words > 0 && !board.is_caption(line);
    let first = lines.iter().position(is_row).unwrap_or(0);
    let last = lines.iter().rposition(is_row).unwrap_or(0);
    let start = lines[..first].iter().rposition(|line| line.words > 0).map_or(0, |at| at + 1);
    let end = (last + 1..lines.len()).find(|&at| lines[at].words > 0).unwrap_or(lines.len());

    let height = end - start;
    for at in (0..start).chain(end..lines.len()) {
        if board.has_row_in(&lines[at], height, options) && !options.demands((height, board.width))
        {
            let line = lines[at].excerpt();
            refuse!(TextAmongLights, line);
        }
    }
    let meets_caption = [start, end].map(|at| {
        (1..lines.len()).contains(&at)
            && lines[at - 1].source.numbers.end == lines[at].source.numbers.start
    });
    lines.truncate(end);
    lines.drain(..start);
    Ok(strays::find(lines, meets_caption))
}

/// As over a signature. One that is as wide as a row goes only if the board is square without it.
fn remove_rules_among_captions(lines: &mut Vec<Line>, board: &Body) {
    let is_text = |at: usize| lines.get(at).is_none_or(|line| board.is_caption(line));
    let is_cut_off = |&at: &usize| {
        lines[at].is_ruled()
            && lines[at].is_stroke()
            && is_text(at.wrapping_sub(1))
            && is_text(at + 1)
    };
    let rules: Vec<usize> = (0..lines.len()).filter(is_cut_off).collect();
    if rules.is_empty() {
        return;
    }
    let height = (0..lines.len()).filter(|at| !is_text(*at) && !is_cut_off(at)).count();
    for at in rules.into_iter().rev() {
        if height == board.width || height > 0 && lines[at].cells.len() != board.width {
            lines.remove(at);
        }
    }
}

/// `---` is a row of three dark lights, unless it stands apart from a board that is square without it.
fn remove_rules_round_a_square(lines: &mut Vec<Line>, board: &Body, options: &ReadOptions) {
    let is_row =
        |at: &usize| lines[*at].cells.len() == board.width && !board.is_caption(&lines[*at]);
    let rows: Vec<usize> = (0..lines.len()).filter(is_row).collect();
    let ([first, second, ..], [.., before_last, last]) = (&rows[..], &rows[..]) else { return };
    let is_rule = |at: usize, is_apart: bool| {
        let is_packed = lines[at].words == 1;
        lines[at].is_ruled() && is_packed && board.width > 2 && (is_apart || board.words > 1)
    };
    let is_underline =
        first.checked_sub(1).is_some_and(|at| lines[at].text.trim().len() == board.width);
    let is_gap =
        |at: usize, other: usize| lines[at].follows_empty_line && !lines[other].follows_empty_line;
    let ends =
        [(*last, is_gap(*last, *before_last)), (*first, is_underline || is_gap(*second, *last))];
    let rules: Vec<usize> = ends
        .into_iter()
        .filter(|&(at, is_apart)| is_rule(at, is_apart))
        .map(|(at, _)| at)
        .collect();
    if rows.len() == board.width + rules.len() && !options.demands((rows.len(), board.width)) {
        for at in rules {
            lines.remove(at);
        }
    }
}

/// Markdown rules off its header, even with one dash to a column, and even if the header is empty.
fn remove_markdown_rule(lines: &mut Vec<Line>, board: &Body, options: &ReadOptions) -> Result<()> {
    let Some(at) = lines.iter().position(Line::has_bars) else { return Ok(()) };
    let (header, below) = (&lines[at], lines.len() - at - 1);
    if header.is_ruled() || !lines.get(at + 1).is_some_and(Line::is_markdown_rule) {
        return Ok(());
    }
    if header.words == 0 && (below > board.width || board.alphabet.has_dark()) {
        lines.drain(at..at + 2);
    } else if header.words == 0 || board.is_caption(header) {
        lines.remove(at + 1);
    } else if !board.is_rule(&lines[at + 1])
        && board.alphabet.symbols().len() == 1
        && below == board.width
        && options.puzzle.is_none()
    {
        refuse!(RuleOrLights);
    }
    Ok(())
}

/// With no line of just lights, the board can still be one like `Board: 010/111/010`.
fn keep_named_board(lines: &mut Vec<Line>) -> Result<()> {
    let values = lines.iter().filter_map(|line| Some((line, line.text.split_once([':', '='])?)));
    let values = values.filter(|(_, (name, _))| !name.contains(['[', '/']));
    let mut boards: Vec<Line> = values
        .map(|(line, (_, value))| Line { source: line.source.clone(), ..Line::new(value.trim()) })
        .collect();
    boards.retain(|line| line.alphabet.could_be_a_board() && !rows_in(line, false).is_empty());
    if boards.len() == 1 {
        *lines = boards;
    } else if lines.iter().all(|line| has_prose(line.text)) {
        refuse!(NoLineOfLights);
    }
    Ok(())
}

/// The lines most like a board: those of the width that holds the most lights.
struct Body {
    alphabet: Alphabet,
    width: usize,
    words: usize,
    delimiter: Option<char>,
}

impl Body {
    fn of(lines: &[Line], options: &ReadOptions) -> Option<Self> {
        // A filler in the holes is one symbol more than a row usually has.
        let has_holes = matches!(options.known().map(|known| known.shape()), Some(Shape::Floor(_)));
        let is_drawn = |line: &Line| line.words > 0 && !line.is_ruled() && !has_prose(line.text);
        let mut rows: Vec<&Line> = lines
            .iter()
            .filter(|line| line.could_be_a_row() || has_holes && is_drawn(line))
            .collect();
        if rows.is_empty() && !lines.iter().any(is_drawn) {
            rows.extend(lines.iter().filter(|line| line.is_ruled()));
        }
        let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
        let width = usual_width(&widths, |width| width)?;
        rows.retain(|row| row.cells.len() == width);
        let mut alphabet = Alphabet::default();
        for row in &rows {
            alphabet = alphabet.with(row.alphabet.symbols());
        }
        let Line { words, delimiter, .. } = *rows[0];
        let is_underline = rows.len() == 1 && words == 1 && rows[0].is_ruled();
        (!is_underline).then_some(Self { alphabet, width, words, delimiter })
    }

    fn could_hold(&self, line: &Line) -> bool {
        self.alphabet.with(line.alphabet.symbols()).could_be_a_board()
    }

    /// A rule about as long as a row, in a symbol that the board could have, may be a row.
    fn is_rule(&self, line: &Line) -> bool {
        let length = line.cells.len();
        let is_foreign = length > 2 && !self.alphabet.contains(line.cells[0]);
        let is_long = length >= 2 * self.width - 1 || length > self.width && line.words > 1;
        let is_unlike_a_row = length.abs_diff(self.width) > 1 && (is_foreign || is_long);
        line.is_ruled() && (is_unlike_a_row || !self.could_hold(line))
    }

    fn is_caption(&self, line: &Line) -> bool {
        let is_foreign = |&&cell: &&char| cell != BLANK && !self.alphabet.contains(cell);
        let has_letters = line.alphabet.symbols().iter().any(|cell| cell.is_alphabetic());
        let could_be_a_title =
            has_letters || line.cells.len() != self.width || line.alphabet.are_digits();
        (!self.could_hold(line) || has_letters && 2 * line.cells.len() < self.width)
            && could_be_a_title
            && 2 * line.cells.iter().filter(is_foreign).count() >= line.lights()
    }

    /// Whether the cell could be one of the board's. The rows may not show both of its symbols.
    fn is_light(&self, cell: char, options: &ReadOptions) -> bool {
        let is_usual =
            is_dark(cell) || "#*1xXO".contains(cell) || !cell.is_ascii() && !cell.is_alphabetic();
        self.alphabet.contains(cell)
            || self.alphabet.are_digits() && options.is_state(cell)
            || self.alphabet.symbols().len() == 1 && is_usual
    }

    fn has_row_in(&self, caption: &Line, height: usize, options: &ReadOptions) -> bool {
        let is_light = |cell: char| self.is_light(cell, options);
        let shortest = match (height, self.width) {
            (1, 2) => 2,
            _ => SHORTEST_HIDDEN_ROW.max(self.width - 1),
        };
        let has_run = caption.cells.split(|&cell| !is_light(cell)).any(|run| run.len() >= shortest);
        let named = Line::new(caption.text.rsplit_once(':').map_or("", |(_, value)| value));
        let has_named_row = named.cells.len() == self.width
            && self.could_hold(&named)
            && !named.alphabet.are_digits();
        // A spreadsheet's error, or a note, may stand in for some of a row's cells.
        let fields: Vec<&str> = match self.delimiter {
            Some(delimiter) => caption.text.split(delimiter).map(str::trim).collect(),
            None => words(caption.text).collect(),
        };
        let is_cell = |field: &&str| {
            let field = field.trim_matches(is_punctuation);
            spelled(field).is_some() || field.chars().count() == 1 && field.chars().all(is_light)
        };
        let is_sentence = self.delimiter.is_none() && has_prose(caption.text);
        has_run
            || has_named_row
            || (3..=fields.len()).contains(&self.words)
                && if is_sentence { is_cell(&fields[0]) } else { fields.iter().any(is_cell) }
    }
}
