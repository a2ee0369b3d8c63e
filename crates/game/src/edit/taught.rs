//! Keeping what someone has taught, even where it happens to be the shape's own press.

use lights_out_core::internals::Controls;
use lights_out_core::{Board, Result};

use super::carry::counterpart;
use super::change::{Edit, edit};

/// [`edit`], where these buttons were taught. They change no new light, and come back renumbered.
pub fn edit_taught(board: &Board, change: Edit, taught: &[usize]) -> Result<(Board, Vec<usize>)> {
    let before = board.puzzle();
    let mut taught = taught.to_vec();
    match change {
        Edit::Teach { button, .. } => {
            taught.retain(|&other| other != button);
            taught.push(button);
        }
        Edit::Rules(_) | Edit::Rule(_) => taught.clear(),
        _ => {}
    }
    let mut after = edit(board, change)?;
    let puzzle = after.puzzle().clone();
    if [before, &puzzle].iter().any(|puzzle| puzzle.own_controls() == Some(Controls::Switches)) {
        taught.clear();
    }
    if puzzle.lights() == before.lights() {
        return Ok((after, taught));
    }
    let moved = |&light: &usize| counterpart(before.shape(), light, puzzle.shape());
    taught.retain(|&button| button < before.buttons());
    for old in &taught {
        let Some(button) = moved(old) else { continue };
        let lights = before.reach(*old).iter().filter_map(moved).collect();
        after = edit(&after, Edit::Teach { button, lights })?;
    }
    Ok((after, taught.iter().filter_map(moved).collect()))
}
