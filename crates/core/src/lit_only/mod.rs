//! Solving when only a lit light can be pressed.
//!
//! Whatever its order, a solution's net effect is an ordinary solution. Call its buttons "owed".
//! Pressing an owed button pays it off, and pressing any other is a detour, which makes it owed.
//! So the length is the number owed at the start, plus two for each detour.
//!
//! Every board with an ordinary solution has a lit-only one. If an owed button is lit, press it.
//! If not, take any lit light s. The owed buttons turn it off, so one of them, t, is its neighbour,
//! and is dark. Pressing s lights t, pressing t lights s again, and pressing s leaves just t paid.

mod deepening;
mod links;
mod steady;

use crate::bits::pack_word;
use crate::puzzle::Shape;
use crate::search::{Budget, Unlimited};
use crate::{Board, Outcome, Puzzle};
use links::Links;

/// With no more lights than this, a search has few positions to visit, whatever the links are.
const FEW_LIGHTS: usize = 16;

/// The shortest solution, or the best found within the budget.
pub fn shortest(board: &Board, budget: &mut dyn Budget) -> Outcome {
    let links = Links::of(board.puzzle());
    match steady_outcome(board, &links) {
        Outcome::Solvable(start) => {
            Outcome::Solvable(deepening::improve(board, &links, start, budget))
        }
        impossible => impossible,
    }
}

/// The solution that hints follow. After its first press, the next board's is one press shorter.
pub fn route(board: &Board) -> Outcome {
    if is_cheap(board.puzzle()) {
        return shortest(board, &mut Unlimited);
    }
    steady_outcome(board, &Links::of(board.puzzle()))
}

/// Whether every board of the puzzle is proved shortest in a moment. The larger ones are measured.
pub fn is_cheap(puzzle: &Puzzle) -> bool {
    puzzle.lights() <= FEW_LIGHTS
        || match puzzle.shape() {
            _ if puzzle.own_controls().is_some() => false,
            Shape::Hexagon(hexagon) => hexagon.side <= 3,
            shape => shape.plain_grid().is_some_and(|grid| grid.rows.max(grid.columns) <= 5),
        }
}

fn steady_outcome(board: &Board, links: &Links) -> Outcome {
    Outcome::of(board.some_solution().map(|_| steady::plan(links, pack_word(board.cells()))))
}
