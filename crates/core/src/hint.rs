//! Where hints come from.

use crate::search::{self, Solution, Unlimited};
use crate::{Board, Outcome, solve};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    /// `remaining` counts this press, and falls by exactly one when the hint is taken.
    Press {
        button: usize,
        remaining: usize,
        shortest: bool,
    },
    Solved,
    Impossible {
        witness: Vec<u8>,
    },
}

/// One press towards the goal, on a shortest path wherever that is cheap to prove.
///
/// The choice depends on the puzzle alone. If it depended on the board, or on a budget, one hint
/// could follow a short solution and the next a long one, and hints might go round in circles.
pub fn hint(board: &Board) -> Hint {
    let puzzle = board.puzzle();
    let outcome = if search::is_cheap(puzzle) {
        solve(board, &mut Unlimited)
    } else {
        match puzzle.reduction().solve(&board.needed()) {
            Ok(presses) => Outcome::Solvable(Solution::unproved(presses)),
            Err(witness) => Outcome::Impossible { witness },
        }
    };
    match outcome {
        Outcome::Impossible { witness } => Hint::Impossible { witness },
        Outcome::Solvable(solution) => match solution.presses.iter().position(|&times| times > 0) {
            Some(button) => {
                Hint::Press { button, remaining: solution.length, shortest: solution.is_shortest() }
            }
            None => Hint::Solved,
        },
    }
}
