//! What a list of presses comes to, since k presses of one button cancel.

use lights_out_core::internals::refuse;
use lights_out_core::{Puzzle, Result};

/// How often each button is among the moves, mod the number of states.
pub fn tally(puzzle: &Puzzle, moves: &[usize]) -> Result<Vec<u8>> {
    moves.iter().try_for_each(|&button| puzzle.check_button(button))?;
    Ok(counted(moves, puzzle.buttons(), puzzle.states()))
}

/// How far each light advances, if it takes a step each time that it is listed.
pub fn tally_lights(puzzle: &Puzzle, steps: &[usize]) -> Result<Vec<u8>> {
    if steps.iter().any(|&light| light >= puzzle.lights()) {
        refuse!(LightRange, last = puzzle.lights() - 1);
    }
    Ok(counted(steps, puzzle.lights(), puzzle.states()))
}

fn counted(list: &[usize], places: usize, states: u8) -> Vec<u8> {
    let mut counts = vec![0; places];
    list.iter().for_each(|&place| counts[place] = (counts[place] + 1) % states);
    counts
}
