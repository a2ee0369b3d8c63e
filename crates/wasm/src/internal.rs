//! Exports that only the site and the element use. They may change in any release.

use lights_out_core::{self as core, Solution};
use wasm_bindgen::prelude::*;

use crate::budget::Timer;
use crate::output::{Board, Description, Level, Plan, Thrown, to_js};
use crate::{Returned, input};

/// @internal What a view needs to know of a puzzle. It does no algebra, so it is always quick.
#[wasm_bindgen(unchecked_return_type = "Description")]
pub fn describe(#[wasm_bindgen(unchecked_param_type = "string")] puzzle: &JsValue) -> Returned {
    to_js(&Description::of(&input::puzzle(puzzle)?))
}

/// @internal The lights that a button advances.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn reach(puzzle: &str, button: usize) -> Returned {
    let puzzle = core::Puzzle::named(puzzle)?;
    puzzle.check_button(button)?;
    to_js(&*puzzle.reach(button))
}

/// @internal
#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
) -> Result<bool, Thrown> {
    Ok(input::board(board)?.is_solved())
}

/// @internal Presses each button as often as `presses` says.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn play(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    presses: &[u8],
) -> Returned {
    let mut board = input::board(board)?;
    board.play(presses)?;
    to_js(&Board::from(&board))
}

/// @internal The board with a dark goal that has the same solutions.
#[wasm_bindgen(js_name = againstDark, unchecked_return_type = "Board")]
pub fn against_dark(#[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue) -> Returned {
    to_js(&Board::from(&input::board(board)?.against_dark()))
}

/// @internal The sum of two patterns, mod the puzzle's number of states.
#[wasm_bindgen]
pub fn add(puzzle: &str, left: &[u8], right: &[u8]) -> Result<Vec<u8>, Thrown> {
    Ok(core::add(&core::Puzzle::named(puzzle)?, left, right)?)
}

/// @internal The dot product before it is taken mod k: for two states, the lights in common.
#[wasm_bindgen]
pub fn overlap(left: &[u8], right: &[u8]) -> usize {
    core::overlap(left, right)
}

/// @internal The number of presses in a play.
#[wasm_bindgen(js_name = lengthOf)]
pub fn length_of(presses: Vec<u8>) -> usize {
    Solution::unproved(presses).length
}

/// @internal Keeps a solution right, without a search, when a button is pressed.
#[wasm_bindgen(unchecked_return_type = "Plan")]
pub fn follow(puzzle: &str, presses: Vec<u8>, lower_bound: usize, button: usize) -> Returned {
    let mut solution = Solution { lower_bound, ..Solution::unproved(presses) };
    solution.follow(&core::Puzzle::named(puzzle)?, button)?;
    to_js(&Plan::from(&solution))
}

/// @internal Quiet pattern number `index` of them all. Number 0 is empty.
#[wasm_bindgen(js_name = quietPattern)]
pub fn quiet_pattern(puzzle: &str, index: usize) -> Result<Vec<u8>, Thrown> {
    Ok(core::quiet_pattern(&core::Puzzle::named(puzzle)?, index))
}

/// @internal `solve`, reporting whole solutions, so that stopping its worker loses nothing.
#[wasm_bindgen(js_name = solveWithDrafts, unchecked_return_type = "Outcome")]
pub fn solve_with_drafts(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    budget_ms: f64,
    #[wasm_bindgen(unchecked_param_type = "(draft: Outcome) => void")] on_draft: js_sys::Function,
) -> Returned {
    Timer::new(Some(budget_ms), Some(on_draft)).with_drafts().solve(&input::board(board)?)
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "Level[]")]
pub fn levels(puzzle: &str) -> Returned {
    let levels = core::levels(&core::Puzzle::named(puzzle)?)?;
    to_js(
        &levels
            .iter()
            .map(|(board, par)| Level { board: board.into(), par: *par })
            .collect::<Vec<_>>(),
    )
}

/// @internal The table of the chase method.
#[wasm_bindgen(js_name = chaseTable, unchecked_return_type = "TableRow[]")]
pub fn chase_table(puzzle: &str) -> Returned {
    to_js(&core::chase_table(&core::Puzzle::named(puzzle)?)?)
}
