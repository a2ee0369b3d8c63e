//! What the solver's editor asks of the engine.

use lights_out_core::ErrorKind::BadArgument;
use lights_out_core::{self as core, Edit, Goal, Puzzle};
use wasm_bindgen::prelude::*;

use crate::input::{self, Checked, Options};
use crate::output::{Board, Returned, Thrown, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal */
export type GoalKind = "off" | "on" | "same" | "pattern";

/** @internal */
export type Edit =
    | { kind: "shape" | "rules"; puzzle: string }
    | { kind: "resize"; rows: number; columns: number }
    | { kind: "scale"; size: number }
    | { kind: "hole"; row: number; column: number }
    | { kind: "states"; states: number }
    | { kind: "off" | "on" | "same" | "add-switch" }
    | { kind: "pattern"; goal: Uint8Array }
    | { kind: "moves"; moves: Moves; torus: boolean }
    | { kind: "link"; button: number; light: number }
    | { kind: "unlink" | "remove-switch"; button: number }
    | { kind: "paste"; text: string; lit?: string };
"#;

/// @internal Changes one thing, and keeps whatever else still has a meaning.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn edit(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Edit")] change: &JsValue,
) -> Returned {
    let board = input::board(board)?;
    let change = read_edit(&Options::of(change, "An edit")?, board.puzzle())?;
    to_js(&Board::from(&core::edit(&board, change)?))
}

/// @internal
#[wasm_bindgen(js_name = goalKind, unchecked_return_type = "GoalKind")]
pub fn goal_kind(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
) -> Result<String, Thrown> {
    let kind = match Goal::of(&input::board(board)?) {
        Goal::All(0) => "off",
        Goal::All(1) => "on",
        Goal::Same => "same",
        _ => "pattern",
    };
    Ok(kind.into())
}

fn read_edit(fields: &Options, puzzle: &Puzzle) -> Checked<Edit> {
    let number = |name| input::index(&fields.value(name)?, &format!("The number of {name}"));
    let word = |name| input::word(&fields.value(name)?, name);
    Ok(match word("kind")?.as_str() {
        "shape" => Edit::Shape(input::puzzle(&fields.value("puzzle")?)?),
        "rules" => Edit::Rules(input::puzzle(&fields.value("puzzle")?)?),
        "resize" => Edit::Resize { rows: number("rows")?, columns: number("columns")? },
        "scale" => Edit::Scale(number("size")?),
        "hole" => Edit::Hole { row: number("row")?, column: number("column")? },
        "states" => Edit::States(number("states")?),
        "off" => Edit::Goal(Goal::All(0)),
        "on" => Edit::Goal(Goal::All(1)),
        "same" => Edit::Goal(Goal::Same),
        "pattern" => Edit::Goal(Goal::Pattern(input::pattern(&fields.value("goal")?, puzzle)?)),
        "moves" => Edit::Moves {
            moves: word("moves")?.parse()?,
            torus: fields.value("torus")?.is_truthy(),
        },
        "link" => Edit::Link { button: number("button")?, light: number("light")? },
        "unlink" => Edit::Unlink(number("button")?),
        "add-switch" => Edit::AddSwitch,
        "remove-switch" => Edit::RemoveSwitch(number("button")?),
        "paste" => Edit::Paste {
            text: input::text(&fields.value("text")?)?,
            lit: fields.get("lit", input::symbol)?,
        },
        _ => Err(BadArgument.because("There is no such edit."))?,
    })
}
