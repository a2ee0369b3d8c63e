//! A player's tries at a day's board.

use lights_out_game::DayTries;
use wasm_bindgen::prelude::*;

use crate::game::saved_history;
use crate::output::{Returned, to_js};

/// @internal `game` is as it stands just after the press.
#[wasm_bindgen(js_name = triesAfterPress, unchecked_return_type = "string[]")]
pub fn tries_after_press(
    tries: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "Game | undefined")] before: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Game")] game: &JsValue,
) -> Returned {
    let before = (!before.is_undefined()).then(|| saved_history(before)).transpose()?;
    let mut tries = DayTries(tries);
    tries.note_press(before.as_ref(), &saved_history(game)?)?;
    to_js(&tries.0)
}

/// @internal The tries in their new order, if this change of the game returns to an earlier one.
#[wasm_bindgen(js_name = triesReordered, unchecked_return_type = "string[] | undefined")]
pub fn tries_reordered(
    tries: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "Game")] before: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Game")] game: &JsValue,
) -> Returned {
    let mut tries = DayTries(tries);
    to_js(&tries.note_change(&saved_history(before)?, &saved_history(game)?).then_some(tries.0))
}

/// @internal What a win's count of presses leaves out.
#[wasm_bindgen(js_name = blemishOf, unchecked_return_type = "Blemish | undefined")]
pub fn blemish_of(tries: Vec<String>, presses: usize) -> Returned {
    to_js(&DayTries(tries).blemish(presses))
}
