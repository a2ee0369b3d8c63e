//! Other goals and rules that would explain what someone sees.

use lights_out_core::internals::Controls;
use lights_out_core::{Board, Moves};

use crate::{Edit, Goal, PressRule, edit, limits};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Alternative {
    Goal(Goal),
    Rule(PressRule),
}

/// The common goals, and the rules one change away, under which an impossible board can be done.
pub fn alternatives(board: &Board) -> Vec<Alternative> {
    if board.puzzle().lights() > limits::INSTANT_LIGHTS || board.is_solvable() {
        return Vec::new();
    }
    let works = |change: Edit| edit(board, change).is_ok_and(|changed| changed.is_solvable());
    let mut found = Vec::new();
    // With two states, all the same is one of the other two.
    let same = (board.puzzle().states() > 2).then_some(Goal::Same);
    for goal in [Goal::All(0), Goal::All(1)].into_iter().chain(same) {
        found.extend(works(Edit::Goal(goal.clone())).then_some(Alternative::Goal(goal)));
    }
    if let Some(PressRule::Known { moves, wraps, itself }) = PressRule::of(board.puzzle()) {
        let mut rules = vec![(moves, wraps, !itself), (moves, !wraps, itself)];
        rules.extend(Moves::ALL.iter().map(|&moves| (moves, wraps, itself)));
        for (moves, wraps, itself) in rules {
            let rule = PressRule::Known { moves, wraps, itself };
            let is_of_use = PressRule::known(board.puzzle()).contains(&rule);
            found.extend(
                (is_of_use && works(Edit::Rule(rule.clone()))).then_some(Alternative::Rule(rule)),
            );
        }
    }
    found
}

/// The known rules under which these presses make the board into `seen`. There are none if the
/// board's own rule does, with or without one press too many or too few.
pub fn rules_giving(start: &Board, moves: &[usize], seen: &[u8]) -> Vec<PressRule> {
    let after_moves = |mut board: Board| {
        moves.iter().for_each(|&button| board.advance(button, 1));
        board
    };
    let puzzle = start.puzzle();
    let is_slip = |button: usize| {
        let mut board = after_moves(start.clone());
        (0..puzzle.states()).any(|_| {
            board.advance(button, 1);
            board.cells() == seen
        })
    };
    let is_checked = puzzle.lights() <= limits::INSTANT_LIGHTS
        && puzzle.own_controls() != Some(Controls::Switches)
        && moves.iter().all(|&button| button < puzzle.buttons());
    if !is_checked || (0..puzzle.buttons()).any(is_slip) {
        return Vec::new();
    }
    let gives_it = |rule: &PressRule| {
        edit(start, Edit::Rule(rule.clone())).is_ok_and(|board| after_moves(board).cells() == seen)
    };
    PressRule::known(puzzle).into_iter().filter(gives_it).collect()
}
