//! How a press works on a grid.

use crate::error::{excerpt, refuse};
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub torus: bool,
    pub moves: Moves,
}

/// Which lights a press reaches on a grid, beside its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Moves {
    /// Those above, below, left and right.
    Cross,
    /// Its four diagonal neighbours.
    Diagonal,
    /// Those a knight's move away.
    Knight,
    /// The eight around it.
    King,
    /// Its whole row and column.
    Rook,
}

impl Moves {
    /// Each of them.
    pub const ALL: &[Self] = &[Self::Cross, Self::Diagonal, Self::Knight, Self::King, Self::Rook];

    /// As in a puzzle's name, such as `knight`. It parses back.
    pub fn name(self) -> &'static str {
        ["cross", "diagonal", "knight", "king", "rook"][self as usize]
    }

    /// A rook's moves depend on the grid, and are not listed.
    fn offsets(self) -> &'static [(isize, isize)] {
        match self {
            Self::Cross => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Diagonal => &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
            Self::Knight => {
                &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
            }
            Self::King => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
            Self::Rook => &[],
        }
    }
}

impl std::str::FromStr for Moves {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match Self::ALL.iter().find(|moves| moves.name() == name) {
            Some(&moves) => Ok(moves),
            None => refuse!(UnknownMove, name = excerpt(name)),
        }
    }
}

#[doc(hidden)]
impl Grid {
    pub fn plain(rows: usize, columns: usize) -> Self {
        Self { rows, columns, torus: false, moves: Moves::Cross }
    }

    pub fn reach(&self, button: usize) -> Vec<usize> {
        let (row, column) = (button / self.columns, button % self.columns);
        if self.moves == Moves::Rook {
            let across = (0..self.columns).map(|column| row * self.columns + column);
            let down = (0..self.rows).map(|row| row * self.columns + column);
            return across.chain(down.filter(|&light| light != button)).collect();
        }
        let offsets = self.moves.offsets();
        let mut lights = Vec::with_capacity(offsets.len() + 1);
        lights.push(button);
        for &(down, right) in offsets {
            let place = self.step(row, down, self.rows).zip(self.step(column, right, self.columns));
            // On a small torus two moves can land on one light, which still advances once.
            let light = place.map(|(row, column)| row * self.columns + column);
            lights.extend(light.filter(|light| !lights.contains(light)));
        }
        lights
    }

    pub fn step(&self, from: usize, offset: isize, side: usize) -> Option<usize> {
        if self.torus {
            Some((from as isize + offset).rem_euclid(side as isize) as usize)
        } else {
            from.checked_add_signed(offset).filter(|&to| to < side)
        }
    }
}
