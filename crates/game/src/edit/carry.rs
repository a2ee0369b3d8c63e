//! Carrying lights, a goal and presses over to another puzzle. Each light keeps its place or label.

use lights_out_core::internals::{Controls, Lists, Rules, Shape};
use lights_out_core::{Board, Puzzle, Result};

use super::goal::Goal;
use crate::PressRule;

pub fn carried_over(board: &Board, puzzle: Puzzle) -> Result<Board> {
    goal_over(board, &lights_over(board, puzzle)?)
}

/// A puzzle that comes with a goal brings it. One that leaves takes its own goal away.
pub fn under_rules(board: &Board, puzzle: Puzzle) -> Result<Board> {
    let has_own_goal = |puzzle: &Puzzle| {
        puzzle.goal().is_some() || puzzle.wants_all_same() || puzzle.is_lit_only()
    };
    let is_merlins = board.custom_goal().is_none() && board.puzzle().goal().is_some();
    if has_own_goal(&puzzle) || is_merlins || board.puzzle().wants_all_same() {
        lights_over(board, puzzle)
    } else {
        carried_over(board, puzzle)
    }
}

/// Pasted lights, with the board's goal and its own presses, and its holes if those are dark.
pub fn under_own_rules(board: &Board, pasted: &Board) -> Result<Board> {
    let (rules, shape) = (board.puzzle().rules(), pasted.puzzle().shape());
    let fits = |light: usize| {
        pasted.cells()[light] == 0 || counterpart(shape, light, &rules.shape).is_some()
    };
    let keeps_holes = matches!(rules.shape, Shape::Floor(_))
        && rules.shape.frame() == shape.frame()
        && (0..shape.lights()).all(fits);
    let puzzle = match (keeps_holes, &rules.lists) {
        (true, _) => board.puzzle().clone(),
        (false, Some(_)) => Puzzle::new(on_shape(board.puzzle(), shape.clone()))?,
        (false, None) => return goal_over(board, pasted),
    };
    goal_over(board, &lights_over(pasted, puzzle)?)
}

/// The second board, with the first one's goal.
fn goal_over(from: &Board, onto: &Board) -> Result<Board> {
    match Goal::of(from) {
        Goal::All(state) => Goal::All(state.min(onto.puzzle().states() - 1)),
        Goal::Pattern(goal) => Goal::Pattern(moved(&goal, from.puzzle(), onto.puzzle())),
        same => same,
    }
    .set_on(onto)
}

/// The same rules on other lights. A rule that every button follows reaches the new lights too.
/// Otherwise a button that was never taught has the shape's own press.
pub fn on_shape(puzzle: &Puzzle, shape: Shape) -> Rules {
    let (rules, old) = (puzzle.rules(), puzzle.shape());
    // A few taught buttons often follow some pattern by chance.
    let is_meant = |rule: &PressRule| {
        old.lights() >= 9 || matches!(rule, PressRule::Known { itself: false, .. })
    };
    if let Some(rule) = rules.lists.as_ref().and_then(|_| PressRule::of(puzzle)).filter(is_meant) {
        return rule.put_on(Rules { shape, ..rules.clone() });
    }
    let lists = match old {
        // Merlin's presses have no meaning at another size, except one by one.
        Shape::Wiring(_) if shape.frame().is_some() => Some(Lists::new(
            Controls::Buttons,
            (0..old.lights()).map(|button| old.reach(button).into()).collect(),
        )),
        _ => rules.lists.clone(),
    };
    let lists = lists.map(|Lists { controls, reach, .. }| {
        let renumbered = |lights: &Vec<usize>| {
            lights.iter().filter_map(|&light| counterpart(old, light, &shape)).collect()
        };
        let of_light = |light: usize| match counterpart(&shape, light, old) {
            Some(earlier)
                if !old.reaches_just(earlier, &reach[earlier])
                    || matches!(old, Shape::Wiring(_)) =>
            {
                renumbered(&reach[earlier])
            }
            _ => shape.reach(light).into_owned(),
        };
        Lists::new(
            controls,
            match controls {
                Controls::Buttons => (0..shape.lights()).map(of_light).collect(),
                Controls::Switches => reach.iter().map(renumbered).collect(),
            },
        )
    });
    Rules { shape, lists, ..rules.clone() }
}

fn lights_over(board: &Board, puzzle: Puzzle) -> Result<Board> {
    let cells = moved(board.cells(), board.puzzle(), &puzzle);
    Board::new(puzzle, cells)
}

/// A new light is dark, and a state that has gone becomes the highest left.
fn moved(states: &[u8], from: &Puzzle, to: &Puzzle) -> Vec<u8> {
    let state = |light: usize| {
        counterpart(to.shape(), light, from.shape()).map_or(0, |earlier| states[earlier])
    };
    (0..to.lights()).map(|light| state(light).min(to.states() - 1)).collect()
}

pub fn counterpart(shape: &Shape, light: usize, other: &Shape) -> Option<usize> {
    match (shape, other) {
        (Shape::Graph(graph), Shape::Graph(other)) => {
            other.labels.iter().position(|label| *label == graph.labels[light])
        }
        _ => other.light_at(shape.place(light)),
    }
}
