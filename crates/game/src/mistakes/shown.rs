//! Finding a game's rule from a press or two.

use lights_out_core::internals::{refuse, sorted};
use lights_out_core::{Puzzle, Result};

use crate::{PressRule, limits};

/// A button, and each light that it changed, once for each step.
pub type ShownPress = (usize, Vec<usize>);

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Fit {
    /// No two do the same on this board. The commonest come first.
    pub rules: Vec<PressRule>,
    /// The press to ask for next, while the rule is still in doubt.
    pub telling: Option<usize>,
}

/// The rules that do just what these presses did, on the puzzle's lights.
pub fn fit(puzzle: &Puzzle, shown: &[ShownPress]) -> Result<Fit> {
    let (shape, lights) = (puzzle.shape(), puzzle.lights());
    if lights > limits::CUSTOM_LIGHTS {
        refuse!(RuleFindingLights, most = limits::CUSTOM_LIGHTS);
    }
    if shown.iter().any(|(button, changed)| changed.iter().chain([button]).any(|&at| at >= lights))
    {
        refuse!(LightRange, last = lights - 1);
    }
    let shown: Vec<ShownPress> =
        shown.iter().map(|(button, changed)| (*button, sorted(changed.clone()))).collect();
    let (mut rules, mut reaches) = (Vec::new(), Vec::new());
    for rule in PressRule::fitting(puzzle, &shown) {
        let reach: Vec<_> = (0..lights).map(|button| rule.reach(shape, button)).collect();
        if !reaches.contains(&reach) && !rules.iter().any(|other| apes(&rule, other, shown.len())) {
            rules.push(rule);
            reaches.push(reach);
        }
    }
    let is_new = |button: &usize| shown.iter().all(|(other, _)| other != button);
    // The press with the most outcomes, and of those the one that shows most.
    let worth = |button: usize| {
        let outcomes = || reaches.iter().map(|reach| &reach[button]);
        let is_first = |(at, lights): &(usize, &Vec<usize>)| {
            !outcomes().take(*at).any(|other| other == *lights)
        };
        (outcomes().enumerate().filter(is_first).count(), outcomes().map(Vec::len).sum::<usize>())
    };
    let telling = match rules[..] {
        // From an edge, part of a pattern is out of sight.
        [PressRule::Pattern { .. }] => shape
            .frame()
            .and_then(|frame| puzzle.light_index(0, frame.rows / 2, frame.columns / 2).ok())
            .filter(is_new),
        [] | [_] => None,
        _ => (0..lights).rev().max_by_key(|&button| worth(button)),
    };
    Ok(Fit { rules, telling })
}

/// A pattern grows to fit each new press, so it can copy a simpler rule for ever.
fn apes(rule: &PressRule, simpler: &PressRule, presses: usize) -> bool {
    match (rule, simpler) {
        (PressRule::Pattern { .. }, PressRule::Known { .. }) => presses > 1,
        (PressRule::Pattern { offsets, .. }, PressRule::Pattern { offsets: fewer, .. }) => {
            offsets.len() > fewer.len()
        }
        _ => false,
    }
}
