//! Finding the shortest among one solution plus the quiet patterns. This file tries the methods
//! that look at the lights, and `choose.rs` picks among those that look at the patterns alone.

mod bound;
mod choose;
mod descent;
mod effects;
mod elimination;
mod gray;
mod halves;
mod information;
mod lightest;
mod lines;
mod parts;
mod patterns;
mod pivots;
mod positions;
mod progress;
mod shallow;
mod tables;
#[cfg(test)]
mod tests;
mod transform;
mod walk;
mod work;

pub use progress::{Budget, Unlimited, WORK_BETWEEN_CHECKS, WorkLimit};
pub use shallow::shortest as within_few_presses;
pub use walk::visit_solutions;

use crate::algebra::{Needs, Presses, Reduction};
use crate::{Puzzle, Solution};
use choose::{descend_beside, search_among};
use lines::Lines;
use patterns::Patterns;
use progress::{Flow, Search};
use work::CHEAP_WORK;

/// Elimination cannot tell its work beforehand, so it gets this fraction of a surer method's.
const ELIMINATION_SHARE: u64 = 4;

/// Improves on the solution `start` until it is proved shortest or the search is cut off.
pub fn shortest(
    puzzle: &Puzzle,
    needed: &Needs,
    start: Presses,
    budget: &mut dyn Budget,
) -> Solution {
    let (states, reduction) = (puzzle.states(), puzzle.reduction());
    if reduction.orders().is_empty() {
        return Solution::proved(start);
    }
    let make = |index| reduction.quiet_pattern(index).into();
    let quiet = Patterns { states, orders: reduction.orders(), make: &make };
    let mut search = Search::new(start, budget);
    let cutoff = run(puzzle, needed, &quiet, &mut search).break_value().flatten();
    Solution { cutoff, ..search.end().0 }
}

/// Compares every solution, one by one.
pub fn plainly(reduction: &dyn Reduction, states: u8, start: Presses) -> Solution {
    let make = |index| reduction.quiet_pattern(index).into();
    let quiet = Patterns { states, orders: reduction.orders(), make: &make };
    let mut budget = Unlimited;
    let mut search = Search::new(start, &mut budget);
    let _ = walk::compare_all(&quiet, &mut search);
    search.end().0
}

/// Whether every board of the puzzle is proved shortest in a moment.
pub fn is_cheap(puzzle: &Puzzle) -> bool {
    puzzle.reduction().orders().is_empty() || exhaustive_work(puzzle) <= CHEAP_WORK
}

fn run(puzzle: &Puzzle, needed: &Needs, quiet: &Patterns, search: &mut Search) -> Flow {
    let is_costly = !is_cheap(puzzle);
    // A plain grid is all of a piece, and at least as wide as it has quiet patterns.
    let may_come_apart = is_costly && puzzle.plain_grid().is_none();
    if is_costly {
        shallow::settle(puzzle, needed, search)?;
        bound::from_lights(puzzle, needed, search)?;
    }
    if may_come_apart {
        let work = exhaustive_work(puzzle) / ELIMINATION_SHARE;
        elimination::search_all(puzzle, needed, work, search)?;
    }
    let frame = puzzle.shape().frame().filter(|_| puzzle.lights() == puzzle.buttons());
    if let Some(grid) =
        frame.filter(|grid| may_come_apart && grid.rows * grid.columns == puzzle.buttons())
        && let Some(lines) = Lines::new(quiet, grid.columns, search)?
        && lines.work < exhaustive_work(puzzle)
    {
        descend_beside(quiet, lines.work, search)?;
        lines.search_all(search)?;
        search.sideline = None;
    }
    if positions::work(puzzle) < solutions_work(puzzle) {
        descend_beside(quiet, positions::work(puzzle), search)?;
        positions::search_all(puzzle, needed, search)?;
        search.sideline = None;
    }
    if may_come_apart && quiet.fit_in_memory(search) {
        parts::search_each(quiet, search, |part, search| search_among(part, None, search))?;
    }
    search_among(quiet, frame.map(|frame| frame.columns), search)
}

/// The work of a proof that takes no shortcut, by the best method for that.
pub fn exhaustive_work(puzzle: &Puzzle) -> u64 {
    solutions_work(puzzle).min(positions::work(puzzle))
}

fn solutions_work(puzzle: &Puzzle) -> u64 {
    choose::solutions_work(puzzle.states(), puzzle.reduction().orders(), puzzle.buttons())
}
