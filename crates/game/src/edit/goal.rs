//! The kinds of goal that a person chooses among.

use lights_out_core::internals::Rules;
use lights_out_core::{Board, Puzzle, Result};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Goal {
    /// Every light in this state.
    All(u8),
    /// Every light in one state, whichever that is.
    Same,
    Pattern(Vec<u8>),
}

impl Goal {
    pub fn of(board: &Board) -> Self {
        match board.custom_goal().or(board.puzzle().goal()) {
            None if board.puzzle().wants_all_same() => Self::Same,
            None => Self::All(0),
            Some(goal) if goal.iter().all(|&state| state == goal[0]) => Self::All(goal[0]),
            Some(goal) => Self::Pattern(goal.to_vec()),
        }
    }

    /// The board has a goal of its own only if its puzzle's is another.
    pub(super) fn set_on(self, board: &Board) -> Result<Board> {
        let (puzzle, same) = (board.puzzle(), self == Self::Same);
        let puzzle = match puzzle.wants_all_same() == same {
            true => puzzle.clone(),
            false => Puzzle::new(Rules { same, ..puzzle.rules().clone() })?,
        };
        let board = Board::new(puzzle, board.cells().to_vec())?;
        match self {
            _ if self == Self::of(&board) => Ok(board),
            Self::All(state) => board.clone().with_goal(vec![state; board.cells().len()]),
            Self::Pattern(goal) => board.with_goal(goal),
            Self::Same => Ok(board),
        }
    }
}
