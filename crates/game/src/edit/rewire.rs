//! Teaching a puzzle its presses, one button at a time.

use lights_out_core::internals::{Controls, Lists, Rules, refuse};
use lights_out_core::{Puzzle, Result};

use crate::limits;

/// Changes the list of one button.
pub fn teach(puzzle: &Puzzle, button: usize, lights: Vec<usize>) -> Result<Rules> {
    if puzzle.lights() > limits::CUSTOM_LIGHTS {
        refuse!(TeachingLights, most = limits::CUSTOM_LIGHTS);
    }
    let mut reach = listed(puzzle);
    let Some(list) = reach.get_mut(button) else { refuse!(NoButtonToTeach, button) };
    *list = lights;
    let controls = puzzle.own_controls().unwrap_or(Controls::Buttons);
    Ok(with_lists(puzzle, Some(Lists::new(controls, reach))))
}

pub fn add_switch(puzzle: &Puzzle) -> Rules {
    let mut reach = switches(puzzle);
    reach.push(Vec::new());
    with_lists(puzzle, Some(Lists::new(Controls::Switches, reach)))
}

/// With the last one gone, the lights are buttons again.
pub fn remove_switch(puzzle: &Puzzle, switch: usize) -> Result<Rules> {
    let mut reach = switches(puzzle);
    if switch >= reach.len() {
        refuse!(NoSwitch, switch);
    }
    reach.remove(switch);
    Ok(with_lists(puzzle, (!reach.is_empty()).then(|| Lists::new(Controls::Switches, reach))))
}

fn listed(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    (0..puzzle.buttons()).map(|button| puzzle.reach(button).into()).collect()
}

fn switches(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    if puzzle.own_controls() == Some(Controls::Switches) { listed(puzzle) } else { Vec::new() }
}

fn with_lists(puzzle: &Puzzle, lists: Option<Lists>) -> Rules {
    Rules { lists, ..puzzle.rules().clone() }
}
