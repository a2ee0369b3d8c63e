//! The way from a text of lights alone to a board.

use super::blanks;
use super::captions;
use super::cells::{self, Line};
use super::headings;
use super::holes;
use super::indents;
use super::labels;
use super::options::ReadOptions;
use super::rows;
use super::shape;
use super::strays::Stray;
use super::symbols;
use super::wrappers;
use crate::error::{Why, refuse};
use crate::{Board, Error, Puzzle, Result};

/// What the reader made of a text, for a person to check.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Taken {
    /// Which of its `lines_of` hold the lights. None do if the text brings its own rules.
    pub lines: Vec<usize>,
    /// The board's only symbol, if that is no digit, so that nothing says whether it is lit.
    pub lone_symbol: Option<char>,
}

pub fn read_lights(text: &str, options: &ReadOptions) -> Result<(Board, Taken)> {
    let text = wrappers::remove(text)?;
    let mut lines = cells::scan(&text)?;
    if !options.is_just_states(&lines) {
        labels::remove(&mut lines, options)?;
        headings::remove(&mut lines, options)?;
    }
    let strays = captions::remove(&mut lines, options)?;
    let Layout { rows, taken, puzzle, order } =
        lay_out_with_strays(lines, &strays, &text.plain, options)?;
    let states = symbols::states(&rows, options.lit, puzzle.states())?;
    let highest = states.iter().max().copied().unwrap_or(0);
    if highest >= puzzle.states() && options.puzzle.is_none() {
        let least = highest + 1;
        refuse!(StatesUnknown, highest, least);
    }
    let alphabet = cells::alphabet_of(&rows).in_one_case();
    let is_lone = alphabet.symbols().len() == 1 && !alphabet.are_digits();
    let lone_symbol = rows[0].cells.first().copied().filter(|_| is_lone);
    Ok((Board::new(puzzle, order.arrange(states))?, Taken { lines: taken, lone_symbol }))
}

/// The rows of lights, the lines that they came from, and the puzzle that they make.
struct Layout<'a> {
    rows: Vec<Line<'a>>,
    taken: Vec<usize>,
    puzzle: Puzzle,
    order: shape::Order,
}

fn lay_out<'a>(lines: Vec<Line<'a>>, text: &str, options: &ReadOptions) -> Result<Layout<'a>> {
    let taken = lines.iter().flat_map(|line| line.source.numbers.clone()).collect();
    let mut rows = rows::split(lines, options)?;
    let (puzzle, order) = match holes::remove(&mut rows, options)? {
        Some(puzzle) => (puzzle, shape::Order::Same),
        None => {
            blanks::settle(&mut rows, text, options)?;
            let fitted = shape::fit(&rows, options);
            indents::check(&rows, fitted.as_ref().ok().map(|(puzzle, _)| puzzle), options)?;
            fitted?
        }
    };
    Ok(Layout { rows, taken, puzzle, order })
}

/// If there is a board both with the strays and without them, only `puzzle` can choose.
fn lay_out_with_strays<'a>(
    lines: Vec<Line<'a>>,
    strays: &[Stray],
    text: &str,
    options: &ReadOptions,
) -> Result<Layout<'a>> {
    if strays.is_empty() {
        return lay_out(lines, text, options);
    }
    let without = || {
        let kept = (0..lines.len()).filter(|&at| strays.iter().all(|stray| stray.at != at));
        lay_out(kept.map(|at| lines[at].clone()).collect(), text, options).ok()
    };
    let with = lay_out(lines.clone(), text, options);
    if options.puzzle.is_some() {
        return with.or_else(|error| without().ok_or(error));
    }
    let with = with?;
    if let Some(stray) = strays.iter().find(|stray| !stray.belongs_to(&with.puzzle))
        && let Some(without) = without().filter(|without| without.puzzle != with.puzzle)
    {
        let error = Why::LineOrRow.with(&[&lines[stray.at].excerpt()]);
        let puzzles = vec![without.puzzle.name().into(), with.puzzle.name().into()];
        return Err(Error { puzzles, ..error });
    }
    Ok(with)
}
