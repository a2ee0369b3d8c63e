//! Lit only is set aside during an edit, and comes back if the new board can have it.

use lights_out_core::internals::Rules;
use lights_out_core::{Board, Puzzle, Result};

use crate::Goal;

pub fn set_aside(board: &Board) -> Result<Board> {
    with_rule(board, false)
}

pub fn restored(board: Board) -> Board {
    match Goal::of(&board) {
        Goal::All(0) => with_rule(&board, true).unwrap_or(board),
        _ => board,
    }
}

fn with_rule(board: &Board, lit_only: bool) -> Result<Board> {
    let puzzle = Puzzle::new(Rules { lit_only, ..board.puzzle().rules().clone() })?;
    Board::new(puzzle, board.cells().to_vec())
}
