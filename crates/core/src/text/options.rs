//! What a caller knows about a text before it is read.

use super::alphabet::Alphabet;
use super::cells::Line;
use crate::puzzle::grid::Grid;
use crate::puzzle::{Rules, Shape};
use crate::{Puzzle, Result};

/// What a caller knows about a text before it is [`read`](crate::read).
#[derive(Debug, Clone, Default)]
pub struct ReadOptions {
    /// The text must be a board of this puzzle.
    pub puzzle: Option<Puzzle>,
    /// Without `puzzle`: this one if the text fits it, or else its rules at the text's size.
    pub like: Option<Puzzle>,
    /// The symbol for a lit light.
    pub lit: Option<char>,
}

impl ReadOptions {
    pub(super) fn known(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().or(self.like.as_ref())
    }

    pub(super) fn states(&self) -> usize {
        self.known().map_or(2, |known| known.states().into())
    }

    pub(super) fn is_state(&self, cell: char) -> bool {
        cell.to_digit(10).is_some_and(|state| (state as usize) < self.states())
    }

    pub(super) fn could_be_lights(&self, alphabet: &Alphabet) -> bool {
        let is_too_high = |&cell: &char| cell.is_ascii_digit() && !self.is_state(cell);
        let has_high_digit = alphabet.are_digits() && alphabet.symbols().iter().any(is_too_high);
        alphabet.could_be_a_board() && !has_high_digit
    }

    /// A grid with the known puzzle's moves and wrapping.
    pub(super) fn grid(&self, rows: usize, columns: usize) -> Grid {
        let frame = self.known().and_then(|known| known.shape().frame());
        Grid { rows, columns, ..frame.unwrap_or(Grid::plain(rows, columns)) }
    }

    /// The shape with the known puzzle's states and `-same`.
    pub(super) fn puzzle_on(&self, shape: Shape) -> Result<Puzzle> {
        let (states, same) =
            self.known().map_or((2, false), |known| (known.states(), known.wants_all_same()));
        Puzzle::new(Rules { states, same, ..Rules::of(shape) })
    }

    /// What is already a board of the known puzzle has no labels, however it may count.
    pub(super) fn is_just_states(&self, lines: &[Line]) -> bool {
        let widths: Vec<usize> = lines.iter().map(|line| line.cells.len()).collect();
        self.known().is_some_and(|known| known.shape().line_lengths() == widths)
            && lines.iter().flat_map(|line| &line.cells).all(|&cell| self.is_state(cell))
    }

    /// Whether `puzzle` or `like` has room for just so many rows and columns.
    pub(super) fn expects(&self, (rows, columns): (usize, usize)) -> bool {
        self.known().is_some_and(|known| match known.shape().frame() {
            Some(frame) => (frame.rows, frame.columns) == (rows, columns),
            None => known.lights() == rows * columns,
        })
    }

    /// Only `puzzle` settles a doubt, for the text may be meant to change the size of `like`.
    pub(super) fn demands(&self, size: (usize, usize)) -> bool {
        self.puzzle.is_some() && self.expects(size)
    }
}
