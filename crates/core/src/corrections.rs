//! The single lights that stand between a board and a solution.

use crate::Board;
use crate::algebra::{Needs, Repair};

/// Putting this light in this state makes the board solvable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Correction {
    /// Its number, from 0.
    pub light: usize,
    /// The state that it should have.
    pub state: u8,
}

/// Every change of one light that makes an impossible board solvable, and none if it is already.
pub fn corrections(board: &Board) -> Vec<Correction> {
    let (puzzle, cells) = (board.puzzle(), board.cells());
    let states = puzzle.states();
    let mut found = Vec::new();
    for Repair { light, steps } in puzzle.reduction().repairs(Needs::from_ref(&board.needed())) {
        let works = |state: &u8| steps >> ((states + state - cells[light]) % states) & 1 == 1;
        found.extend((0..states).filter(works).map(|state| Correction { light, state }));
    }
    found
}
