//! Lower bounds that need no search, only a look at the lights.

use std::ops::ControlFlow::Continue;

use super::progress::{Flow, Search};
use crate::puzzle::Shape;
use crate::{Puzzle, modular};

/// A light that must advance by n needs at least n presses among the buttons that move it. Two
/// bounds follow. All the needs together, divided by the most lights that one button moves. And
/// the sum of the needs of any lights that share no button, which proves most easy boards.
pub fn from_lights(puzzle: &Puzzle, needed: &[u8], search: &mut Search) -> Flow {
    search.raise_bound(modular::sum(needed).div_ceil(widest_reach(puzzle).max(1)))?;

    // Past this density, too many lights share buttons for the second bound to be the better.
    if puzzle.lights() > 1 << 16 && modular::sum(needed) > puzzle.lights() / 8 {
        return Continue(());
    }
    let mut taken = vec![false; needed.len()];
    let mut total = 0;
    for (light, &need) in needed.iter().enumerate().filter(|&(_, &need)| need > 0) {
        let movers = puzzle.movers(light);
        if movers.iter().all(|&button| !taken[button]) {
            movers.iter().for_each(|&button| taken[button] = true);
            total += usize::from(need);
            search.raise_bound(total)?;
        }
        search.spend(64)?;
    }
    Continue(())
}

fn widest_reach(puzzle: &Puzzle) -> usize {
    match puzzle.shape() {
        Shape::Grid(grid) => grid.moves.offsets().len() + 1,
        _ => (0..puzzle.lights()).map(|button| puzzle.reach(button).len()).max().unwrap_or(0),
    }
}
