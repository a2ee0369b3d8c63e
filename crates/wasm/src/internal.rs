//! Exports that only the site and the element use. They may change in any release.

use lights_out_core::{self as core};
use lights_out_game::plan;
use wasm_bindgen::prelude::*;

use crate::output::{Board, Plan, Returned, Thrown, to_js};
use crate::{input, recent};

/// @internal The lights that a button advances, once for each step.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn reach(puzzle: &str, button: usize) -> Returned {
    let puzzle = recent::puzzle(puzzle)?;
    to_js(&*if button < puzzle.buttons() { puzzle.reach(button) } else { Default::default() })
}

/// @internal
#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
) -> Result<bool, Thrown> {
    Ok(input::board(board)?.is_solved())
}

/// @internal Throws unless it is a board.
#[wasm_bindgen(js_name = copyBoard, unchecked_return_type = "Board")]
pub fn copy_board(#[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue) -> Returned {
    to_js(&Board::from(&input::board(board)?))
}

/// @internal Presses each button as often as `presses` says: their net effect, lit or not.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn play(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    presses: &[u8],
) -> Returned {
    let mut board = input::board(board)?;
    board.play(presses)?;
    to_js(&Board::from(&board))
}

/// @internal What two answers for one board prove together. A tie keeps the first.
#[wasm_bindgen(js_name = mergePlans, unchecked_return_type = "Plan")]
pub fn merge_plans(
    puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "Plan")] known: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Plan")] found: &JsValue,
) -> Returned {
    let puzzle = recent::puzzle(puzzle)?;
    to_js(&Plan::from(&plan::merged(input::plan(known, &puzzle)?, input::plan(found, &puzzle)?)))
}

/// @internal Text that `read` turns back into this board, with its puzzle and its goal.
#[wasm_bindgen(js_name = printWhole)]
pub fn print_whole(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
) -> Result<String, Thrown> {
    Ok(core::print_whole(&input::board(board)?))
}
