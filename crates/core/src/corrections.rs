//! The single lights that stand between a board and a solution.

use crate::{Board, modular};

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
    let (puzzle, cells, needed) = (board.puzzle(), board.cells(), board.needed());
    let states = puzzle.states();
    let changes = (0..cells.len())
        .flat_map(|light| (0..states).map(move |state| Correction { light, state }))
        .filter(|change| change.state != cells[change.light]);
    let works = |&Correction { light, state }: &Correction| {
        let mut changed = cells.to_vec();
        changed[light] = state;
        board.with_cells(changed).is_solvable()
    };
    if puzzle.is_lit_only() {
        return if board.is_solvable() { Vec::new() } else { changes.filter(works).collect() };
    }
    let Err(first) = board.some_solution() else { return Vec::new() };
    // A change must make up the whole of each witness's count.
    let satisfies = |witness: Vec<u8>| {
        let count = modular::dot(&witness, &needed, states);
        move |&Correction { light, state }: &Correction| {
            witness[light] * (states + state - cells[light]) % states == count
        }
    };
    let mut left: Vec<Correction> = changes.filter(satisfies(first.0.into())).collect();
    let mut witnesses = puzzle.reduction().witnesses();
    // On a huge grid, trying the last few is quicker than making every witness.
    while left.len() > puzzle.reduction().orders().len() {
        let Some(witness) = witnesses.next() else { return left };
        left.retain(satisfies(witness));
    }
    left.retain(works);
    left
}
