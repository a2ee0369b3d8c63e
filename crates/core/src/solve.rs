//! `solve`: find some solution, then search for the shortest.

use crate::algebra::{General, Needs};
use crate::search::{self, Budget};
use crate::{Board, Cutoff, Outcome, Solution, lit_only};

/// The shortest solution, or the best found within the budget, or a proof that there is none.
///
/// The budget limits only the search for the shortest. Some solution is always found.
pub fn solve(board: &Board, budget: &mut dyn Budget) -> Outcome {
    let (puzzle, needed) = (board.puzzle(), board.needed());
    if puzzle.is_lit_only() {
        return lit_only::shortest(board, budget);
    }
    let needed = Needs::from_ref(&needed);
    Outcome::of(match puzzle.single_word() {
        Some(single_word) => single_word.shortest(needed).map(Solution::proved),
        None => board.some_solution().map(|start| search::shortest(puzzle, needed, start, budget)),
    })
}

/// The general solver and a walk over every solution, with no fast path, bound or budget.
/// It is the reference that [`solve`] is tested against. Lit only has just the one solver.
pub fn solve_plainly(board: &Board) -> Outcome {
    let puzzle = board.puzzle();
    if puzzle.is_lit_only() {
        return solve(board, &mut search::Unlimited);
    }
    let general = General::new(puzzle.system().clone());
    let found = board.solution_by(&general);
    Outcome::of(found.map(|start| search::plainly(&general, puzzle.states(), start)))
}

// The manual of 0.1.0 gives this way to a lit-only order, and what a manual has shown is kept.

/// [`solve`], with its solution's cutoff beside it.
#[doc(hidden)]
pub fn solve_in_order(board: &Board, budget: &mut dyn Budget) -> (Outcome, Option<Cutoff>) {
    let outcome = solve(board, budget);
    let cutoff = outcome.solution().and_then(|solution| solution.cutoff);
    (outcome, cutoff)
}

#[doc(hidden)]
impl Outcome {
    pub fn plan(&self) -> Option<&Solution> {
        self.solution()
    }
}
