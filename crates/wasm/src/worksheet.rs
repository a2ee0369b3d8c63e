//! A worksheet's boards and answers.

use lights_out_game::Worksheet;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::input::{self, Options};
use crate::output::{Board, Outcome, Returned, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal */
export interface Order {
    puzzle: string;
    difficulty: string;
    count: number;
    seed: number;
    /** A third of the boards are to be impossible. */
    mixed: boolean;
}
"#;

/// @internal
#[derive(Serialize, Tsify)]
struct Exercise<'a> {
    board: Board<'a>,
    answer: Outcome<'a>,
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "Exercise[]")]
pub fn worksheet(#[wasm_bindgen(unchecked_param_type = "Order")] order: &JsValue) -> Returned {
    let order = Options::of(order, "The order")?;
    let mut sheet = Worksheet::new(
        input::puzzle(&order.value("puzzle")?)?,
        input::word(&order.value("difficulty")?, "The difficulty")?.parse()?,
        // The sheet refuses 0 with a message that gives the range.
        input::index(&order.value("count")?, "The count").unwrap_or(0),
        input::index(&order.value("seed")?, "The seed")? as u32,
    );
    sheet.mixed = input::flag(&order.value("mixed")?, "mixed")?;
    let exercises = sheet.exercises()?;
    let exercises = exercises.iter().map(|(board, answer)| Exercise {
        board: board.into(),
        answer: Outcome::of(answer, &sheet.puzzle),
    });
    to_js(&exercises.collect::<Vec<_>>())
}
