//! `solve`: find some solution, then search for the shortest.

use crate::Board;
use crate::algebra::{General, Reduction};
use crate::search::{self, Budget, Solution};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Solvable(Solution),
    /// No press changes witness·cells (mod k), yet that differs from witness·goal.
    Impossible {
        witness: Vec<u8>,
    },
}

/// The shortest solution, or the best found within the budget, or a proof that there is none.
pub fn solve(board: &Board, budget: &mut dyn Budget) -> Outcome {
    let (puzzle, needed) = (board.puzzle(), board.needed());
    let found = match puzzle.single_word() {
        Some(single_word) => single_word.shortest(&needed).map(Solution::proved),
        None => {
            let start = puzzle.reduction().solve(&needed);
            start.map(|presses| search::shortest(puzzle, &needed, presses, budget))
        }
    };
    outcome(found)
}

/// The general solver and a walk over every solution, with no fast path, bound or budget.
/// It is the reference that [`solve`] is tested against.
pub fn solve_plainly(board: &Board) -> Outcome {
    let (puzzle, needed) = (board.puzzle(), board.needed());
    let general = General::new(puzzle);
    outcome(general.solve(&needed).map(|start| search::plainly(&general, puzzle.states(), start)))
}

fn outcome(found: Result<Solution, Vec<u8>>) -> Outcome {
    found.map_or_else(|witness| Outcome::Impossible { witness }, Outcome::Solvable)
}
