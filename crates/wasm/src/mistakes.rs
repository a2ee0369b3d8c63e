//! What someone has probably got wrong.

use lights_out_core::{self as core};
use lights_out_game::{self as game, Alternative, Goal, PressRule, limits};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::input;
use crate::output::{Returned, to_js};

/// Every change of one light that makes an impossible board solvable, and none if it is already.
#[wasm_bindgen(unchecked_return_type = "Correction[]")]
pub fn corrections(#[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue) -> Returned {
    to_js(&core::corrections(&input::board(board)?))
}

/// An `Edit`, as JavaScript gives it back.
#[derive(Serialize)]
struct Change {
    kind: &'static str,
    rule: Option<PressRule>,
}

/// @internal The edits of goal or rule that make an impossible board solvable.
#[wasm_bindgen(unchecked_return_type = "Edit[]")]
pub fn alternatives(#[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue) -> Returned {
    let change = |alternative| match alternative {
        Alternative::Rule(rule) => Change { kind: "rule", rule: Some(rule) },
        Alternative::Goal(Goal::All(0)) => Change { kind: "off", rule: None },
        Alternative::Goal(Goal::All(_)) => Change { kind: "on", rule: None },
        Alternative::Goal(_) => Change { kind: "same", rule: None },
    };
    to_js(&game::alternatives(&input::board(board)?).into_iter().map(change).collect::<Vec<_>>())
}

/// @internal The known rules under which the moves make the board into `seen`.
#[wasm_bindgen(js_name = rulesGiving, unchecked_return_type = "PressRule[]")]
pub fn rules_giving(
    #[wasm_bindgen(unchecked_param_type = "Board")] start: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] moves: &JsValue,
    seen: &[u8],
) -> Returned {
    let moves = input::indices(moves, "The moves", limits::GAME_MOVES)?;
    to_js(&game::rules_giving(&input::board(start)?, &moves, seen))
}

/// @internal The rules under which each of the buttons changes just its list of lights.
#[wasm_bindgen(unchecked_return_type = "Fit")]
pub fn fit(
    #[wasm_bindgen(unchecked_param_type = "string")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] buttons: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[][]")] lights: &JsValue,
) -> Returned {
    let buttons = input::indices(buttons, "The buttons", limits::CUSTOM_LIGHTS)?;
    let shown: Vec<_> = buttons.into_iter().zip(input::lists(lights, "The lights")?).collect();
    to_js(&game::fit(&input::puzzle(puzzle)?, &shown)?)
}

/// @internal The rule that all of the puzzle's buttons follow, if they do.
#[wasm_bindgen(js_name = pressRule, unchecked_return_type = "PressRule | undefined")]
pub fn press_rule(#[wasm_bindgen(unchecked_param_type = "string")] puzzle: &JsValue) -> Returned {
    to_js(&PressRule::of(&input::puzzle(puzzle)?))
}
