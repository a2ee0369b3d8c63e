//! Where hints come from.

use crate::algebra::Needs;
use crate::search::{self, Unlimited};
use crate::{Board, Outcome, Solution, lit_only, solve};

/// The answer of [`hint`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    /// Make this press next.
    Press {
        /// The button to press.
        button: usize,
        /// It counts this press, and falls when the hint is taken: by exactly one, unless the next
        /// hint finds a shorter way.
        remaining: usize,
        /// Whether it is proved that no fewer will do.
        shortest: bool,
    },
    /// The board is finished.
    Solved,
    /// No presses finish the board.
    Impossible {
        /// The proof, as in [`Outcome::Impossible`].
        witness: Vec<u8>,
    },
}

impl Hint {
    /// The first press of a solution.
    #[doc(hidden)]
    pub fn along(solution: &Solution) -> Self {
        match solution.next_press() {
            Some(button) => {
                Self::Press { button, remaining: solution.length, shortest: solution.is_shortest() }
            }
            None => Self::Solved,
        }
    }
}

/// One press towards the goal, on a shortest path wherever that is cheap to prove.
///
/// Following hints always finishes a solvable board.
pub fn hint(board: &Board) -> Hint {
    match route(board) {
        Outcome::Solvable(solution) => Hint::along(&solution),
        Outcome::Impossible { witness } => Hint::Impossible { witness },
    }
}

/// The solution that hints follow.
///
/// It must not depend on a budget, or one hint could follow a short solution and the next a long
/// one, and hints might go round in circles. So it is a shortest solution wherever the next board's
/// is sure to be found too, and otherwise the one that the algebra gives.
pub fn route(board: &Board) -> Outcome {
    let puzzle = board.puzzle();
    if puzzle.is_lit_only() {
        return lit_only::route(board);
    }
    if search::is_cheap(puzzle) {
        return solve(board, &mut Unlimited);
    }
    if let Ok(presses) = search::within_few_presses(puzzle, Needs::from_ref(&board.needed())) {
        return Outcome::Solvable(Solution::proved(presses.into()));
    }
    Outcome::of(board.some_solution().map(|presses| Solution::unproved(presses.into())))
}
