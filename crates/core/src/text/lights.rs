//! The way from a text of lights alone to a board.

use super::blanks;
use super::captions;
use super::cells;
use super::headings;
use super::holes;
use super::labels;
use super::options::ReadOptions;
use super::rows;
use super::shape;
use super::symbols;
use super::wrappers;
use crate::error::refuse;
use crate::{Board, Result};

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
    captions::remove(&mut lines, options)?;
    let taken = lines.iter().flat_map(|line| line.source.numbers.clone()).collect();
    let mut rows = rows::split(lines, options)?;
    let (puzzle, order) = match holes::remove(&mut rows, options)? {
        Some(puzzle) => (puzzle, shape::Order::Same),
        None => {
            blanks::settle(&mut rows, &text.plain, options)?;
            shape::fit(&rows, options)?
        }
    };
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
